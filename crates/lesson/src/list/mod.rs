//! A list as its owner keeps it: every row, whether or not it can be played.

mod check;
mod edit;
mod form;
mod history;

pub use check::{Check, RowProblem};
pub use edit::Edit;
pub use form::{Form, FormView, Pick, Place};
pub use history::{EditedList, ListView};

use crate::{Choices, Entry, glossary::Subjects};
use letrado_rules::Language;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A word list that its owner can edit. The page shows these under "my lists".
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OwnList {
    /// Identifies the list, and is unique across devices.
    pub id: String,
    /// The list's name.
    pub title: String,
    /// The language of its words.
    pub lang: Language,
    /// The rows, in the order that the owner gave them.
    pub rows: Vec<ListRow>,
    /// The choices that each place starts from, until the list is first used there.
    #[serde(default)]
    pub choices: Choices,
    /// The form of each place, as it was last filled in.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<BTreeMap<Place, Form>>", optional))]
    pub forms: BTreeMap<Place, Form>,
    /// The list's position among the owner's lists, which are shown from the lowest to the highest.
    #[serde(default)]
    pub position: f64,
    /// When the list was deleted, in milliseconds since 1970. A deleted list is kept for a while,
    /// so that it can be restored.
    #[serde(default)]
    pub deleted: Option<i64>,
}

/// One row of a list: a word and its clue.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct ListRow {
    /// Identifies the row within its list, and stays the same when the row moves.
    pub id: u32,
    /// The word, as it was typed.
    pub word: String,
    /// The clue, as it was typed.
    pub clue: String,
    /// Whether the clue is Letrado's own meaning of the word, and not something that the owner
    /// wrote. Early readers are not given those.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub is_meaning: bool,
    /// The code of the picture that the owner chose, or an empty text if she removed the picture.
    /// Otherwise the word gets the glossary's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub picture: Option<String>,
    /// The text as it was first written, if the file reader trimmed it to get the word.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub written: Option<String>,
    /// The kind of reason, such as `title`, for which the file reader left this row out although
    /// its text could be a word.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub aside: Option<String>,
    /// The row's number in its file, if the file reader skipped it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub line: Option<usize>,
}

impl OwnList {
    /// A list with no rows.
    pub fn new(id: &str, title: &str, lang: Language) -> Self {
        Self {
            id: id.into(),
            title: title.into(),
            lang,
            rows: Vec::new(),
            choices: Choices::default(),
            forms: BTreeMap::new(),
            position: 0.0,
            deleted: None,
        }
    }

    /// The title for a copy of the list: its own followed by `label`, and by a number if one of the
    /// `others` has that title already.
    pub fn title_of_copy<'a>(
        &self,
        label: &str,
        others: impl IntoIterator<Item = &'a Self>,
    ) -> String {
        let taken = BTreeSet::from_iter(others.into_iter().map(|list| &list.title));
        let numbered = (2..).map(|number| format!("{} ({label} {number})", self.title));
        let mut titles = std::iter::once(format!("{} ({label})", self.title)).chain(numbered);
        titles.find(|title| !taken.contains(title)).unwrap_or_default()
    }
}

impl ListRow {
    /// A row as it was typed.
    pub fn new(id: u32, word: &str, clue: &str) -> Self {
        Self { id, word: word.into(), clue: clue.into(), ..Self::default() }
    }

    /// The row that gives back `entry`. It holds only what the glossary would not add by itself.
    pub fn of_entry(id: u32, mut entry: Entry, lang: Language) -> Self {
        let plain = Entry::new(&entry.word, &entry.clue).completed(lang, &Subjects::default());
        // The picture of a word with no clue depends on the rest of its list.
        let is_found = plain.picture == entry.picture
            && (!entry.clue.is_empty() || entry.sense_name(lang).is_none());
        if plain.syllables == entry.syllables {
            entry.syllables.clear();
        }
        Self {
            written: Some(entry.notation()).filter(|notation| *notation != entry.word),
            picture: (!is_found).then(|| entry.picture.unwrap_or_default()),
            ..Self::new(id, &entry.word, &entry.clue)
        }
    }

    fn is_empty(&self) -> bool {
        self.word.trim().is_empty() && self.clue.trim().is_empty()
    }
}
