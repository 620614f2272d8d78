//! Lists that stand side by side, to save paper.

use crate::reader::{
    ReadError,
    blocks::{Block, Blocks, Style, TOP_ROWS},
    headings, markers, marks,
    profile::{self, Column, MAX_COLUMNS, SAMPLE},
    tidy,
    weights::{CLOSE, LIKELY, length, share},
};

/// Whether the table only frames typed lines: each cell is numbered, or has both a word and a clue.
pub fn frames_lines(table: &Blocks) -> bool {
    let rows = Vec::from_iter(table.entries().filter(|row| !row.is_lone()).take(SAMPLE));
    let all_are =
        |test: fn(&str) -> bool| tidy::most(&rows, |row| row.texts().take(MAX_COLUMNS).all(test));
    let is_numbered = |cell: &str| {
        markers::loose_number(cell).is_some() && markers::unlisted(cell).len() < cell.len()
    };
    let has_clue = |cell: &str| {
        marks::split_typed(markers::unlisted(cell)).is_some_and(|(word, clue)| {
            let is_term =
                tidy::word_count(word) <= length::TERM && word.contains(char::is_alphabetic);
            is_term && clue.contains(char::is_alphabetic) && !cell.contains("://")
        })
    };
    let are_translated = || {
        let sample = profile::sample(rows.iter().copied());
        let columns = profile::columns(&sample);
        columns.windows(2).any(|pair| profile::differ_in_language(&pair[0].cells, &pair[1].cells))
    };
    (all_are(is_numbered) || all_are(has_clue)) && !are_translated()
}

pub fn cells_as_lines(table: &Blocks) -> Result<Blocks, ReadError> {
    let mut lines = Blocks::default();
    for row in table.iter() {
        let style = if row.is(Style::Header) { Style::TITLE } else { row.style() };
        row.texts().try_for_each(|cell| lines.push_row(row.line(), &[cell], style))?;
    }
    Ok(lines)
}

/// The first column of each list, and the points for reading the table so.
pub fn starts(table: &Blocks) -> (Vec<usize>, f32) {
    let sample = profile::sample(table.entries().filter(|row| !row.is_lone()));
    let mut columns = profile::columns(&sample);
    columns.retain(|column| column.filled() >= share::SOME);
    let found = match table.iter().take(TOP_ROWS).find(|row| headings::known(*row) > 1) {
        // Over the header there may be a title for each list, but no further names of columns.
        Some(header) => starts_by_header(header)
            .filter(|starts| header.above().is_none_or(|above| above.cells().len() <= starts.len()))
            .map(|starts| (starts, CLOSE)),
        None => starts_by_content(&columns).map(|starts| (starts, LIKELY)),
    };
    // If the user asks for this layout all the same, each list is taken to have two columns.
    found.unwrap_or((columns.iter().step_by(2).map(|column| column.index).collect(), -CLOSE))
}

/// The header repeats: `Word | Clue | Word | Clue`. A title may stand beside each repeat.
fn starts_by_header(header: Block) -> Option<Vec<usize>> {
    let cells = Vec::from_iter(header.cells().take(MAX_COLUMNS));
    let period = period(&cells, |(_, a), (_, b)| {
        headings::same(a, b) || (headings::is_a_title(a) && headings::is_a_title(b))
    })?;
    Some(cells.iter().step_by(period).map(|&(column, _)| column).collect())
}

/// The kinds of column repeat, and neighbours differ: numbers beside words, or two languages.
fn starts_by_content(columns: &[Column]) -> Option<Vec<usize>> {
    let period = period(columns, |a, b| !differ(a, b))?;
    let are_distinct = |column: &Column| column.repetition() < share::FEW;
    let has_unlike_neighbours =
        |list: &[Column]| list.windows(2).all(|two| differ(&two[0], &two[1]));
    let are_lists = columns[0].cells.len() > 2
        && columns.iter().all(are_distinct)
        && columns.chunks(period).all(has_unlike_neighbours);
    are_lists.then(|| columns.iter().step_by(period).map(|column| column.index).collect())
}

/// The shortest run of two items or more that the others repeat.
fn period<T>(items: &[T], are_alike: impl Fn(&T, &T) -> bool) -> Option<usize> {
    (2..=items.len() / 2).find(|&period| {
        let mut pairs = items.iter().zip(&items[period..]);
        items.len().is_multiple_of(period) && pairs.all(|(a, b)| are_alike(a, b))
    })
}

fn differ(a: &Column, b: &Column) -> bool {
    let differ_in =
        |test: fn(&profile::Cell) -> bool| (a.share(test) - b.share(test)).abs() > share::HALF;
    differ_in(|cell| cell.is_number())
        || differ_in(|cell| cell.is_pronunciation())
        || differ_in(|cell| tidy::word_count(cell.text) > length::ENTRY)
        || profile::differ_in_language(&a.cells, &b.cells)
}

pub fn stacked(table: &Blocks, starts: &[usize]) -> Result<Blocks, ReadError> {
    let mut stacked = Blocks::default();
    let list_of = |column| starts.iter().rposition(|&start| start <= column).unwrap_or(0);
    for row in table.iter() {
        let cells = Vec::from_iter(row.cells());
        for cells in cells.chunk_by(|a, b| list_of(a.0) == list_of(b.0)) {
            let shift = starts[list_of(cells[0].0)] - starts[0];
            let cells = cells.iter().map(|&(column, text)| (column - shift, text));
            stacked.push_cells(row.line(), cells, row.style())?;
        }
    }
    Ok(stacked)
}
