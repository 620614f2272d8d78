//! Changes to a list. Each names only what it touches, and is applied to the list as it is stored
//! at that moment, so two tabs never undo each other's work.

use super::{Form, ListRow, OwnList, Place};
use crate::{Assignment, ListError};
use letrado_rules::Language;
use serde::Deserialize;
use std::collections::BTreeSet;

/// One change to a list.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// Renames the list.
    Title(String),
    /// Sets the language of the list's words.
    Lang(Language),
    /// Remembers how the form of a place was filled in.
    Form(Place, Form),
    /// Moves the list among the owner's lists.
    Position(f64),
    /// Marks the list as deleted at this time. Any edit of its content restores the list.
    Delete(i64),
    /// Restores a deleted list, and changes nothing else.
    Restore,
    /// Sets a row's word. The fields are the row's id, the word, and the text that the word was
    /// trimmed from, if any.
    Word(u32, String, Option<String>),
    /// Sets the clue of the row with this id.
    Clue(u32, String),
    /// Sets the clue of the row with this id to Letrado's own meaning of its word.
    Meaning(u32, String),
    /// Sets the picture of the row with this id, or with an empty code removes it.
    Picture(u32, String),
    /// Adds rows before the one with this id, or else at the end.
    Insert(Option<u32>, Vec<ListRow>),
    /// Takes out the rows with these ids.
    Remove(Vec<u32>),
    /// Moves the row with this id by a number of places: up if it is negative, and otherwise down.
    Move(u32, isize),
    /// Makes the clues the words, and the words the clues.
    Swap,
}

impl OwnList {
    /// Makes a change, unless the list would outgrow its limit.
    pub(super) fn apply(&mut self, edit: Edit) -> Result<(), ListError> {
        if !matches!(edit, Edit::Form(..) | Edit::Position(_)) {
            self.deleted = None;
        }
        match edit {
            Edit::Title(title) => self.title = title,
            Edit::Lang(lang) => self.lang = lang,
            Edit::Form(place, form) => _ = self.forms.insert(place, form),
            Edit::Position(position) => self.position = position,
            Edit::Delete(time) => self.deleted = Some(time),
            Edit::Restore => {}
            Edit::Word(id, word, written) => {
                let row = self.row(id)?;
                // A chosen picture outlives the mending of its word, but not a start on another.
                let initial = |word: &str| word.trim().to_lowercase().chars().next();
                if initial(&row.word).is_some_and(|old| initial(&word) != Some(old)) {
                    row.picture = None;
                }
                *row = ListRow { word, written, aside: None, line: None, ..row.clone() };
            }
            Edit::Clue(id, clue) => self.row(id)?.set_clue(clue, false),
            Edit::Meaning(id, clue) => self.row(id)?.set_clue(clue, true),
            Edit::Picture(id, code) => self.row(id)?.picture = Some(code),
            Edit::Insert(before, rows) => return self.insert(before, rows),
            Edit::Remove(mut ids) => {
                ids.sort_unstable();
                self.rows.retain(|row| ids.binary_search(&row.id).is_err());
            }
            Edit::Move(id, by) => self.move_row(id, by),
            Edit::Swap => self.rows.iter_mut().filter(|row| row.aside.is_none()).for_each(swap),
        }
        Ok(())
    }

    fn index_of(&self, id: u32) -> Option<usize> {
        self.rows.iter().position(|row| row.id == id)
    }

    /// Finds the row with this id. If the row is new, or another tab has removed it, an empty one
    /// is added at the end.
    fn row(&mut self, id: u32) -> Result<&mut ListRow, ListError> {
        let index = self.index_of(id).unwrap_or(self.rows.len());
        if index == self.rows.len() {
            self.insert(None, vec![ListRow::new(id, "", "")])?;
        }
        Ok(&mut self.rows[index])
    }

    fn insert(&mut self, before: Option<u32>, mut rows: Vec<ListRow>) -> Result<(), ListError> {
        if self.rows.len() + rows.len() > Assignment::MAX_WORDS {
            return Err(ListError::TooMany);
        }
        let mut ids = BTreeSet::from_iter(self.rows.iter().map(|row| row.id));
        rows.retain(|row| ids.insert(row.id));
        let index = before.and_then(|id| self.index_of(id)).unwrap_or(self.rows.len());
        self.rows.splice(index..index, rows);
        Ok(())
    }

    fn move_row(&mut self, id: u32, by: isize) {
        if let Some(from) = self.index_of(id) {
            let row = self.rows.remove(from);
            self.rows.insert(from.saturating_add_signed(by).min(self.rows.len()), row);
        }
    }
}

impl ListRow {
    fn set_clue(&mut self, clue: String, is_meaning: bool) {
        (self.clue, self.is_meaning) = (clue, is_meaning);
    }
}

fn swap(row: &mut ListRow) {
    row.is_meaning = false;
    row.word = row.written.take().unwrap_or(std::mem::take(&mut row.word));
    std::mem::swap(&mut row.word, &mut row.clue);
}
