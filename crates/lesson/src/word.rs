//! Other forms of a word: as a grid holds it, as a spoken guess is compared with it, and hidden.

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

/// The word with `_` for each letter.
pub fn blanks(word: &Word) -> String {
    word.key().iter().map(|&c| if is_separator(c) { c } else { '_' }).collect()
}
