//! What the marks so far say, and whether they can all be true.

use crate::CoachError;
use letrado_rules::{Mark, Refusal, Word, check_hard_mode, honours_a_board, score};
use serde::Serialize;

/// A guess with its marks.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Clue {
    /// The guess.
    pub guess: Word,
    /// One mark for each letter of the guess.
    pub marks: Vec<Mark>,
}

/// Why marks leave no word. Guesses are given in capitals, and places count from 1.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[error("{self:?}")]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Conflict {
    /// `guess` marks a `letter` grey before it marks one yellow, which scoring never does.
    GreyFirst { guess: String, letter: char },
    /// `guess` has `letter` green in `place`, but `other` has a different green letter there, or
    /// has the same letter there and not green.
    Place { guess: String, other: String, letter: char, place: usize },
    /// `guess` shows more copies of `letter` in the secret than `other` allows.
    Count { guess: String, other: String, letter: char },
    /// The secret must hold these `letters`, but they do not all fit the places left for them.
    NoRoom { letters: Vec<char> },
    /// So many `boards` have the same marks, and fewer words than that fit them.
    TooFew { boards: usize },
    /// The marks are consistent, but no word at all is left after `guess`.
    NoWords { guess: String },
}

impl Conflict {
    /// This conflict as an error of the board at `index`. A game's only board needs no number.
    pub(crate) fn on(self, index: usize, boards: &[Vec<Clue>]) -> CoachError {
        CoachError::Conflict { board: (boards.len() > 1).then_some(index + 1), conflict: self }
    }
}

impl Clue {
    /// The clue that `guess` gets when the secret is `answer`.
    pub fn of(guess: &Word, answer: &Word) -> Self {
        Self { guess: guess.clone(), marks: score(answer.key(), guess.key()) }
    }

    /// Whether `word` could be the secret.
    pub(crate) fn admits(&self, word: &Word) -> bool {
        // Comparing the greens is cheap and rules out most words, so it comes first.
        let mut places = self.judged().zip(word.key());
        places.all(|((letter, mark), &c)| (letter == c) == (mark == Mark::Correct))
            && score(word.key(), self.guess.key()) == self.marks
    }

    /// Whether the guess is the secret.
    pub fn is_win(&self) -> bool {
        self.marks.iter().all(|&mark| mark == Mark::Correct)
    }

    pub(crate) fn judged(&self) -> impl Iterator<Item = (char, Mark)> {
        self.guess.key().iter().copied().zip(self.marks.iter().copied())
    }

    pub(crate) fn found(&self, letter: char) -> usize {
        self.judged().filter(|&(c, mark)| c == letter && mark != Mark::Absent).count()
    }
}

/// Checks a guess in hard mode, against the clues of the `unsolved` boards.
pub(crate) fn check_hard(unsolved: &[&[Clue]], guess: &Word) -> Result<(), Refusal> {
    honours_a_board(unsolved, |clues| {
        let check = |clue: &Clue| check_hard_mode(clue.guess.key(), &clue.marks, guess.key());
        clues.iter().rev().try_for_each(check)
    })
}

/// The first guess of a game that hard mode would have refused, and why.
pub fn illegal_guess(boards: &[Vec<Clue>]) -> Option<(&Word, Refusal)> {
    let longest = boards.iter().max_by_key(|clues| clues.len())?;
    longest.iter().enumerate().find_map(|(turn, Clue { guess, .. })| {
        let earlier = boards.iter().filter_map(|clues| clues.get(..turn));
        let unsolved = Vec::from_iter(earlier.filter(|clues| !clues.iter().any(Clue::is_win)));
        Some((guess, check_hard(&unsolved, guess).err()?))
    })
}

/// Checks the boards that are solved: their marks must agree, and their words must differ.
pub(crate) fn check_solved(boards: &[Vec<Clue>]) -> Result<(), CoachError> {
    let mut secrets = Vec::new();
    for (index, clues) in boards.iter().enumerate() {
        let Some(win) = clues.iter().position(Clue::is_win) else { continue };
        let secret = clues[win].guess.key();
        let repeated = secrets.contains(&secret).then_some(Conflict::TooFew { boards: 2 });
        if let Some(conflict) = contradiction(&clues[..=win]).or(repeated) {
            return Err(conflict.on(index, boards));
        }
        secrets.push(secret);
    }
    Ok(())
}

/// The first conflict in `clues` that no word of any list could satisfy.
pub(crate) fn contradiction(clues: &[Clue]) -> Option<Conflict> {
    for (clue, other) in clues.iter().flat_map(|a| clues.iter().map(move |b| (a, b))) {
        let (guess, rival) = (clue.guess.capitals(), other.guess.capitals());
        for (index, ((letter, mark), (theirs, their_mark))) in
            clue.judged().zip(other.judged()).enumerate()
        {
            if mark == Mark::Present
                && clue.judged().take(index).any(|pair| pair == (letter, Mark::Absent))
            {
                return Some(Conflict::GreyFirst { guess, letter });
            }
            if mark == Mark::Correct && (theirs == letter) != (their_mark == Mark::Correct) {
                return Some(Conflict::Place { guess, other: rival, letter, place: index + 1 });
            }
            let capped = other.judged().any(|pair| pair == (letter, Mark::Absent));
            if capped && clue.found(letter) > other.found(letter) {
                return Some(Conflict::Count { guess, other: rival, letter });
            }
        }
    }

    let length = clues.first()?.marks.len();
    let needed = |letter| clues.iter().map(|clue| clue.found(letter)).max().unwrap_or(0);
    let mut letters: Vec<char> = clues.iter().flat_map(|clue| clue.guess.key()).copied().collect();
    letters.sort_unstable();
    letters.dedup();
    letters.retain(|&letter| needed(letter) > 0);
    let open_to = |letter, place: usize| {
        clues
            .iter()
            .all(|clue| (clue.guess.key()[place] == letter) == (clue.marks[place] == Mark::Correct))
    };
    let crowded = |&letter: &char| {
        (0..length).filter(|&place| open_to(letter, place)).count() < needed(letter)
    };
    if letters.iter().map(|&letter| needed(letter)).sum::<usize>() <= length {
        letters.retain(crowded);
    }
    (!letters.is_empty()).then_some(Conflict::NoRoom { letters })
}
