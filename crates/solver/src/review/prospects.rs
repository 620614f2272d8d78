//! How long the rest of a game is likely to be, judged by the numbers of words alone. The exact
//! search says how lucky a turn was, and this says how rare such luck is.

use super::division::Division;
use crate::luck::{Draw, UNIT};
use std::collections::BTreeMap;

/// The number of steps in which a doubling of a board's words is counted.
const STEPS: f64 = 8.0;
/// How many times as often several boards miss as one board of their mean size does.
const SEVERAL: f64 = 1.37;

/// Each length that the rest of the game may have after a guess that makes `divisions`, with its
/// chance.
pub fn after(divisions: &[Division]) -> Vec<(usize, f64)> {
    // The chance of each number of unsolved boards, with the sum of their doublings.
    let mut chances = BTreeMap::from([((0, 0), 1.0)]);
    for division in divisions {
        let mut next = BTreeMap::new();
        for (&(boards, sum), chance) in &chances {
            let mut add = |key, words: usize| {
                *next.entry(key).or_default() += chance * words as f64 / division.words() as f64;
            };
            for same in division.sizes.chunk_by(usize::eq) {
                add((boards + 1, sum + doublings(same[0])), same.len() * same[0]);
            }
            add((boards, sum), division.can_solve.into());
        }
        chances = next;
    }
    chances.into_iter().map(|((boards, sum), chance)| (length(boards, sum), chance)).collect()
}

/// The length of the rest of a game whose unsolved boards have these numbers of `words`.
pub fn of(words: &[usize]) -> usize {
    length(words.len(), words.iter().copied().map(doublings).sum())
}

/// What the numbers of words cannot foresee in a whole game on several boards: whether the word of
/// one board happens to split another. It is about half a guess either way, and widens the range of
/// games that the one played is set against.
pub fn unforeseen() -> Draw {
    Draw::new(vec![(0, 0.25), (UNIT / 2, 0.5), (UNIT, 0.25)], UNIT / 2)
}

fn doublings(words: usize) -> usize {
    (STEPS * (words as f64).log2()).round() as usize
}

/// About how many [steps](UNIT) it takes to solve so many `boards`, whose doublings add up to `sum`.
/// The formula was fitted to exact results on the bundled lists.
fn length(boards: usize, sum: usize) -> usize {
    let mean = sum as f64 / STEPS / boards.max(1) as f64;
    let misses =
        (1.0 - (-mean).exp2() + 0.012 * mean * mean) * if boards > 1 { SEVERAL } else { 1.0 };
    (UNIT as f64 * (boards as f64 + misses)).round() as usize
}
