//! Rows of cells, whatever format they came in.

use super::{MAX_BYTES, MAX_ENTRIES, ReadError, tidy};

/// How many rows a title and a header may take up.
pub const TOP_ROWS: usize = 20;

/// A table of text cells. Only cells with content are kept, end to end in one string, so the memory
/// used depends on the content, even when a workbook has a stray cell a million rows down.
#[derive(Default)]
pub struct CellRows {
    text: String,
    /// Each cell's column from 0, and where its text ends.
    cells: Vec<(u32, u32)>,
    rows: Vec<Start>,
    /// Whether the next cell starts a row.
    between_rows: bool,
    /// The columns' names, when the format gives them apart from the rows.
    pub names: Option<Vec<String>>,
    /// The character that separated the cells, if the file was CSV.
    pub delimiter: Option<char>,
    /// The columns that the format says hold neither words nor clues.
    pub set_aside: Vec<usize>,
}

struct Start {
    line: usize,
    /// How many following lines were joined to the row.
    extra_lines: u32,
    cell: u32,
    flag: Option<Flag>,
}

/// What a format knows of a row besides its cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flag {
    /// The file marks the row as switched off.
    Inactive,
    /// The line began with a number or a bullet.
    Listed,
    /// The row heads a section of the list.
    Heading,
    /// The row is in the header position of a Markdown table.
    Header,
    /// The line lacks the separator that other lines have.
    Unseparated,
}

/// A row with at least one cell.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    sheet: &'a CellRows,
    index: usize,
}

impl CellRows {
    /// Adds a cell to the row on `line`. Rows come in order, and so do the cells of a row.
    pub fn push(&mut self, line: usize, column: usize, text: &str) -> Result<(), ReadError> {
        let text = tidy::trim(text);
        if text.is_empty() {
            return Ok(());
        }
        if self.between_rows || self.rows.last().is_none_or(|row| row.line != line) {
            self.between_rows = false;
            self.rows.push(Start {
                line,
                extra_lines: 0,
                cell: self.cells.len() as u32,
                flag: None,
            });
        }
        if self.rows.len() > MAX_ENTRIES + TOP_ROWS {
            return Err(ReadError::TooMany);
        }
        // Decoding can triple a file's bytes; beyond that, a workbook is repeating its cells.
        if self.text.len() + text.len() > 3 * MAX_BYTES || self.cells.len() > MAX_BYTES / 2 {
            return Err(ReadError::TooLarge);
        }
        self.text.push_str(text);
        self.cells.push((column.try_into().unwrap_or(u32::MAX), self.text.len() as u32));
        Ok(())
    }

    /// Adds a whole row. Unlike with [`Self::push`], several rows may share a line.
    pub fn push_row(
        &mut self,
        line: usize,
        cells: &[impl AsRef<str>],
        flag: Option<Flag>,
    ) -> Result<(), ReadError> {
        let rows = self.rows.len();
        self.end_row();
        for (column, cell) in cells.iter().enumerate() {
            self.push(line, column, cell.as_ref())?;
        }
        if let Some(row) = self.rows.get_mut(rows) {
            row.flag = flag;
        }
        Ok(())
    }

    /// Makes the next cell start a row, even on the same line.
    pub fn end_row(&mut self) {
        self.between_rows = true;
    }

    /// Adds a row of another table.
    pub fn copy_row(&mut self, row: Row) -> Result<(), ReadError> {
        self.end_row();
        row.cells().try_for_each(|(column, text)| self.push(row.line(), column, text))?;
        if let Some(copy) = self.rows.last_mut() {
            copy.flag = row.sheet.rows[row.index].flag;
        }
        Ok(())
    }

    pub fn extend_last_cell(&mut self, more: &str) {
        if let Some(((_, end), row)) = self.cells.last_mut().zip(self.rows.last_mut()) {
            self.text.extend([" ", more]);
            *end = self.text.len() as u32;
            row.extra_lines += 1;
        }
    }

    pub fn flag_all(&mut self, flag: Flag) {
        for row in &mut self.rows {
            row.flag = Some(flag);
        }
    }

    /// An empty table of the same format.
    pub fn without_rows(&self) -> Self {
        Self { delimiter: self.delimiter, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        (0..self.rows.len()).map(|index| Row { sheet: self, index })
    }
}

impl<'a> Row<'a> {
    pub fn line(self) -> usize {
        self.sheet.rows[self.index].line
    }

    pub fn is(self, flag: Flag) -> bool {
        self.sheet.rows[self.index].flag == Some(flag)
    }

    /// Whether an empty line comes before this row.
    pub fn follows_gap(self) -> bool {
        let above = self.index.checked_sub(1).map(|index| &self.sheet.rows[index]);
        above.is_some_and(|above| {
            self.line().saturating_sub(above.line) > 1 + above.extra_lines as usize
        })
    }

    /// The text of the row's first cell with content.
    pub fn first(self) -> &'a str {
        self.cells().next().map_or("", |(_, text)| text)
    }

    /// The cells with content, each with its column.
    pub fn cells(self) -> impl ExactSizeIterator<Item = (usize, &'a str)> + Clone {
        let CellRows { text, cells, rows, .. } = self.sheet;
        let end = rows.get(self.index + 1).map_or(cells.len(), |next| next.cell as usize);
        (rows[self.index].cell as usize..end).map(move |i| {
            let start = i.checked_sub(1).map_or(0, |before| cells[before].1 as usize);
            (cells[i].0 as usize, &text[start..cells[i].1 as usize])
        })
    }

    pub fn get(self, column: usize) -> Option<&'a str> {
        let mut up_to = self.cells().take_while(|&(at, _)| at <= column);
        up_to.find(|&(at, _)| at == column).map(|(_, text)| text)
    }

    /// The start of the row, safe to show.
    pub fn excerpt(self) -> String {
        let cells: Vec<_> = self.cells().take(8).map(|(_, text)| tidy::excerpt(text)).collect();
        tidy::excerpt(&cells.join(" | "))
    }
}
