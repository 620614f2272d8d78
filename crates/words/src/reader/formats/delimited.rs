//! CSV with any separator.

use crate::reader::{MAX_ENTRIES, ReadError};
use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};
use std::borrow::Cow;

/// A row with this many cells is refused. The limit is high because a whole list may be written in
/// one row.
const MAX_CELLS: usize = MAX_ENTRIES + 1;

/// Gives each record's number and cells to `row`, after `skip` lines. A record that spans lines
/// counts as one, so that its number is the one that a spreadsheet shows.
///
/// A quote that is not closed would turn the rest of the file into one cell. So a record that spans
/// lines must be quoted properly; after one that is not, every line is a record of its own.
pub fn read(
    text: &str,
    delimiter: char,
    skip: usize,
    mut row: impl FnMut(usize, &[&str]) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let text = unspaced(text, delimiter);
    let mut rest = text.splitn(skip + 1, '\n').nth(skip).unwrap_or_default();
    let mut parser = Parser::new(delimiter, rest.len());
    let mut line = skip + 1;
    let mut may_span_lines = true;
    while !rest.is_empty() {
        let first_line = rest.split_inclusive('\n').next().unwrap_or(rest);
        let mut record = first_line;
        let mut cells: Vec<&str> = first_line.split(delimiter).take(MAX_CELLS).collect();
        if first_line.contains('"') {
            let (used, fields) = parser.record(if may_span_lines { rest } else { first_line });
            if is_quoted_properly(&rest[..used], &fields, delimiter) {
                record = &rest[..used];
                cells = fields;
            } else {
                may_span_lines &= used == first_line.len();
            }
        }
        if cells.len() == MAX_CELLS {
            return Err(ReadError::TooMany);
        }
        row(line, &cells)?;
        line += 1;
        rest = &rest[record.len()..];
    }
    Ok(())
}

/// Whether `raw` is `fields` in standard CSV quoting. If not, its quotes are part of the text, as
/// in `"hello" in French`.
fn is_quoted_properly(mut raw: &str, fields: &[&str], delimiter: char) -> bool {
    fields.iter().all(|&field| {
        let quoted = format!("\"{}\"", field.replace('"', "\"\""));
        let written = if raw.starts_with('"') { &quoted } else { field };
        let Some(after) = raw.strip_prefix(written) else { return false };
        raw = after.trim_start_matches(' ').strip_prefix(delimiter).unwrap_or(after);
        true
    })
}

/// Removes the spaces around a quoted cell, as in `word, "a, b" `. With them, a CSV parser would
/// take the quotes for text.
fn unspaced(text: &str, delimiter: char) -> Cow<'_, str> {
    let opening = format!("{delimiter} \"");
    let padded = |piece: &str| !piece.starts_with('"') || piece.starts_with("\"\"");
    if text.split(&opening).skip(1).any(padded) {
        let closing = format!("\" {delimiter}");
        let text = text.replace(&opening, &format!("{delimiter}\""));
        return text.replace(&closing, &format!("\"{delimiter}")).replace("\" \n", "\"\n").into();
    }
    text.into()
}

struct Parser {
    reader: Reader,
    buffer: Vec<u8>,
}

impl Parser {
    /// `capacity` is the length of the longest input. A large buffer costs little, because its
    /// pages of memory are touched only as far as a record reaches.
    fn new(delimiter: char, capacity: usize) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter as u8).terminator(Terminator::Any(b'\n'));
        Self { reader: builder.build(), buffer: vec![0; capacity + 1] }
    }

    /// The bytes that the record at the start of `input` takes, and its fields.
    fn record(&mut self, input: &str) -> (usize, Vec<&str>) {
        self.reader.reset();
        let mut used = 0;
        let mut length = 0;
        let mut bounds = vec![0];
        while bounds.len() <= MAX_CELLS {
            let (result, read, written) =
                self.reader.read_field(&input.as_bytes()[used..], &mut self.buffer[length..]);
            used += read;
            length += written;
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { record_end: false } => bounds.push(length),
                _ => break,
            }
        }
        bounds.push(length);
        let field =
            |ends: &[usize]| str::from_utf8(&self.buffer[ends[0]..ends[1]]).unwrap_or_default();
        (used, bounds.windows(2).take(MAX_CELLS).map(field).collect())
    }
}
