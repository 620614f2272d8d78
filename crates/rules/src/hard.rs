//! Hard mode.

use crate::{Mark, Refusal};

/// Checks `guess` against one earlier guess and its marks: greens stay where they are, and each
/// letter found is reused as many times as it was found. A yellow may stay in the same place.
pub fn check_hard_mode(earlier: &[char], marks: &[Mark], guess: &[char]) -> Result<(), Refusal> {
    let judged = || earlier.iter().copied().zip(marks.iter().copied());
    for (place, (letter, mark)) in judged().enumerate() {
        if mark == Mark::Correct && guess.get(place) != Some(&letter) {
            return Err(Refusal::GreenMoved { letter, place: place + 1 });
        }
    }
    for &letter in earlier {
        let found = judged().filter(|&(c, mark)| c == letter && mark != Mark::Absent).count();
        let used = guess.iter().filter(|&&c| c == letter).count();
        if used < found {
            return Err(Refusal::LetterUnused { letter, n: used + 1 });
        }
    }
    Ok(())
}
