//! The sheets of an Excel workbook.

use super::{
    archive::Archive,
    sheets::{Sheets, worksheets},
};
use crate::reader::{
    ReadError,
    document::{Document, Format},
};
use calamine::{Reader, Xlsx};
use std::cell::Cell;

pub fn read(archive: Archive) -> Result<Document, ReadError> {
    // In a normal workbook each part is read once or twice. The allowance stops a workbook in which
    // many sheets name the same part.
    let allowance = 2 * archive.unpacked_size();
    let unpacked = Cell::new(0);
    let mut workbook = Xlsx::new(archive.metered(&unpacked)).map_err(ReadError::damaged)?;
    let mut sheets = Sheets::new(Format::Xlsx);
    for (name, is_hidden) in worksheets(workbook.sheets_metadata()) {
        sheets.add(&name, is_hidden)?;
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(ReadError::damaged)?;
        if unpacked.get() > allowance {
            return Err(ReadError::TooRepetitive);
        }
        while let Some(cell) = cells.next_cell().map_err(ReadError::damaged)? {
            let (row, column) = cell.get_position();
            let value = cell.get_value().clone().into();
            sheets.push_value((row as usize).saturating_add(1), column as usize, &value)?;
        }
    }
    Ok(sheets.document)
}
