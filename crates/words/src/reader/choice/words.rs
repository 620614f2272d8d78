//! How likely a column is to hold the words.

use crate::reader::{
    headings::Role,
    languages::Letters,
    profile::{self, Column, SampleRow, has_forms_of},
    tidy,
    weights::{length, points, share, words},
};

/// Scores each column as the column of the words.
pub fn scores(
    columns: &[&Column],
    rows: &[SampleRow],
    is_typed: bool,
    letters: Option<Letters>,
) -> Vec<(usize, f32)> {
    let is_text = |column: &&&Column| {
        column.filled() * column.share(|cell| cell.is_word) > share::FEW
            && column.repetition() < share::HALF
            && column.heading.role < Some(Role::Category)
    };
    let texts = Vec::from_iter(columns.iter().filter(is_text));
    let is_flashcard = texts.len() == 2 && texts.iter().all(|column| column.name.is_empty());
    // A definition has more common words than the term that it defines, so it always fits the
    // language better. That is no sign that it is the word.
    let is_defined = is_flashcard && is_typed && defines(texts[1], texts[0], letters);
    let has_answers =
        is_flashcard && is_typed && is_in_capitals(texts[0]) != is_in_capitals(texts[1]);
    let score = |column: &&Column| {
        let is_first = texts.first().is_some_and(|first| first.index == column.index);
        let place = points(&[(is_first, words::FIRST), (is_first && is_flashcard, words::FIRST)])
            + words::EACH_STEP_RIGHT * column.index as f32;
        let is_a_form =
            texts.len() > 2 && !is_first && has_forms_of(column.index, texts[0].index, rows);
        let signs = [
            (has_answers && is_in_capitals(column), words::IN_CAPITALS),
            (is_a_form && column.name.is_empty(), words::FORMS_OF_THE_FIRST),
        ];
        let content = points(&signs) + by_content(column, letters.filter(|_| !is_defined));
        (column.index, place + by_name(column, letters) + content)
    };
    columns.iter().map(score).collect()
}

fn is_in_capitals(column: &Column) -> bool {
    column.share(|cell| tidy::is_in_capitals(cell.text)) >= share::NEARLY_ALL
}

/// Whether `clues` seem to be the definitions of `words`, or the names of their formulas.
fn defines(clues: &Column, words: &Column, letters: Option<Letters>) -> bool {
    let length = |column: &Column| {
        let words = column.cells.iter().map(|cell| tidy::word_count(cell.text));
        words.sum::<usize>() as f32 / column.cells.len().max(1) as f32
    };
    let is_foreign = letters.is_some_and(|one| !profile::could_be(&words.cells, one.language));
    let is_longer = length(clues) >= length(words) + 1.0;
    let are_formulas = words.share(|cell| cell.is_code()) >= share::HALF;
    are_formulas || (is_longer && (!is_foreign || length(clues) > length::TERM as f32))
}

fn by_name(column: &Column, letters: Option<Letters>) -> f32 {
    let by_role = match column.heading.role {
        None => 0.0,
        Some(Role::Words) => words::NAMED_WORDS,
        Some(Role::Clues) => words::NAMED_CLUES,
        Some(_) => words::NAMED_OTHERWISE,
    };
    let by_language = match column.heading.language.zip(letters) {
        Some((named, letters)) if named == letters.language => words::NAMED_THE_LANGUAGE,
        Some(_) => words::NAMED_ANOTHER_LANGUAGE,
        None => 0.0,
    };
    let is_beside_the_words = column.heading.role > Some(Role::Clues);
    column.filled().sqrt() * (by_role + if is_beside_the_words { 0.0 } else { by_language })
}

fn by_content(column: &Column, letters: Option<Letters>) -> f32 {
    let fit = letters.map_or(0.0, |letters| profile::fit(&column.cells, letters));
    // Few cells reveal their language, so the square root gives most weight to the first that do.
    let fit = fit.signum() * fit.abs().sqrt();
    // Some cells that cannot be played are to be expected.
    let playable = (column.share(|cell| cell.is_word) / share::MOST).min(1.0);
    let are_codes = column.share(|cell| cell.is_code()) >= share::NEARLY_ALL;
    words::PLAYABLE * playable
        + words::LANGUAGE * fit
        + words::SENTENCES * column.share(|cell| cell.words() > length::ENTRY)
        + words::QUESTIONS * column.share(|cell| cell.text.ends_with('?'))
        + words::PRONUNCIATION * column.share(|cell| cell.is_pronunciation())
        + points(&[(are_codes, words::ALL_CODES)])
        + words::REPETITION * column.repetition()
        + words::GAPS * (1.0 - column.filled())
}
