//! Other forms of a word: with or without its article, as a spoken guess is compared with it, and
//! hidden.

use letrado_languages::Folder;
use letrado_rules::{Language, Mode, Word, is_separator};

/// Drops a leading article, so that `der Arm` becomes `Arm`. A word that would not suit Termo's
/// grid is returned unchanged.
pub fn without_article(word: Word) -> Word {
    Mode::Termo.fit(word.clone()).unwrap_or(word)
}

/// The article that a word or phrase starts with, if it has one, and the rest of it.
pub fn split_article(text: &str, lang: Language) -> (Option<&str>, &str) {
    let split = Folder::of(lang).and_then(|folder| folder.split_article(text));
    split.map_or((None, text), |(article, rest)| (Some(article), rest))
}

/// A word after its article: `la casa`, or `l'eau`.
pub fn with_article(article: Option<&str>, word: &str) -> String {
    match article {
        Some(article) if article.ends_with('\'') => format!("{article}{word}"),
        Some(article) => format!("{article} {word}"),
        None => word.into(),
    }
}

/// `clue` with the word blanked out of it. Returns `None` if that leaves nothing to go by, as with a
/// translation that looks like its word: `o dentista` would become `o ___`.
pub fn blanked_clue(word: &Word, clue: &str) -> Option<String> {
    let is_article = |text: &str| {
        Folder::all().any(|folder| folder.articles.split([' ', '\'']).any(|one| one == text))
    };
    let says_more = |blanked: &String| {
        let lower = blanked.to_lowercase();
        let mut words = lower.split([' ', '\'', '_']).filter(|part| !part.is_empty());
        blanked == clue || !words.all(is_article)
    };
    word.clue(clue).filter(says_more)
}

/// The word's key, without spaces or punctuation.
pub fn letters(word: &Word) -> Vec<char> {
    word.key().iter().copied().filter(|&c| !is_separator(c)).collect()
}

/// The word with `_` for each letter.
pub fn blanks(word: &Word) -> String {
    word.key().iter().map(|&c| if is_separator(c) { c } else { '_' }).collect()
}
