//! Collects a workbook's sheets.

use crate::reader::{
    MAX_BYTES, ReadError,
    blocks::Blocks,
    document::{Document, Format, MAX_PARTS, Sheet},
    tidy,
};
use calamine::{Data, SheetType, SheetVisible};

#[derive(Default)]
pub struct Sheets {
    pub document: Document,
    size: usize,
}

impl Sheets {
    pub fn new(format: Format) -> Self {
        Self { document: Document::new(format), size: 0 }
    }

    /// Starts the next sheet.
    pub fn add(&mut self, name: &str, is_hidden: bool) -> Result<(), ReadError> {
        let sheets = &mut self.document.sheets;
        sheets.push(Sheet { name: tidy::excerpt(name), is_hidden, rows: Blocks::default() });
        if sheets.len() > MAX_PARTS { Err(ReadError::TooManySheets) } else { Ok(()) }
    }

    /// Adds a cell to the last sheet. Every cell's text counts toward the size limit, as it would
    /// in CSV, because a workbook stores a repeated text only once and so can look smaller than it
    /// is.
    pub fn push(&mut self, line: usize, column: usize, text: &str) -> Result<(), ReadError> {
        self.size += text.len() + 1;
        if self.size > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let sheet = self.document.sheets.last_mut();
        sheet.map_or(Ok(()), |sheet| sheet.rows.push(line, column, text))
    }

    /// Adds a cell of an Excel workbook.
    pub fn push_value(
        &mut self,
        line: usize,
        column: usize,
        value: &Data,
    ) -> Result<(), ReadError> {
        match (value, self.document.sheets.last_mut()) {
            (Data::String(text), _) => self.push(line, column, text),
            (Data::Bool(value), Some(sheet)) => {
                sheet.rows.has_booleans = true;
                self.push(line, column, if *value { "TRUE" } else { "FALSE" })
            }
            _ => self.push(line, column, &value.to_string()),
        }
    }
}

/// The name of each of an Excel workbook's sheets of cells, and whether it is hidden.
pub fn worksheets(sheets: &[calamine::Sheet]) -> Vec<(String, bool)> {
    let sheets = sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    sheets.map(|sheet| (sheet.name.clone(), sheet.visible != SheetVisible::Visible)).collect()
}
