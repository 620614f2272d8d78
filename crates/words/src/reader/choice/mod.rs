//! The choice of header, words and clues.
//!
//! Every candidate gains points for the evidence in its favour, and loses points for the evidence
//! against it. The best is taken. A close second is reported as a [`Doubt`], which the user can
//! settle with an option.

mod clues;
mod columns;
mod titles;
mod top;
mod words;

pub use titles::Titles;

use super::{
    Findings, Layout, Options, ReadError,
    blocks::{Block, Blocks, Style},
    headings,
    profile::{self, Column, MAX_COLUMNS, SAMPLE, SampleRow},
    reshape::List,
    tidy,
    weights::share,
};
use crate::Doubt;

/// Where the header, the words and the clues are in one table. Rows and columns count from 0, and
/// empty rows are not counted.
pub struct Plan<'a> {
    pub table: &'a Blocks,
    /// The first row after the titles and the header.
    pub body: usize,
    /// The rows of the header, of which there may be two.
    pub headers: Vec<Block<'a>>,
    pub word: usize,
    clue: Option<usize>,
    /// The number of columns that the header names or, with no header, that most rows reach.
    width: usize,
    pub titles: Titles,
}

impl Plan<'_> {
    /// Whether a column is part of the clue. Cells past the last column are the rest of a clue that
    /// was typed without quotes.
    pub fn is_in_clue(&self, column: usize) -> bool {
        self.clue.is_some_and(|clue| {
            let is_last = clue + 1 >= self.width && clue > self.word;
            column == clue || (column > clue && is_last && self.table.delimiter.is_some())
        })
    }
}

/// A plan for each list, in their order. `findings` describes only the main list, which is the one
/// with the most entries.
pub fn plans<'a>(
    lists: &'a [List],
    options: &Options,
    findings: &mut Findings,
) -> Result<Vec<Plan<'a>>, ReadError> {
    let main = (0..lists.len()).rev().max_by_key(|&index| lists[index].rows.entries().count());
    let main = main.ok_or(ReadError::Empty)?;
    let List { rows, layout, doubts } = &lists[main];
    (findings.reading.layout, findings.reading.separator) = (*layout, rows.delimiter);
    findings.doubts.extend_from_slice(doubts);
    // The user's options are about the main list, so another may lack the columns that they name.
    // Such a list is read with the language alone.
    let by_language = Options { lang: options.lang, ..Options::default() };
    let plan_of = |(index, list): (usize, &'a List)| {
        let mut aside = Findings::default();
        match index == main {
            true => plan(list, options, findings),
            false => {
                plan(list, options, &mut aside).or_else(|_| plan(list, &by_language, &mut aside))
            }
        }
    };
    lists.iter().enumerate().map(plan_of).collect()
}

fn plan<'a>(
    list: &'a List,
    options: &Options,
    findings: &mut Findings,
) -> Result<Plan<'a>, ReadError> {
    let table = &list.rows;
    let mut sample = profile::sample(table.entries());
    let top = match &table.names {
        Some(names) if !names.is_empty() || options.header != Some(true) => top::Top::default(),
        _ => top::choose(&sample, options, &mut findings.doubts),
    };
    let headers = sample[top.header.unwrap_or(top.body)..top.body].iter().map(|row| row.row);
    let headers = Vec::from_iter(headers);
    // A line over another is a title and its subtitle, and names no columns.
    let names = names(table, if list.layout == Layout::Pairs { &[] } else { &headers });
    let body = top.body.checked_sub(1).map_or(0, |last| sample[last].row.index() + 1);
    sample.drain(..top.body);

    let split = rows_that_show_the_columns(table, top.body);
    let columns = columns_of(&split, &names, &table.set_aside);
    let labels = Vec::from_iter(columns.iter().map(Column::label));
    let (word, clue) = columns::choose(&columns, &split, table, options, &mut findings.doubts)?;
    findings.doubts.extend(columns.get(word).and_then(|words| other_language(words, options)));

    let reading = &mut findings.reading;
    reading.header = headers.first().map(|row| row.line());
    reading.word_column = word + 1;
    reading.clue_column = clue.map(|index| index + 1);
    reading.columns = labels;
    let width = if names.is_empty() { usual_width(&sample) } else { names.len() };
    let is_a_data_table = names.len() > 1 && !table.is_spaced && table.delimiter != Some('\t');
    let titles = Titles::among(&sample, word, is_a_data_table);
    // A first row that is skipped anyway cannot be mistaken for a word.
    if sample.first().is_some_and(|first| titles.reason_for(first.row).is_some()) {
        findings.doubts.retain(|doubt| !matches!(doubt, Doubt::FirstRow { .. }));
    }
    Ok(Plan { table, body, headers, word, clue, width, titles })
}

/// A sample of the rows below the header. A typed line with no separator is left out of it, since it
/// says nothing of which side has the words.
fn rows_that_show_the_columns(table: &Blocks, header_rows: usize) -> Vec<SampleRow<'_>> {
    let rows = || table.entries().skip(header_rows);
    let is_split = |row: &Block| !row.is_lone() || row.is(Style::Padded);
    let are_split = tidy::share(rows().take(SAMPLE), |row| !row.is_lone()) >= share::MOST;
    profile::sample(rows().filter(|row| !(table.is_typed && are_split) || is_split(row)))
}

/// Each column's name. In a header of two rows, it is the two cells together.
fn names(table: &Blocks, headers: &[Block]) -> Vec<String> {
    let mut names = Vec::from_iter(table.names.iter().flatten().take(MAX_COLUMNS).cloned());
    let cells = headers.iter().flat_map(|row| row.cells());
    for (column, name) in cells.filter(|&(column, _)| column < MAX_COLUMNS) {
        names.resize(names.len().max(column + 1), String::new());
        names[column] = format!("{} {name}", names[column]).trim_start().into();
    }
    names
}

fn columns_of<'a>(
    rows: &'a [SampleRow],
    names: &'a [String],
    set_aside: &[usize],
) -> Vec<Column<'a>> {
    let count = rows.iter().map(SampleRow::end).max().unwrap_or(0).max(names.len());
    let column = |index| {
        let rows = if set_aside.contains(&index) { &[] } else { rows };
        Column::new(index, names.get(index).map_or("", |name| name), rows)
    };
    (0..count).map(column).collect()
}

fn usual_width(rows: &[SampleRow]) -> usize {
    let mut ends = Vec::from_iter(rows.iter().map(SampleRow::end));
    ends.sort_unstable();
    ends.get(ends.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}

fn other_language(words: &Column, options: &Options) -> Option<Doubt> {
    let lang = options.lang?;
    (!profile::could_be(&words.cells, lang) || profile::are_partly_foreign(&words.cells, lang))
        .then_some(Doubt::Language { lang })
}

/// The candidates with their points, best first. Equal ones keep their order.
fn ranked<T>(candidates: impl IntoIterator<Item = (T, f32)>) -> Vec<(T, f32)> {
    let mut ranked = Vec::from_iter(candidates);
    ranked.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    ranked
}

/// Whether the options name one of this row's cells as a column.
fn is_named_by(row: &SampleRow, options: &Options) -> bool {
    let wanted = [&options.column, &options.clue_column].into_iter().flatten();
    let mut wanted = wanted.filter(|name| name.parse::<usize>().is_err() && *name != "none");
    wanted.any(|name| row.cells.iter().any(|(_, cell)| headings::same(cell.text, name)))
}
