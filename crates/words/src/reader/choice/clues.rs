//! How likely a column is to hold the clues.

use crate::reader::{
    blocks::Blocks,
    headings::Role,
    languages::Letters,
    markers, notation,
    profile::{self, Column, SampleRow, has_forms_of},
    tidy,
    weights::{clues, points, share},
};

/// The points of a column, given the column of the words.
pub fn score(column: &Column, word: usize, rows: &[SampleRow], letters: Option<Letters>) -> f32 {
    if column.cells.is_empty() {
        return 0.0;
    }
    let language = column.heading.language;
    let is_translation = language.is_some() && language != letters.map(|letters| letters.language);
    let by_name = match column.heading.role {
        Some(Role::Clues) => clues::NAMED_CLUES,
        None | Some(Role::Words) if is_translation => clues::NAMED_ANOTHER_LANGUAGE,
        None | Some(Role::Words) => clues::UNNAMED,
        Some(Role::Category) => clues::NAMED_CATEGORY,
        Some(Role::Example) => clues::NAMED_EXAMPLE,
        Some(Role::Other) => return 0.0,
    };
    let pairs = rows.iter().filter_map(|row| row.get(word).zip(row.get(column.index)));
    let pairs = pairs.filter(|_| column.heading.role != Some(Role::Example));
    let shows_word = match has_forms_of(column.index, word, rows) {
        true => 1.0,
        false => tidy::share(pairs, |(word, clue)| notation::shows(clue.text, &word.form)),
    };
    let says_nothing = column.share(|cell| {
        cell.is_code()
            || !cell.text.contains(char::is_alphabetic)
            || cell.is_boolean()
            || cell.is_pronunciation()
            || notation::is_label(cell.text)
    });
    let fit = letters.map_or(0.0, |letters| profile::fit(&column.cells, letters));
    let looks = clues::IN_THE_WORDS_LANGUAGE * fit
        + clues::COMMON_WORDS * column.share(|cell| !cell.languages().is_empty())
        + clues::REPETITION * column.repetition()
        + clues::SHOWS_THE_WORD * shows_word
        + clues::SAYS_NOTHING * says_nothing
        + clues::EACH_STEP_AWAY * column.index.abs_diff(word) as f32
        + points(&[(column.index < word, clues::BEFORE_THE_WORDS)]);
    let filled = tidy::share(rows.iter().filter(|row| row.get(word).is_some()), |row| {
        row.get(column.index).is_some()
    });
    filled * (by_name + looks)
}

/// Whether a column of numbers holds clues: they were typed after the words, or the words name them.
/// Nobody numbers rows in tens, either.
pub fn has_meant_numbers(column: &Column, word: usize, rows: &[SampleRow], table: &Blocks) -> bool {
    let is_named = |row: &&SampleRow| {
        let number = row.get(column.index).and_then(|cell| cell.text.parse().ok());
        number
            .zip(row.get(word))
            .is_some_and(|(number, word)| markers::is_name_of(number, &word.form))
    };
    let is_typed_after = table.is_typed && table.delimiter.is_none() && column.index > word;
    let are_tens =
        column.index < word && column.share(|cell| cell.text.ends_with('0')) >= share::NEARLY_ALL;
    column.share(|cell| cell.is_number()) > share::HALF
        && (is_typed_after || are_tens || rows.iter().filter(is_named).count() > 1)
}
