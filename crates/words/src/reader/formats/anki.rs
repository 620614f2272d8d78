//! Anki's text export: `#key:value` lines, then CSV whose cells may be HTML.

use super::{delimited, html};
use crate::{
    Reason,
    reader::{
        ReadError,
        blocks::{Blocks, Style},
        document::{Document, Format},
    },
};

/// The settings in the `#key:value` lines at the top of the file.
struct Headers {
    /// How many lines the headers take, with the comments among them.
    lines: usize,
    is_any_known: bool,
    delimiter: char,
    is_html: bool,
}

/// Reads an Anki export. `None` unless the text has Anki's headers or, for an export from before
/// Anki wrote headers, its markup.
pub fn read(text: &str) -> Option<Result<Document, ReadError>> {
    let mut table = Blocks::default();
    let headers = read_headers(text, &mut table);
    let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    if has(&["<hr id=answer", "<hr id=\"\"answer", "[[type:"]) {
        return Some(Err(ReadError::Anki));
    }
    let is_old = text.contains('\t') && has(&["[sound:", "<div>", "<br", "&nbsp;"]);
    if !headers.is_any_known && !is_old {
        return None;
    }
    Some(read_notes(text, &headers, table))
}

fn read_notes(text: &str, headers: &Headers, mut table: Blocks) -> Result<Document, ReadError> {
    let mut document = Document::new(Format::Anki);
    let mut lines = text.splitn(headers.lines + 1, '\n');
    for (number, line) in (1..=headers.lines).zip(&mut lines) {
        document.leave_out(number, line, Reason::Metadata)?;
    }
    let is_html = headers.is_html || !headers.is_any_known;
    delimited::read(lines.next().unwrap_or_default(), headers.delimiter, |line, cells| {
        let text_of =
            |cell| if is_html { html::plain(&without_sounds(cell)) } else { without_sounds(cell) };
        let is_comment = cells.len() == 1 && cells.as_slice().starts_with('#');
        let style = if is_comment { Style::TITLE } else { Style::Plain };
        table.push_cells(headers.lines + line, cells.iter().map(text_of).enumerate(), style)
    })?;
    Ok(Document { tables: vec![table], ..document })
}

fn read_headers(text: &str, table: &mut Blocks) -> Headers {
    let mut headers = Headers { lines: 0, is_any_known: false, delimiter: '\t', is_html: false };
    let mut names = None;
    for line in text.split('\n').take_while(|line| line.starts_with('#') || line.trim().is_empty())
    {
        headers.lines += 1;
        let (key, value) = line.trim_start_matches('#').split_once(':').unwrap_or_default();
        match key.trim() {
            "separator" => headers.delimiter = named_delimiter(value),
            "html" => headers.is_html = value.trim() == "true",
            "columns" => names = Some(value),
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                let column = value.trim().parse().ok().and_then(|n: usize| n.checked_sub(1));
                table.set_aside.extend(column);
            }
            "tags" | "deck" | "notetype" | "if matches" => {}
            _ => continue,
        }
        headers.is_any_known = true;
    }
    // Anki names the columns here or nowhere, so an export's first note is never a header.
    let names = names.iter().flat_map(|names| names.split(headers.delimiter));
    table.names = headers.is_any_known.then(|| names.map(str::to_owned).collect());
    headers
}

fn named_delimiter(name: &str) -> char {
    match &*name.trim().to_ascii_lowercase() {
        "comma" | "," => ',',
        "semicolon" | ";" => ';',
        "pipe" | "|" => '|',
        "colon" | ":" => ':',
        "space" => ' ',
        _ => '\t',
    }
}

/// A cell without its sound files, each of which is written `[sound:name]`.
fn without_sounds(cell: &str) -> String {
    let mut pieces = cell.split("[sound:");
    let first = pieces.next();
    let rest = pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, after)| after));
    Vec::from_iter(first.into_iter().chain(rest)).join(" ")
}
