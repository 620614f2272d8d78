//! Joins a page's runs of text into lines and the rows of tables.
//!
//! Word processors draw text in reading order: a cell's lines one after another, then the next
//! cell, and a whole column of the page before the next. So each run is compared only with the row
//! before it.

use super::spans::Span;
use crate::reader::{
    ReadError,
    blocks::Style,
    formats::builder::{Builder, MOST_REPEATED},
    markers,
    profile::MAX_COLUMNS,
    tidy,
    weights::print,
};
use std::collections::BTreeMap;

/// A line, or a row of a table. A cell is a span whose `y` is that of its last line.
pub struct Row {
    pub cells: Vec<Span>,
    /// The baseline of the first line.
    pub top: f32,
    pub bottom: f32,
}

impl Row {
    fn first(&self) -> &Span {
        &self.cells[0]
    }

    fn last(&self) -> &Span {
        &self.cells[self.cells.len() - 1]
    }

    fn is_close_above(&self, y: f32) -> bool {
        (0.0..self.first().size * print::LINE_PITCH).contains(&(y - self.bottom))
    }

    fn add_cell(&mut self, span: Span) {
        (self.top, self.bottom) = (self.top.min(span.y), self.bottom.max(span.y));
        match self.cells.last_mut() {
            Some(marker) if markers::unlisted(&marker.text).is_empty() => append(marker, span),
            _ => self.cells.push(span),
        }
    }

    fn add_line_to_last_cell(&mut self, span: Span) {
        self.bottom = self.bottom.max(span.y);
        if let Some(cell) = self.cells.last_mut() {
            append(cell, span);
        }
    }
}

fn append(cell: &mut Span, more: Span) {
    let rest = &cell.text[cell.bold..];
    let is_bold_so_far = markers::unlisted(rest).is_empty();
    cell.text.push(' ');
    if more.bold > 0 && is_bold_so_far {
        cell.bold = cell.text.len() + more.bold;
    }
    cell.text.push_str(&more.text);
    (cell.right, cell.y, cell.size) = (cell.right.max(more.right), more.y, more.size);
}

pub fn of_page(spans: Vec<Span>) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    let mut spans = with_justified_lines_joined(spans).into_iter().peekable();
    while let Some(span) = spans.next() {
        let starts_a_row = spans.peek().is_some_and(|next| {
            (next.y - span.y).abs() < span.size * print::SAME_LINE && next.left > span.right
        });
        join_wrapped_first_cell(&mut rows, &span);
        match rows.last_mut() {
            Some(row) if is_next_cell(row, &span) => row.add_cell(span),
            Some(row) if is_next_line_of_cell(row, &span) && !starts_a_row => {
                row.add_line_to_last_cell(span)
            }
            _ => rows.push(Row { top: span.y, bottom: span.y, cells: vec![span] }),
        }
    }
    rows
}

/// The spaces of a justified line may be as wide as the gaps between cells, but they are all equal.
fn with_justified_lines_joined(spans: Vec<Span>) -> Vec<Span> {
    let mut joined: Vec<Span> = Vec::new();
    for line in
        spans.chunk_by(|a, b| (a.y - b.y).abs() < a.size * print::SAME_LINE && b.left > a.right)
    {
        let gap = |pair: &[Span]| (pair[1].left - pair[0].right) / pair[0].size;
        let is_even = |pair: &[Span]| (gap(pair) - gap(line)).abs() < print::EVEN_GAPS;
        let is_justified = line.len() > 3
            && gap(line) < print::CELL_REACH
            && tidy::nearly_all(line.windows(2), is_even);
        for (index, span) in line.iter().cloned().enumerate() {
            match joined.last_mut() {
                Some(start) if is_justified && index > 0 => append(start, span),
                _ => joined.push(span),
            }
        }
    }
    joined
}

fn is_next_cell(row: &Row, span: &Span) -> bool {
    let reach = span.size * print::CELL_REACH;
    let is_level = (row.top - reach..row.bottom + span.size * print::CELL_DROP).contains(&span.y);
    is_level && span.left > row.last().right - span.size * print::SPACE
}

fn is_next_line_of_cell(row: &Row, span: &Span) -> bool {
    let [.., before, cell] = &row.cells[..] else { return false };
    let drop = (span.y - cell.y) / span.size;
    span.left > before.right
        && span.left < cell.right
        && (print::SAME_LINE..print::CELL_LINE_PITCH).contains(&drop)
}

/// If `span` goes back up to the right of the last few lines, those lines were one cell.
fn join_wrapped_first_cell(rows: &mut Vec<Row>, span: &Span) {
    // The span may stand level with the middle of those lines, and so they may start above it.
    let rise = rows.last().map_or(0.0, |row| row.bottom - span.y).max(0.0);
    let top = span.y - rise - span.size * print::CELL_DROP;
    let is_beside = |row: &&Row| row.last().right < span.left && row.top > top;
    let count = rows.iter().rev().take(print::MOST_CELL_LINES + 1).take_while(is_beside).count();
    let lines = &rows[rows.len() - count..];
    let are_one_cell = lines.windows(2).all(|pair| {
        pair[1].cells.len() == 1
            && pair[0].is_close_above(pair[1].top)
            && markers::unlisted(&pair[1].first().text).len() == pair[1].first().text.len()
    });
    if (2..=print::MOST_CELL_LINES).contains(&count) && are_one_cell {
        let rest = rows.split_off(rows.len() - count + 1);
        for line in rest.into_iter().flat_map(|row| row.cells) {
            rows.last_mut().into_iter().for_each(|row| row.add_line_to_last_cell(line.clone()));
        }
    }
}

/// Gives each row as a line, with a tab before each of its later columns.
pub fn write(pages: &[Vec<Row>], out: &mut Builder) -> Result<(), ReadError> {
    let rows = || pages.iter().flatten();
    let sizes = rows().flat_map(|row| &row.cells).map(|cell| (cell.size, cell.text.len()));
    let size = commonest(sizes);
    let steps = pages.iter().flat_map(|page| page.windows(2));
    let pitch = commonest(steps.map(|pair| (pair[1].top - pair[0].bottom, 1)));
    let width = commonest(rows().map(|row| (row.cells.len() as f32, row.cells.len() - 1))) as usize;
    let mut model = rows().find(|row| row.cells.len() == width);
    let mut above: Option<(&Row, bool)> = None;
    for page in pages {
        for (index, row) in page.iter().enumerate() {
            model = Some(row).filter(|row| row.cells.len() == width).or(model);
            let step = above.map_or(0.0, |(above, _)| row.top - above.bottom);
            let is_apart = step > pitch * print::PARAGRAPH_GAP;
            out.line += usize::from(is_apart);
            let is_wrapped = above.is_some_and(|(above, is_full)| {
                is_full && !is_apart && (above.first().size - row.first().size).abs() < 1.0
            });
            out.style = match row.first().size {
                large if large > size * print::HEADING_SIZE && row.cells.len() == 1 => {
                    Style::Heading(u8::MAX - large as u8)
                }
                _ if is_wrapped && row.cells.len() == 1 => Style::Wrapped,
                _ => Style::Plain,
            };
            write_row(row, model, out)?;
            above = Some((row, is_full(page, index)));
        }
    }
    Ok(())
}

/// The value that has the most weight, to the nearest whole number.
fn commonest(values: impl Iterator<Item = (f32, usize)>) -> f32 {
    let mut weights = BTreeMap::new();
    for (value, weight) in values.filter(|&(value, _)| value > 0.0) {
        *weights.entry(value.round() as u32).or_insert(0) += weight;
    }
    weights
        .into_iter()
        .rev()
        .max_by_key(|&(_, weight)| weight)
        .map_or(0.0, |(value, _)| value as f32)
}

/// Whether a line is long, and ends too near the right edge of the lines around it to have had room
/// for the next word.
fn is_full(page: &[Row], index: usize) -> bool {
    let [line] = &page[index].cells[..] else { return false };
    let around = page.iter().skip(index.saturating_sub(print::LINES_AROUND));
    let in_column = around.take(2 * print::LINES_AROUND).map(Row::first);
    let edge = in_column.filter(|other| other.left < line.right && other.right > line.left);
    let edge = edge.map(|other| other.right).fold(line.right, f32::max);
    let next = page.get(index + 1).map_or("", |next| &next.first().text);
    let letters = next.split(' ').next().unwrap_or_default().chars().count() + 2;
    line.right - line.left > line.size * print::SHORTEST_FULL_LINE
        && line.right + letters as f32 * line.size * print::LETTER_WIDTH > edge
}

/// `model` is a nearby row that has all the columns. It shows which cells this row leaves empty.
fn write_row(row: &Row, model: Option<&Row>, out: &mut Builder) -> Result<(), ReadError> {
    let columns = model.map_or(&[][..], |model| &model.cells);
    let has_empty_cells = (2..columns.len().min(MAX_COLUMNS)).contains(&row.cells.len());
    let mut column = 0;
    for (index, cell) in row.cells.iter().enumerate() {
        let own = has_empty_cells.then(|| columns.partition_point(|one| one.right < cell.left));
        let tabs = own.unwrap_or(0).saturating_sub(column).max(1);
        // A row that starts in a later column is under cells that reach down into it.
        for above in columns.iter().take(own.unwrap_or(0)).filter(|_| index == 0) {
            out.text(tidy::start(&above.text, MOST_REPEATED));
            out.text("\t");
            column += 1;
        }
        if index > 0 {
            out.text(&"\t".repeat(tabs));
            column += tabs;
        }
        for (text, is_bold) in [(&cell.text[..cell.bold], true), (&cell.text[cell.bold..], false)] {
            out.is_bold = is_bold;
            out.text(text);
        }
    }
    out.end_line()
}
