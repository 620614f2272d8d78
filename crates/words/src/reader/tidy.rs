//! Cleaning and measuring the text of cells.

use super::{markers, weights::share};
use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use icu_properties::{
    CodePointMapData,
    props::{GeneralCategory, GeneralCategoryGroup},
};

use letrado_rules::without_ligatures;

const NFC: ComposingNormalizerBorrowed = ComposingNormalizerBorrowed::new_nfc();
const NFD: DecomposingNormalizerBorrowed = DecomposingNormalizerBorrowed::new_nfd();
const EXCERPT: usize = 80;
/// The zero-width non-joiner, which Persian writes inside words.
const HALF_SPACE: char = '\u{200c}';

/// Characters that take no room: soft hyphens, zero-width spaces, byte-order and direction marks.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn is_combining_mark(c: char) -> bool {
    GeneralCategoryGroup::Mark.contains(CodePointMapData::<GeneralCategory>::new().get(c))
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\0' || is_invisible(c))
}

/// A text without the quotes around it.
pub fn unquoted(text: &str) -> &str {
    text.strip_prefix(['"', '“']).and_then(|rest| rest.strip_suffix(['"', '”'])).unwrap_or(text)
}

/// A word cell without its bullet, quotes and invisible characters, in Unicode's composed form.
pub fn word(cell: &str) -> String {
    let text = unquoted(markers::unlisted(cell)).replace(is_invisible, "");
    let text = NFC.normalize(&without_ligatures(&text)).into_owned();
    if !text.contains(HALF_SPACE) {
        return text;
    }
    // A half-space at either end of a word is invisible and was typed by accident, so it is
    // removed.
    text.split(' ').map(|part| part.trim_matches(HALF_SPACE)).collect::<Vec<_>>().join(" ")
}

/// A text as one line, with no control characters.
pub fn one_line(cell: &str) -> String {
    let parts = cell.split(|c: char| c.is_whitespace() || c.is_control());
    let line = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
    if line.is_ascii() {
        line
    } else {
        NFC.normalize(&without_ligatures(&line)).replace(is_invisible, "")
    }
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

pub fn is_in_capitals(text: &str) -> bool {
    text.contains(char::is_uppercase) && !text.contains(char::is_lowercase)
}

/// The number of words in a text, counted up to a few dozen.
pub fn word_count(text: &str) -> usize {
    start(text, 300).split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count()
}

/// Whether a text has a line or dots for the pupil to write on.
pub fn has_a_blank(text: &str) -> bool {
    ["____", ".....", "……"].iter().any(|blank| text.contains(blank))
}

/// Whether the sign between two texts has a digit on each side, as in `1,5` or `10:30`.
pub fn is_within_a_number(before: &str, after: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    before.ends_with(is_digit) && after.starts_with(is_digit)
}

pub fn ends_a_sentence(text: &str) -> bool {
    text.trim_end_matches(['"', '”', '»', ')']).ends_with(['.', '!', '?', '。', '！', '？'])
}

/// A number, date or price: digits, and no letter.
pub fn is_numeric(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit()) && !text.contains(char::is_alphabetic)
}

/// The words at the start of a text, in lower case and without accents. `exampleEn` counts as two
/// words.
pub fn folded_words(text: &str) -> Vec<String> {
    let mut plain = String::new();
    let mut follows_lower = false;
    for c in NFD.normalize_iter(start(text, 300).chars()).filter(|&c| !is_combining_mark(c)) {
        let starts_word = follows_lower && (c.is_uppercase() || c.is_ascii_digit());
        plain.extend(starts_word.then_some(' '));
        plain.extend(c.to_lowercase().map(|c| if c == 'ς' { 'σ' } else { c }));
        follows_lower = c.is_lowercase();
    }
    let words = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

/// The start of `text`, up to `bytes` long and cut between characters.
pub fn start(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

/// The share of the items that pass a test; 0 if there are none.
pub fn share<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f32 {
    let count = |(passed, all), item| (passed + u32::from(test(item)), all + 1_u32);
    let (passed, all) = items.into_iter().fold((0, 0), count);
    passed as f32 / all.max(1) as f32
}

pub fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    share(items, test) > share::HALF
}

pub fn nearly_all<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    share(items, test) >= share::NEARLY_ALL
}

/// Finds the line numbers of byte offsets in a text. The offsets must be asked for in order.
pub struct LineCounter<'a> {
    text: &'a str,
    counted: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, counted: 0, line: 1 }
    }

    pub fn line_at(&mut self, place: usize) -> usize {
        let place = place.clamp(self.counted, self.text.len());
        let passed = &self.text.as_bytes()[self.counted..place];
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.counted = place;
        self.line
    }

    /// The line of a slice of the text.
    pub fn line_of(&mut self, slice: &str) -> usize {
        self.line_at(slice.as_ptr().addr().saturating_sub(self.text.as_ptr().addr()))
    }
}
