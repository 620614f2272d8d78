//! Cleaning the text of a cell.

use letrado_rules::{Language, Word};
use unicode_normalization::UnicodeNormalization;

const EXCERPT: usize = 80;

/// Characters that take no room: soft hyphens, zero-width spaces, byte-order and direction marks.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\0' || is_invisible(c))
}

/// A line without its bullet or number: `- gato`, `12. gato`, `(3) gato`, `b) gato`.
pub fn unlisted(text: &str) -> &str {
    let text = trim(text);
    let bullet = text.strip_prefix(['•', '·', '◦', '▪', '‣', '●', '*', '–', '—', '\u{f0b7}']);
    let dash =
        || text.strip_prefix(['-', '+']).filter(|rest| rest.starts_with(char::is_whitespace));
    let number = || {
        let digits = text.trim_start_matches('(');
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        let marked = trim(rest).strip_prefix(['.', ')', ':', '-', '–', 'º', 'ª'])?;
        (rest.len() < digits.len()).then(|| marked.trim_start_matches([')', '-', '.']))
    };
    let letter = || {
        let rest = text.trim_start_matches('(').strip_prefix(|c: char| c.is_ascii_alphabetic())?;
        rest.strip_prefix(')').or_else(|| rest.strip_prefix(". ").filter(|_| is_lower(text)))
    };
    bullet.or_else(dash).or_else(number).or_else(letter).map_or(text, trim)
}

/// A word cell, ready to be checked.
pub fn word(cell: &str) -> String {
    let text = unlisted(cell);
    let unquoted = text.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”']));
    unquoted.unwrap_or(text).replace(is_invisible, "")
}

/// Whether a cell would make a word, which is the same in every language.
pub fn is_word(cell: &str) -> bool {
    Word::new(&word(cell), Language::ENGLISH).is_ok()
}

/// A clue as one line, with no control characters.
pub fn clue(cell: &str) -> String {
    let parts = cell.split(|c: char| c.is_whitespace() || c.is_control());
    let line = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    if line.is_ascii() { line } else { line.nfc().filter(|&c| !is_invisible(c)).collect() }
}

/// The start of `text`, with control characters spelled out.
pub fn excerpt(text: &str) -> String {
    let mut chars = text.chars();
    let mut shown = String::new();
    for c in chars.by_ref().take(EXCERPT) {
        if c.is_control() || is_invisible(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown.extend(chars.next().map(|_| '…'));
    shown
}

pub fn is_lower(text: &str) -> bool {
    text.starts_with(char::is_lowercase)
}

/// A number, date or price: digits, and no letter.
pub fn is_numeric(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) && !text.contains(char::is_alphabetic)
}
