//! Reduces a word to the form that a grid holds, or that a spoken guess is compared with.

use letrado_rules::{Mode, Word, is_separator};

/// Drops a leading article, so that `der Arm` becomes `Arm`. A word that would not suit Termo's
/// grid is returned unchanged.
pub fn without_article(word: Word) -> Word {
    Mode::Termo.fit(word.clone()).unwrap_or(word)
}

/// The word's key, without spaces or punctuation.
pub fn letters(word: &Word) -> Vec<char> {
    word.key().iter().copied().filter(|&c| !is_separator(c)).collect()
}
