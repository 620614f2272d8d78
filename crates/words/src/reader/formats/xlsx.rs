//! The sheets of an Excel workbook.

use super::{archive::Archive, sheets::Sheets};
use crate::reader::ReadError;
use calamine::{Data, Reader, Sheet, SheetType, SheetVisible, Xlsx};
use std::cell::Cell;

pub fn read(archive: Archive) -> Result<Sheets, ReadError> {
    // In a normal workbook each part is read once or twice. The allowance stops a workbook in which
    // many sheets name the same part.
    let allowance = 2 * archive.unpacked_size();
    let unpacked = Cell::new(0);
    let mut workbook = Xlsx::new(archive.metered(&unpacked)).map_err(ReadError::damaged)?;
    let mut sheets = Sheets::default();
    for name in visible(workbook.sheets_metadata()) {
        sheets.add(&name)?;
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(ReadError::damaged)?;
        if unpacked.get() > allowance {
            return Err(ReadError::TooRepetitive);
        }
        while let Some(cell) = cells.next_cell().map_err(ReadError::damaged)? {
            let (row, column) = cell.get_position();
            let text = text_of(cell.get_value().clone().into());
            sheets.push((row as usize).saturating_add(1), column as usize, &text)?;
        }
    }
    Ok(sheets)
}

pub fn visible(sheets: &[Sheet]) -> Vec<String> {
    let shows = |sheet: &&Sheet| {
        sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
    };
    sheets.iter().filter(shows).map(|sheet| sheet.name.clone()).collect()
}

/// A cell's value as text. Excel turns the typed words "true" and "false" into Booleans, and this
/// turns them back into words.
pub fn text_of(value: Data) -> String {
    match value {
        Data::String(text) => text,
        other => other.to_string(),
    }
}
