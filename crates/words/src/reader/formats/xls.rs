//! The sheets of an old Excel workbook.
//!
//! The calamine crate reads a whole workbook at once, into dense tables, and copies a shared text
//! into each cell that names it. So the records are first checked for how large they would become.
//! Their layout is in Microsoft's \[MS-XLS\].

use super::sheets::{Sheets, worksheets};
use crate::reader::{
    MAX_BYTES, ReadError,
    document::{Document, Format, MAX_PARTS},
};
use calamine::{Reader, Xls, XlsError, XlsOptions};
use std::{
    collections::HashSet,
    io::{Cursor, Read},
};

const FORMULA: u16 = 0x0006;
const END: u16 = 0x000a;
const CONTINUE: u16 = 0x003c;
const SHEET: u16 = 0x0085;
const SHARED_TEXTS: u16 = 0x00fc;
const SHARED_TEXT_CELL: u16 = 0x00fd;
const ARRAY_FORMULA: u16 = 0x0221;
const SHARED_FORMULA: u16 = 0x04bc;
const BEGIN: u16 = 0x0809;

/// A dense table may have this many cells, filled or not, plus one for each byte of the file.
const SPARE_CELLS: usize = 1_000_000;

/// The most `CONTINUE` records in a file, since calamine's time grows with the square of their
/// number. Excel fills each with 8 KB, so the largest file that is read has about 6,000.
const MOST_CONTINUATIONS: usize = 20_000;

const OTHER_OFFICE_FILE: ReadError = ReadError::Unsupported { what: crate::FileKind::OldOffice };

pub fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    weigh(&stream_of(bytes)?)?;
    let mut options = XlsOptions::default();
    options.max_cells = SPARE_CELLS + bytes.len();
    let mut workbook =
        Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
            XlsError::CellLimitExceeded { .. } => ReadError::TooSparse,
            XlsError::Password => OTHER_OFFICE_FILE,
            error => ReadError::damaged(error),
        })?;
    let mut sheets = Sheets::new(Format::Xls);
    let mut seen = HashSet::new();
    let named = worksheets(workbook.sheets_metadata());
    for (name, is_hidden) in named.iter().filter(|(name, _)| seen.insert(name)) {
        sheets.add(name, *is_hidden)?;
        let range = workbook.worksheet_range(name).map_err(ReadError::damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            sheets.push_value(top as usize + row + 1, left as usize + column, value)?;
        }
    }
    Ok(sheets.document)
}

fn stream_of(bytes: &[u8]) -> Result<Vec<u8>, ReadError> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(ReadError::damaged)?;
    let stream = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"));
    let mut stream = stream.map_err(|_| OTHER_OFFICE_FILE)?.take(bytes.len() as u64 + 1);
    let mut content = Vec::new();
    stream.read_to_end(&mut content).map_err(ReadError::damaged)?;
    if content.len() > bytes.len() { Err(ReadError::TooRepetitive) } else { Ok(content) }
}

#[derive(Clone, Copy)]
struct BiffRecord<'a> {
    at: usize,
    kind: u16,
    data: &'a [u8],
}

fn records(stream: &[u8]) -> impl Iterator<Item = BiffRecord<'_>> + Clone {
    let record_at = |at: usize| {
        let &[a, b, c, d] = stream.get(at..)?.first_chunk()?;
        let data = stream[at + 4..].get(..u16::from_le_bytes([c, d]).into())?;
        Some(BiffRecord { at, kind: u16::from_le_bytes([a, b]), data })
    };
    std::iter::successors(record_at(0), move |last| record_at(last.at + 4 + last.data.len()))
}

/// Refuses a workbook that would expand to far more than its own size.
fn weigh(stream: &[u8]) -> Result<(), ReadError> {
    check_sheets_are_apart(stream)?;
    let of_kind = |kind| records(stream).filter(move |record| record.kind == kind);
    if of_kind(CONTINUE).count() > MOST_CONTINUATIONS {
        return Err(ReadError::damaged("its records are cut into too many pieces"));
    }
    let sizes = shared_text_sizes(stream);
    let size_of = |cell: BiffRecord| sizes.get(number_at(cell.data, 6)?).copied();
    let texts: u64 = of_kind(SHARED_TEXT_CELL).filter_map(size_of).map(|size| size as u64).sum();
    let shared = of_kind(SHARED_FORMULA).chain(of_kind(ARRAY_FORMULA));
    let longest = shared.map(|formula| formula.data.len() as u64).max().unwrap_or(0);
    let formulas = longest * of_kind(FORMULA).count() as u64;
    if texts + formulas > MAX_BYTES as u64 { Err(ReadError::TooLarge) } else { Ok(()) }
}

/// Checks that each sheet has its own run of records, so that no run is read many times.
fn check_sheets_are_apart(stream: &[u8]) -> Result<(), ReadError> {
    let mut starts = HashSet::new();
    let mut depth = 0_usize;
    for record in records(stream) {
        if record.kind == BEGIN && depth == 0 {
            starts.insert(record.at);
        }
        depth =
            (depth + usize::from(record.kind == BEGIN)).saturating_sub((record.kind == END).into());
    }
    for (index, sheet) in records(stream).filter(|record| record.kind == SHEET).enumerate() {
        if index == MAX_PARTS {
            return Err(ReadError::TooManySheets);
        }
        if !number_at(sheet.data, 0).is_some_and(|start| starts.remove(&start)) {
            return Err(ReadError::damaged("a sheet has no records of its own"));
        }
    }
    Ok(())
}

fn number_at(data: &[u8], at: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*data.get(at..)?.first_chunk()?) as usize)
}

/// The number of characters in each shared text.
fn shared_text_sizes(stream: &[u8]) -> Vec<usize> {
    let globals = records(stream).take_while(|record| record.kind != END);
    let Some(table) = globals.filter(|record| record.kind == SHARED_TEXTS).last() else {
        return Vec::new();
    };
    let rest = records(&stream[table.at..]).skip(1).take_while(|record| record.kind == CONTINUE);
    let mut pieces = Pieces { piece: table.data, rest: rest.map(|record| record.data) };
    pieces.skip(8);
    std::iter::from_fn(|| pieces.skip_text()).collect()
}

/// Reads a record whose data goes on in `CONTINUE` records.
struct Pieces<'a, Rest> {
    piece: &'a [u8],
    rest: Rest,
}

impl<'a, Rest: Iterator<Item = &'a [u8]>> Pieces<'a, Rest> {
    fn byte(&mut self) -> Option<u8> {
        while self.piece.is_empty() {
            self.piece = self.rest.next()?;
        }
        self.piece.split_off_first().copied()
    }

    fn number(&mut self, bytes: usize) -> Option<usize> {
        (0..bytes).map(|place| Some(usize::from(self.byte()?) << (8 * place))).sum()
    }

    fn skip(&mut self, bytes: usize) -> Option<()> {
        (0..bytes).try_for_each(|_| self.byte().map(drop))
    }

    /// Skips one text, and returns its length in characters.
    fn skip_text(&mut self) -> Option<usize> {
        let length = self.number(2)?;
        let mut flags = self.byte()?;
        let styles = self.number(if flags & 8 == 0 { 0 } else { 2 })?;
        let extras = self.number(if flags & 4 == 0 { 0 } else { 4 })?;
        for _ in 0..length {
            // Each piece says again whether its characters take two bytes.
            if self.piece.is_empty() {
                flags = self.byte()?;
            }
            self.skip(1 + usize::from(flags & 1))?;
        }
        self.skip(extras.saturating_add(4 * styles));
        Some(length)
    }
}
