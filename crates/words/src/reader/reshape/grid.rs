//! A table in which every cell is a word: rows of words between commas, or a column for each
//! category.

use crate::reader::{
    Layout, ReadError,
    blocks::{Block, Blocks, Style},
    headings,
    languages::is_article,
    notation,
    profile::{self, Column, SampleRow},
    series, tidy,
    weights::{self, CLOSE, grid, length, share},
};

/// The words of a list that is written in a table's only row. The row must have three or more short
/// cells, or else be a run of words between spaces that is not a sentence.
pub fn single_row(table: &Blocks) -> Option<Result<Blocks, ReadError>> {
    let row = table.entries().next().filter(|_| table.entries().nth(1).is_none())?;
    let is_short = |cell| tidy::word_count(cell) <= length::ENTRY && !tidy::is_numeric(cell);
    if row.cells().len() > 2 && headings::known(row) < 2 && row.texts().all(is_short) {
        return Some(cell_by_cell(table, Layout::Words));
    }
    let count = words_of(row).take(length::RUN).count();
    let is_spaced_out = row.texts().all(|cell| !cell.contains(' ') || cell.contains("  "));
    let is_bare = count > length::ENTRY
        && ((row.is_lone() && table.iter().len() == 1) || is_spaced_out)
        && !words_of(row).any(is_article);
    let is_run = is_bare || tidy::word_count(row.first()) >= length::RUN;
    (is_run && !row.first().contains(['.', ',', '?', '!'])).then(|| word_by_word(table))
}

fn words_of(row: Block<'_>) -> impl Iterator<Item = &str> {
    row.texts().flat_map(str::split_whitespace)
}

fn word_by_word(table: &Blocks) -> Result<Blocks, ReadError> {
    let mut list = Blocks::default();
    for row in table.iter() {
        match row.may_be_entry() {
            true => words_of(row)
                .try_for_each(|word| list.push_row(row.line(), &[word], Style::Plain))?,
            false => list.copy(row)?,
        }
    }
    Ok(list)
}

/// Whether the cells would be plain words or categories, and the points for reading them so.
pub fn likeliest(table: &Blocks, wanted: Option<Layout>) -> (Layout, f32) {
    let sample = profile::sample(table.entries().skip_while(|row| row.is_lone()));
    let Some((top, below)) = sample.split_first() else { return (Layout::Words, -CLOSE) };
    let has_header = is_header(top, below);
    let layout = match wanted {
        Some(layout @ (Layout::Words | Layout::Groups)) => layout,
        _ if has_header => Layout::Groups,
        _ => Layout::Words,
    };
    let body = if has_header { below } else { &sample };
    let mut columns = profile::columns(body);
    columns.retain(|column| column.share(|cell| cell.is_number()) < share::HALF);
    if headings::known(top.row) > 0 && !top.row.texts().all(headings::is_a_title)
        || !are_all_words(&columns, body, has_header)
    {
        return (layout, -CLOSE);
    }
    let widths = Vec::from_iter(body.iter().map(|row| row.cells.len()));
    let has_clue_mark = table.is_typed && table.delimiter.is_none();
    let is_typed = matches!(table.delimiter, Some(',' | ';')) && table.is_spaced;
    let signs = [
        (profile::share_a_language(&columns), grid::ONE_LANGUAGE),
        (columns.len() == 2, grid::TWO_COLUMNS),
        (columns.len() == 2 && has_clue_mark, grid::TWO_COLUMNS),
        (columns.len() > 3, grid::MANY_COLUMNS),
        (is_typed && columns.len() > 2, grid::TYPED_WITH_COMMAS),
        (columns.len() > 2 && widths.iter().any(|&width| width != widths[0]), grid::UNEVEN_ROWS),
        (has_header && tidy::most(top.row.texts(), headings::is_plural), grid::PLURAL_HEADER),
        (are_forms(body), grid::FORMS_OF_ONE_WORD),
    ];
    (layout, grid::START + weights::points(&signs))
}

/// Whether the columns are alike: short words that seldom repeat, with no sign of two languages.
fn are_all_words(columns: &[Column], rows: &[SampleRow], has_header: bool) -> bool {
    let is_words = |column: &Column| {
        let is_word = column.share(|cell| {
            cell.is_word
                && tidy::word_count(cell.text) <= length::ENTRY
                && !cell.is_pronunciation()
                && !cell.text.contains([',', ';'])
                && !cell.is_code()
                && !notation::is_label(cell.text)
        });
        is_word > share::HALF && column.repetition() < share::FEW
    };
    let is_translated =
        |other: &Column| profile::differ_in_language(&columns[0].cells, &other.cells);
    let capitals =
        Vec::from_iter(columns.iter().map(|column| column.share(|cell| cell.is_capitalised())));
    columns.len() > 1
        && (has_header || capitals.iter().all(|other| (other - capitals[0]).abs() <= share::HALF))
        && tidy::most(rows, |row| row.cells.len() > 1)
        && columns.iter().all(is_words)
        && !columns[1..].iter().any(is_translated)
}

fn is_header(top: &SampleRow, below: &[SampleRow]) -> bool {
    let cells = || below.iter().flat_map(|row| &row.cells).map(|(_, cell)| cell);
    let names = || top.cells.iter().map(|(_, cell)| cell);
    let is_over_lower_case = names().all(|name| name.is_capitalised())
        && tidy::nearly_all(cells(), |cell| cell.is_lower());
    let is_over_singulars = names().all(|name| headings::is_plural(name.text))
        && tidy::share(cells(), |cell| headings::is_plural(cell.text)) < share::FEW;
    let is_marked = top.row.is(Style::Header) && !tidy::is_lower(top.row.first());
    let are_titles = top.row.texts().all(headings::is_a_title);
    !below.is_empty() && (is_marked || is_over_lower_case || is_over_singulars || are_titles)
}

/// Whether the cells of a row start with one letter, which changes from row to row.
fn are_forms(rows: &[SampleRow]) -> bool {
    let is_form = |a: &SampleRow, from: usize, b: &SampleRow, to: usize| {
        let cells = a.cells.get(from).zip(b.cells.get(to));
        cells.is_some_and(|((_, word), (_, other))| {
            notation::could_be_a_form(other.text, &word.form)
        })
    };
    tidy::share(rows, |row| is_form(row, 0, row, 1)) >= share::MOST
        && !tidy::most(rows.windows(2), |pair| is_form(&pair[0], 1, &pair[1], 0))
}

/// A row for each cell. For `Layout::Groups`, its clue is the first cell of its column.
pub fn cell_by_cell(table: &Blocks, layout: Layout) -> Result<Blocks, ReadError> {
    let mut words = Blocks::default();
    let mut header: Option<Block> = None;
    let is_in_rows = |row: &Block| !row.is_lone();
    let first = table.entries().find(is_in_rows).map_or(0, Block::line);
    for row in table.iter() {
        let is_phrase = tidy::word_count(row.first()) > length::ENTRY;
        if !row.may_be_entry() {
            words.copy(row)?;
        } else if row.is_lone() && (row.line() < first || is_phrase) {
            words.copy_as(row, Style::TITLE)?;
        } else if layout == Layout::Groups && (header.is_none() || row.is(Style::Header)) {
            header = Some(row);
            push_unused_names(row, &mut words)?;
        } else {
            push_words(row, header, &mut words)?;
        }
    }
    words.names = header.map(|_| vec!["word".into(), "clue".into()]);
    Ok(words)
}

/// Keeps the names that will be no word's clue: titles such as `Week 3`, and those of empty columns.
fn push_unused_names(header: Block, words: &mut Blocks) -> Result<(), ReadError> {
    let below = header.below().filter(|row| row.may_be_entry() && !row.is(Style::Header));
    for (column, name) in header.cells() {
        let is_used =
            column < profile::MAX_COLUMNS && below.is_some_and(|row| row.get(column).is_some());
        if headings::is_a_title(name) || !is_used {
            words.push_row(header.line(), &[name], Style::TITLE)?;
        }
    }
    Ok(())
}

fn push_words(row: Block, header: Option<Block>, words: &mut Blocks) -> Result<(), ReadError> {
    let last = row.cells().len() - 1;
    for (index, (column, cell)) in row.cells().enumerate() {
        let name = header.filter(|_| column < profile::MAX_COLUMNS).and_then(|row| row.get(column));
        let clue = name.filter(|name| !headings::is_a_title(name)).unwrap_or_default();
        let is_last = index == last && header.is_none();
        // Only the last cell may be two words with an `and` between them.
        let items =
            if is_last || cell.contains(',') { series::items(cell).collect() } else { vec![cell] };
        items
            .into_iter()
            .try_for_each(|item| words.push_row(row.line(), &[item, clue], Style::Plain))?;
    }
    Ok(())
}
