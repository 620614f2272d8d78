//! How one word is asked.

use crate::Spelled;
use serde::{Deserialize, Serialize};

/// The ways in which a word is asked, from the easiest to the hardest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// The learner is shown a new word, with all that is known of it. Nothing is asked.
    Meet,
    /// The learner picks the word among four.
    Choose,
    /// The learner puts the word's letters or syllables in order.
    Order,
    /// The learner spells the word.
    Spell,
}

impl Stage {
    /// The stage at which the word is asked after this answer, or `None` if it was spelled
    /// correctly.
    pub(super) fn after(self, spelled: Spelled) -> Option<Self> {
        match (self, spelled) {
            (Self::Meet, _) => Some(Self::Choose),
            (Self::Choose, Spelled::Right) | (Self::Spell, Spelled::Wrong) => Some(Self::Order),
            (Self::Order, Spelled::Right) => Some(Self::Spell),
            (Self::Spell, Spelled::Right) => None,
            _ => Some(self),
        }
    }
}

/// How the learner knows which word is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Cue {
    /// The word's clue or picture is shown.
    Clue,
    /// The device says the word aloud.
    Voice,
    /// The word itself is shown, until the learner [goes on](crate::Practice::advance).
    Shown,
    /// The word was shown and is now hidden, so the learner answers from memory.
    Hidden,
}

/// One question about one word.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Question {
    /// What the learner must do.
    pub stage: Stage,
    /// How the learner knows which word is meant.
    pub cue: Cue,
    /// The word, for the device to say aloud. A front shows it only if the cue is [`Cue::Shown`].
    pub word: String,
    /// What stands before the word where it is shown, such as `la ` or `l'`. It may be empty.
    pub article: String,
    /// The word's clue, which may be empty or shared with other words.
    pub clue: String,
    /// The code of the word's picture.
    pub picture: Option<String>,
    /// The word's syllables, for an early reader who meets it.
    pub syllables: Vec<String>,
    /// The words to choose among, or the tiles to put in order.
    pub options: Vec<String>,
}
