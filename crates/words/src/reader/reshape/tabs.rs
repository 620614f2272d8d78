//! Tidies rows that were lined up with tabs.

use crate::reader::{
    ReadError,
    blocks::{Block, Blocks, Look, Style},
    headings::{Heading, Role},
    markers,
    profile::SAMPLE,
    tidy,
};

/// Where a short word took more tabs than a long one, the empty cells go. So does a dash that was typed
/// as well as a tab, and a number before the word.
pub fn closed_up(rows: Blocks) -> Result<Blocks, ReadError> {
    if rows.delimiter != Some('\t') {
        return Ok(rows);
    }
    let sample = Vec::from_iter(rows.entries().filter(|row| !row.is_lone()).take(SAMPLE));
    let are_pairs = tidy::nearly_all(&sample, |row| row.cells().len() == 2)
        && tidy::nearly_all(&sample, |row| row.get(0).is_some());
    let has_dashes = tidy::most(&sample, |row| {
        row.texts().nth(1).is_some_and(|cell| without_dash(cell).len() < cell.len())
    });
    let are_counted = markers::are_counted(sample.iter().map(|row| row.first()));
    let shift = usize::from(has_header_for_numbers(&sample));
    let mut closed = rows.emptied();
    for row in rows.iter() {
        let number = markers::loose_number(row.first()).filter(|_| are_counted);
        let tidied = |(index, (column, text))| {
            let text = match index {
                0 => number.map_or(text, |(_, item)| item),
                1 if has_dashes => without_dash(text),
                _ => text,
            };
            let column = if are_pairs && shift == 0 { index } else { column };
            (column + if row.is(Style::Item) { shift } else { 0 }, text)
        };
        let style = if number.is_some() { Style::Item } else { row.style() };
        let look = Look { style, ..row.look() };
        closed.push_cells(row.line(), row.cells().enumerate().map(tidied), look)?;
        closed.reach_to_end_of(row);
    }
    Ok(closed)
}

/// Whether the header names a column for the items' numbers, which have been taken off.
fn has_header_for_numbers(rows: &[Block]) -> bool {
    let item = rows.iter().find(|row| row.is(Style::Item));
    item.and_then(|item| Some((item, item.above()?))).is_some_and(|(item, header)| {
        header.cells().len() > item.cells().len()
            && Heading::of(header.first()).is_whole_name_of(Role::Other)
    })
}

fn without_dash(cell: &str) -> &str {
    let rest = cell.strip_prefix(['-', '–', '—', '=', ':', '→']);
    rest.filter(|rest| rest.is_empty() || rest.starts_with(' ')).unwrap_or(cell)
}
