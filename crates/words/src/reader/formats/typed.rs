//! Plain text: a list that was typed or pasted, or CSV.

use super::{cards, chat, delimited};
use crate::{
    Reason,
    reader::{
        Options, ReadError,
        blocks::{Blocks, Look, Style},
        document::{Document, Format},
        markers,
        profile::SAMPLE,
        separator::{Line, Separator},
        tidy,
    },
};

pub fn read(text: &str, options: &Options) -> Result<Document, ReadError> {
    if let Some((delimiter, rest)) = declared_delimiter(text) {
        return read_csv(rest, delimiter);
    }
    let lines = text.split('\n').map(tidy::trim).filter(|line| !line.is_empty());
    let sample = Vec::from_iter(lines.filter(|line| comment(line).is_none()).take(SAMPLE));
    if sample.iter().any(|line| !chat::split_stamp(line).0.is_empty()) {
        return read_lines(text);
    }
    if let Some(cards) = cards::read(text).filter(|_| options.column.is_none()) {
        return Ok(Document { tables: vec![cards?], ..Document::new(Format::List) });
    }
    let items = Vec::from_iter(sample.iter().map(|line| Line::plain(markers::unlisted(line))));
    match Separator::elect(&items) {
        Some(Separator::Delimiter(sign)) if !is_typed_by_hand(&sample, sign) => {
            read_csv(text, sign)
        }
        _ => read_lines(text),
    }
}

/// Programs write no space after a delimiter, and people do. Their quotes follow no standard either.
fn is_typed_by_hand(lines: &[&str], delimiter: char) -> bool {
    let is_spaced = |(_, rest): (&str, &str)| rest.starts_with(' ');
    let splits = lines.iter().filter(|line| !line.starts_with('"') || line.contains(" \""));
    delimiter != '\t'
        && tidy::most(splits.filter_map(|line| line.split_once(delimiter)), is_spaced)
        && !lines.iter().any(|line| line.contains(&format!("{delimiter}\"")))
}

fn read_lines(text: &str) -> Result<Document, ReadError> {
    let mut document = Document::new(Format::List);
    for (number, line) in (1..).zip(text.split('\n')) {
        let (stamp, message) = chat::split_stamp(tidy::trim(line));
        document.leave_out(number, stamp, Reason::Stamp)?;
        let quoted = || message.strip_prefix("> ").or_else(|| message.strip_prefix(": "));
        let (style, message) = comment(message)
            .or_else(|| Some((Style::Quotation, quoted()?.trim_start())))
            .unwrap_or((Style::Plain, message));
        let (message, bold) = chat::without_emphasis(message);
        let is_indented = line.starts_with('\t') || line.starts_with("  ");
        document.lines.push_row(number, &[message], Look { style, bold, is_indented })?;
    }
    Ok(document)
}

fn read_csv(text: &str, delimiter: char) -> Result<Document, ReadError> {
    let mut table = Blocks::default();
    (table.delimiter, table.is_typed) = (Some(delimiter), true);
    let mut open_quote = None;
    delimited::read(text, delimiter, |line, cells| {
        let holds_rows = |cell: &str| {
            let rows = cell.lines().skip(1);
            tidy::most(rows, |row| {
                row.split_once(delimiter).is_some_and(|(_, rest)| !rest.starts_with(' '))
            })
        };
        open_quote = open_quote.or(cells.iter().any(holds_rows).then_some(line));
        let first = cells.get(0).map_or("", tidy::trim);
        let is_title = comment(first).is_some() || (first == "#" && cells.len() == 1);
        let is_padded = cells.len() > 1 && cells.iter().skip(1).all(str::is_empty);
        let style = if is_padded { Style::Padded } else { Style::Plain };
        let style = if is_title { Style::TITLE } else { style };
        table.push_cells(line, cells.iter().enumerate(), style)
    })?;
    Ok(Document { tables: vec![table], open_quote, ..Document::new(Format::Csv) })
}

/// The delimiter that a first line such as `sep=;` declares, as Excel allows, and the other lines.
fn declared_delimiter(text: &str) -> Option<(char, &str)> {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let (key, sign) = first.trim_matches('"').split_at_checked(4)?;
    Some((sign.chars().next().filter(|c| c.is_ascii() && key.eq_ignore_ascii_case("sep="))?, rest))
}

/// The style and the text of a line that is a comment or a Markdown heading. A lone `#` is neither,
/// since it heads a column of numbers, and nor is a number such as `#1`.
fn comment(line: &str) -> Option<(Style, &str)> {
    let rest = ["#", "//", "% "].into_iter().find_map(|sign| line.strip_prefix(sign))?;
    let level = line.len() - line.trim_start_matches('#').len();
    let text = Some(rest.trim_start_matches(['#', '/', ' '])).filter(|text| !text.is_empty());
    rest.starts_with(|c: char| c.is_alphabetic() || "# /".contains(c))
        .then_some((Style::Heading(level.min(6) as u8), text.unwrap_or(line)))
}
