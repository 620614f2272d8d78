//! A list with the history of its edits. The two are stored as one text, so that they always agree.

use super::{Edit, ListRow, OwnList, RowProblem};
use crate::{Entry, ListError, stored};
use letrado_rules::{Language, RecordError};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const VERSION: u32 = 1;
/// The most steps that can be undone.
const MOST_STEPS: usize = 100;
/// The oldest steps are forgotten once the history holds more rows than this.
const MOST_ROWS: usize = 10_000;

/// A list, and the steps that undo and redo its edits.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct EditedList {
    /// The list as it stands.
    #[serde(flatten)]
    pub list: OwnList,
    /// The latest step of each kind is the last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undo: Vec<Step>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    redo: Vec<Step>,
}

/// What turns one state of a list into another.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Step {
    title: String,
    lang: Language,
    deleted: Option<i64>,
    /// The `count` rows from `start` give way to `rows`.
    start: usize,
    count: usize,
    rows: Vec<ListRow>,
    /// The spell of typing that the step undoes, if it undoes one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    typing: Option<u32>,
}

/// What a front draws of a list.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ListView {
    /// The list.
    pub list: OwnList,
    /// How many of its rows are words.
    pub words: usize,
    /// The id of each row that is neither a word nor empty, with the reason.
    pub problems: Vec<(u32, RowProblem)>,
    /// The id and the entry of each row that has a picture, or was written with some notation.
    pub entries: Vec<(u32, Entry)>,
    /// Whether an edit can be undone.
    pub can_undo: bool,
    /// Whether an edit that was undone can be made again.
    pub can_redo: bool,
}

impl EditedList {
    /// A list with nothing to undo.
    pub fn new(list: OwnList) -> Self {
        Self { list, undo: Vec::new(), redo: Vec::new() }
    }

    /// Makes `edits` as one step, or none of them if one is refused. Edits that follow each other
    /// with the same number for `typing` share a step, so that a word is not undone letter by letter.
    pub fn edit(&mut self, edits: Vec<Edit>, typing: Option<u32>) -> Result<(), ListError> {
        let mut changed = self.list.clone();
        edits.into_iter().try_for_each(|edit| changed.apply(edit))?;
        let mut before = std::mem::replace(&mut self.list, changed);
        if Step::between(&self.list, &before).is_none() {
            return Ok(());
        }
        if let Some(step) = self.undo.pop_if(|step| typing.is_some() && step.typing == typing) {
            step.take(&mut before);
        }
        self.undo.extend(Step::between(&self.list, &before).map(|step| Step { typing, ..step }));
        self.redo.clear();
        self.forget_oldest();
        Ok(())
    }

    /// Takes back the latest step, if there is one.
    pub fn undo(&mut self) {
        self.redo.extend(self.undo.pop().map(|step| step.take(&mut self.list)));
    }

    /// Makes the step that was last undone again, if there is one.
    pub fn redo(&mut self) {
        self.undo.extend(self.redo.pop().map(|step| step.take(&mut self.list)));
    }

    /// What to draw.
    pub fn view(self) -> ListView {
        let check = self.list.check_words();
        let written = self.list.rows.iter().filter(|row| row.written.is_some());
        let written = BTreeSet::from_iter(written.map(|row| row.id));
        let says_more =
            |(id, entry): &(u32, Entry)| entry.picture.is_some() || written.contains(id);
        ListView {
            words: check.entries.len(),
            problems: check.problems,
            entries: check.entries.into_iter().filter(says_more).collect(),
            can_undo: !self.undo.is_empty(),
            can_redo: !self.redo.is_empty(),
            list: self.list,
        }
    }

    /// The list and its history as JSON, for storing.
    pub fn to_text(&self) -> String {
        stored::write(VERSION, self)
    }

    /// Opens what [`Self::to_text`] made.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        stored::read(VERSION, text)
    }

    fn forget_oldest(&mut self) {
        let mut rows = 0;
        let fits = |step: &&Step| {
            rows += step.rows.len();
            rows <= MOST_ROWS
        };
        let kept = self.undo.iter().rev().take(MOST_STEPS).take_while(fits).count();
        self.undo.drain(..self.undo.len() - kept);
    }
}

impl Step {
    /// The step from one state to another, or `None` if they differ in nothing that is undone. The
    /// forms and the list's position are not undone, since they are no part of its content.
    fn between(from: &OwnList, to: &OwnList) -> Option<Self> {
        let start = from.rows.iter().zip(&to.rows).take_while(|(a, b)| a == b).count();
        let (old, new) = (&from.rows[start..], &to.rows[start..]);
        let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
        let (count, rows) = (old.len() - same_end, new[..new.len() - same_end].to_vec());
        let is_same = (&from.title, from.lang, from.deleted) == (&to.title, to.lang, to.deleted);
        let (title, lang, deleted) = (to.title.clone(), to.lang, to.deleted);
        (!is_same || count > 0 || !rows.is_empty()).then_some(Self {
            title,
            lang,
            deleted,
            start,
            count,
            rows,
            typing: None,
        })
    }

    /// Changes `list`, and returns the step that changes it back.
    fn take(self, list: &mut OwnList) -> Self {
        let start = self.start.min(list.rows.len());
        let end = start.saturating_add(self.count).min(list.rows.len());
        Self {
            title: std::mem::replace(&mut list.title, self.title),
            lang: std::mem::replace(&mut list.lang, self.lang),
            deleted: std::mem::replace(&mut list.deleted, self.deleted),
            start,
            count: self.rows.len(),
            rows: list.rows.splice(start..end, self.rows).collect(),
            typing: None,
        }
    }
}
