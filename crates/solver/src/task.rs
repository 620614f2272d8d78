//! What the exact search is asked, and what it answers.

use letrado_rules::Word;
use serde::Serialize;
use std::collections::BTreeMap;

/// What to solve. The default is the whole game: six guesses, normal mode, any opener.
#[derive(Debug, Clone)]
pub struct Task {
    /// Whether every guess must obey hard mode.
    pub hard: bool,
    /// The most guesses that any answer may take.
    pub attempts: u8,
    /// The opener, if it is fixed.
    pub first: Option<Word>,
    /// Whether the whole strategy is wanted.
    pub tree: bool,
}

impl Default for Task {
    fn default() -> Self {
        Self { hard: false, attempts: 6, first: None, tree: false }
    }
}

/// The resources that a search may use, and its callbacks. The default is one thread, 1 GB and no
/// time limit.
#[derive(Clone, Copy)]
pub struct Control<'a> {
    /// How many threads search.
    pub threads: usize,
    /// The cap on memory, in bytes.
    pub memory: u64,
    /// Whether to use the processor's widest vector instructions. The results are the same.
    pub vectors: bool,
    /// Called often. Once it returns true, the search ends with its best result so far.
    pub stop: &'a (dyn Fn() -> bool + Sync),
    /// Called as openers, or the buckets of a fixed opener, are finished.
    pub progress: &'a (dyn Fn(SearchProgress) + Sync),
    /// The cap on the part of `memory` that caches positions, in bytes.
    pub(crate) cache: u64,
    /// Called with each amount of work that is done, so that a [budget](crate::budget) can count
    /// it.
    pub(crate) spend: &'a (dyn Fn(usize) + Sync),
}

impl Default for Control<'_> {
    fn default() -> Self {
        Self {
            threads: 1,
            memory: 1_000_000_000,
            vectors: true,
            stop: &|| false,
            progress: &|_| {},
            cache: u64::MAX,
            spend: &|_| {},
        }
    }
}

/// How far a search has come.
#[derive(Debug, Clone, Copy)]
pub struct SearchProgress<'a> {
    /// How many parts of the search are done. A part is an opener, a bucket or a Hangman word.
    pub done: usize,
    /// How many parts there are in all.
    pub of: usize,
    /// The best opener so far, and its total.
    pub best: Option<(&'a str, u32)>,
}

/// The best strategy found.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Solution {
    /// The opener's spelling.
    pub first: String,
    /// The guesses that the strategy takes in total over all the answers.
    pub total: u32,
    /// How many answers there are.
    pub answers: usize,
    /// Whether it is proved that no strategy takes fewer guesses.
    pub proved: bool,
    /// The strategy, if it was asked for.
    #[serde(skip)]
    pub tree: Option<Strategy>,
}

/// A guess, and what to do after each pattern but all green.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Strategy {
    /// The spelling of the guess.
    pub guess: String,
    /// The strategy that follows each pattern of marks, keyed by text such as `--Y-G`.
    pub next: BTreeMap<String, Strategy>,
}

/// Why there is no solution.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[error("{self:?}")]
pub enum SolveError {
    /// No answer suits a grid.
    NoAnswers,
    /// The answers do not have one length, or not the one asked for.
    Lengths {
        /// The lengths that they have.
        lengths: Vec<usize>,
    },
    /// A guess has a different length from the answers.
    Length {
        /// The answers' length.
        length: usize,
    },
    /// There are more boards than the coach takes.
    Boards {
        /// How many it takes.
        most: usize,
    },
    /// The tables would not fit under the cap on memory.
    TooLarge {
        /// The memory that the tables need.
        megabytes: u64,
    },
    /// It is proved that no strategy finds every answer within the attempts allowed.
    NoStrategy,
    /// The game is already won, or out of attempts.
    GameOver,
    /// The search was stopped before any strategy was found.
    Stopped,
}
