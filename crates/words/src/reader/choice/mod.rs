//! The choice of header, words and clues.
//!
//! Every candidate gains points for the evidence in its favour, and loses points for the evidence
//! against it. The best is taken. A close second is reported as a [`Doubt`], which the user can
//! settle with an option.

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

/// A choice that leads by fewer points than this is reported as a doubt.
const CLOSE: f32 = 1.5;

/// Where the header, the words and the clues are in one table. Rows and columns count from 0, and
/// empty rows are not counted.
pub struct Layout<'a> {
    pub table: &'a CellRows,
    /// The first row after the titles and the header.
    pub body: usize,
    pub header: Option<Row<'a>>,
    pub word: usize,
    pub clue: Option<usize>,
    /// The number of columns that the header names or, with no header, that most rows reach.
    pub width: usize,
    pub titles: Titles,
}

/// A layout for each table that has rows. `findings` describes only the main table, which is the
/// one with the most entries.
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
    // The user's options are about the main table, so another table may lack the columns that they
    // name. Such a table is read with the language alone.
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

/// Adds up the points of the conditions that are true.
fn points(signs: &[(bool, f32)]) -> f32 {
    signs.iter().filter(|(holds, _)| *holds).map(|(_, points)| points).sum()
}

/// Whether the options name one of this row's cells as a column.
fn is_named_by(row: &SampleRow, options: &Options) -> bool {
    let wanted = [&options.column, &options.clue_column].into_iter().flatten();
    let mut wanted = wanted.filter(|name| name.parse::<usize>().is_err() && *name != "none");
    wanted.any(|name| row.cells.iter().any(|(_, cell)| headings::same(cell.text, name)))
}
