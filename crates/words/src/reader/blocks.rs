//! The plain blocks that every format gives: lines of text, or rows of cells.

use super::{MAX_BYTES, MAX_ENTRIES, ReadError, tidy};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// How many rows a title and a header may take up.
pub const TOP_ROWS: usize = 20;

/// A run of blocks. A line is a block of one cell.
///
/// Only cells with content are kept, end to end in one string, so the memory used depends on the
/// content, even when a workbook has a stray cell a million rows down.
#[derive(Default, Serialize, Deserialize)]
pub struct Blocks {
    text: String,
    /// Each cell's column from 0, and where its text ends.
    cells: Vec<(u32, u32)>,
    starts: Vec<Start>,
    /// Whether the next cell starts a block.
    between_blocks: bool,
    /// The columns' names, when the format gives them apart from the rows.
    pub names: Option<Vec<String>>,
    /// The character that separated the cells, if they were typed on a line.
    pub delimiter: Option<char>,
    /// The columns that the format says hold neither words nor clues.
    pub set_aside: Vec<usize>,
    /// Whether the cells were typed on lines. A row of one cell is then a line that lacks the
    /// separator, and not a row whose other cells were left empty.
    pub is_typed: bool,
    /// Whether a space follows each delimiter, as it does when a person types a series.
    pub is_spaced: bool,
    /// Whether a spreadsheet stored some cells as Booleans, which are given as `TRUE` and `FALSE`.
    pub has_booleans: bool,
}

#[derive(Serialize, Deserialize)]
struct Start {
    line: usize,
    /// How many following lines were joined to the block.
    extra_lines: u32,
    cell: u32,
    look: Look,
}

/// What a document says of a block, besides its text.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Look {
    pub style: Style,
    /// How many bytes at the start of the first cell are in bold.
    pub bold: usize,
    pub is_indented: bool,
}

/// The kind of a block.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Style {
    #[default]
    Plain,
    /// A title or a heading, with its level. A heading of a higher level stands under it.
    Heading(u8),
    /// An item of a list, which had a number or a bullet.
    Item,
    /// A quotation, or the definition in a list of definitions.
    Quotation,
    /// A printed line below one that had no room for its first word.
    Wrapped,
    /// A row of CSV that has its separators, though it fills only one cell.
    Padded,
    /// A row that a table marks as its header, or that is all in bold.
    Header,
    /// An entry that the file marks as switched off.
    Inactive,
    /// Text that stands around the list. No format gives this style: the reader's later steps do.
    Prose,
    /// An example or a note under an entry. This too is given by the later steps.
    Remark,
}

impl Style {
    /// The style of a title whose level is not known.
    pub const TITLE: Self = Self::Heading(0);
}

impl From<Style> for Look {
    fn from(style: Style) -> Self {
        Self { style, ..Self::default() }
    }
}

/// A line or a row, with at least one cell.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    all: &'a Blocks,
    index: usize,
}

impl Blocks {
    /// Adds a cell to the row on `line`. Rows come in order, and so do the cells of a row.
    pub fn push(&mut self, line: usize, column: usize, text: &str) -> Result<(), ReadError> {
        let text = tidy::trim(text);
        if text.is_empty() {
            return Ok(());
        }
        if self.between_blocks || self.starts.last().is_none_or(|start| start.line != line) {
            self.between_blocks = false;
            let cell = self.cells.len() as u32;
            self.starts.push(Start { line, extra_lines: 0, cell, look: Look::default() });
        }
        if self.starts.len() > MAX_ENTRIES + TOP_ROWS {
            return Err(ReadError::TooMany);
        }
        // Decoding can triple a file's bytes; beyond that, a file is repeating its cells.
        if self.text.len() + text.len() > 3 * MAX_BYTES || self.cells.len() > MAX_BYTES / 2 {
            return Err(ReadError::TooLarge);
        }
        self.text.push_str(text);
        self.cells.push((column.try_into().unwrap_or(u32::MAX), self.text.len() as u32));
        Ok(())
    }

    /// Adds a whole block from its cells and their columns. Unlike with [`Self::push`], several
    /// blocks may share a line.
    pub fn push_cells(
        &mut self,
        line: usize,
        cells: impl IntoIterator<Item = (usize, impl AsRef<str>)>,
        look: impl Into<Look>,
    ) -> Result<(), ReadError> {
        let count = self.starts.len();
        self.end_row();
        for (column, cell) in cells {
            self.push(line, column, cell.as_ref())?;
        }
        if let Some(start) = self.starts.get_mut(count) {
            start.look = look.into();
        }
        Ok(())
    }

    /// Adds a whole block whose cells start in the first column.
    pub fn push_row(
        &mut self,
        line: usize,
        cells: &[impl AsRef<str>],
        look: impl Into<Look>,
    ) -> Result<(), ReadError> {
        self.push_cells(line, cells.iter().enumerate(), look)
    }

    /// Makes the next cell start a block, even on the same line.
    pub fn end_row(&mut self) {
        self.between_blocks = true;
    }

    /// Adds a block of another run.
    pub fn copy(&mut self, block: Block) -> Result<(), ReadError> {
        self.copy_as(block, block.style())
    }

    /// Adds a block of another run, in another style.
    pub fn copy_as(&mut self, block: Block, style: Style) -> Result<(), ReadError> {
        self.push_cells(block.line(), block.cells(), Look { style, ..block.look() })?;
        self.reach_to_end_of(block);
        Ok(())
    }

    /// Adds the text of a line to the last cell. A word that was divided at the end of the line is
    /// put together.
    pub fn join_to_last_cell(&mut self, line: Block) {
        let Some((_, end)) = self.cells.last_mut() else { return };
        let stem = self.text.strip_suffix('-').filter(|stem| stem.ends_with(char::is_lowercase));
        if stem.is_some() && line.is(Style::Wrapped) && tidy::is_lower(line.first()) {
            self.text.pop();
        } else {
            self.text.push(' ');
        }
        self.text.push_str(line.first());
        *end = self.text.len() as u32;
        self.reach_to_end_of(line);
    }

    /// Notes that the last block takes up the lines of `block` too.
    pub fn reach_to_end_of(&mut self, block: Block) {
        if let Some(start) = self.starts.last_mut() {
            start.extra_lines = block.last_line().saturating_sub(start.line) as u32;
        }
    }

    /// Gives each block the style that `restyle` makes of its own.
    pub fn restyle(&mut self, restyle: impl Fn(Style) -> Style) {
        for start in &mut self.starts {
            start.look.style = restyle(start.look.style);
        }
    }

    /// An empty run of the same format.
    pub fn emptied(&self) -> Self {
        Self {
            names: self.names.clone(),
            set_aside: self.set_aside.clone(),
            delimiter: self.delimiter,
            is_typed: self.is_typed,
            is_spaced: self.is_spaced,
            ..Self::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.starts.is_empty()
    }

    /// Whether there is only one column.
    pub fn are_lines(&self) -> bool {
        self.cells.windows(2).all(|pair| pair[0].0 == pair[1].0)
    }

    /// The levels of the headings, from the lowest heading up.
    pub fn heading_levels(&self) -> Vec<u8> {
        let level = |start: &Start| match start.look.style {
            Style::Heading(level) => Some(level),
            _ => None,
        };
        BTreeSet::from_iter(self.starts.iter().filter_map(level)).into_iter().rev().collect()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Block<'_>> + Clone {
        (0..self.starts.len()).map(|index| Block { all: self, index })
    }

    /// The blocks that are not known to be titles, prose or remarks.
    pub fn entries(&self) -> impl Iterator<Item = Block<'_>> + Clone {
        self.iter().filter(|block| block.may_be_entry())
    }
}

impl<'a> Block<'a> {
    fn start(self) -> &'a Start {
        &self.all.starts[self.index]
    }

    /// How many blocks come before this one.
    pub fn index(self) -> usize {
        self.index
    }

    pub fn line(self) -> usize {
        self.start().line
    }

    fn last_line(self) -> usize {
        self.line().saturating_add(self.start().extra_lines as usize)
    }

    pub fn look(self) -> Look {
        self.start().look
    }

    pub fn style(self) -> Style {
        self.look().style
    }

    pub fn is(self, style: Style) -> bool {
        self.style() == style
    }

    pub fn is_heading(self) -> bool {
        matches!(self.style(), Style::Heading(_))
    }

    pub fn may_be_entry(self) -> bool {
        !matches!(self.style(), Style::Heading(_) | Style::Prose | Style::Remark)
    }

    /// Whether every letter of the first cell is in bold.
    pub fn is_bold(self) -> bool {
        let rest = self.first().get(self.look().bold..).unwrap_or_default();
        self.look().bold > 0 && !rest.contains(char::is_alphabetic)
    }

    /// Whether the block has only one cell.
    pub fn is_lone(self) -> bool {
        self.cells().len() == 1
    }

    pub fn above(self) -> Option<Self> {
        Some(Self { index: self.index.checked_sub(1)?, ..self })
    }

    pub fn below(self) -> Option<Self> {
        (self.index + 1 < self.all.starts.len()).then_some(Self { index: self.index + 1, ..self })
    }

    /// Whether an empty line comes before this block.
    pub fn follows_gap(self) -> bool {
        self.above().is_some_and(|above| self.line().saturating_sub(above.last_line()) > 1)
    }

    /// The text of the block's first cell with content.
    pub fn first(self) -> &'a str {
        self.cells().next().map_or("", |(_, text)| text)
    }

    /// The cells with content, each with its column.
    pub fn cells(self) -> impl ExactSizeIterator<Item = (usize, &'a str)> + Clone {
        let Blocks { text, cells, starts, .. } = self.all;
        let end = starts.get(self.index + 1).map_or(cells.len(), |next| next.cell as usize);
        (self.start().cell as usize..end).map(move |i| {
            let start = i.checked_sub(1).map_or(0, |before| cells[before].1 as usize);
            (cells[i].0 as usize, &text[start..cells[i].1 as usize])
        })
    }

    /// The cells with content, without their columns.
    pub fn texts(self) -> impl ExactSizeIterator<Item = &'a str> + Clone {
        self.cells().map(|(_, text)| text)
    }

    pub fn get(self, column: usize) -> Option<&'a str> {
        let mut up_to = self.cells().take_while(|&(at, _)| at <= column);
        up_to.find(|&(at, _)| at == column).map(|(_, text)| text)
    }

    /// The start of the block, safe to show.
    pub fn excerpt(self) -> String {
        tidy::excerpt(&Vec::from_iter(self.texts().take(8).map(tidy::excerpt)).join(" | "))
    }
}
