//! The choice of header, words and clues.
//!
//! Every candidate is given points for what speaks for it, and loses some for what speaks against.
//! The best is taken, and a close second becomes a doubt that names the flag to settle it.

mod columns;
mod titles;
mod top;

pub use titles::Titles;

use super::{
    Findings, Options, ReadError,
    cell_rows::{CellRows, Flag, Row},
    headings,
    profile::{self, Column, MAX_COLUMNS, SampleRow},
};
use crate::Doubt;

/// A lead of fewer points than this is close.
const CLOSE: f32 = 1.5;

/// Where things are in one table. Rows count among those with content, and columns from 0.
pub struct Layout<'a> {
    pub table: &'a CellRows,
    /// The first row after the titles and the header.
    pub body: usize,
    pub header: Option<Row<'a>>,
    pub word: usize,
    pub clue: Option<usize>,
    /// The columns that the header names or most rows reach.
    pub width: usize,
    pub titles: Titles,
}

/// A layout for each table that has rows. The reading describes the one with the most entries.
pub fn layouts<'a>(
    tables: &'a [CellRows],
    options: &Options,
    findings: &mut Findings,
) -> Result<Vec<Layout<'a>>, ReadError> {
    let mut tables = Vec::from_iter(tables.iter().filter(|table| !table.is_empty()));
    let entries = |table: &CellRows| table.rows().filter(|row| !row.is(Flag::Heading)).count();
    tables.sort_by_cached_key(|table| usize::MAX - entries(table));
    let (main, others) = tables.split_first().ok_or(ReadError::Empty)?;
    let mut layouts = vec![layout(main, options, findings)?];
    // The flags are about the main table, so another may well lack their columns.
    let by_language = Options { lang: options.lang, ..Options::default() };
    for table in others {
        let mut aside = Findings::default();
        let given = layout(table, options, &mut aside);
        layouts.push(given.or_else(|_| layout(table, &by_language, &mut aside))?);
    }
    Ok(layouts)
}

fn layout<'a>(
    table: &'a CellRows,
    options: &Options,
    findings: &mut Findings,
) -> Result<Layout<'a>, ReadError> {
    let mut sample = profile::sample(table);
    let top = match table.names {
        Some(_) => top::Top::default(),
        None => top::choose(&sample, options, &mut findings.doubts),
    };
    let header = top.header.map(|index| sample[index].row);
    let names = names(table, header);
    sample.drain(..top.body);
    sample.retain(|row| !row.row.is(Flag::Heading));

    let columns = columns_of(&sample, &names, &table.set_aside);
    let labels = Vec::from_iter(columns.iter().map(Column::label));
    let (word, clue) = columns::choose(&columns, &sample, options, &mut findings.doubts)?;
    findings.doubts.extend(columns.get(word).and_then(|words| other_language(words, options)));

    let reading = &mut findings.reading;
    reading.header = header.map(Row::line);
    reading.word_column = word + 1;
    reading.clue_column = clue.map(|index| index + 1);
    reading.columns = labels;
    let width = if names.is_empty() { usual_width(&sample) } else { names.len() };
    let titles = Titles::among(&sample, word);
    Ok(Layout { table, body: top.body, header, word, clue, width, titles })
}

fn names<'a>(table: &'a CellRows, header: Option<Row<'a>>) -> Vec<&'a str> {
    let mut names =
        Vec::from_iter(table.names.iter().flatten().take(MAX_COLUMNS).map(String::as_str));
    for (column, name) in header.iter().flat_map(|row| row.cells()) {
        if column < MAX_COLUMNS {
            names.resize(column, "");
            names.push(name);
        }
    }
    names
}

fn columns_of<'a>(
    rows: &'a [SampleRow],
    names: &[&'a str],
    set_aside: &[usize],
) -> Vec<Column<'a>> {
    let count = rows.iter().map(SampleRow::end).max().unwrap_or(0).max(names.len());
    let column = |index| {
        let rows = if set_aside.contains(&index) { &[] } else { rows };
        Column::new(index, names.get(index).unwrap_or(&""), rows)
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
    (!profile::could_be(&words.cells, lang)).then_some(Doubt::Language { lang })
}

/// The candidates with their points, best first. Equal ones keep their order.
fn ranked<T>(candidates: impl IntoIterator<Item = (T, f32)>) -> Vec<(T, f32)> {
    let mut ranked = Vec::from_iter(candidates);
    ranked.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    ranked
}

/// The points of the signs that hold.
fn points(signs: &[(bool, f32)]) -> f32 {
    signs.iter().filter(|(holds, _)| *holds).map(|(_, points)| points).sum()
}

/// Whether the options name one of this row's cells as a column.
fn is_named_by(row: &SampleRow, options: &Options) -> bool {
    let wanted = [&options.column, &options.clue_column].into_iter().flatten();
    let mut wanted = wanted.filter(|name| name.parse::<usize>().is_err() && *name != "none");
    wanted.any(|name| row.cells.iter().any(|(_, cell)| headings::same(cell.text, name)))
}
