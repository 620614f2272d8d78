//! Hangman.

use crate::{Refusal, Setup, Status, Word, alphabet::is_punctuation, is_numeral, is_separator};
use serde::Serialize;

/// A game of Hangman as its player may see it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HangmanView {
    /// Each character of the secret: its capital or separator, or `None` while it is hidden.
    pub cells: Vec<Option<String>>,
    /// The letters tried, in order, and whether each was there.
    pub tried: Vec<(char, bool)>,
    /// The lives at the start.
    pub lives: u8,
    /// The lives lost.
    pub misses: u8,
    /// Which drawing to show: 0 is the empty gallows, [`Self::HANGED`] the hanged man.
    pub stage: u8,
}

impl HangmanView {
    /// The last drawing.
    pub const HANGED: u8 = 7;
}

/// Hangman's rules, applied to a game's setup, secret and moves. Each move is a word of one letter.
pub(crate) struct Hangman<'a> {
    pub setup: &'a Setup,
    pub secret: &'a Word,
    pub moves: &'a [Word],
}

impl Hangman<'_> {
    pub fn status(&self) -> Status {
        if self.secret.key().iter().all(|&c| self.shows(c)) {
            Status::Won
        } else if self.misses() >= self.setup.lives {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    pub fn read(&self, input: &str) -> Result<Word, Refusal> {
        let several = input.trim().chars().all(char::is_alphabetic) && !input.trim().is_empty();
        let word = match Word::read(input, self.secret.alphabet) {
            Ok(word) if !word.spelling().contains(|c| is_punctuation(c) || is_numeral(c)) => word,
            Err(crate::WordError::TooLong) if several => return Err(Refusal::SeveralLetters),
            _ => return Err(Refusal::NotLetters),
        };
        match *word.key() {
            [letter] if !self.shows(letter) => Ok(word),
            [letter] if self.hits(letter) => Err(Refusal::RepeatedHit),
            [_] => Err(Refusal::RepeatedMiss),
            _ => Err(Refusal::SeveralLetters),
        }
    }

    pub fn view(&self) -> HangmanView {
        let cells = self.secret.key().iter().zip(self.secret.cells());
        let (lives, misses) = (self.setup.lives, self.misses());
        HangmanView {
            cells: cells.map(|(&c, cell)| self.shows(c).then_some(cell)).collect(),
            tried: self.letters().map(|letter| (letter, self.hits(letter))).collect(),
            lives,
            misses,
            stage: stage(misses, lives),
        }
    }

    pub fn misses(&self) -> u8 {
        self.letters().filter(|&letter| !self.hits(letter)).count() as u8
    }

    fn letters(&self) -> impl Iterator<Item = char> {
        self.moves.iter().flat_map(Word::key).copied()
    }

    fn hits(&self, letter: char) -> bool {
        self.secret.key().contains(&letter)
    }

    fn shows(&self, c: char) -> bool {
        is_separator(c) || self.letters().any(|letter| letter == c)
    }
}

/// Spreads any number of lives over the drawings: the first miss always draws something, and
/// only the last one hangs the man.
fn stage(misses: u8, lives: u8) -> u8 {
    match misses {
        0 => 0,
        _ if misses >= lives => HangmanView::HANGED,
        _ => ((misses * HangmanView::HANGED + lives / 2) / lives).clamp(1, HangmanView::HANGED - 1),
    }
}
