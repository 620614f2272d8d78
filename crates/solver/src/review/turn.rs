//! What a review says of one guess.

use super::{Comparison, Reason};
use crate::Scores;
use letrado_rules::{Mark, Word};
use serde::Serialize;

/// How a guess compares with the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// No better guess was found.
    Best,
    /// The guess cost less than a fiftieth of a guess, on average.
    Slight,
    /// The guess cost less than a tenth of a guess, on average.
    Close,
    /// The guess cost less than three tenths of a guess, on average.
    Fair,
    /// The guess cost more than that.
    Costly,
    /// The guess made a win less likely.
    Risky,
    /// The secret is not among the words that the coach took to be possible, and either none was
    /// left or this guess found it. The turn does not count towards the game's skill.
    Unjudged,
}

/// The review of one guess.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Turn {
    /// The spelling of the guess.
    pub guess: String,
    /// How many words were possible before the guess, over all unsolved boards.
    pub before: usize,
    /// How many words were possible after the guess. A board that it solved counts as one.
    pub after: usize,
    /// Those two counts for each board. Both are 0 for a board that an earlier guess solved.
    pub boards: Vec<(usize, usize)>,
    /// The best guess found, which is the player's own if none is better.
    pub best: String,
    /// How many more guesses this one takes on average than the best one. It is absent if the
    /// search could not follow both to the end of the game.
    pub cost: Option<f64>,
    /// How many guesses the marks saved, against what this guess could expect.
    pub luck: Option<f64>,
    /// Whether the score for luck is worth a mention.
    pub notable: bool,
    /// How the guess compares with the best one.
    pub verdict: Verdict,
    /// Why the best guess was better, unless it was so by very little.
    pub reason: Option<Reason>,
    /// The figure that shows that reason.
    pub comparison: Option<Comparison>,
    /// The board, from 1, whose secret the best guess was. It is absent if that guess was played.
    pub solves: Option<usize>,
    /// Whether the cost is exact.
    pub proved: bool,
    /// The skill and luck of this turn.
    pub scores: Scores,
    /// What the guess did on each board that was unsolved.
    pub splits: Vec<Split>,
}

/// What a guess did on one board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Split {
    /// The board's number, from 1.
    pub board: usize,
    /// The marks that the guess got.
    pub marks: Vec<Mark>,
    /// What became of the possible words.
    pub outcome: Outcome,
    /// The spellings of the words left after the guess, up to the first 300.
    pub words: Vec<String>,
}

/// What a guess did to a board's possible words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GuessOutcome"))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It solved the board with the only possible word.
    Known,
    /// It solved the board with one of several possible words.
    Solved,
    /// It solved the board with a word that the coach had not taken to be possible.
    Unexpected,
    /// It ruled some of them out.
    Narrowed,
    /// It ruled none of them out.
    Unchanged,
    /// It ruled none of them out, but it fitted the marks, and is judged as a possible word.
    Plausible,
    /// It ruled out so many that less likely words took their place.
    Widened,
    /// No word that the coach knows is left.
    Unknown,
}

impl Outcome {
    pub(super) fn new(is_win: bool, before: &[&Word], after: &[&Word]) -> Self {
        let Some(last) = after.last() else { return Self::Unknown };
        match (is_win, before.iter().any(|word| word.key() == last.key())) {
            (true, false) => Self::Unexpected,
            (true, true) if before.len() == 1 => Self::Known,
            (true, true) => Self::Solved,
            (false, false) => Self::Widened,
            (false, true) if before.len() == after.len() => Self::Unchanged,
            (false, true) => Self::Narrowed,
        }
    }

    /// Whether the guess solved the board.
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Known | Self::Solved | Self::Unexpected)
    }
}

impl Turn {
    /// Whether the turn says something about the player's skill. To play a word that is the only
    /// one left on its board takes none.
    pub(super) fn was_a_choice(&self) -> bool {
        match self.verdict {
            Verdict::Unjudged => false,
            Verdict::Best => self.splits.iter().all(|split| split.outcome != Outcome::Known),
            _ => true,
        }
    }
}
