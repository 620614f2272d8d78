//! A file's words and skipped rows together, in the file's order, for a table to show and mend.

use crate::{Reason, Vocabulary};
use serde::Serialize;

/// A row of a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FileRow<'a> {
    /// The row's word or, if the row was skipped, the text that was in the word's place.
    pub word: &'a str,
    /// The row's clue, which may be empty.
    pub clue: &'a str,
    /// The cell as it was written, if notation was trimmed from the word.
    pub written: Option<&'a str>,
    /// Why the row was skipped, if it was.
    pub reason: Option<&'a Reason>,
    /// The row's line, or its number in a spreadsheet, if it was skipped.
    pub line: Option<usize>,
}

/// The start of a skipped cell, which may be a whole paragraph.
fn start(text: &str) -> &str {
    &text[..text.floor_char_boundary(300)]
}

impl Vocabulary {
    /// Every row but the header.
    pub fn rows(&self) -> impl Iterator<Item = FileRow<'_>> {
        let mut words = self.words.iter().enumerate().peekable();
        let mut skipped = self.skipped.iter().peekable();
        let mut trimmed = self.trimmed.iter().peekable();
        std::iter::from_fn(move || {
            let place = words.peek().map_or(usize::MAX, |&(place, _)| place);
            if let Some(row) = skipped.next_if(|row| row.words_before <= place) {
                return Some(FileRow {
                    word: start(&row.cell),
                    clue: &row.clue,
                    written: None,
                    reason: Some(&row.reason),
                    line: Some(row.line),
                });
            }
            let (_, entry) = words.next()?;
            let written = trimmed.next_if(|row| row.word == entry.word).map(|row| &*row.text);
            Some(FileRow {
                word: &entry.word,
                clue: entry.clue.as_deref().unwrap_or_default(),
                written,
                reason: None,
                line: None,
            })
        })
    }
}
