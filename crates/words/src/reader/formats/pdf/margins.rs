//! The running heads and page numbers of a PDF.

use super::rows::Row;
use crate::reader::{tidy, weights::print};
use std::collections::HashMap;

/// Takes out the rows at the top and the bottom of the pages that are a page number, or that most
/// pages have in the same place. Returns their text.
///
/// A row with several cells may be a table's header, so on the first page it stays.
pub fn take_out(pages: &mut [Vec<Row>]) -> Vec<String> {
    let edges = Vec::from_iter(pages.iter().map(|page| edges(page)));
    let mut counts: HashMap<_, usize> = HashMap::new();
    for (page, edges) in pages.iter().zip(&edges) {
        for row in page.iter().filter(|row| is_beyond(row, *edges)) {
            *counts.entry(key(row)).or_default() += 1;
        }
    }
    let least = (pages.len() / 2).max(2);
    let mut taken = Vec::new();
    for (number, (page, edges)) in pages.iter_mut().zip(edges).enumerate() {
        let is_margin = |row: &mut Row| {
            let may_be_header = number == 0 && row.cells.len() > 1 && row.top <= edges.0;
            let is_repeated = || counts.get(&key(row)).is_some_and(|&count| count >= least);
            is_beyond(row, edges)
                && (tidy::is_numeric(&text(row)) || is_repeated() && !may_be_header)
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

fn is_beyond(row: &Row, (top, bottom): (f32, f32)) -> bool {
    row.top <= top || row.top >= bottom
}

fn text(row: &Row) -> String {
    Vec::from_iter(row.cells.iter().map(|cell| &*cell.text)).join(" ")
}

/// A row's place, and its text without the digits, which change from page to page.
fn key(row: &Row) -> (i32, String) {
    (row.top.round() as i32, text(row).replace(|c: char| c.is_ascii_digit(), ""))
}
