//! A list as its owner keeps it: every row, whether or not it can be played.

use crate::{Activity, Assignment, Choices, Entry, ListError, spreadsheet::Spreadsheet, stored};
use letrado_rules::{Language, Mode, RecordError, Word, WordError};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One of "my lists".
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OwnList {
    /// Tells it from every other list, on any device.
    pub id: String,
    /// Its name.
    pub title: String,
    /// The language of its words.
    pub lang: Language,
    /// In the owner's order.
    pub rows: Vec<ListRow>,
    /// How it was last played or shared.
    #[serde(default)]
    pub choices: Choices,
    /// Lists are shown from the lowest to the highest.
    #[serde(default)]
    pub position: f64,
    /// When it was deleted, in milliseconds since 1970. It is kept for a while, to be brought back.
    #[serde(default)]
    pub deleted: Option<i64>,
}

/// A row of the table.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct ListRow {
    /// Tells it from the list's other rows, wherever it moves.
    pub id: u32,
    /// As typed.
    pub word: String,
    /// As typed.
    pub clue: String,
    /// The notation that the word was trimmed from.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub written: Option<String>,
    /// Why the reader left it out, though it could be a word: the kind of its reason.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub aside: Option<String>,
}

/// Why a row is not played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum RowProblem {
    /// It has a clue and no word.
    NoWord,
    /// Its word holds something that cannot be guessed.
    NotALetter {
        /// The first such character.
        character: char,
    },
    /// Its word is longer than [`Word::MAX_SIZE`].
    TooLong,
    /// An earlier row has the same word.
    Duplicate {
        /// That row, from 1.
        line: usize,
    },
    /// The reader [left it out](ListRow::aside).
    Aside,
}

/// What can be played of a list.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Check {
    /// The rows that can be played.
    pub entries: Vec<Entry>,
    /// How many of those suit a grid.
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

    /// Its stored form.
    pub fn to_text(&self) -> String {
        stored::write(self)
    }

    /// Opens what [`Self::to_text`] made.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        stored::read(text)
    }

    /// Goes through its rows.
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

    /// What it gives to play, by its own choices.
    pub fn assignment(&self) -> Result<Assignment, ListError> {
        self.assignment_for(self.choices.activity)
    }

    /// The same for one activity, whatever was chosen.
    pub fn assignment_for(&self, activity: Activity) -> Result<Assignment, ListError> {
        let choices = Choices { activity, ..self.choices };
        Assignment::new(&self.title, self.lang, self.check().entries, choices)
    }

    /// Its rows as CSV, under these two headings. Titles and the like are left out.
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
