//! Finding the titles and the header at the top of a table. A row's points say how much likelier it
//! is to be a title or a header than an entry.

use super::{CLOSE, is_named_by, points, ranked};
use crate::{
    Doubt,
    reader::{
        Options,
        cell_rows::{Flag, TOP_ROWS},
        headings::{self, Heading, Role},
        profile::{Cell, Column, SampleRow},
        tidy,
    },
};

/// The points for a header that the user's options ask for, which outweigh all other evidence.
const GIVEN: f32 = 100.0;

/// What stands above the entries: some titles, and then perhaps a header.
#[derive(Clone, Copy, Default)]
pub struct Top {
    pub header: Option<usize>,
    pub body: usize,
}

pub fn choose(rows: &[SampleRow], options: &Options, doubts: &mut Vec<Doubt>) -> Top {
    if options.header == Some(false) {
        return Top::default();
    }
    let mut candidates = Vec::new();
    let mut above = 0.0;
    for (index, row) in rows.iter().enumerate().take(TOP_ROWS) {
        let below = &rows[index + 1..];
        let given =
            points(&[(options.header == Some(true), GIVEN), (is_named_by(row, options), GIVEN)]);
        candidates.push((Top { header: None, body: index }, above));
        candidates.push((
            Top { header: Some(index), body: index + 1 },
            above + given + as_header(row, below),
        ));
        above += as_title(row, below);
    }
    let ranked = ranked(candidates);
    let Some(&(best, lead)) = ranked.first() else { return Top::default() };
    let mut close = ranked.iter().filter(|(_, points)| lead - points < CLOSE).map(|(top, _)| top);
    let describe = |index: usize| (rows[index].row.line(), rows[index].row.excerpt());
    match best.header {
        Some(index) if close.any(|other| other.body <= index) => {
            let (line, text) = describe(index);
            doubts.push(Doubt::Header { line, text });
        }
        None if close
            .any(|other| other.header == Some(best.body) || is_lone_title(other, best, rows)) =>
        {
            let (line, text) = describe(best.body);
            doubts.push(Doubt::FirstRow { line, text });
        }
        _ => {}
    }
    best
}

/// Whether `other` differs from `best` in taking one more row, of one word, for a title.
fn is_lone_title(other: &Top, best: Top, rows: &[SampleRow]) -> bool {
    let is_one_word = matches!(&rows[best.body].cells[..], [(_, cell)] if cell.is_word);
    is_one_word && other.header.is_none() && other.body == best.body + 1
}

fn as_header(row: &SampleRow, below: &[SampleRow]) -> f32 {
    if let [(_, only)] = &row.cells[..] {
        let is_list = tidy::most(below, |row| row.cells.len() == 1) || below.is_empty();
        return if is_list && headings::heads_a_list(only.text) { 0.5 } else { -2.0 };
    }
    let headings = Vec::from_iter(row.cells.iter().map(|(_, cell)| Heading::of(cell.text)));
    let known = Vec::from_iter(headings.iter().filter(|heading| heading.is_whole));
    let partly_known =
        headings.iter().filter(|heading| heading.says_something()).count() - known.len();
    // Headings of different kinds suggest a header: `word, palavra` could be an entry, but
    // `word, meaning` could hardly be one.
    let differ = known.iter().any(|heading| *heading != known[0]);
    let is_sides = |role| known.iter().any(|heading| heading.role == Some(role));

    let columns = Vec::from_iter(
        row.cells.iter().map(|(index, cell)| (cell, Column::new(*index, "", below))),
    );
    let any =
        |test: fn(&Cell, &Column) -> bool| columns.iter().any(|(cell, column)| test(cell, column));
    let is_capitalised = row.cells.iter().all(|(_, cell)| cell.is_capitalised());
    let is_over_lower_case = below.len() > 1
        && columns.iter().all(|(_, column)| column.share(|cell| !cell.is_capitalised()) >= 0.8)
        && any(|_, column| column.share(|cell| cell.is_lower()) >= 0.8);
    let signs = [
        (differ, 2.0),
        (is_sides(Role::Words) && is_sides(Role::Clues), 1.0),
        (is_capitalised && !known.is_empty(), 0.75),
        (is_capitalised && is_over_lower_case, 2.5),
        (any(is_over_numbers), 3.0),
        (any(is_over_another_script), 2.5),
        (any(|cell, _| cell.text.contains('_') && !cell.text.contains(' ')), 1.0),
        (row.row.is(Flag::Header) && !tidy::is_lower(row.row.first()), 2.5),
        (row.row.is(Flag::Listed), -3.0),
        (headings::starts_a_section(row.row.first()), -8.0),
        (any(|cell, _| cell.is_number() || cell.text.split_whitespace().count() > 5), -3.0),
    ];
    -2.0 + (1.5 * known.len() as f32 + 0.6 * partly_known as f32).min(6.0) + points(&signs)
}

fn is_over_numbers(cell: &Cell, column: &Column) -> bool {
    let is_enough = column.filled() > 0.5 && (column.index == 0 || column.cells.len() > 2);
    is_enough && !cell.is_number() && column.share(|cell| cell.is_number()) == 1.0
}

fn is_over_another_script(cell: &Cell, column: &Column) -> bool {
    let differs = |other: &Cell| other.script.is_some() && other.script != cell.script;
    column.cells.len() > 2 && cell.script.is_some() && column.share(differs) > 0.9
}

fn as_title(row: &SampleRow, below: &[SampleRow]) -> f32 {
    let Some((index, first)) = row.cells.first() else { return 0.0 };
    let column = Column::new(*index, "", below);
    let is_section = headings::starts_a_section(first.text)
        && column.share(|cell| headings::starts_a_section(cell.text)) < 0.5;
    if is_section || row.row.is(Flag::Heading) {
        return 1.0;
    }
    let is_unlisted =
        !row.row.is(Flag::Listed) && tidy::most(below, |row| row.row.is(Flag::Listed));
    if row.cells.len() > 1 {
        // A title can have several cells, as in `Name: ____` or `Class, 5A`.
        let has_no_word = row.cells.iter().any(|(_, cell)| !cell.is_word);
        let signs = [(!first.is_lower(), 1.5), (has_no_word, 0.5), (is_unlisted, 1.25)];
        return -2.5 + points(&signs) + points(&[(row.row.is(Flag::Listed), -2.0)]);
    }
    if !first.is_word {
        // This row is skipped and reported whether it is a title or an entry. It costs no points,
        // so that it cannot hide a header below it.
        return 0.0;
    }
    let is_enough = below.len() > 1;
    let has_gap = below.first().is_some_and(|next| next.row.follows_gap());
    let signs = [
        (is_enough && tidy::share(below, |row| row.cells.len() > 1) >= 0.6, 1.75),
        (is_enough && has_gap && !has_many_gaps(below), 1.75),
        (is_enough && is_unlisted, 1.75),
        (is_enough && first.is_capitalised() && column.share(|cell| cell.is_lower()) >= 0.6, 1.2),
        (is_enough && first.words() > 1 && column.share(|cell| cell.words() == 1) >= 0.7, 0.8),
        (first.words() > 1 && headings::mentions_a_list(first.text), 1.5),
        (below.first().is_some_and(|next| headings::known(next.row) > 1), 1.0),
        (is_in_capitals(first.text) && has_titles_in_capitals(below), 2.0),
        (first.is_lower() && !has_gap, -1.0),
        (row.row.is(Flag::Listed), -2.0),
    ];
    -2.5 + points(&signs)
}

/// Whether groups of words in lower case stand under lines in capitals.
pub fn has_titles_in_capitals(rows: &[SampleRow]) -> bool {
    tidy::share(rows, |row| tidy::is_lower(row.row.first())) >= 0.6
        && !has_many_gaps(rows)
        && rows.iter().any(|row| row.row.follows_gap() && is_in_capitals(row.row.first()))
}

pub fn is_in_capitals(text: &str) -> bool {
    text.contains(char::is_uppercase) && !text.contains(char::is_lowercase)
}

pub fn has_many_gaps(rows: &[SampleRow]) -> bool {
    tidy::share(rows.iter().skip(1), |row| row.row.follows_gap()) >= 0.25
}
