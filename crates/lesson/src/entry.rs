//! A word of a list, with all that is known of it.

use letrado_rules::{Language, Word, is_separator, one_line};
use serde::{Deserialize, Deserializer, Serialize};

/// The most characters in a picture's code, and in an article.
const MAX_CODE: usize = 60;
const MAX_ARTICLE: usize = 8;

/// A word or phrase. All but the word itself may be absent.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Entry {
    /// The word, spelled as players see it.
    pub word: String,
    /// The clue, which is one line and may be empty.
    #[serde(default, deserialize_with = "empty_if_null")]
    #[cfg_attr(feature = "openapi", schema(value_type = Option<String>))]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub clue: String,
    /// Other spellings that count as right, such as `color` beside `colour`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>", optional))]
    pub others: Vec<String>,
    /// An article that is shown with the word, and is never asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub article: Option<String>,
    /// The OpenMoji code of the word's picture, such as `1F989`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub picture: Option<String>,
    /// The word's syllables. Together they spell it, spaces and hyphens included.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>", optional))]
    pub syllables: Vec<String>,
}

fn empty_if_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

impl Entry {
    /// The most characters in a clue. A longer one is cut.
    pub const MAX_CLUE: usize = Word::MAX_CLUE;
    /// The most other spellings of one word.
    const MAX_OTHERS: usize = 8;

    /// An entry, with its clue made one line.
    pub fn new(word: &str, clue: &str) -> Self {
        Self { word: word.into(), clue: one_line(clue, Self::MAX_CLUE), ..Self::default() }
    }

    /// Reads an entry that came from anywhere, and drops the parts that are not sound. Returns
    /// `None` if its word is not one.
    pub(crate) fn tidied(self, lang: Language) -> Option<(Word, Self)> {
        let word = Word::new(&self.word, lang).ok()?;
        let read = |other: &String| Some(Word::new(other, lang).ok()?.spelling().to_owned());
        let is_code = |code: &String| {
            (1..=MAX_CODE).contains(&code.len())
                && code.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
        };
        let is_divided = self.syllables.concat() == word.spelling()
            && self.syllables.iter().all(|syllable| !syllable.chars().all(is_separator));
        let entry = Self {
            others: self.others.iter().filter_map(read).take(Self::MAX_OTHERS).collect(),
            article: self.article.as_ref().and_then(read).filter(|one| one.len() <= MAX_ARTICLE),
            picture: self.picture.filter(is_code),
            syllables: if is_divided { self.syllables } else { Vec::new() },
            ..Self::new(word.spelling(), &self.clue)
        };
        Some((word, entry))
    }

    /// Whether the two entries are asked by the same clue, or by the same picture.
    pub(crate) fn is_asked_like(&self, other: &Self) -> bool {
        let shares_picture = self.picture.is_some() && self.picture == other.picture;
        shares_picture || (!self.clue.is_empty() && self.clue_key() == other.clue_key())
    }

    /// The clue in the form that clues are compared in.
    pub(crate) fn clue_key(&self) -> String {
        letrado_rules::clue_key(&self.clue)
    }

    /// What tells this meaning of the word from another: its clue, and its picture.
    pub(crate) fn clues(&self) -> impl Iterator<Item = &str> {
        self.picture.as_deref().into_iter().chain([&*self.clue])
    }
}
