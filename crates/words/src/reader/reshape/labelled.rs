//! Entries that take several lines, each with its label: `Word: cat`, then `Clue: it purrs`.

use crate::reader::{
    ReadError,
    blocks::{Block, Blocks, Style},
    headings::{self, Heading, Role},
    profile::SAMPLE,
    tidy,
};

/// A table with more labels than this is taken for a list whose words happen to be names of
/// columns.
const MOST_LABELS: usize = 6;

/// The labels in order of appearance, or `None` if the table is not made of labelled lines.
pub fn labels(table: &Blocks) -> Option<Vec<String>> {
    let rows = Vec::from_iter(table.iter().filter(|row| row.cells().len() == 2).take(SAMPLE));
    let is_typed = table.is_typed && table.delimiter.is_none();
    let mut labels: Vec<String> = Vec::new();
    for row in &rows {
        if labels.len() > MOST_LABELS {
            return None;
        }
        // Before a colon, any text that keeps coming back is a label.
        let recurs = || {
            let count = rows.iter().filter(|other| other.first() == row.first()).count();
            is_typed && count > 2 && count * 2 * MOST_LABELS > rows.len()
        };
        if place_of(*row, &labels).is_none() && (headings::is_known(row.first()) || recurs()) {
            labels.push(row.first().to_owned());
        }
    }
    let names_words = labels.iter().any(|label| Heading::of(label).role == Some(Role::Words));
    let take_turns = tidy::nearly_all(rows.windows(2), |pair| pair[0].first() != pair[1].first());
    let is_labelled = (2..=MOST_LABELS).contains(&labels.len())
        && rows.len() > labels.len()
        && (names_words || (is_typed && take_turns))
        && tidy::nearly_all(&rows, |row| place_of(*row, &labels).is_some());
    is_labelled.then_some(labels)
}

/// Gathers each entry's lines into one row, with a column for each label. A new entry starts
/// whenever a line's label is not later in `labels` than the previous line's.
pub fn gathered(table: &Blocks, labels: Vec<String>) -> Result<Blocks, ReadError> {
    let mut gathered = Blocks::default();
    let mut last_column = None;
    let mut line = 0;
    for row in table.iter() {
        let column = place_of(row, &labels).filter(|_| !row.is_lone());
        if column.is_none() || column <= last_column || last_column.is_none() {
            gathered.end_row();
            line = row.line();
        }
        last_column = column;
        let texts = Vec::from_iter(row.texts());
        match column {
            Some(column) => gathered.push(line, column, &texts[1..].join(", "))?,
            None => gathered.push_row(line, &texts, Style::TITLE)?,
        }
    }
    gathered.names = Some(labels);
    Ok(gathered)
}

fn place_of(row: Block, labels: &[String]) -> Option<usize> {
    labels.iter().position(|label| headings::same(label, row.first()))
}
