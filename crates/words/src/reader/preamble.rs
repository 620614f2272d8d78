//! Finding the title and the header at the top of a sheet.

use super::{
    Options,
    cell_rows::{Flag, PREAMBLE, Row},
    headings,
    layout::MAX_COLUMNS,
    tidy::{self, is_word},
};
use crate::Doubt;

/// How many rows are a title, and the header that follows them.
pub fn find<'a>(
    rows: &[Row<'a>],
    options: &Options,
    doubts: &mut Vec<Doubt>,
) -> (usize, Option<Row<'a>>) {
    if options.header == Some(false) {
        return (0, None);
    }
    let named = |row: &Row| {
        let wanted = [&options.column, &options.clue_column].into_iter().flatten();
        let mut wanted = wanted.filter(|name| !tidy::is_numeric(name) && *name != "none");
        wanted.any(|name| row.cells().take(MAX_COLUMNS).any(|(_, cell)| headings::same(cell, name)))
    };
    // `word,palavra` further down a list is an entry, so there it takes both kinds of heading.
    let names_columns = |row: &Row| {
        let has = |test: fn(&str) -> bool| row.cells().take(MAX_COLUMNS).any(|(_, c)| test(c));
        named(row) || (has(headings::names_words) && has(headings::names_clues))
    };
    // Even `word,meaning` is an entry below others like it.
    let entry = |row: &Row| row.cells().len() > 1 && row.cells().all(|(_, c)| tidy::is_lower(c));
    let among_entries =
        |index: usize| index > 1 && !named(&rows[index]) && rows[..=index].iter().all(entry);
    if let Some(index) =
        rows.iter().take(PREAMBLE).position(names_columns).filter(|&i| !among_entries(i))
    {
        return (index, Some(rows[index]));
    }
    // A worksheet: `Name: ____` and the like, a gap, and then the numbered words.
    let start = rows.iter().take(PREAMBLE).position(|row| row.is(Flag::Listed)).unwrap_or(0);
    let (top, list) = rows.split_at(start);
    if list.len() > top.len()
        && top.last().is_some_and(|last| list[0].line() > last.line() + 1)
        && !top.iter().any(|row| row.cells().next().is_some_and(|(_, c)| tidy::is_lower(c)))
        && options.header.is_none()
        && list.iter().all(|row| row.is(Flag::Listed))
    {
        return (start, None);
    }

    let titles = (0..rows.len().min(PREAMBLE)).take_while(|&i| is_title(&rows[i..])).count();
    let [first, rest @ ..] = &rows[titles..] else { return (0, None) };
    let under = |column| rest.iter().filter_map(move |row| row.get(column));
    let mut cells = first.cells().take(MAX_COLUMNS);
    let short = cells.clone().all(|(_, cell)| cell.split_whitespace().count() <= 3);
    let over_numbers = |(column, cell): (usize, &str)| {
        let numbers = under(column).count() * 2 > rest.len() && under(column).all(tidy::is_numeric);
        numbers && !tidy::is_numeric(cell)
    };
    let numbered =
        cells.clone().take(if rest.len() > 2 { MAX_COLUMNS } else { 1 }).any(over_numbers);
    let known = headings::known(*first);
    let could_be_entry = cells.clone().all(|(_, cell)| headings::names_words(cell));
    let several = cells.len() > 1 && short;
    if options.header == Some(true)
        || (several && !rest.is_empty() && (numbered || (known > 1 && !could_be_entry)))
    {
        return (titles, Some(*first));
    }
    let looks_like_header = if several {
        let capitalised = cells.clone().all(|(_, cell)| cell.starts_with(char::is_uppercase));
        let lower_case_below = cells.all(|(column, _)| nearly_all(under(column), tidy::is_lower));
        known > 1 || (capitalised && (known == 1 || (lower_case_below && rest.len() > 1)))
    } else {
        cells.all(|(_, cell)| headings::heads_a_list(cell))
    };
    if looks_like_header && !rest.is_empty() {
        doubts.push(Doubt::Header { line: first.line(), text: first.excerpt() });
        return (titles, Some(*first));
    }
    (titles, None)
}

/// Whether the first row is a title. One sign alone could be a word that lacks its clue, or a
/// name among nouns, so it takes two, of which one is in the file's shape.
fn is_title(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let Some((column, text)) = first.cells().next() else { return false };
    if rest.len() < 2 || !is_word(text) {
        // What is no word gets reported anyway, unless it hides a header.
        return rest.first().is_some_and(|next| headings::known(*next) > 0)
            && !tidy::is_numeric(text);
    }
    let below = || rest.iter().filter_map(|row| row.get(column));
    let words = |cell: &str| cell.split_whitespace().count();
    let gaps = rest.windows(2).filter(|pair| pair[1].line() > pair[0].line() + 1).count();
    let shape = [
        first.cells().len() == 1 && nearly_all(rest[1..].iter(), |row| row.cells().len() > 1),
        rest[0].line() > first.line() + 1 && gaps * 4 < rest.len(),
        first.cells().len() == 1 && nearly_all(rest[1..].iter(), |row| row.is(Flag::Listed)),
    ];
    let wording = [
        !tidy::is_lower(text) && nearly_all(below().skip(1), tidy::is_lower),
        words(text) > 1 && nearly_all(below(), |cell| words(cell) == 1),
        headings::known(rest[0]) > 0,
    ];
    let count = |signs: &[bool]| signs.iter().filter(|&&sign| sign).count();
    let alone = first.cells().len() == 1 && !first.is(Flag::Listed);
    alone && count(&shape) > 0 && count(&shape) + count(&wording) > 1
}

fn nearly_all<T>(items: impl Iterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let (passed, all) =
        items.fold((0, 0), |(passed, all), item| (passed + usize::from(test(item)), all + 1));
    all > 0 && passed * 5 >= all * 4
}
