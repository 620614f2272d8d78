//! CSV with any separator.

use crate::reader::{MAX_ENTRIES, ReadError};
use csv::{ReaderBuilder, StringRecord, Terminator};
use std::io::Read;

/// Gives each record's number and cells to `row`. A record that spans lines counts as one, so that
/// its number is the one that a spreadsheet shows.
pub fn read(
    text: &str,
    delimiter: char,
    mut row: impl FnMut(usize, &StringRecord) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    // A whole list may be written in one row.
    if text
        .split('\n')
        .any(|line| line.len() > MAX_ENTRIES && line.matches(delimiter).count() >= MAX_ENTRIES)
    {
        return Err(ReadError::TooMany);
    }
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter as u8)
        .terminator(Terminator::Any(b'\n'))
        .from_reader(text.as_bytes().chain(&b"\n"[..]));
    let mut record = StringRecord::new();
    let mut lines_within_cells = 0;
    while reader.read_record(&mut record).map_err(ReadError::damaged)? {
        lines_within_cells += record.as_slice().trim_end_matches('\n').matches('\n').count();
        let next_line = reader.position().line() as usize;
        row(next_line.saturating_sub(1 + lines_within_cells), &record)?;
    }
    Ok(())
}
