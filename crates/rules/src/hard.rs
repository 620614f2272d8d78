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
