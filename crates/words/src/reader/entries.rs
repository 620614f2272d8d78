//! Checking each row: it becomes a word, or is skipped for a stated reason.

use super::{
    MAX_ENTRIES, Options, ReadError,
    cell_rows::{CellRows, Flag, Row},
    layout::Layout,
    tidy,
};
use crate::{Entry, Reason, Skipped};
use letrado_rules::{Language, Word, WordError};
use std::collections::HashMap;

pub fn collect(
    sheet: &CellRows,
    layout: &Layout,
    separator: Option<char>,
    options: &Options,
) -> Result<(Vec<Entry>, Vec<Skipped>), ReadError> {
    if sheet.rows().len() - layout.body > MAX_ENTRIES {
        return Err(ReadError::TooMany);
    }
    let skip = |row: Row, text, reason| Skipped { line: row.line(), text, reason };
    let titles = sheet.rows().take(layout.titles);
    let mut skipped: Vec<Skipped> =
        titles.map(|row| skip(row, row.excerpt(), Reason::Title)).collect();
    let mut entries = Vec::new();
    // By capitals, not by key: avó and avô are two words.
    let mut seen: HashMap<String, usize> = HashMap::new();
    for row in sheet.rows().skip(layout.body) {
        let cell = row.get(layout.word);
        let word = check(row, cell, options).and_then(|word| match seen.get(&word.capitals()) {
            Some(&line) => Err(Reason::Duplicate { line }),
            None => Ok(word),
        });
        match word {
            Ok(word) => {
                seen.insert(word.capitals(), row.line());
                entries.push(Entry {
                    word: word.spelling().into(),
                    clue: clue(row, layout, separator),
                });
            }
            Err(reason) => {
                skipped.push(skip(row, cell.map_or_else(|| row.excerpt(), tidy::excerpt), reason))
            }
        }
    }
    if entries.is_empty() {
        let Skipped { line, text, reason } = skipped.swap_remove(layout.titles);
        return Err(ReadError::NoWords { line, text, reason });
    }
    Ok((entries, skipped))
}

fn check(row: Row, cell: Option<&str>, options: &Options) -> Result<Word, Reason> {
    if row.is(Flag::Inactive) {
        return Err(Reason::Inactive);
    }
    if row.is(Flag::Heading) {
        return Err(Reason::Title);
    }
    let text = tidy::word(cell.unwrap_or_default());
    Word::new(&text, options.lang.unwrap_or(Language::ENGLISH)).map_err(|error| match error {
        WordError::NotALetter(c) => Reason::NotALetter { character: tidy::excerpt(&c.to_string()) },
        WordError::TooLong => Reason::TooLong,
        _ => Reason::NoWord,
    })
}

fn clue(row: Row, layout: &Layout, separator: Option<char>) -> Option<String> {
    let column = layout.clue?;
    let mut text = row.get(column)?.to_owned();
    // Cells past the last column are the rest of a clue that was typed without quotes.
    if let Some(separator) =
        separator.filter(|_| column + 1 >= layout.width && column > layout.word)
    {
        for (_, rest) in row.cells().filter(|&(at, _)| at > column) {
            text.push(separator);
            text.extend([" ", rest]);
        }
    }
    Some(tidy::clue(&text)).filter(|clue| !clue.is_empty())
}
