//! CSV with any separator.

use super::ReadError;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};
use std::borrow::Cow;

/// Gives each cell to `cell` with its line and column, after `skip` lines.
///
/// A quote that is not closed would take the rest of the file for one cell. So a record that
/// spans lines must be quoted properly; once one is not, every line is a record of its own.
pub fn read(
    text: &str,
    delimiter: char,
    skip: usize,
    mut cell: impl FnMut(usize, usize, &str) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let text = unspaced(text, delimiter);
    let mut rest = text.splitn(skip + 1, '\n').nth(skip).unwrap_or_default();
    let mut parser = Parser::new(delimiter, rest.len());
    let (mut line, mut spans_lines) = (skip + 1, true);
    while !rest.is_empty() {
        let first_line = rest.split_inclusive('\n').next().unwrap_or(rest);
        let mut record = first_line;
        if first_line.contains('"') {
            let mut sound = true;
            let input = if spans_lines { rest } else { first_line };
            let used = parser.record(input, |_, _| Ok(()))?;
            // Any other quote means that the quotes are part of the text: "hello" in French.
            let mut raw = &rest[..used];
            parser.record(raw, |_, field| {
                let quoted = format!("\"{}\"", field.replace('"', "\"\""));
                let written = if raw.starts_with('"') { &quoted } else { field };
                sound &= raw.starts_with(written);
                let after = raw.strip_prefix(written).unwrap_or(raw);
                raw = after.trim_start_matches(' ').strip_prefix(delimiter).unwrap_or(after);
                Ok(())
            })?;
            if sound {
                record = &rest[..used];
                parser.record(record, |column, field| cell(line, column, field))?;
            } else {
                spans_lines &= used == first_line.len();
                split(record, delimiter, |column, field| cell(line, column, field))?;
            }
        } else {
            split(record, delimiter, |column, field| cell(line, column, field))?;
        }
        line += record.matches('\n').count();
        rest = &rest[record.len()..];
    }
    Ok(())
}

fn split(
    line: &str,
    delimiter: char,
    mut field: impl FnMut(usize, &str) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    line.split(delimiter).enumerate().try_for_each(|(column, text)| field(column, text))
}

/// Closes the gaps in `word, "a, b" `, where CSV would take the quotes for text.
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
    /// `capacity` is the longest input. Its pages are touched only as far as a field reaches.
    fn new(delimiter: char, capacity: usize) -> Self {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter as u8).terminator(Terminator::Any(b'\n'));
        Self { reader: builder.build(), buffer: vec![0; capacity + 1] }
    }

    /// Reads the record at the start of `input`, and tells how many bytes it took.
    fn record(
        &mut self,
        input: &str,
        mut field: impl FnMut(usize, &str) -> Result<(), ReadError>,
    ) -> Result<usize, ReadError> {
        self.reader.reset();
        let (mut used, mut length, mut column) = (0, 0, 0);
        loop {
            let (result, read, written) =
                self.reader.read_field(&input.as_bytes()[used..], &mut self.buffer[length..]);
            used += read;
            length += written;
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { record_end } => {
                    field(column, &String::from_utf8_lossy(&self.buffer[..length]))?;
                    if record_end {
                        return Ok(used);
                    }
                    length = 0;
                    column += 1;
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => return Ok(used),
            }
        }
    }
}
