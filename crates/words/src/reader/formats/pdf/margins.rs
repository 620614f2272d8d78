//! The running heads and page numbers of a PDF.

use super::{rows::Row, spans::Span};
use crate::reader::{tidy, weights::print};
use std::collections::HashMap;

/// Takes out the rows at the top and the bottom of the pages that are a page number, or that most
/// pages have in the same place. Returns their text.
///
/// A row with several cells may be a table's header, so on the first page it stays.
pub fn take_out(pages: &mut [Vec<Row>]) -> Vec<String> {
    let mut counts: HashMap<_, usize> = HashMap::new();
    for row in pages.iter().flatten() {
        *counts.entry(key(row)).or_default() += 1;
    }
    let least = (pages.len() / 2).max(2);
    let is_repeated = |row: &Row| counts.get(&key(row)).is_some_and(|&count| count >= least);
    let mut taken = Vec::new();
    for (number, page) in pages.iter_mut().enumerate() {
        let (top, bottom) = edges(page);
        // A handout may be in the file twice, to be printed two on a sheet.
        let is_a_copy = page.len() > print::MARGIN_ROWS && page.iter().all(is_repeated);
        let size = page.get(page.len() / 2).map_or(0.0, |row| row.cells[0].size);
        // A browser prints the date and the page's number in small type, on a single page too.
        let is_small_print = |row: &Row| {
            let has_slash = |cell: &Span| {
                cell.text.split_once('/').is_some_and(|(a, b)| tidy::is_within_a_number(a, b))
            };
            row.cells.iter().any(|cell| cell.size < size && has_slash(cell))
        };
        let is_margin = |row: &mut Row| {
            let may_be_header = number == 0 && row.cells.len() > 1 && row.top <= top;
            let is_running = || !may_be_header && !is_a_copy && is_repeated(row);
            (row.top <= top || row.top >= bottom)
                && (tidy::is_numeric(&text(row)) || is_running() || is_small_print(row))
        };
        taken.extend(page.extract_if(.., is_margin).map(|row| text(&row)));
    }
    taken
}

/// The baselines that part a page's first and last few rows from the rest.
fn edges(page: &[Row]) -> (f32, f32) {
    let mut tops = Vec::from_iter(page.iter().map(|row| row.top));
    tops.sort_by(f32::total_cmp);
    let rows = print::MARGIN_ROWS.min(tops.len());
    let at = |index: usize| tops.get(index).copied().unwrap_or_default();
    (at(rows.saturating_sub(1)), at(tops.len() - rows))
}

fn text(row: &Row) -> String {
    Vec::from_iter(row.cells.iter().map(|cell| &*cell.text)).join(" ")
}

/// A row's place, and its text without the digits, which change from page to page.
fn key(row: &Row) -> (i32, String) {
    (row.top.round() as i32, text(row).replace(|c: char| c.is_ascii_digit(), ""))
}
