//! Changes to a list. Each names only what it touches, and is applied to the list as it is stored
//! at that moment, so two tabs never undo each other's work.

use crate::{Assignment, Choices, ListError, ListRow, OwnList};
use letrado_rules::Language;
use serde::Deserialize;

/// One change.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// Another name.
    Title(String),
    /// Another language.
    Lang(Language),
    /// Other choices.
    Choices(Choices),
    /// Another place among the lists.
    Position(f64),
    /// Deletes the list at this time. Any other change brings it back.
    Delete(i64),
    /// Only brings it back.
    Restore,
    /// A row's id, its word, and the notation that this was trimmed from.
    Word(u32, String, Option<String>),
    /// A row's id and its clue.
    Clue(u32, String),
    /// Adds rows before the one with this id, or else at the end.
    Insert(Option<u32>, Vec<ListRow>),
    /// Takes out the rows with these ids.
    Remove(Vec<u32>),
    /// Moves the row with this id up (below 0) or down.
    Move(u32, isize),
    /// Makes the clues the words, and the words the clues.
    Swap,
}

impl OwnList {
    /// Makes a change, unless the list would outgrow its limit.
    pub fn apply(&mut self, edit: Edit) -> Result<(), ListError> {
        self.deleted = None;
        match edit {
            Edit::Title(title) => self.title = title,
            Edit::Lang(lang) => self.lang = lang,
            Edit::Choices(choices) => self.choices = choices,
            Edit::Position(position) => self.position = position,
            Edit::Delete(time) => self.deleted = Some(time),
            Edit::Restore => {}
            Edit::Word(id, word, written) => {
                let row = self.row(id);
                *row =
                    ListRow { id, word, written, aside: None, clue: std::mem::take(&mut row.clue) };
            }
            Edit::Clue(id, clue) => self.row(id).clue = clue,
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

    fn place_of(&self, id: u32) -> Option<usize> {
        self.rows.iter().position(|row| row.id == id)
    }

    /// A row that is new, or that another tab has removed, is added at the end.
    fn row(&mut self, id: u32) -> &mut ListRow {
        let place = self.place_of(id).unwrap_or_else(|| {
            self.rows.push(ListRow::new(id, "", ""));
            self.rows.len() - 1
        });
        &mut self.rows[place]
    }

    fn insert(&mut self, before: Option<u32>, mut rows: Vec<ListRow>) -> Result<(), ListError> {
        if self.rows.len() + rows.len() > Assignment::MAX_WORDS {
            return Err(ListError::TooMany);
        }
        rows.retain(|row| self.place_of(row.id).is_none());
        let place = before.and_then(|id| self.place_of(id)).unwrap_or(self.rows.len());
        self.rows.splice(place..place, rows);
        Ok(())
    }

    fn move_row(&mut self, id: u32, by: isize) {
        if let Some(from) = self.place_of(id) {
            let row = self.rows.remove(from);
            self.rows.insert(from.saturating_add_signed(by).min(self.rows.len()), row);
        }
    }
}

fn swap(row: &mut ListRow) {
    row.word = row.written.take().unwrap_or(std::mem::take(&mut row.word));
    std::mem::swap(&mut row.word, &mut row.clue);
}
