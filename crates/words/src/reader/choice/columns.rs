//! The columns of the words and of the clues.

use super::{ranked, top};
use crate::{
    Doubt,
    reader::{
        Options, ReadError,
        blocks::Blocks,
        headings::{self, Role},
        languages::Letters,
        markers, notation,
        profile::{self, Cell, Column, SampleRow},
        tidy,
        weights::{CLOSE, clues, length, points, share, words},
    },
};

/// Chooses the column of the words, and the column of the clues if there is one.
pub fn choose(
    columns: &[Column],
    rows: &[SampleRow],
    table: &Blocks,
    options: &Options,
    doubts: &mut Vec<Doubt>,
) -> Result<(usize, Option<usize>), ReadError> {
    let names = Vec::from_iter(columns.iter().map(|column| column.name.to_owned()));
    let labels = Vec::from_iter(columns.iter().map(Column::label));
    let named = |flag, wanted: &str| headings::choose(flag, wanted, &names, &labels);
    let letters = options.lang.and_then(Letters::of);

    let given_clue = match options.clue_column.as_deref() {
        Some("none") => Some(None),
        wanted => wanted.map(|wanted| named("--clue-column", wanted).map(Some)).transpose()?,
    };
    let word = match &options.column {
        Some(wanted) => named("--column", wanted)?,
        None => {
            let free = columns.iter().filter(|column| Some(Some(column.index)) != given_clue);
            let ranked = ranked(as_words(&Vec::from_iter(free), rows, table.is_typed, letters));
            let close = close_ones(&ranked, CLOSE, &labels);
            doubts.extend(close.map(|(taken, others, second)| Doubt::Column {
                taken,
                others,
                second,
            }));
            ranked.first().map_or(0, |&(index, _)| index)
        }
    };
    if let Some(clue) = given_clue {
        return Ok((word, clue));
    }
    let others = columns.iter().filter(|column| column.index != word);
    let mut ranked =
        ranked(others.map(|column| (column.index, as_clues(column, word, rows, letters))));
    ranked.retain(|&(_, points)| points > 0.0);
    let numbers =
        || columns.iter().position(|column| are_meant_as_clues(column, word, rows, table));
    let clue = ranked.first().map(|&(index, _)| index).or_else(numbers);
    if clue.is_some_and(|index| columns[index].heading.role.is_none()) {
        let close = close_ones(&ranked, clues::CLOSE, &labels);
        doubts.extend(close.map(|(taken, others, second)| Doubt::ClueColumn {
            taken,
            others,
            second,
        }));
    }
    Ok((word, clue))
}

/// Whether a column of numbers holds clues: they were typed after the words, or the words name them.
/// Nobody numbers rows in tens, either.
fn are_meant_as_clues(column: &Column, word: usize, rows: &[SampleRow], table: &Blocks) -> bool {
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

/// Describes the best column, and all the columns within `margin` of it, itself included, and gives
/// the number of the second best. `None` if no other column is that close.
fn close_ones(
    ranked: &[(usize, f32)],
    margin: f32,
    labels: &[String],
) -> Option<(String, Vec<String>, usize)> {
    let &(best, lead) = ranked.first()?;
    let close = ranked.iter().filter(|(_, points)| lead - points < margin);
    let mut close = Vec::from_iter(close.map(|&(index, _)| index));
    close.sort_unstable();
    let describe = |index| headings::describe(index, labels);
    (close.len() > 1)
        .then(|| (describe(best), close.into_iter().map(describe).collect(), ranked[1].0 + 1))
}

/// Scores each column as the column of the words.
fn as_words(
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
    let score = |column: &&Column| {
        let is_first = texts.first().is_some_and(|first| first.index == column.index);
        let place = points(&[(is_first, words::FIRST), (is_first && is_flashcard, words::FIRST)])
            + words::EACH_STEP_RIGHT * column.index as f32;
        let is_a_form =
            texts.len() > 2 && !is_first && has_forms_of(column.index, texts[0].index, rows);
        let is_in_capitals =
            |one: &Column| one.share(|cell| top::is_in_capitals(cell.text)) >= share::NEARLY_ALL;
        let is_answer = is_flashcard
            && is_typed
            && is_in_capitals(column)
            && !texts.iter().all(|one| is_in_capitals(one));
        let content = points(&[(is_answer, words::IN_CAPITALS)])
            + by_content(column, letters.filter(|_| !is_defined))
            + points(&[(is_a_form && column.name.is_empty(), words::FORMS_OF_THE_FIRST)]);
        (column.index, place + by_name(column, letters) + content)
    };
    columns.iter().map(score).collect()
}

/// Whether most of a column's cells could be forms of the words in another, as a verb's tenses are.
fn has_forms_of(column: usize, words: usize, rows: &[SampleRow]) -> bool {
    let pairs = Vec::from_iter(rows.iter().filter_map(|row| row.get(column).zip(row.get(words))));
    let is_form = |(cell, word): &(&Cell, &Cell)| notation::could_be_a_form(cell.text, &word.form);
    pairs.len() > 2 && tidy::share(&pairs, is_form) >= share::MOST
}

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

fn as_clues(column: &Column, word: usize, rows: &[SampleRow], letters: Option<Letters>) -> f32 {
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
