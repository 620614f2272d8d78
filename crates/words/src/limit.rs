//! Scripts that the games, which go letter by letter, play less than fairly.

use crate::Vocabulary;
use serde::Serialize;
use unicode_normalization::char::is_combining_mark;

/// How a list's script falls short. Its words can all be played and typed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Limit {
    /// Korean, Chinese and Japanese.
    #[error(
        "each syllable or character is one letter, guessed whole, and only those in the list can be typed."
    )]
    Syllables,
    /// Hindi, Thai and their kin.
    #[error(
        "each vowel sign is a letter on a tile of its own, apart from its consonant, and only the letters in the list can be typed."
    )]
    VowelSigns,
}

impl Vocabulary {
    /// The limit of the script that its words are in, if that has one.
    pub fn limit(&self) -> Option<Limit> {
        self.words.iter().flat_map(|entry| entry.word.chars()).find_map(|c| match c {
            '\u{900}'..='\u{1cff}' if is_combining_mark(c) => Some(Limit::VowelSigns),
            '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' => Some(Limit::Syllables),
            _ => None,
        })
    }
}
