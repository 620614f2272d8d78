//! How one word is asked.

use super::spelling::{capital, letters_of};
use crate::{Assignment, Correction, Spelled};
use letrado_rules::{Random, Word, is_separator};
use serde::{Deserialize, Serialize};

const OPTIONS: usize = 4;
/// A longer phrase is put in order word by word.
const MOST_TILES: usize = 14;

/// The stages that a word climbs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// It is chosen among four.
    Choose,
    /// Its letters are put in order.
    Order,
    /// It is spelled.
    Spell,
}

impl Stage {
    /// How the word comes back after this answer; `None` once it has been spelled.
    pub(super) fn after(self, spelled: Spelled) -> Option<Self> {
        match (self, spelled) {
            (Self::Choose, Spelled::Right) | (Self::Spell, Spelled::Wrong) => Some(Self::Order),
            (Self::Order, Spelled::Right) => Some(Self::Spell),
            (Self::Spell, Spelled::Right) => None,
            _ => Some(self),
        }
    }
}

/// What tells the learner which word is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Cue {
    /// Its clue.
    Clue,
    /// The device says it.
    Voice,
    /// It is being shown. It is asked once it is [hidden](crate::Practice::advance).
    Shown,
    /// It was shown.
    Hidden,
}

/// What is asked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Question {
    /// What is to be done.
    pub stage: Stage,
    /// How the word is known.
    pub cue: Cue,
    /// To say aloud, and to show only if the cue is [`Cue::Shown`].
    pub word: String,
    /// It may be empty, or be one that other words share.
    pub clue: String,
    /// The words to choose among, or the tiles to put in order.
    pub options: Vec<String>,
    /// For each tile, whether what is typed has used it.
    pub used: Vec<bool>,
}

/// The word and three others of the list. A short list is filled out with misspellings.
pub fn choices(list: &Assignment, index: usize, random: &mut Random) -> Vec<String> {
    let word = &list.entries[index].word;
    let mut others = Vec::from_iter(list.entries.iter().map(|entry| entry.word.clone()));
    random.shuffle(&mut others);
    let letters = letters_of(word);
    let swapped = |place: usize| {
        let mut letters = letters.clone();
        letters.swap(place - 1, place);
        letters.concat()
    };
    let doubled = |place: usize| [&letters[..=place], &letters[place..]].concat().concat();
    let slips = (1..letters.len()).rev().map(swapped).chain((0..letters.len()).map(doubled));
    let mut choices = vec![word.clone()];
    for other in others.into_iter().chain(slips) {
        if choices.len() == OPTIONS {
            break;
        }
        // `Hola` is no wrong answer for `¡Hola!`.
        let is_other = Correction::of(&other, &list.word(index)).spelled != Spelled::Right;
        if is_other && !choices.contains(&other) {
            choices.push(other);
        }
    }
    random.shuffle(&mut choices);
    choices
}

/// The word's letters, out of order if they can be. None shows by a capital that it comes first.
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

/// Which of the tiles `typed` is made of, as far as it is made of them.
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

/// Judges tiles that were put in order. They have no spaces or hyphens, so those do not count.
pub fn judge_order(typed: &str, word: &Word) -> Correction {
    let tiles = word.spelling().to_lowercase();
    let is_right =
        [&tiles, word.spelling()].iter().any(|text| joined(text, word) == joined(typed, word));
    if is_right { Correction::plain(true, word) } else { Correction::of(typed, word) }
}

/// In capitals, and with nothing between the letters.
fn joined(text: &str, word: &Word) -> String {
    let letters = letters_of(text).into_iter().filter(|letter| !letter.starts_with(is_separator));
    letters.map(|letter| capital(&letter, word)).collect()
}
