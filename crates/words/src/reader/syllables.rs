//! Telling a word that is divided into syllables, as `ca-va-lo`, from one that has hyphens of its
//! own, as `guarda-chuva`.

use super::languages::{compound_of, is_article, is_common};
use letrado_rules::{Language, fold};

/// The most letters in a syllable, as in `trans`.
const LONGEST: usize = 5;
/// Compounds have few parts, so a text with this many short ones is divided even if its word is
/// unknown.
const TELLING_PARTS: usize = 3;

/// `text` with any word that is divided into syllables put back together.
pub fn joined(text: String) -> String {
    if !text.contains('-') {
        return text;
    }
    let whole = |word: &str| if is_divided(word) { put_together(word) } else { word.into() };
    Vec::from_iter(text.split(' ').map(whole)).join(" ")
}

/// The word without the hyphens between its syllables. A known compound keeps those of its own.
fn put_together(divided: &str) -> String {
    let joined = divided.replace('-', "");
    let Some(compound) = compound_of(&joined.to_lowercase()) else { return joined };
    let mut letters = joined.chars();
    compound.chars().filter_map(|c| if c == '-' { Some(c) } else { letters.next() }).collect()
}

fn is_divided(word: &str) -> bool {
    let word = word.to_lowercase();
    let parts = Vec::from_iter(word.split('-'));
    if parts.len() < 2 || !parts.iter().all(|part| is_syllable(part)) || is_common(&word) {
        return false;
    }
    let is_word = |part: &&str| part.chars().count() > 2 && is_common(part) && !is_article(part);
    let is_compound = parts.iter().filter(|part| is_word(part)).count() >= 2;
    match is_common(&parts.concat()) || compound_of(&parts.concat()).is_some() {
        true => parts.len() >= TELLING_PARTS || !is_compound,
        false => parts.len() >= TELLING_PARTS && !is_compound && !is_phrase(&parts),
    }
}

/// Whether the parts are a phrase of three words, as in `pé-de-meia` and `vis-à-vis`.
fn is_phrase(parts: &[&str]) -> bool {
    matches!(parts, [first, middle, last] if first == last || (is_common(middle) && is_common(last)))
}

/// Whether `part` is a few Latin letters with one run of vowels among them.
fn is_syllable(part: &str) -> bool {
    let letters = Option::<String>::from_iter(part.chars().map(|c| fold(c, Language::ENGLISH)));
    letters.is_some_and(|letters| {
        let runs = letters.split(|c| !"AEIOUY".contains(c)).filter(|run| !run.is_empty());
        letters.len() <= LONGEST
            && letters.bytes().all(|c| c.is_ascii_alphabetic())
            && runs.count() == 1
    })
}
