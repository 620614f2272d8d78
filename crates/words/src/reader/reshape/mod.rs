//! Tables whose rows are not their entries: a list on its side, lists side by side, labelled lines,
//! a word and its clue on alternate lines, and clues that run over a line.

mod labelled;
mod long_clues;
mod pairs;

use super::{
    Findings, MAX_ENTRIES, Options, ReadError,
    cell_rows::{CellRows, TOP_ROWS},
    headings,
    languages::is_article,
    profile::MAX_COLUMNS,
    tidy,
};

pub fn one_entry_a_row(
    table: CellRows,
    options: &Options,
    findings: &mut Findings,
) -> Result<CellRows, ReadError> {
    if table.names.is_some() {
        Ok(table)
    } else if let Some((line, words)) = list_on_its_side(&table, options) {
        let mut list = CellRows::default();
        words.into_iter().try_for_each(|word| list.push_row(line, &[word], None))?;
        Ok(list)
    } else if let Some(starts) = starts_side_by_side(&table).filter(|_| options.column.is_none()) {
        stacked(&table, &starts)
    } else if let Some(labels) = labelled::labels(&table).filter(|_| options.column.is_none()) {
        labelled::gathered(&table, labels)
    } else if table.rows().all(|row| row.cells().len() == 1) {
        pairs::paired(table, options, &mut findings.doubts)
    } else {
        long_clues::joined(table, &mut findings.doubts)
    }
}

/// The line and the words of a list that is written in a table's only row. The row must have three
/// or more short cells, or else be a run of words between spaces that is not a sentence.
fn list_on_its_side<'a>(table: &'a CellRows, options: &Options) -> Option<(usize, Vec<&'a str>)> {
    let is_given = options.column.is_some() || options.clue_column.is_some();
    let row = table.rows().next().filter(|_| table.rows().len() == 1 && !is_given)?;
    let cells = || row.cells().map(|(_, cell)| cell);
    let words = || cells().flat_map(str::split_whitespace).take(MAX_ENTRIES + 1);
    let is_short = |cell: &str| cell.split_whitespace().nth(3).is_none() && !tidy::is_numeric(cell);
    if cells().len() > 2 && headings::known(row) < 2 && cells().all(is_short) {
        return Some((row.line(), cells().collect()));
    }
    let has = |count| row.first().split_whitespace().nth(count).is_some();
    let is_run = (has(12) || (has(3) && cells().len() == 1 && !words().any(is_article)))
        && !row.first().contains(['.', ',', '?', '!']);
    is_run.then(|| (row.line(), words().collect()))
}

/// The first column of each list, if a header repeats: `Word | Clue | Word | Clue`.
fn starts_side_by_side(table: &CellRows) -> Option<Vec<usize>> {
    let header = table.rows().take(TOP_ROWS).find(|row| headings::known(*row) > 1)?;
    let cells = Vec::from_iter(header.cells().take(MAX_COLUMNS));
    let repeats_every = |&period: &usize| {
        let mut pairs = cells.iter().zip(&cells[period..]);
        cells.len() % period == 0 && pairs.all(|((_, a), (_, b))| headings::same(a, b))
    };
    let period = (2..=cells.len() / 2).find(repeats_every)?;
    Some(cells.iter().step_by(period).map(|&(column, _)| column).collect())
}

fn stacked(table: &CellRows, starts: &[usize]) -> Result<CellRows, ReadError> {
    let mut stacked = CellRows::default();
    for row in table.rows() {
        let mut last_list = None;
        for (column, text) in row.cells() {
            let list = starts.iter().rposition(|&start| start <= column).unwrap_or(0);
            if last_list.replace(list) != Some(list) {
                stacked.end_row();
            }
            stacked.push(row.line(), column.saturating_sub(starts[list] - starts[0]), text)?;
        }
    }
    Ok(stacked)
}
