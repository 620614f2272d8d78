//! Collects the paragraphs and tables of a document, as its format's parser comes upon them.

use crate::{
    Reason,
    reader::{
        ReadError,
        blocks::{Blocks, Look, Style},
        document::{Document, Format, MAX_PARTS},
        headings,
        profile::MAX_COLUMNS,
        tidy,
        weights::length,
    },
};
use std::mem::take;

/// A first cell with this many paragraphs holds a list, and not one entry. If all are short, one
/// fewer will do.
const PARAGRAPHS_OF_A_LIST: usize = 4;
/// The most bytes of a merged cell that are given to each of its rows.
pub const MOST_REPEATED: usize = 300;

pub struct Builder {
    pub document: Document,
    /// The line of the paragraph or the row being read. Each of those counts as one line.
    pub line: usize,
    /// The style of the paragraph being read.
    pub style: Style,
    pub is_indented: bool,
    /// Whether the text that comes next is in bold.
    pub is_bold: bool,
    /// Set while the text that comes is outside the main text, with the reason.
    pub aside: Option<Reason>,
    aside_text: String,
    paragraph: Paragraph,
    /// The paragraphs of the open cell, and the cells before it in its row.
    cell: Vec<Paragraph>,
    row: Vec<Vec<Paragraph>>,
    /// The text of each cell of the row above, unless that is a header.
    above: Vec<String>,
    open_tables: usize,
    /// The width and the header of each of the document's tables.
    shapes: Vec<(usize, Vec<String>)>,
    /// The table that rows are being added to.
    table: Option<usize>,
}

#[derive(Default)]
struct Paragraph {
    text: String,
    look: Look,
    has_plain_letter: bool,
}

impl Builder {
    pub fn new(format: Format) -> Self {
        Self {
            document: Document::new(format),
            line: 1,
            style: Style::Plain,
            is_indented: false,
            is_bold: false,
            aside: None,
            aside_text: String::new(),
            paragraph: Paragraph::default(),
            cell: Vec::new(),
            row: Vec::new(),
            above: Vec::new(),
            open_tables: 0,
            shapes: Vec::new(),
            table: None,
        }
    }

    pub fn is_in_paragraph(&self) -> bool {
        !self.paragraph.text.is_empty()
    }

    pub fn is_in_table(&self) -> bool {
        self.open_tables > 0
    }

    pub fn text(&mut self, text: &str) {
        if self.aside.is_some() {
            return self.aside_text.push_str(text);
        }
        let paragraph = &mut self.paragraph;
        let text = if paragraph.text.is_empty() { text.trim_start() } else { text };
        paragraph.text.extend(text.chars().map(without_symbol_font));
        if self.is_bold && !paragraph.has_plain_letter {
            paragraph.look.bold = paragraph.text.len();
        } else {
            paragraph.has_plain_letter |= text.contains(char::is_alphabetic);
        }
    }

    /// Ends a paragraph, or a line within one. An empty one leaves an empty line.
    pub fn end_line(&mut self) -> Result<(), ReadError> {
        if let Some(reason) = self.aside.clone() {
            return self.document.leave_out(self.line, &take(&mut self.aside_text), reason);
        }
        let mut paragraph = take(&mut self.paragraph);
        paragraph.look =
            Look { style: self.style, is_indented: self.is_indented, ..paragraph.look };
        if !self.is_in_table() {
            return self.push_paragraph(&paragraph);
        }
        self.cell.extend((!tidy::trim(&paragraph.text).is_empty()).then_some(paragraph));
        Ok(())
    }

    /// Ends the paragraph, if it has any text.
    pub fn end_paragraph(&mut self) -> Result<(), ReadError> {
        if self.is_in_paragraph() || self.aside.is_some() { self.end_line() } else { Ok(()) }
    }

    /// Goes back to the main text.
    pub fn end_aside(&mut self) -> Result<(), ReadError> {
        let reason = self.aside.take();
        reason.map_or(Ok(()), |reason| {
            self.document.leave_out(self.line, &take(&mut self.aside_text), reason)
        })
    }

    /// Starts a table. A table that holds another is only a frame, so its text so far becomes
    /// paragraphs.
    pub fn start_table(&mut self) -> Result<(), ReadError> {
        self.end_frame()?;
        self.open_tables += 1;
        Ok(())
    }

    pub fn end_table(&mut self) -> Result<(), ReadError> {
        self.end_frame()?;
        self.open_tables = self.open_tables.saturating_sub(1);
        Ok(())
    }

    /// The number of columns that the open row has filled.
    pub fn columns(&self) -> usize {
        self.row.len()
    }

    /// Ends a cell that spans this many columns.
    pub fn end_cell(&mut self, span: usize) -> Result<(), ReadError> {
        self.end_paragraph()?;
        self.row.push(take(&mut self.cell));
        let end = self.row.len().saturating_add(span.saturating_sub(1)).min(MAX_COLUMNS);
        self.row.resize_with(end.max(self.row.len()), Vec::new);
        Ok(())
    }

    /// Fills the open cell with the text of the cell above, which it is merged with.
    pub fn repeat_cell_above(&mut self) {
        let above = self.above.get(self.row.len()).filter(|text| text.len() <= MOST_REPEATED);
        if let Some(text) = above.cloned().filter(|_| !self.is_in_paragraph()) {
            self.text(&text);
        }
    }

    /// Ends a row. Teachers also use a table to set whole lists side by side: if its cells have
    /// equally many paragraphs, those are rows of their own, and otherwise plain paragraphs.
    pub fn end_row(&mut self, is_header: bool) -> Result<(), ReadError> {
        let row = take(&mut self.row);
        let mut sizes = row.iter().map(Vec::len).filter(|&size| size > 0);
        let Some(size) = sizes.next() else { return Ok(()) };
        let are_words =
            row.iter().flatten().all(|one| tidy::word_count(&one.text) <= length::ENTRY);
        let least =
            PARAGRAPHS_OF_A_LIST - usize::from(are_words && sizes.clone().all(|n| n == size));
        if size < least && row.len() > 1 {
            self.push_row(&Vec::from_iter(row.iter().map(Vec::as_slice)), is_header)
        } else if row.len() <= MAX_COLUMNS && sizes.clone().count() > 0 && sizes.all(|n| n == size)
        {
            let cells = |at| Vec::from_iter(row.iter().map(|c| c.get(at..=at).unwrap_or_default()));
            (0..size).try_for_each(|at| self.push_row(&cells(at), false))
        } else {
            row.iter().flatten().try_for_each(|paragraph| self.push_paragraph(paragraph))
        }
    }

    pub fn finish(mut self) -> Result<Document, ReadError> {
        self.end_aside()?;
        self.end_frame()?;
        Ok(self.document)
    }

    fn end_frame(&mut self) -> Result<(), ReadError> {
        self.end_paragraph()?;
        self.table = None;
        let mut paragraphs = take(&mut self.row).into_iter().flatten().chain(take(&mut self.cell));
        paragraphs.try_for_each(|paragraph| self.push_paragraph(&paragraph))
    }

    fn push_paragraph(&mut self, paragraph: &Paragraph) -> Result<(), ReadError> {
        self.line += 1;
        self.document.lines.push_row(self.line - 1, &[&paragraph.text], paragraph.look)
    }

    fn push_row(&mut self, cells: &[&[Paragraph]], is_header: bool) -> Result<(), ReadError> {
        let text_of = |cell: &&[Paragraph]| {
            Vec::from_iter(cell.iter().map(|paragraph| &*paragraph.text)).join(" ")
        };
        let texts = Vec::from_iter(cells.iter().map(text_of));
        let mut paragraphs = cells.iter().copied().flatten();
        let mut look = paragraphs.clone().next().map(|first| first.look).unwrap_or_default();
        if is_header || paragraphs.all(|one| one.look.bold > 0 && !one.has_plain_letter) {
            look.style = Style::Header;
        } else if texts.iter().filter(|text| !text.is_empty()).count() > 1 {
            look.style = Style::Plain;
        }
        let table = self.table.map_or_else(|| self.table_for(&texts, look.style), Ok)?;
        self.table = Some(table);
        self.line += 1;
        self.document.tables[table].push_row(self.line - 1, &texts, look)?;
        self.above = if look.style == Style::Header { Vec::new() } else { texts };
        Ok(())
    }

    /// Tables of one width and header are joined, so that their columns are chosen alike.
    fn table_for(&mut self, first_row: &[String], style: Style) -> Result<usize, ReadError> {
        let names = first_row.iter().take(MAX_COLUMNS).map(|cell| tidy::excerpt(tidy::trim(cell)));
        let is_header = names.clone().filter(|name| headings::is_known(name)).count() > 1
            || (style == Style::Header
                && names.clone().all(|name| name.starts_with(char::is_uppercase)));
        let header = Vec::from_iter(names.filter(|_| is_header));
        let is_alike = |(width, names): &(usize, Vec<String>)| {
            *width == first_row.len() && (!is_header || *names == header)
        };
        if let Some(index) = self.shapes.iter().rposition(is_alike) {
            return Ok(index);
        }
        if self.shapes.len() == MAX_PARTS {
            return Err(ReadError::TooManySheets);
        }
        self.shapes.push((first_row.len(), header));
        self.document.tables.push(Blocks::default());
        Ok(self.shapes.len() - 1)
    }
}

/// Office stores a sign of the fonts Symbol and Wingdings as its code plus F000. It turns a typed
/// `-->` into one of these arrows, and most of the other signs serve as bullets.
fn without_symbol_font(c: char) -> char {
    match c {
        '\u{f0e0}' | '\u{f0e8}' | '\u{f0f0}' | '\u{f0ae}' | '\u{f0de}' => '→',
        '\u{f0f3}' | '\u{f0ab}' | '\u{f0db}' => '↔',
        '\u{f0df}' | '\u{f0e7}' => '←',
        '\u{f020}' => ' ',
        '\u{f000}'..='\u{f0ff}' => '•',
        _ => c,
    }
}
