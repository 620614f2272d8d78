//! A word of a list, with its clue.

use letrado_rules::{Word, one_line};
use serde::{Deserialize, Deserializer, Serialize};

/// A word or phrase, and its clue.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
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
}

fn empty_if_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

impl Entry {
    /// The most characters in a clue. A longer one is cut.
    pub const MAX_CLUE: usize = Word::MAX_CLUE;
    /// The most other spellings of one word.
    pub(crate) const MAX_OTHERS: usize = 8;

    /// An entry, with its clue made one line.
    pub fn new(word: &str, clue: &str) -> Self {
        Self { word: word.into(), clue: one_line(clue, Self::MAX_CLUE), others: Vec::new() }
    }

    /// Adds the other spellings that a textbook's notation gives for the word, as `sofa / couch`
    /// does. An ending, as in `amigo/a`, is no spelling, and neither is a pronunciation.
    pub fn written_as(mut self, notation: &str) -> Self {
        let forms = without_pronunciation(notation).split('/');
        let forms = Vec::from_iter(forms.map(without_notes));
        let is_ending = |form: &str| {
            let size = form.chars().count();
            form.starts_with('-') || (size <= 2 && size < self.word.chars().count())
        };
        let is_other = |form: &String| !is_ending(form) && *form != self.word;
        if forms.len() > 1 {
            self.others = forms.into_iter().filter(is_other).collect();
        }
        self
    }

    /// Whether the two entries have a clue, and the same one.
    pub(crate) fn shares_clue_with(&self, other: &Self) -> bool {
        !self.clue.is_empty() && self.clue_key() == other.clue_key()
    }

    /// The clue in the form that clues are compared in.
    pub(crate) fn clue_key(&self) -> String {
        self.clue.trim_end_matches('.').to_lowercase()
    }
}

/// Drops what a pair of slashes encloses, and all after it: `dress /dres/` becomes `dress`.
fn without_pronunciation(text: &str) -> &str {
    let opens_one = |(_, rest): &(&str, &str)| !rest.starts_with(' ') && rest.contains('/');
    text.split_once(" /").filter(opens_one).map_or(text, |(before, _)| before)
}

/// Drops whatever is in brackets: `couch (US)` becomes `couch`.
fn without_notes(text: &str) -> String {
    let outside = text.split(['(', ')', '[', ']']).step_by(2);
    one_line(&String::from_iter(outside), 2 * Word::MAX_SIZE)
}
