//! Anki's text export: `#key:value` lines, then CSV whose cells may be HTML.

use super::delimited;
use crate::reader::{
    ReadError,
    cell_rows::{CellRows, Flag},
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
pub fn read(text: &str) -> Option<Result<CellRows, ReadError>> {
    let mut table = CellRows::default();
    let headers = read_headers(text, &mut table);
    let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    if has(&["<hr id=answer", "<hr id=\"\"answer", "[[type:"]) {
        return Some(Err(ReadError::Anki));
    }
    let is_old = text.contains('\t') && has(&["[sound:", "<div>", "<br", "&nbsp;"]);
    if !headers.is_any_known && !is_old {
        return None;
    }
    let is_html = headers.is_html || !headers.is_any_known;
    let result = delimited::read(text, headers.delimiter, headers.lines, |line, cells| {
        let text_of = |cell: &&str| {
            let cell = without(cell, "[sound:", ']', |_| " ");
            if is_html { plain(&cell) } else { cell }
        };
        let is_comment = cells.len() == 1 && cells[0].starts_with('#');
        let cells = Vec::from_iter(cells.iter().map(text_of));
        table.push_row(line, &cells, is_comment.then_some(Flag::Heading))
    });
    Some(result.map(|()| table))
}

fn read_headers(text: &str, table: &mut CellRows) -> Headers {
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
    table.names = names.map(|names| names.split(headers.delimiter).map(str::to_owned).collect());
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

/// Turns a card's HTML into plain text. A tag that breaks a line leaves a space, and any other
/// leaves nothing, since it may be within a word.
fn plain(html: &str) -> String {
    let text = without(html, "<", '>', |tag| {
        let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
        let breaks = ["br", "div", "p", "li", "hr", "td", "img"];
        if breaks.iter().any(|block| name.eq_ignore_ascii_case(block)) { " " } else { "" }
    });
    html_escape::decode_html_entities(&text).into_owned()
}

/// `text` with each stretch from `open` to `close` replaced by what `filler` gives for its content.
fn without(mut text: &str, open: &str, close: char, filler: fn(&str) -> &'static str) -> String {
    let mut kept = String::new();
    while let Some((before, rest)) = text.split_once(open)
        && let Some((inside, after)) = rest.split_once(close)
    {
        kept.extend([before, filler(inside)]);
        text = after;
    }
    kept + text
}
