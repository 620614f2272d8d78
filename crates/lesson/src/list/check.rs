//! Which of a list's rows can be played, and why the others cannot.

use super::{ListRow, OwnList};
use crate::{
    Activity, Assignment, Choices, Entry, ListError, assignment::obstacle, glossary::Subjects,
};
use letrado_rules::{Language, Seen, Word, WordError, without_ligatures};
use serde::Serialize;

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
    /// An earlier row has the same word, and this one has no clue or picture of its own.
    Repeated,
    /// The file reader [left the row out](ListRow::aside).
    Aside,
    /// The activity is the grid, and the word is a phrase or of the wrong size.
    NotForGrid,
    /// The activity asks each word by its clue or picture, and the row has neither.
    NoClue,
    /// The activity asks each word by its clue, and the clue is little but the word itself.
    ClueTells,
    /// The players are early readers, and the word has no picture.
    NoPicture,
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
    /// Checks every row for the activity of `choices`. For early readers, the easiest words come
    /// first.
    pub fn check(&self, choices: Choices) -> Check {
        let mut check = Check::default();
        let mut seen = Seen::default();
        let subjects = Subjects::of(self.rows.iter().map(|row| &*row.word), self.lang);
        let mut entry_of = |row: &ListRow| {
            let word = row.read(self.lang)?;
            let mut entry = row.entry(&word, &subjects);
            if seen.add(&word, entry.clues(), ()).is_some() {
                return Err(RowProblem::Repeated);
            }
            if choices.early_readers && entry.picture.is_none() {
                return Err(RowProblem::NoPicture);
            }
            if choices.early_readers {
                // They would take an article for one more syllable, and cannot read a definition.
                entry.article = None;
                entry.clue.retain(|_| !row.is_meaning);
            }
            obstacle(choices.activity, &word, &entry).map_or(Ok(entry), Err)
        };
        for row in self.rows.iter().filter(|row| !row.is_empty()) {
            match entry_of(row) {
                Ok(entry) => check.entries.push((row.id, entry)),
                Err(problem) => check.problems.push((row.id, problem)),
            }
        }
        if choices.early_readers {
            check.entries.sort_by_cached_key(|(_, entry)| entry.difficulty(self.lang));
        }
        check
    }

    /// Checks which rows are words at all. Cards can use any of those.
    pub(super) fn check_words(&self) -> Check {
        self.check(Choices { activity: Activity::Cards, ..Choices::default() })
    }

    /// An assignment of all the rows that suit `choices`.
    pub fn assign_all(&self, choices: Choices) -> Result<Assignment, ListError> {
        let entries = self.check(choices).entries.into_iter().map(|(_, entry)| entry).collect();
        Assignment::new(&self.title, self.lang, entries, choices)
    }

    /// The entry of each row that is a word.
    pub(crate) fn entries(&self) -> Vec<Entry> {
        self.check_words().entries.into_iter().map(|(_, entry)| entry).collect()
    }
}

impl ListRow {
    fn entry(&self, word: &Word, subjects: &Subjects) -> Entry {
        let chosen = self.picture.clone().filter(|code| !code.is_empty());
        let typed = Entry { picture: chosen.clone(), ..Entry::new(word.spelling(), &self.clue) };
        let written = typed.written_as(self.written.as_deref().unwrap_or_default());
        let entry = written.completed(word.language(), subjects);
        if self.picture.is_some() { Entry { picture: chosen, ..entry } } else { entry }
    }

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
