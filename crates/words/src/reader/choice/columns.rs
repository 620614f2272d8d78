//! The columns of the words and of the clues.

use super::{CLOSE, points, ranked};
use crate::{
    Doubt,
    reader::{
        Options, ReadError,
        headings::{self, Role},
        languages::Letters,
        notation,
        profile::{self, Column, SampleRow},
        tidy,
    },
};

/// The margin within which another column of clues raises a doubt. It is smaller than [`CLOSE`],
/// because columns differ less as clues than as words, and a wrong choice does less harm.
const CLOSE_CLUES: f32 = 0.5;

/// Chooses the column of the words, and the column of the clues if there is one.
pub fn choose(
    columns: &[Column],
    rows: &[SampleRow],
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
            let ranked = ranked(as_words(&Vec::from_iter(free), letters));
            let close = close_ones(&ranked, CLOSE, &labels);
            doubts.extend(close.map(|(taken, others)| Doubt::Column { taken, others }));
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
    let clue = ranked.first().map(|&(index, _)| index);
    if clue.is_some_and(|index| !columns[index].heading.says_something()) {
        let close = close_ones(&ranked, CLOSE_CLUES, &labels);
        doubts.extend(close.map(|(taken, others)| Doubt::ClueColumn { taken, others }));
    }
    Ok((word, clue))
}

/// Describes the best column, and all the columns within `margin` of it, itself included. `None` if
/// no other column is that close.
fn close_ones(
    ranked: &[(usize, f32)],
    margin: f32,
    labels: &[String],
) -> Option<(String, Vec<String>)> {
    let &(best, lead) = ranked.first()?;
    let close = ranked.iter().filter(|(_, points)| lead - points < margin);
    let mut close = Vec::from_iter(close.map(|&(index, _)| index));
    close.sort_unstable();
    let describe = |index| headings::describe(index, labels);
    (close.len() > 1).then(|| (describe(best), close.into_iter().map(describe).collect()))
}

/// Scores each column as the column of the words. The first column of varied text gets a bonus. The
/// bonus is doubled when there are just two such columns and neither has a name, as on a flashcard.
fn as_words(columns: &[&Column], letters: Option<Letters>) -> Vec<(usize, f32)> {
    let is_text = |column: &&&Column| {
        let words = column.filled() * column.share(|cell| cell.is_word);
        words > 0.25 && column.repetition() < 0.5 && column.heading.role < Some(Role::Category)
    };
    let texts = Vec::from_iter(columns.iter().filter(is_text));
    let is_flashcard = texts.len() == 2 && texts.iter().all(|column| column.name.is_empty());
    let score = |column: &&Column| {
        let is_first = texts.first().is_some_and(|first| first.index == column.index);
        let place = points(&[(is_first, 1.0), (is_first && is_flashcard, 1.0)])
            - 0.01 * column.index as f32;
        (column.index, place + by_name(column, letters) + by_content(column, letters))
    };
    columns.iter().map(score).collect()
}

fn by_name(column: &Column, letters: Option<Letters>) -> f32 {
    let by_role = match column.heading.role {
        None => 0.0,
        Some(Role::Words) => 3.0,
        Some(Role::Clues) => -3.0,
        Some(_) => -6.0,
    };
    let by_language = match column.heading.language.zip(letters) {
        Some((named, letters)) if named == letters.language => 7.0,
        Some(_) => -3.0,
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
    let playable = (column.share(|cell| cell.is_word) / 0.75).min(1.0);
    let looks = 5.0 * playable + 4.0 * fit
        - 3.0 * column.share(|cell| cell.words() > 3)
        - 3.0 * column.share(|cell| cell.text.ends_with('?'))
        - 5.0 * column.share(|cell| cell.is_pronunciation())
        - 7.0 * column.repetition();
    looks - 8.0 * (1.0 - column.filled())
}

fn as_clues(column: &Column, word: usize, rows: &[SampleRow], letters: Option<Letters>) -> f32 {
    let language = column.heading.language;
    let is_translation = language.is_some() && language != letters.map(|letters| letters.language);
    let by_name = match column.heading.role {
        Some(Role::Clues) => 8.0,
        None | Some(Role::Words) if is_translation => 7.0,
        None | Some(Role::Words) => 4.0,
        Some(Role::Category) => 3.0,
        Some(Role::Example) => 2.0,
        Some(Role::Other) => return 0.0,
    };
    let pairs = rows.iter().filter_map(|row| row.get(word).zip(row.get(column.index)));
    let shows_word = tidy::share(pairs, |(word, clue)| notation::shows(clue.text, &word.form));
    let says_nothing = column.share(|cell| {
        cell.is_code()
            || cell.is_number()
            || cell.is_pronunciation()
            || notation::is_label(cell.text)
    });
    let in_another_language =
        -0.5 * letters.map_or(0.0, |letters| profile::fit(&column.cells, letters));
    let in_real_words = 0.5 * column.share(|cell| !cell.languages().is_empty());
    let looks = in_another_language + in_real_words
        - 2.0 * column.repetition()
        - 3.0 * shows_word
        - 6.0 * says_nothing;
    let distance =
        0.05 * column.index.abs_diff(word).min(12) as f32 + points(&[(column.index < word, 0.1)]);
    column.filled() * (by_name + looks - distance)
}
