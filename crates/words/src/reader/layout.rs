//! Finding the columns of the words and of the clues.

use super::{
    Options, ReadError,
    cell_rows::{CellRows, Row},
    headings, preamble,
    tidy::{self, is_word},
};
use crate::{Doubt, Reading};
use letrado_rules::Language;
use std::collections::HashSet;

/// Columns past this are not looked at.
pub const MAX_COLUMNS: usize = 64;
/// How many rows the guesses look at.
const SAMPLE: usize = 300;

/// Where things are. Rows count among those with content, and columns from 0.
pub struct Layout {
    /// The rows of the title, which come first.
    pub titles: usize,
    /// The first row after the title and the header.
    pub body: usize,
    pub word: usize,
    pub clue: Option<usize>,
    /// The columns that the header names or most rows reach.
    pub width: usize,
}

/// A table that is one row of three words or more is a list laid on its side.
pub fn upright(
    sheet: CellRows,
    options: &Options,
    reading: &Reading,
) -> Result<CellRows, ReadError> {
    let told = options.column.is_some() || options.clue_column.is_some();
    if told || sheet.rows().len() != 1 || !matches!(reading.format, "csv" | "xlsx" | "ods") {
        return Ok(sheet);
    }
    let short = |cell: &str| cell.split_whitespace().count() <= 3 && !tidy::is_numeric(cell);
    let is_list = |row: &Row| {
        row.cells().len() > 2 && headings::known(*row) < 2 && row.cells().all(|(_, c)| short(c))
    };
    let Some(row) = sheet.rows().next().filter(is_list) else { return Ok(sheet) };
    let mut list = CellRows::default();
    row.cells().try_for_each(|(_, cell)| list.push_row(row.line(), &[cell], None))?;
    Ok(list)
}

pub fn find(
    sheet: &CellRows,
    options: &Options,
    reading: &mut Reading,
    doubts: &mut Vec<Doubt>,
) -> Result<Layout, ReadError> {
    let rows: Vec<Row> = sheet.rows().take(SAMPLE).collect();
    let (titles, header) =
        if sheet.names.is_some() { (0, None) } else { preamble::find(&rows, options, doubts) };
    let body = titles + usize::from(header.is_some());
    let rows = rows.get(body..).filter(|rows| !rows.is_empty()).ok_or(ReadError::Empty)?;

    let end = |row: &Row| row.cells().last().map_or(0, |(column, _)| column + 1).min(MAX_COLUMNS);
    let mut ends: Vec<usize> = rows.iter().map(end).collect();
    ends.sort_unstable();
    let named = header.as_ref().map(end).or(sheet.names.as_ref().map(Vec::len));
    let count = ends[ends.len() - 1].max(named.unwrap_or(0)).min(MAX_COLUMNS);
    let columns: Vec<Column> = (0..count)
        .map(|index| {
            let listed = || Some(sheet.names.as_ref()?.get(index)?.as_str());
            let name = header.and_then(|row| row.get(index)).or_else(listed).unwrap_or_default();
            let rows = if sheet.set_aside.contains(&index) { &[] } else { rows };
            Column::new(index, name, rows)
        })
        .collect();

    let names: Vec<String> = columns.iter().map(|column| column.name.to_owned()).collect();
    let labels: Vec<String> = columns.iter().map(Column::label).collect();
    let choose = |flag, wanted: &str| headings::choose(flag, wanted, &names, &labels);
    let clue = match options.clue_column.as_deref() {
        Some("none") => Some(None),
        wanted => wanted.map(|wanted| choose("--clue-column", wanted).map(Some)).transpose()?,
    };
    let word = match &options.column {
        Some(wanted) => choose("--column", wanted)?,
        None => word_column(&columns, clue.flatten(), options.lang, &labels, doubts),
    };
    let clue = clue.unwrap_or_else(|| clue_column(&columns, word));

    reading.header = header.map(Row::line);
    reading.word_column = word + 1;
    reading.clue_column = clue.map(|index| index + 1);
    reading.columns = labels;
    Ok(Layout { titles, body, word, clue, width: named.unwrap_or(ends[(ends.len() - 1) / 2]) })
}

/// What a column looks like, from a sample of the rows.
struct Column<'a> {
    index: usize,
    name: &'a str,
    first: Option<&'a str>,
    /// The different cells that are words of two letters or more.
    words: usize,
    /// Whether it is mostly text, and varied: not numbers, nor a few categories.
    varied: bool,
    /// Whether most of its cells run to more than three words.
    sentences: bool,
}

impl<'a> Column<'a> {
    fn new(index: usize, name: &'a str, rows: &[Row<'a>]) -> Self {
        let cells: Vec<&str> = rows.iter().filter_map(|row| row.get(index)).collect();
        let texts = cells.iter().copied().filter(|cell| cell.contains(char::is_alphabetic));
        let (text_cells, texts): (usize, HashSet<&str>) = (texts.clone().count(), texts.collect());
        let long = cells.iter().filter(|cell| cell.split_whitespace().nth(3).is_some()).count();
        Self {
            index,
            name,
            first: cells.first().copied(),
            words: texts
                .iter()
                .filter(|cell| cell.chars().nth(1).is_some() && is_word(cell))
                .count(),
            varied: text_cells * 2 >= cells.len()
                && texts.len() * 2 > text_cells
                && !headings::names_neither(name),
            sentences: long * 2 > cells.len(),
        }
    }

    fn label(&self) -> String {
        tidy::excerpt(Some(self.name).filter(|name| !name.is_empty()).or(self.first).unwrap_or(""))
    }
}

fn word_column(
    columns: &[Column],
    clue: Option<usize>,
    lang: Option<Language>,
    labels: &[String],
    doubts: &mut Vec<Doubt>,
) -> usize {
    let free = || columns.iter().filter(|column| Some(column.index) != clue);
    let by_language = |c: &&Column| lang.is_some_and(|lang| headings::names_language(c.name, lang));
    let named = free().find(|c| headings::names_words(c.name)).or_else(|| free().find(by_language));
    if let Some(column) = named {
        return column.index;
    }
    let unnamed =
        || free().filter(|c| !headings::names_clues(c.name) && !headings::names_neither(c.name));
    let most = unnamed().map(|column| column.words).max().unwrap_or(0);
    let wordy = || unnamed().filter(|column| column.words > 0 && column.words * 4 >= most);
    let mut likely: Vec<&Column> = wordy().filter(|c| c.varied && !c.sentences).collect();
    if likely.is_empty() {
        likely.extend(wordy().next().or_else(|| free().find(|column| column.first.is_some())));
    }
    let Some(&taken) = likely.first() else { return 0 };
    // Two bare columns are a word and its clue, as on a flashcard, unless the first is passed over.
    let passed_over = unnamed().find(|column| column.varied && column.index < taken.index);
    likely.extend(passed_over);
    if passed_over.is_some() || likely.len() > if taken.name.is_empty() { 2 } else { 1 } {
        let describe = |column: &&Column| headings::describe(column.index, labels);
        doubts.push(Doubt::Column {
            taken: describe(&taken),
            others: likely.iter().map(describe).collect(),
        });
    }
    taken.index
}

fn clue_column(columns: &[Column], word: usize) -> Option<usize> {
    let (before, after) = columns.split_at(word.min(columns.len()));
    let others = || after.iter().skip(1).chain(before.iter().rev());
    let named = others().find(|column| headings::names_clues(column.name));
    // With nothing else beside the words, even a repeated "animal" is their clue.
    let lone = || after.get(1).filter(|column| column.name.is_empty() && column.words > 0);
    named.or_else(|| others().find(|column| column.varied)).or_else(lone).map(|column| column.index)
}
