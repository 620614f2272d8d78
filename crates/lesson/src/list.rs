//! A list as its owner keeps it: every row, whether or not it can be played.

use crate::{Activity, Assignment, Choices, Entry, ListError, spreadsheet::Spreadsheet, stored};
use letrado_rules::{Language, Mode, RecordError, Word, WordError};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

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
    /// The choices with which the list was last played or shared.
    #[serde(default)]
    pub choices: Choices,
    /// The list's place among the owner's lists, which are shown from the lowest to the highest.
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
#[serde(default)]
pub struct ListRow {
    /// Identifies the row within its list, and stays the same when the row moves.
    pub id: u32,
    /// The word, as it was typed.
    pub word: String,
    /// The clue, as it was typed.
    pub clue: String,
    /// The text as it was first written, if the file reader trimmed it to get the word.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub written: Option<String>,
    /// The kind of reason, such as `title`, for which the file reader left this row out although
    /// its text could be a word.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub aside: Option<String>,
}

/// Why a row is not played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum RowProblem {
    /// The row has a clue but no word.
    NoWord,
    /// The word has a character that cannot be guessed.
    NotALetter {
        /// The first such character.
        character: char,
    },
    /// The word is longer than [`Word::MAX_SIZE`].
    TooLong,
    /// An earlier row has the same word.
    Duplicate {
        /// The number of the earlier row, from 1.
        line: usize,
    },
    /// The file reader [left the row out](ListRow::aside).
    Aside,
}

/// The result of checking a list: which rows can be played, and why the others cannot.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Check {
    /// The rows that can be played.
    pub entries: Vec<Entry>,
    /// How many of the entries suit Termo's grid.
    pub grid: usize,
    /// The id of each row that is neither played nor empty, with the reason.
    pub problems: Vec<(u32, RowProblem)>,
}

impl OwnList {
    /// A list with no rows.
    pub fn new(id: &str, title: &str, lang: Language) -> Self {
        let choices = Choices::default();
        Self {
            id: id.into(),
            title: title.into(),
            lang,
            rows: Vec::new(),
            choices,
            position: 0.0,
            deleted: None,
        }
    }

    /// The list as JSON, for storing.
    pub fn to_text(&self) -> String {
        stored::write(self)
    }

    /// Opens what [`Self::to_text`] made.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        stored::read(text)
    }

    /// Sorts the rows into playable entries and problems. Empty rows are skipped.
    pub fn check(&self) -> Check {
        let mut check = Check::default();
        let mut lines = BTreeMap::new();
        for (line, row) in (1..).zip(&self.rows).filter(|(_, row)| !row.is_empty()) {
            let word = row.read(self.lang).and_then(|word| {
                match *lines.entry(word.capitals()).or_insert(line) {
                    first if first == line => Ok(word),
                    first => Err(RowProblem::Duplicate { line: first }),
                }
            });
            match word {
                Ok(word) => {
                    check.entries.push(Entry::new(word.spelling(), &row.clue));
                    check.grid += usize::from(Mode::Termo.fit(word).is_some());
                }
                Err(problem) => check.problems.push((row.id, problem)),
            }
        }
        check
    }

    /// Makes an assignment of the playable rows, with the list's saved choices.
    pub fn assignment(&self) -> Result<Assignment, ListError> {
        self.assignment_for(self.choices.activity)
    }

    /// Like [`Self::assignment`], but with `activity` in place of the saved one.
    pub fn assignment_for(&self, activity: Activity) -> Result<Assignment, ListError> {
        let choices = Choices { activity, ..self.choices };
        Assignment::new(&self.title, self.lang, self.check().entries, choices)
    }

    /// The rows as CSV, under the two `headings`. Empty rows are omitted, and so are those that the
    /// file reader left out, such as titles.
    pub fn to_csv(&self, headings: [&str; 2], separator: u8) -> Vec<u8> {
        let mut csv = Spreadsheet::new(separator);
        csv.add_row(&headings, &[]);
        for row in self.rows.iter().filter(|row| !row.is_empty() && row.aside.is_none()) {
            csv.add_row(&[&row.word, &row.clue], &[]);
        }
        csv.into_bytes()
    }
}

impl ListRow {
    /// A row as it was typed.
    pub fn new(id: u32, word: &str, clue: &str) -> Self {
        Self { id, word: word.into(), clue: clue.into(), ..Self::default() }
    }

    fn is_empty(&self) -> bool {
        self.word.trim().is_empty() && self.clue.trim().is_empty()
    }

    fn read(&self, lang: Language) -> Result<Word, RowProblem> {
        if self.aside.is_some() {
            return Err(RowProblem::Aside);
        }
        Word::new(&self.word, lang).map_err(|error| match error {
            WordError::NotALetter(character) => RowProblem::NotALetter { character },
            WordError::TooLong => RowProblem::TooLong,
            _ => RowProblem::NoWord,
        })
    }
}
