//! Which of a list's rows can be played, and why the others cannot.

use super::{ListRow, OwnList};
use crate::{Activity, Entry, assignment::obstacle, spelling::without_ligatures};
use letrado_rules::{Language, Word, WordError};
use serde::Serialize;
use std::collections::BTreeSet;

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
    Repeated,
    /// The file reader [left the row out](ListRow::aside).
    Aside,
    /// The activity is the grid, and the word is a phrase or of the wrong size.
    NotForGrid,
    /// The activity asks each word by its clue, and the row has none.
    NoClue,
    /// The activity asks each word by its clue, and the clue is little but the word itself.
    ClueTells,
}

/// A list's rows, sorted by whether an activity can use them. Empty rows are in neither group.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Check {
    /// The id and the entry of each row that can be used.
    pub entries: Vec<(u32, Entry)>,
    /// The id of each other row, with the reason.
    pub problems: Vec<(u32, RowProblem)>,
}

impl OwnList {
    /// Checks every row for `activity`. Cards can use any row that is a word.
    pub fn check(&self, activity: Activity) -> Check {
        let mut check = Check::default();
        let mut seen = BTreeSet::new();
        let mut entry_of = |row: &ListRow| {
            let word = row.read(self.lang)?;
            if !seen.insert(word.capitals()) {
                return Err(RowProblem::Repeated);
            }
            let entry = Entry::new(word.spelling(), &row.clue);
            match obstacle(activity, &word, &entry.clue) {
                Some(problem) => Err(problem),
                None => Ok(entry.written_as(row.written.as_deref().unwrap_or_default())),
            }
        };
        for row in self.rows.iter().filter(|row| !row.is_empty()) {
            match entry_of(row) {
                Ok(entry) => check.entries.push((row.id, entry)),
                Err(problem) => check.problems.push((row.id, problem)),
            }
        }
        check
    }
}

impl ListRow {
    fn read(&self, lang: Language) -> Result<Word, RowProblem> {
        if self.aside.is_some() {
            return Err(RowProblem::Aside);
        }
        Word::new(&without_ligatures(&self.word), lang).map_err(|error| match error {
            WordError::NotALetter(character) => RowProblem::NotALetter { character },
            WordError::TooLong => RowProblem::TooLong,
            _ => RowProblem::NoWord,
        })
    }
}
