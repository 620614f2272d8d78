//! xlsx and ods: the archive, and the choice of a sheet.

use super::{MAX_BYTES, Options, ReadError, cell_rows::CellRows, headings, ods, tidy};
use crate::{Doubt, Reading};
use calamine::{DataRef, DataType, Reader, SheetType, SheetVisible, Xlsx};
use std::io::{self, Cursor, Read};
use zip::ZipArchive;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// A workbook's sheets, by name.
#[derive(Default)]
pub struct Sheets {
    sheets: Vec<(String, CellRows)>,
    size: usize,
}

impl Sheets {
    pub fn add(&mut self, name: &str, sheet: CellRows) {
        self.sheets.push((tidy::excerpt(name), sheet));
    }

    /// Counts a cell toward the limit as CSV would: a workbook stores a repeated cell only once.
    pub fn count(&mut self, text: &str) -> Result<(), ReadError> {
        self.size += text.len() + 1;
        if self.size > MAX_BYTES { Err(ReadError::TooLarge) } else { Ok(()) }
    }
}

pub fn read(
    bytes: &[u8],
    options: &Options,
    reading: &mut Reading,
    doubts: &mut Vec<Doubt>,
) -> Result<CellRows, ReadError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(ReadError::damaged)?;
    check_unpacked_size(&mut archive)?;
    let mut sheets = Sheets::default();
    let mut part = |name| io::read_to_string(archive.by_name(name).ok()?).ok();
    if let Some(content) = part("content.xml").filter(|xml| xml.contains(":spreadsheet")) {
        reading.format = "ods";
        ods::read(&content, &mut sheets)?;
    } else if part("xl/workbook.xml").is_some() {
        reading.format = "xlsx";
        read_xlsx(bytes, &mut sheets)?;
    } else {
        return Err(ReadError::Unsupported { what: "a document or archive with no spreadsheet" });
    }

    let mut sheets = sheets.sheets;
    let index = match &options.sheet {
        Some(wanted) => {
            let names: Vec<String> = sheets.iter().map(|(name, _)| name.clone()).collect();
            headings::choose("--sheet", wanted, &names, &names)?
        }
        None => likeliest(&sheets, doubts).ok_or(ReadError::Empty)?,
    };
    let (name, sheet) = sheets.swap_remove(index);
    reading.sheet = Some(name);
    Ok(sheet)
}

/// Unpacks everything into nothing, since the sizes that an archive declares may be false.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), ReadError> {
    let mut room = MAX_BYTES as u64;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(ReadError::damaged)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(ReadError::damaged)?;
        room = room.checked_sub(size).ok_or(ReadError::TooLarge)?;
    }
    Ok(())
}

fn read_xlsx(bytes: &[u8], sheets: &mut Sheets) -> Result<(), ReadError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(ReadError::damaged)?;
    let mut tabs = workbook.sheets_metadata().to_vec();
    tabs.retain(|tab| tab.typ == SheetType::WorkSheet && tab.visible == SheetVisible::Visible);
    for tab in tabs {
        let mut cells = workbook.worksheet_cells_reader(&tab.name).map_err(ReadError::damaged)?;
        let mut sheet = CellRows::default();
        while let Some(cell) = cells.next_cell().map_err(ReadError::damaged)? {
            let text = match cell.get_value() {
                // Excel turns the typed words "true" and "false" into these.
                DataRef::Bool(value) => value.to_string(),
                DataRef::DateTime(date) => date.as_f64().to_string(),
                DataRef::Error(error) => error.to_string(),
                value => value.as_string().unwrap_or_default(),
            };
            let (row, column) = cell.get_position();
            sheets.count(&text)?;
            sheet.push(row as usize + 1, column as usize, &text)?;
        }
        sheets.add(&tab.name, sheet);
    }
    Ok(())
}

/// The first sheet that looks like a list rather than a cover page.
fn likeliest(sheets: &[(String, CellRows)], doubts: &mut Vec<Doubt>) -> Option<usize> {
    let filled = || sheets.iter().enumerate().filter(|(_, (_, sheet))| sheet.rows().len() > 0);
    let looks = |sheet: &CellRows| {
        let header =
            sheet.rows().take(super::cell_rows::PREAMBLE).any(|row| headings::known(row) > 1);
        (header, sheet.rows().len() > 2)
    };
    let (index, (taken, _)) = filled().rev().max_by_key(|(_, (_, sheet))| looks(sheet))?;
    let others = filled().filter(|&(other, _)| other != index).take(10);
    let others: Vec<String> = others.map(|(_, (name, _))| name.clone()).collect();
    if !others.is_empty() {
        doubts.push(Doubt::Sheet { taken: taken.clone(), others });
    }
    Some(index)
}
