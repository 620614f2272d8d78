//! Entries that take several lines, each with its label: `Word: cat`, then `Clue: it purrs`.

use crate::reader::{
    ReadError,
    cell_rows::{CellRows, Flag, Row},
    headings::{self, Heading, Role},
    profile::SAMPLE,
    tidy,
};

/// A table with more labels than this is taken for a list whose words happen to be names of
/// columns.
const MOST_LABELS: usize = 6;

/// The labels in order of appearance, or `None` if the table is not made of labelled lines.
pub fn labels(table: &CellRows) -> Option<Vec<String>> {
    let rows = Vec::from_iter(table.rows().filter(|row| row.cells().len() == 2).take(SAMPLE));
    let mut labels: Vec<String> = Vec::new();
    for row in &rows {
        if place_of(*row, &labels).is_none() && headings::is_known(row.first()) {
            labels.push(row.first().to_owned());
        }
    }
    let is_labelled = (2..=MOST_LABELS).contains(&labels.len())
        && rows.len() > labels.len()
        && labels.iter().any(|label| Heading::of(label).role == Some(Role::Words))
        && tidy::nearly_all(&rows, |row| place_of(*row, &labels).is_some());
    is_labelled.then_some(labels)
}

/// Gathers each entry's lines into one row, with a column for each label. A new entry starts
/// whenever a line's label is not later in `labels` than the previous line's.
pub fn gathered(table: &CellRows, labels: Vec<String>) -> Result<CellRows, ReadError> {
    let mut gathered = CellRows::default();
    let mut last_column = None;
    let mut line = 0;
    for row in table.rows() {
        let column = place_of(row, &labels);
        if column.is_none() || column <= last_column || last_column.is_none() {
            gathered.end_row();
            line = row.line();
        }
        last_column = column;
        let texts = Vec::from_iter(row.cells().map(|(_, text)| text));
        match column {
            Some(column) => gathered.push(line, column, &texts[1..].join(", "))?,
            None => gathered.push_row(line, &texts, Some(Flag::Heading))?,
        }
    }
    gathered.names = Some(labels);
    Ok(gathered)
}

fn place_of(row: Row, labels: &[String]) -> Option<usize> {
    labels.iter().position(|label| headings::same(label, row.first()))
}
