//! The columns of the words and of the clues.

use super::{clues, ranked, words};
use crate::{
    Doubt,
    reader::{
        Options, ReadError,
        blocks::Blocks,
        headings,
        languages::Letters,
        profile::{Column, SampleRow},
        weights::{self, CLOSE},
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
            let ranked =
                ranked(words::scores(&Vec::from_iter(free), rows, table.is_typed, letters));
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
        ranked(others.map(|column| (column.index, clues::score(column, word, rows, letters))));
    ranked.retain(|&(_, points)| points > 0.0);
    let numbers =
        || columns.iter().position(|column| clues::has_meant_numbers(column, word, rows, table));
    let clue = ranked.first().map(|&(index, _)| index).or_else(numbers);
    if clue.is_some_and(|index| columns[index].heading.role.is_none()) {
        let close = close_ones(&ranked, weights::clues::CLOSE, &labels);
        doubts.extend(close.map(|(taken, others, second)| Doubt::ClueColumn {
            taken,
            others,
            second,
        }));
    }
    Ok((word, clue))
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
