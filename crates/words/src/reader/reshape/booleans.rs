//! Excel stores a typed `verdadeiro`, `vrai` or `true` as a Boolean, and forgets the language.

use crate::{
    Doubt,
    reader::{
        Options, ReadError,
        blocks::Blocks,
        profile::{self, BOOLEANS, Column, MAX_COLUMNS},
        weights::share,
    },
};
use letrado_languages::Headings;
use letrado_rules::Language;

/// Turns each Boolean back into a word, in the language of the other cells of its column.
pub fn spelled_out(
    table: Blocks,
    options: &Options,
    doubts: &mut Vec<Doubt>,
) -> Result<Blocks, ReadError> {
    if !table.has_booleans {
        return Ok(table);
    }
    let sample = profile::sample(table.iter());
    let words_of = |index| words_for(Column::new(index, "", &sample), options.lang);
    let words = Vec::from_iter((0..MAX_COLUMNS).map(words_of));
    let mut spelled = table.emptied();
    let mut first = None;
    for row in table.iter() {
        let spell = |(column, text): (usize, _)| {
            let value = BOOLEANS.iter().position(|&boolean| boolean == text);
            let pair: Option<[&str; 2]> = words.get(column).copied().flatten();
            let word = pair.zip(value).map(|(pair, value)| pair[value]);
            first = first.or(word.map(|word| (row.line(), word)));
            (column, word.unwrap_or(text))
        };
        spelled.push_cells(row.line(), row.cells().map(spell), row.look())?;
    }
    doubts.extend(first.map(|(line, word)| Doubt::Boolean { line, text: word.into() }));
    Ok(spelled)
}

/// `None` for a column of check boxes, which holds no words.
fn words_for(mut column: Column, lang: Option<Language>) -> Option<[&'static str; 2]> {
    if column.share(|cell| cell.is_boolean()) >= share::MOST {
        return None;
    }
    column.cells.retain(|cell| !cell.is_boolean());
    let lang = profile::likely_language(&column.cells, lang.unwrap_or(Language::ENGLISH));
    let headings = Headings::all().find(|(language, _)| *language == lang);
    let words = headings.and_then(|(_, headings)| headings.booleans.split_once(' '));
    Some(words.unwrap_or(("true", "false")).into())
}
