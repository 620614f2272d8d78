//! Finding the titles and the header at the top of a table. A row's points say how much likelier it
//! is to be a title or a header than an entry.

use super::{is_named_by, ranked, titles};
use crate::{
    Doubt,
    reader::{
        Options,
        blocks::{Style, TOP_ROWS},
        headings::{self, Heading, Role},
        profile::{Cell, Column, SampleRow},
        tidy::{self, is_in_capitals},
        weights::{CLOSE, header, length, points, share, title},
    },
};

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
        let is_asked_for = options.header == Some(true);
        let given =
            points(&[(is_asked_for, header::GIVEN), (is_named_by(row, options), header::GIVEN)]);
        let height = 1 + usize::from(has_second_row(row, below));
        candidates.push((Top { header: None, body: index }, above));
        candidates.push((
            Top { header: Some(index), body: index + height },
            above + given + as_header(row, &rows[index + height..]),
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

/// Whether a header goes on in the next row, as `Singular | Plural` does under `German`.
fn has_second_row(row: &SampleRow, below: &[SampleRow]) -> bool {
    below.first().is_some_and(|next| {
        let is_named =
            headings::known(next.row) > 1 && tidy::most(&next.cells, |(_, cell)| !cell.is_lower());
        let spans_columns =
            row.cells.len() > 1 && next.cells.iter().any(|(at, _)| row.get(*at).is_none());
        spans_columns && (is_named || next.row.is(Style::Header))
    })
}

fn as_header(row: &SampleRow, below: &[SampleRow]) -> f32 {
    if row.row.texts().any(tidy::has_a_blank) {
        return header::START + header::NUMBER_OR_SENTENCE;
    }
    if let [(_, only)] = &row.cells[..] {
        let is_list = tidy::most(below, |row| row.cells.len() == 1) || below.is_empty();
        return header::START
            + points(&[(is_list && headings::heads_a_list(only.text), header::HEADS_A_LIST)]);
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
        && columns
            .iter()
            .all(|(_, column)| column.share(|cell| !cell.is_capitalised()) >= share::NEARLY_ALL)
        && any(|_, column| column.share(|cell| cell.is_lower()) >= share::NEARLY_ALL);
    let signs = [
        (differ, header::NAMES_DIFFER),
        (is_sides(Role::Words) && is_sides(Role::Clues), header::NAMES_BOTH_SIDES),
        (is_capitalised && !known.is_empty(), header::CAPITAL_NAMES),
        (is_capitalised && is_over_lower_case, header::OVER_LOWER_CASE),
        (any(is_over_numbers), header::OVER_NUMBERS),
        (any(is_over_another_script), header::OVER_ANOTHER_SCRIPT),
        (any(|cell, _| cell.text.contains('_') && !cell.text.contains(' ')), header::UNDERSCORE),
        (row.row.is(Style::Header) && !tidy::is_lower(row.row.first()), header::MARKED),
        (row.row.is(Style::Item), header::LISTED),
        (headings::starts_a_section(row.row.first()), header::SECTION),
        (
            any(|cell, _| cell.is_number() || tidy::word_count(cell.text) >= length::TERM),
            header::NUMBER_OR_SENTENCE,
        ),
    ];
    let names =
        header::KNOWN_NAME * known.len() as f32 + header::PARTLY_KNOWN_NAME * partly_known as f32;
    header::START + names.min(header::MOST_FOR_NAMES) + points(&signs)
}

fn is_over_numbers(cell: &Cell, column: &Column) -> bool {
    let is_enough = column.filled() > share::HALF && (column.index == 0 || column.cells.len() > 2);
    is_enough && !cell.is_number() && column.share(|cell| cell.is_number()) == 1.0
}

fn is_over_another_script(cell: &Cell, column: &Column) -> bool {
    let differs = |other: &Cell| other.script.is_some() && other.script != cell.script;
    column.cells.len() > 2 && cell.script.is_some() && column.share(differs) > share::NEARLY_ALL
}

fn as_title(row: &SampleRow, below: &[SampleRow]) -> f32 {
    let Some((index, first)) = row.cells.first() else { return 0.0 };
    let column = Column::new(*index, "", below);
    let is_section = headings::starts_a_section(first.text)
        && column.share(|cell| headings::starts_a_section(cell.text)) < share::HALF;
    if is_section
        || titles::is_a_blank(row.row) && !tidy::most(below, |row| titles::is_a_blank(row.row))
    {
        return title::CERTAIN;
    }
    let is_unlisted = !row.row.is(Style::Item) && tidy::most(below, |row| row.row.is(Style::Item));
    let is_enough = below.len() > 1;
    let listing =
        [(is_enough && is_unlisted, title::UNLISTED), (row.row.is(Style::Item), title::LISTED)];
    let start = title::START + points(&listing);
    if row.cells.len() > 1 {
        // A title can have several cells, as in `Name: ____` or `Class, 5A`.
        let has_no_word = row.cells.iter().any(|(_, cell)| !cell.is_word);
        let signs = [
            (!first.is_lower(), title::CELLS_WITH_CAPITAL),
            (has_no_word, title::CELL_WITH_NO_WORD),
        ];
        return start + points(&signs);
    }
    if !first.is_word {
        // This row is skipped and reported whether it is a title or an entry. It costs no points,
        // so that it cannot hide a header below it.
        return 0.0;
    }
    let has_gap = below.first().is_some_and(|next| next.row.follows_gap());
    let signs = [
        (
            is_enough && tidy::share(below, |row| row.cells.len() > 1) > share::HALF,
            title::LACKS_A_CLUE,
        ),
        (is_enough && has_gap && !has_many_gaps(below), title::ABOVE_A_GAP),
        (row.row.is_bold() && !tidy::most(below, |row| row.row.is_bold()), title::BOLD),
        (
            is_enough
                && first.is_capitalised()
                && column.share(|cell| cell.is_lower()) > share::HALF,
            title::CAPITAL_OVER_LOWER_CASE,
        ),
        (
            is_enough && first.words() > 1 && column.share(|cell| cell.words() == 1) >= share::MOST,
            title::PHRASE_OVER_WORDS,
        ),
        (
            (first.words() > 1 || !first.is_lower()) && headings::mentions_a_list(first.text),
            title::MENTIONS_A_LIST,
        ),
        (below.first().is_some_and(|next| headings::known(next.row) > 1), title::ABOVE_THE_HEADER),
        (is_in_capitals(first.text) && has_titles_in_capitals(below), title::IN_CAPITALS),
        (
            row.row
                .below()
                .is_some_and(|next| !next.may_be_entry() || next.texts().any(tidy::has_a_blank))
                && first.words() > 1,
            title::ABOVE_A_TITLE,
        ),
        (first.is_lower() && !has_gap, title::LOWER_CASE),
    ];
    start + points(&signs)
}

/// Whether groups of words in lower case stand under lines in capitals.
pub fn has_titles_in_capitals(rows: &[SampleRow]) -> bool {
    tidy::share(rows, |row| tidy::is_lower(row.row.first())) > share::HALF
        && !has_many_gaps(rows)
        && rows.iter().any(|row| row.row.follows_gap() && is_in_capitals(row.row.first()))
}

pub fn has_many_gaps(rows: &[SampleRow]) -> bool {
    tidy::share(rows.iter().skip(1), |row| row.row.follows_gap()) > share::FEW
}
