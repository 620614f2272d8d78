//! The guess grid: Termo, Dueto and Quarteto.

use crate::{
    List, Mark, Refusal, Setup, Shelf, Status, Word, WordError, WordList, check_hard_mode,
    honours_a_board, score,
};
use serde::Serialize;
use std::collections::BTreeMap;

/// A grid as its player may see it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GridView {
    /// Letters in a row.
    pub length: usize,
    /// Rows on a board.
    pub attempts: usize,
    /// One board for each secret.
    pub boards: Vec<Board>,
}

/// One board of a grid.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Board {
    /// The guesses, up to the one that solved this board.
    pub rows: Vec<Vec<Tile>>,
    /// Whether its secret was found.
    pub solved: bool,
    /// The best mark so far of each letter tried.
    pub keys: BTreeMap<char, Mark>,
}

/// A judged letter.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tile {
    /// The capital, with its accent.
    pub letter: String,
    /// How the letter compares with the secret.
    pub mark: Mark,
}

/// The grid's rules, applied to a game's setup, secrets and guesses. There is at least one secret.
pub(crate) struct Grid<'a> {
    pub setup: &'a Setup,
    pub secrets: &'a [Word],
    pub guesses: &'a [Word],
}

impl Grid<'_> {
    pub fn status(&self) -> Status {
        if self.secrets.iter().all(|secret| self.solved(secret)) {
            Status::Won
        } else if self.guesses.len() >= self.setup.mode.attempts() {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// Parses a guess, and checks only the rules that need no word list. A replay checks no others.
    pub fn read(&self, input: &str) -> Result<Word, Refusal> {
        let length = self.length();
        let guess = Word::read(input, self.secrets[0].alphabet).map_err(|error| match error {
            WordError::NoLetters if input.trim().is_empty() => Refusal::Incomplete,
            WordError::TooLong => Refusal::TooLong { length },
            _ => Refusal::NotLetters,
        })?;
        if !guess.is_plain() {
            Err(Refusal::NotLetters)
        } else if guess.size() < length {
            Err(Refusal::Incomplete)
        } else if guess.size() > length {
            Err(Refusal::TooLong { length })
        } else {
            Ok(guess)
        }
    }

    /// Checks a guess against the word lists and hard mode. Returns the word to show, which has the
    /// list's spelling if a list holds it.
    pub fn admit(&self, guess: Word, shelf: &Shelf) -> Result<Word, Refusal> {
        let dictionary = shelf.guesses(self.setup, self.length());
        let own = shelf.get(List::Own).map(|list| list.for_mode(self.setup.mode));
        let mut lists = dictionary.into_iter().chain(own.as_deref());
        let listed = lists.find_map(|list| list.find(guess.key()));
        let is_covered = |secret| dictionary.is_some_and(|dictionary| covers(dictionary, secret));
        let free = self.setup.any_word
            || self.secrets.iter().any(|secret| secret.key() == guess.key() || !is_covered(secret));
        if listed.is_none() && !free {
            return Err(Refusal::NotInList);
        }
        if self.setup.hard {
            self.check_hard(&guess)?;
        }
        Ok(listed.unwrap_or(guess))
    }

    fn check_hard(&self, guess: &Word) -> Result<(), Refusal> {
        honours_a_board(self.secrets.iter().filter(|secret| !self.solved(secret)), |secret| {
            self.guesses.iter().rev().try_for_each(|earlier| {
                check_hard_mode(earlier.key(), &score(secret.key(), earlier.key()), guess.key())
            })
        })
    }

    pub fn view(&self) -> GridView {
        GridView {
            length: self.length(),
            attempts: self.setup.mode.attempts(),
            boards: self.secrets.iter().map(|secret| self.board(secret)).collect(),
        }
    }

    fn board(&self, secret: &Word) -> Board {
        let mut board = Board { rows: Vec::new(), solved: false, keys: BTreeMap::new() };
        for guess in self.guesses {
            let marks = score(secret.key(), guess.key());
            for (&letter, &mark) in guess.key().iter().zip(&marks) {
                let best = board.keys.entry(letter).or_insert(mark);
                *best = mark.max(*best);
            }
            board.solved = guess.key() == secret.key();
            let cells = if board.solved { secret } else { guess }.cells();
            let tiles = cells.into_iter().zip(marks).map(|(letter, mark)| Tile { letter, mark });
            board.rows.push(tiles.collect());
            if board.solved {
                break;
            }
        }
        board
    }

    fn solved(&self, secret: &Word) -> bool {
        self.guesses.iter().any(|guess| guess.key() == secret.key())
    }

    fn length(&self) -> usize {
        self.secrets[0].size()
    }
}

/// Whether `dictionary` can judge guesses at `secret`: its words are the size of the secret, and
/// the secret uses only its language's letters.
fn covers(dictionary: &WordList, secret: &Word) -> bool {
    dictionary.words().next().is_some_and(|sample| sample.size() == secret.size())
        && secret.key().iter().all(|&letter| secret.alphabet.has_letter(letter))
}
