//! How one word is asked.

use crate::{
    Correction, Spelled,
    spelling::{capital, letters_of},
};
use letrado_rules::{Random, Word, is_separator};
use serde::{Deserialize, Serialize};

/// The most letter tiles for a phrase. A longer phrase gets a tile for each of its words instead.
const MOST_TILES: usize = 14;

/// The ways in which a word is asked, from the easiest to the hardest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// The learner picks the word among four.
    Choose,
    /// The learner puts the word's letters in order.
    Order,
    /// The learner spells the word.
    Spell,
}

impl Stage {
    /// The stage at which the word is asked after this answer, or `None` if it was spelled
    /// correctly.
    pub(super) fn after(self, spelled: Spelled) -> Option<Self> {
        match (self, spelled) {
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
    /// The word's clue is shown.
    Clue,
    /// The device says the word aloud.
    Voice,
    /// The word itself is shown. The question is asked once it is
    /// [hidden](crate::Practice::advance).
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
    /// The word's clue, which may be empty or shared with other words.
    pub clue: String,
    /// The words to choose among, or the tiles to put in order.
    pub options: Vec<String>,
    /// For each tile, whether the answer typed so far has used it.
    pub used: Vec<bool>,
}

/// The word's letters as tiles, out of order if that is possible. They are in lower case, so that a
/// capital does not give away the first one.
pub fn tiles(word: &Word, random: &mut Random) -> Vec<String> {
    let letters = letters_of(&word.spelling().to_lowercase());
    let in_order: Vec<String> = match letters.len() > MOST_TILES && letters.contains(&" ".into()) {
        true => letters.concat().split(' ').map(str::to_owned).collect(),
        false => letters.into_iter().filter(|letter| !letter.starts_with(is_separator)).collect(),
    };
    let mut tiles = in_order.clone();
    random.shuffle(&mut tiles);
    if tiles == in_order {
        tiles.rotate_left(1);
    }
    tiles
}

/// For each tile, whether `typed` uses it. Matching stops at the first text that fits no tile.
pub fn used(tiles: &[String], typed: &str, word: &Word) -> Vec<bool> {
    let faces = Vec::from_iter(tiles.iter().map(|tile| joined(tile, word)));
    let mut used = vec![false; tiles.len()];
    let typed = joined(typed, word);
    let mut rest = &typed[..];
    loop {
        let fitting = (0..faces.len()).filter(|&at| !used[at] && rest.starts_with(&faces[at]));
        let Some(at) = fitting.rev().max_by_key(|&at| faces[at].len()) else { return used };
        used[at] = true;
        rest = &rest[faces[at].len()..];
    }
}

/// Judges an answer made of tiles. The tiles have no spaces or hyphens, so those do not count.
pub fn judge_order(typed: &str, word: &Word) -> Correction {
    let tiles = word.spelling().to_lowercase();
    let is_right =
        [&tiles, word.spelling()].iter().any(|text| joined(text, word) == joined(typed, word));
    if is_right { Correction::plain(true, word.spelling()) } else { Correction::of(typed, word) }
}

/// `text` in capitals, without spaces or punctuation.
fn joined(text: &str, word: &Word) -> String {
    let letters = letters_of(text).into_iter().filter(|letter| !letter.starts_with(is_separator));
    letters.map(|letter| capital(&letter, word)).collect()
}
