//! The sheets of an OpenDocument spreadsheet.
//!
//! The calamine crate reads ods only into a dense table, and a file of a few hundred bytes can make
//! that table take gigabytes by repeating a row. So the cells are read straight from the XML.

use super::{
    sheets::Sheets,
    xml::{self, Node},
};
use crate::{
    Reason,
    reader::{
        MAX_BYTES, MAX_ENTRIES, ReadError,
        document::{Document, Format},
        tidy,
    },
};

/// A file may expand to this many filled cells, plus one for each byte of its XML.
const SPARE_CELLS: usize = 100_000;

/// A filled cell, and the columns that it is repeated in.
struct RepeatedCell {
    first: usize,
    columns: usize,
    text: String,
}

#[derive(Default)]
struct Parser {
    sheets: Sheets,
    /// How many more cells may be filled.
    room: usize,
    line: usize,
    column: usize,
    row_repeats: usize,
    cell_repeats: usize,
    runs: Vec<RepeatedCell>,
    text: String,
    /// The text of the comment being read.
    note: Option<String>,
}

/// `content` is the archive's `content.xml`.
pub fn read(content: &str) -> Result<Document, ReadError> {
    let mut parser = Parser {
        sheets: Sheets::new(Format::Ods),
        room: SPARE_CELLS + content.len(),
        ..Parser::default()
    };
    xml::walk(content, |node, _| parser.take(node))?;
    Ok(parser.sheets.document)
}

impl Parser {
    fn take(&mut self, node: Node) -> Result<(), ReadError> {
        let count = |tag, name| xml::attribute(tag, name).and_then(|n| n.parse().ok()).unwrap_or(1);
        match node {
            Node::Open("annotation", _) => self.note = Some(String::new()),
            Node::Close("annotation") => {
                let note = self.note.take().unwrap_or_default();
                self.sheets.document.leave_out(self.line, &note, Reason::Margin)?;
            }
            _ if let Some(note) = &mut self.note => {
                note.push_str(if let Node::Text(piece) = node { piece } else { " " })
            }
            Node::Open("table", tag) => {
                self.sheets.add(&xml::attribute(tag, "name").unwrap_or_default(), false)?;
                self.line = 1;
            }
            Node::Open("table-row", tag) => {
                self.row_repeats = count(tag, "number-rows-repeated");
                self.column = 0;
            }
            Node::Open("table-cell" | "covered-table-cell", tag) => {
                self.cell_repeats = count(tag, "number-columns-repeated").max(1);
                self.text.clear();
            }
            Node::Open("p" | "s" | "tab" | "line-break", _) => self.text.push(' '),
            Node::Text(piece) => self.text.push_str(piece),
            Node::Close("table-cell" | "covered-table-cell") => self.end_cell(),
            Node::Close("table-row") => self.end_row()?,
            _ => {}
        }
        Ok(())
    }

    fn end_cell(&mut self) {
        let text = tidy::trim(&self.text).to_owned();
        self.text.clear();
        if !text.is_empty() {
            self.runs.push(RepeatedCell { first: self.column, columns: self.cell_repeats, text });
        }
        self.column = self.column.saturating_add(self.cell_repeats);
    }

    fn end_row(&mut self) -> Result<(), ReadError> {
        let runs = std::mem::take(&mut self.runs);
        let end = self.line.saturating_add(self.row_repeats);
        if !runs.is_empty() {
            self.make_room(&runs)?;
            for line in self.line..end {
                for RepeatedCell { first, columns, text } in &runs {
                    let mut places = *first..first.saturating_add(*columns);
                    places.try_for_each(|column| self.sheets.push(line, column, text))?;
                }
            }
        }
        self.line = end;
        Ok(())
    }

    /// Checks that a row with all its repeats fits the limits, before any copy is made.
    fn make_room(&mut self, runs: &[RepeatedCell]) -> Result<(), ReadError> {
        let total = |weight: fn(&RepeatedCell) -> usize| {
            let weights = runs.iter().map(|run| weight(run).saturating_mul(run.columns));
            weights.fold(0, usize::saturating_add).saturating_mul(self.row_repeats)
        };
        if self.row_repeats > MAX_ENTRIES {
            return Err(ReadError::TooMany);
        }
        if total(|run| run.text.len() + 1) > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        self.room = self.room.checked_sub(total(|_| 1)).ok_or(ReadError::TooRepetitive)?;
        Ok(())
    }
}
