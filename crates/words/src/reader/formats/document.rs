//! A document of paragraphs and tables, as Word and Markdown have them.

use super::{lines, sheets::MAX_SHEETS};
use crate::reader::{
    Options, ReadError,
    cell_rows::{CellRows, Flag},
    headings,
    profile::MAX_COLUMNS,
    tidy,
};

/// The kind of a paragraph.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Plain,
    Heading,
    ListItem,
}

#[derive(Default)]
pub struct Document {
    /// The paragraphs as a typed list would have them, each on its own line.
    text: String,
    lines: usize,
    /// Tables of one width and header are joined, so that their columns are chosen alike.
    tables: Vec<Table>,
    /// The index of the table that is open, to which new rows are added.
    current: Option<usize>,
}

struct Table {
    width: usize,
    header: Vec<String>,
    rows: CellRows,
}

impl Document {
    /// Adds a paragraph of one line. Lines come in order.
    pub fn push_paragraph(&mut self, line: usize, text: &str, style: Style) {
        let text = tidy::trim(text);
        if text.is_empty() {
            return;
        }
        let breaks = line.saturating_sub(self.lines.max(1)).max(usize::from(self.lines > 0));
        self.text.extend(std::iter::repeat_n('\n', breaks));
        self.lines = self.lines.max(1) + breaks;
        self.text.push_str(match style {
            Style::Plain => "",
            Style::Heading => "# ",
            Style::ListItem => "• ",
        });
        self.text.push_str(&text.replace('\n', " "));
    }

    /// Adds a row to the table that is open, or opens one.
    pub fn push_row(
        &mut self,
        line: usize,
        cells: &[String],
        flag: Option<Flag>,
    ) -> Result<(), ReadError> {
        // An empty header, or a title in a row of its own, says nothing of the columns.
        if cells.iter().all(|cell| tidy::trim(cell).is_empty()) {
            return Ok(());
        }
        let index = match self.current {
            Some(index) if self.tables[index].width > 1 || cells.len() == 1 => index,
            _ => self.table_for(cells)?,
        };
        self.current = Some(index);
        self.tables[index].rows.push_row(line, cells, flag)
    }

    pub fn end_table(&mut self) {
        self.current = None;
    }

    fn table_for(&mut self, first_row: &[String]) -> Result<usize, ReadError> {
        let names = first_row.iter().take(MAX_COLUMNS).map(|cell| tidy::excerpt(tidy::trim(cell)));
        let is_header = names.clone().filter(|name| headings::is_known(name)).count() > 1;
        let header: Vec<String> = names.filter(|_| is_header).collect();
        let width = first_row.len();
        let is_alike =
            |table: &Table| table.width == width && (!is_header || table.header == header);
        if let Some(index) = self.tables.iter().rposition(is_alike) {
            return Ok(index);
        }
        if self.tables.len() == MAX_SHEETS {
            return Err(ReadError::TooManySheets);
        }
        self.tables.push(Table { width, header, rows: CellRows::default() });
        Ok(self.tables.len() - 1)
    }

    /// The document's tables, and then its paragraphs as one more table. The paragraphs are flagged
    /// as headings, unless most have a word and a clue or they far outnumber the tables' rows.
    pub fn into_tables(self, options: &Options) -> Result<Vec<CellRows>, ReadError> {
        let mut tables = Vec::from_iter(self.tables.into_iter().map(|table| table.rows));
        let mut paragraphs = lines::read(&self.text, options)?;
        let entries = || paragraphs.rows().filter(|row| !row.is(Flag::Heading));
        let with_clues = entries().filter(|row| row.cells().len() > 1).count();
        let in_tables: usize = tables.iter().map(|table| table.rows().len()).sum();
        let is_list = (with_clues > 2 && with_clues * 2 > entries().count())
            || entries().count() > 2 * in_tables;
        if !is_list {
            paragraphs.flag_all(Flag::Heading);
        }
        tables.push(paragraphs);
        Ok(tables)
    }
}
