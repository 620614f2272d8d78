//! The letters of a text, as spellings are compared.

use letrado_rules::{Word, is_numeral, is_separator};

/// Whether `c` is a space or punctuation, which gets no tile and no cell of a puzzle. A digit does.
pub fn is_between_letters(c: char) -> bool {
    is_separator(c) && !is_numeral(c)
}
use unicode_segmentation::UnicodeSegmentation;

/// Splits `text` into letters, each with its accents. Spaces, hyphens, apostrophes, middle dots and digits
/// are kept as items of their own, and other punctuation is dropped.
pub fn letters_of(text: &str) -> Vec<String> {
    let is_punctuation = |c: char| is_between_letters(c) && !matches!(c, ' ' | '-' | '\'' | '·');
    let text = text.replace(is_punctuation, "");
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    written_letters(&text)
}

/// Splits `text` into what a reader takes for its letters. In Hindi, Tamil and their kin, each is a
/// whole written syllable.
pub fn written_letters(text: &str) -> Vec<String> {
    // Unicode's clusters end at the virama of Gurmukhi and Kannada, which join the next consonant.
    const JOINING_VIRAMAS: [char; 2] = ['\u{a4d}', '\u{ccd}'];
    let mut letters: Vec<String> = Vec::new();
    for cluster in text.graphemes(true) {
        match letters.last_mut() {
            Some(last) if last.ends_with(JOINING_VIRAMAS) && !cluster.starts_with(is_separator) => {
                *last += cluster
            }
            _ => letters.push(cluster.into()),
        }
    }
    letters
}

/// A letter in the capitals of `word`'s language.
pub fn capital(letter: &str, word: &Word) -> String {
    Word::new(letter, word.language()).map_or_else(|_| letter.into(), |read| read.capitals())
}

/// Writes raised and lowered digits as a keyboard has them, and the degree sign as the ordinal sign
/// that it looks like.
pub fn with_plain_numerals(text: &str) -> String {
    let value = |c, digits: &str| digits.chars().position(|digit| digit == c);
    let plain = |c| match value(c, "⁰¹²³⁴⁵⁶⁷⁸⁹").or(value(c, "₀₁₂₃₄₅₆₇₈₉"))
    {
        Some(value) => char::from(b'0' + value as u8),
        None if c == '°' => 'º',
        None => c,
    };
    text.chars().map(plain).collect()
}

/// Drops the marks that everyday writing leaves out: the vowel points of Hebrew and Arabic, and the
/// stress marks on Cyrillic.
pub fn without_optional_marks(text: &str) -> String {
    let mut bare = String::new();
    for c in text.chars() {
        let is_optional = match c {
            '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}' | '\u{5c2}' | '\u{5c4}'..='\u{5c7}' => {
                true
            }
            '\u{640}' | '\u{64b}'..='\u{652}' | '\u{670}' => true,
            '\u{300}' | '\u{301}' => bare.ends_with(|last| matches!(last, '\u{400}'..='\u{4ff}')),
            _ => false,
        };
        bare.extend((!is_optional).then_some(c));
    }
    bare
}
