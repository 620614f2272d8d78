//! How a guess is judged against an answer.

use serde::Serialize;

/// The verdict on one letter of a guess. Marks are ordered from the least informative to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// Not in the answer, or not that many times.
    Absent,
    /// In the answer, elsewhere.
    Present,
    /// In its place.
    Correct,
}

impl Mark {
    /// `G`, `Y` or `-`.
    pub fn symbol(self) -> char {
        match self {
            Self::Absent => '-',
            Self::Present => 'Y',
            Self::Correct => 'G',
        }
    }
}

/// Marks each letter of `guess`. A letter of the answer accounts for one mark at most: exact
/// matches claim theirs first, then the others from left to right.
///
/// ```
/// let key = |word: &str| word.chars().collect::<Vec<_>>();
/// let marks = letrado_rules::score(&key("CARTA"), &key("ARARA"));
/// assert_eq!(marks.iter().map(|mark| mark.symbol()).collect::<String>(), "YY--G");
/// ```
pub fn score(answer: &[char], guess: &[char]) -> Vec<Mark> {
    let exact = |place: usize| answer.get(place) == guess.get(place);
    let unmatched = |word: &[char], letter: char| {
        word.iter().enumerate().filter(|&(place, &c)| c == letter && !exact(place)).count()
    };
    let mark = |(place, &letter): (usize, &char)| {
        if exact(place) {
            Mark::Correct
        } else if unmatched(&guess[..place], letter) < unmatched(answer, letter) {
            Mark::Present
        } else {
            Mark::Absent
        }
    };
    guess.iter().enumerate().map(mark).collect()
}
