//! Anki's text export: `#key:value` lines, then CSV whose cells may be HTML.

use super::{ReadError, cell_rows::CellRows, delimited};

/// `None` unless the text opens with Anki's headers.
pub fn read(text: &str) -> Option<Result<CellRows, ReadError>> {
    let mut sheet = CellRows::default();
    let (mut delimiter, mut html, mut names, mut headers) = ('\t', false, None, 0);
    for line in text.split('\n') {
        let Some((key, value)) = line.strip_prefix('#').and_then(|l| l.split_once(':')) else {
            break;
        };
        match key.trim() {
            "separator" => delimiter = named_delimiter(value),
            "html" => html = value.trim() == "true",
            "columns" => names = Some(value),
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                sheet
                    .set_aside
                    .extend(value.trim().parse().ok().and_then(|n: usize| n.checked_sub(1)));
            }
            "tags" | "deck" | "notetype" | "if matches" => {}
            _ => break,
        }
        headers += 1;
    }
    if headers == 0 {
        return None;
    }
    sheet.names = names.map(|names| names.split(delimiter).map(str::to_owned).collect());
    let result = delimited::read(text, delimiter, headers, |line, column, cell| {
        let cell = without(cell, "[sound:", ']', |_| " ");
        sheet.push(line, column, &if html { plain(&cell) } else { cell })
    });
    Some(result.map(|()| sheet))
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

/// A card's text. Tags that break a line leave a space; those within a word leave nothing.
fn plain(html: &str) -> String {
    let text = without(html, "<", '>', |tag| {
        let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
        let breaks = ["br", "div", "p", "li", "hr", "td", "img"];
        if breaks.iter().any(|block| name.eq_ignore_ascii_case(block)) { " " } else { "" }
    });
    html_escape::decode_html_entities(&text).into_owned()
}

/// `text` with each stretch from `open` to `close` replaced.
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
