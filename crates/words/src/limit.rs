//! Scripts that the games, which go letter by letter, play less than fairly.

use crate::{Vocabulary, reader::is_combining_mark};
use serde::Serialize;

/// How a list's script falls short. Its words can all be played and typed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Limit {
    /// In Korean, Chinese and Japanese, each syllable or character is guessed whole.
    Syllables,
    /// In Hindi, Thai and their kin, each vowel sign fills a tile of its own.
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
