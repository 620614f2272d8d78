//! The teacher's choices of how a list is played.

use letrado_rules::{Language, Mode, Setup};
use serde::{Deserialize, Serialize};

/// What is done with each word.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Activity {
    /// Hangman.
    #[default]
    Hangman,
    /// Termo's grid.
    Termo,
    /// The word is spelled from its clue.
    Spelling,
    /// The word is chosen among four, from its clue.
    Choice,
    /// The word is presented with its clue, and nothing is asked.
    Cards,
    /// The word is chosen, put in order and spelled, on the learner's own device.
    Practice,
}

impl Activity {
    /// The game that the activity is, if it is one.
    pub(crate) fn mode(self) -> Option<Mode> {
        match self {
            Self::Hangman => Some(Mode::Hangman),
            Self::Termo => Some(Mode::Termo),
            _ => None,
        }
    }

    /// Whether the clue is the question, so that a word with neither a clue nor a picture cannot be asked.
    pub(crate) fn needs_clues(self) -> bool {
        matches!(self, Self::Spelling | Self::Choice)
    }
}

/// The picture that shows how many lives are left in Hangman.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Picture {
    /// A balloon for each life.
    #[default]
    Balloons,
    /// The hanged man.
    Gallows,
}

/// How a list is played. To make one, change fields of the default value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct Choices {
    /// What is done with each word.
    pub activity: Activity,
    /// Hangman's lives.
    pub lives: u8,
    /// Whether each word's clue and picture are shown. An activity that needs them always shows
    /// them. Early readers always get the picture, and the clue only if this is set.
    pub clues: bool,
    /// Whether the words are shuffled anew for each run.
    pub shuffled: bool,
    /// Hangman's picture.
    pub picture: Picture,
    /// Whether the players are learning to read. They get only the words that have a picture,
    /// easiest first, hear each word, and spell it by putting its syllables in order.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub early_readers: bool,
}

impl Default for Choices {
    fn default() -> Self {
        let lives = Setup::new(Mode::Hangman, Language::ENGLISH).lives;
        let (activity, picture) = Default::default();
        Self { activity, lives, clues: true, shuffled: false, picture, early_readers: false }
    }
}
