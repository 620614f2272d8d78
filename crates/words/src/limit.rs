//! Writing systems that suit the games poorly, because the games go letter by letter.

use crate::{Vocabulary, reader::is_combining_mark};
use serde::Serialize;

/// The way in which a list's script suits the games poorly. All of the list's words can still be
/// played and typed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Limit {
    /// In Korean, Chinese and Japanese, each syllable or character is guessed whole.
    Syllables,
    /// In Hindi, Thai and their kin, each vowel sign fills a tile of its own.
    VowelSigns,
}

impl Vocabulary {
    /// The limit of the script that the words are written in, if that script has one.
    pub fn limit(&self) -> Option<Limit> {
        self.words.iter().flat_map(|entry| entry.word.chars()).find_map(|c| match c {
            '\u{900}'..='\u{1cff}' if is_combining_mark(c) => Some(Limit::VowelSigns),
            '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}' => Some(Limit::Syllables),
            _ => None,
        })
    }
}
