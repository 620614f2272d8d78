//! Hard mode: greens stay where they are, and each letter found is reused as many times as it
//! was found. A yellow may stay in the same place.

use crate::{Mark, Refusal};

/// One thing that hard mode asks of later guesses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Demand {
    /// The guess must have this letter in this place, counted from 0.
    Place(char, usize),
    /// The guess must have this letter at least this many times.
    Count(char, usize),
}

impl Demand {
    /// What a judged guess demands: its greens first, then each letter that it found.
    pub fn all(guess: &[char], marks: &[Mark]) -> impl Iterator<Item = Self> {
        let judged = || guess.iter().copied().zip(marks.iter().copied()).enumerate();
        let found = move || judged().filter(|&(_, (_, mark))| mark != Mark::Absent);
        let greens = judged().filter(|&(_, (_, mark))| mark == Mark::Correct);
        let count = move |(place, (letter, _))| {
            Self::Count(letter, found().filter(|&(at, (c, _))| at <= place && c == letter).count())
        };
        greens.map(|(place, (letter, _))| Self::Place(letter, place)).chain(found().map(count))
    }
}

/// Checks a guess on the unsolved `boards`. They may ask for different letters in one place, so the
/// guess has to honour only one of them. If it honours none, the first board's refusal is given.
pub fn honours_a_board<B>(
    boards: impl IntoIterator<Item = B>,
    check: impl Fn(B) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let mut verdicts = boards.into_iter().map(check);
    let first = verdicts.next().unwrap_or(Ok(()));
    first.or_else(|refusal| verdicts.find(Result::is_ok).unwrap_or(Err(refusal)))
}

/// Checks `guess` against one earlier guess and its marks.
pub fn check_hard_mode(earlier: &[char], marks: &[Mark], guess: &[char]) -> Result<(), Refusal> {
    Demand::all(earlier, marks).try_for_each(|demand| match demand {
        Demand::Place(letter, place) if guess.get(place) != Some(&letter) => {
            Err(Refusal::GreenMoved { letter, place: place + 1 })
        }
        Demand::Count(letter, n) if guess.iter().filter(|&&c| c == letter).count() < n => {
            Err(Refusal::LetterUnused { letter, n })
        }
        _ => Ok(()),
    })
}
