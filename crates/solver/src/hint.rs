//! The best next guess.

use crate::{
    Clue, Conflict, Control, Lists, Rules, SolveError, budget,
    exact::Aim,
    lists::Circle,
    position::{Plan, Position},
};
use letrado_rules::{Mark, Word};
use serde::Serialize;

/// Advice on a grid.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GridHint {
    /// The spelling of the best guess found.
    pub guess: String,
    /// How many words are still possible, over all unsolved boards.
    pub remaining: usize,
    /// How many words are still possible on each board, with 0 for one that is solved.
    pub boards: Vec<usize>,
    /// The number of ways to choose a different possible word for each unsolved board.
    pub ways: u64,
    /// The guesses still needed to solve every board, summed over those ways. It is absent if no
    /// strategy was found that is sure to win in the attempts left.
    pub total: Option<u64>,
    /// Whether it is proved that no strategy has a smaller total.
    pub proved: bool,
    /// Whether the guess was chosen, and proved, among familiar words alone.
    pub familiar: bool,
    /// Whether the possible words go beyond the list of answers, because too few of those fit.
    pub widened: bool,
    /// How the guess was found, and so how far it can be trusted.
    pub grade: Grade,
    /// The spellings of the possible words, board after board.
    pub words: Vec<String>,
    /// The untried letter that is in most of the possible words, and how many of them have it.
    pub letter: Option<(char, usize)>,
    /// A letter of the guess with its place, from 1, that no board shows in green yet.
    pub placed: Option<(char, usize)>,
}

/// How a piece of advice was found, so that a front can label it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// The search ran to its end.
    Proved,
    /// The search was stopped, and the advice is the best found until then.
    Found,
    /// No guess could be searched to the end, so the advice rests on sample games.
    Heuristic,
    /// No strategy is sure to win in the attempts left, and the advice wins most often.
    Gamble,
}

/// Why there is no advice.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum CoachError {
    /// The marks leave no word.
    #[error("{conflict}")]
    Conflict {
        /// The number of the board, from 1, if the game has several.
        board: Option<usize>,
        /// What is wrong with its marks.
        #[serde(flatten)]
        conflict: Conflict,
    },
    /// The search cannot be done.
    #[error(transparent)]
    Search(#[from] SolveError),
}

/// The best guess after the clues of each board. The search goes on until it has a proof, or until
/// `control` stops it.
pub fn hint(
    lists: &Lists,
    boards: &[Vec<Clue>],
    rules: Rules,
    control: &Control,
) -> Result<GridHint, CoachError> {
    let position = Position::new(lists, boards, rules)?;
    Ok(describe(lists, boards, &position, position.advise(control)?))
}

/// The hint that a player gets during a game. On several boards it does a fixed amount of work,
/// whatever the clock says, so that the review can find the same guess again.
pub fn hint_in_play(
    lists: &Lists,
    boards: &[Vec<Clue>],
    rules: Rules,
    control: &Control,
) -> Result<GridHint, CoachError> {
    let position = Position::new(lists, boards, rules)?;
    Ok(describe(lists, boards, &position, position.advise_in_play(control)?))
}

impl Position {
    pub(crate) fn advise_in_play(&self, control: &Control) -> Result<(Plan, Grade), SolveError> {
        self.advise(&if self.boards.len() > 1 { budget::least(control) } else { *control })
    }

    pub(crate) fn advise(&self, control: &Control) -> Result<(Plan, Grade), SolveError> {
        if self.left == 0 {
            return Err(SolveError::GameOver);
        }
        Ok(match self.plan(Aim::SureWin, None, control) {
            Ok(plan) if plan.proved => (plan, Grade::Proved),
            Ok(plan) if plan.total.is_some() => (plan, Grade::Found),
            Ok(plan) => (plan, Grade::Heuristic),
            Err(SolveError::NoStrategy) => (self.gamble(None, control)?, Grade::Gamble),
            Err(SolveError::Stopped) => (
                Plan { total: None, proved: false, ..self.gamble(None, control)? },
                Grade::Heuristic,
            ),
            Err(error) => return Err(error),
        })
    }

    /// The play that wins most often, after `first` if that is given.
    pub(crate) fn gamble(
        &self,
        first: Option<&Word>,
        control: &Control,
    ) -> Result<Plan, SolveError> {
        match self.plan(Aim::MostWins, first, control) {
            // With more boards than attempts the game is lost, but boards can still be solved.
            Err(SolveError::NoStrategy) => {
                Ok(Plan { lost: self.ways(), ..self.plan(Aim::NoLimit, first, control)? })
            }
            Err(SolveError::Stopped) => {
                let guess = first.unwrap_or(&self.lists.answers[0]).clone();
                Ok(Plan { guess, total: None, lost: 0, proved: false })
            }
            plan => plan,
        }
    }
}

fn describe(
    lists: &Lists,
    boards: &[Vec<Clue>],
    position: &Position,
    (plan, grade): (Plan, Grade),
) -> GridHint {
    let words = Vec::from_iter((0..position.boards.len()).flat_map(|index| position.words(index)));
    let unsolved = Vec::from_iter(position.places.iter().flat_map(|&place| &boards[place]));
    GridHint {
        guess: plan.guess.spelling().to_owned(),
        remaining: words.len(),
        boards: position.counts(boards.len()),
        ways: position.ways(),
        total: plan.total.filter(|_| grade != Grade::Gamble),
        proved: grade == Grade::Proved,
        familiar: lists.is_familiar() && position.circle < Circle::Dictionary,
        widened: position.circle > Circle::Answers,
        grade,
        words: words.iter().map(|word| word.spelling().to_owned()).collect(),
        letter: commonest_letter(&words, &position.played),
        placed: new_placement(&plan.guess, &unsolved),
    }
}

fn commonest_letter(words: &[&Word], played: &[Word]) -> Option<(char, usize)> {
    let mut counts = std::collections::BTreeMap::new();
    for key in words.iter().map(|word| word.key()) {
        for (place, &letter) in key.iter().enumerate() {
            *counts.entry(letter).or_insert(0) += usize::from(!key[..place].contains(&letter));
        }
    }
    counts.retain(|letter, _| played.iter().all(|guess| !guess.key().contains(letter)));
    counts.into_iter().rev().max_by_key(|&(_, count)| count)
}

/// The first letter of `guess` that was never tried or, if all were, the first that is not green in
/// its place yet.
fn new_placement(guess: &Word, clues: &[&Clue]) -> Option<(char, usize)> {
    let letters = guess.key().iter().copied().zip(1..);
    let is_untried =
        |&(letter, _): &(char, usize)| clues.iter().all(|clue| !clue.guess.key().contains(&letter));
    let is_not_green = |&(letter, place): &(char, usize)| {
        clues.iter().all(|clue| clue.judged().nth(place - 1) != Some((letter, Mark::Correct)))
    };
    letters.clone().find(is_untried).or_else(|| letters.clone().find(is_not_green))
}
