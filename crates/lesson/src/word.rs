//! A word as a grid or a spoken guess has it.

use letrado_rules::{Mode, Word, is_separator};

/// `Arm` for `der Arm`.
pub fn without_article(word: Word) -> Word {
    Mode::Termo.fit(word.clone()).unwrap_or(word)
}

/// Its key, with no spaces or punctuation.
pub fn letters(word: &Word) -> Vec<char> {
    word.key().iter().copied().filter(|&c| !is_separator(c)).collect()
}
