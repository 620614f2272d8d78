//! The best next guess.

use crate::{
    Clue, Conflict, Control, Lists, Solution, SolveError, Task, clues, exact, openings, split,
};
use letrado_rules::Word;
use serde::Serialize;

/// A number of attempts so large that it is in effect no limit.
const AMPLE: u8 = 30;

/// Advice on a grid.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GridHint {
    /// The spelling of the best guess found.
    pub guess: String,
    /// How many answers are still possible, over all unsolved boards.
    pub remaining: usize,
    /// How many answers are still possible on each unsolved board.
    pub boards: Vec<usize>,
    /// The total number of guesses from here, summed over the possible answers. It is absent for
    /// several boards, or when no strategy was found that is sure to win in the attempts left.
    pub total: Option<u32>,
    /// Whether it is proved that no guess does better.
    pub proved: bool,
    /// Whether the guess was chosen, and proved, among familiar words alone.
    pub familiar: bool,
    /// How the guess was found, and so how far it can be trusted.
    pub grade: Grade,
    /// The spellings of the answers still possible.
    pub words: Vec<String>,
    /// The untried letter that is in most of the possible answers, and how many of them have it.
    pub letter: Option<(char, usize)>,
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
    /// The advice follows a rule of thumb, because there are several boards.
    Heuristic,
    /// No strategy is sure to win in the attempts left.
    Gamble,
}

/// Why there is no advice.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(untagged)]
pub enum CoachError {
    /// The marks leave no word.
    #[error(transparent)]
    Conflict(#[from] Conflict),
    /// The search cannot be done.
    #[error(transparent)]
    Search(#[from] SolveError),
}

/// The rules of the game that the coach is asked about.
#[derive(Debug, Clone, Copy)]
pub struct Rules {
    /// Whether the game is in hard mode.
    pub hard: bool,
    /// How many guesses the game allows.
    pub attempts: usize,
}

/// The best guess after the clues of each board. It is exact when one board is unsolved; for
/// several it is the guess that splits them most.
pub fn hint(
    lists: &Lists,
    boards: &[Vec<Clue>],
    rules: Rules,
    control: &Control,
) -> Result<GridHint, CoachError> {
    if boards
        .iter()
        .flatten()
        .any(|clue| [clue.guess.size(), clue.marks.len()] != [lists.length(); 2])
    {
        return Err(SolveError::Length { length: lists.length() }.into());
    }
    let open: Vec<&Vec<Clue>> =
        boards.iter().filter(|clues| !clues.iter().any(Clue::is_win)).collect();
    let left = open.first().map_or(0, |clues| rules.attempts.saturating_sub(clues.len()));
    if left == 0 {
        return Err(SolveError::GameOver.into());
    }
    let positions =
        open.iter().map(|clues| lists.after(clues, rules.hard)).collect::<Result<Vec<_>, _>>()?;
    let (solution, grade) = match &positions[..] {
        [position] => match best(position, left, None, rules.hard, control) {
            Ok(solution) if solution.proved => (Some(solution), Grade::Proved),
            Ok(solution) => (Some(solution), Grade::Found),
            Err(SolveError::Stopped) => (None, Grade::Found),
            Err(SolveError::NoStrategy) => (None, Grade::Gamble),
            Err(error) => return Err(error.into()),
        },
        _ => (None, Grade::Heuristic),
    };
    let guess = match &solution {
        Some(solution) => solution.first.clone(),
        None => split::widest(&positions, left, control)?.spelling().to_owned(),
    };
    let answers = || positions.iter().flat_map(Lists::answers);
    Ok(GridHint {
        guess,
        remaining: answers().count(),
        total: solution.as_ref().map(|solution| solution.total),
        proved: grade == Grade::Proved,
        familiar: lists.is_familiar,
        boards: positions.iter().map(|position| position.answers().len()).collect(),
        grade,
        words: answers().map(|word| word.spelling().to_owned()).collect(),
        letter: commonest_letter(answers(), open[0]),
    })
}

/// The best play in a position, after `first` if that is given.
pub(crate) fn best(
    position: &Lists,
    left: usize,
    first: Option<&Word>,
    hard: bool,
    control: &Control,
) -> Result<Solution, SolveError> {
    let task =
        Task { hard, attempts: left.min(AMPLE.into()) as u8, first: first.cloned(), tree: false };
    openings::known(position, &task).map_or_else(|| exact::solve(position, &task, control), Ok)
}

fn commonest_letter<'a>(
    answers: impl Iterator<Item = &'a Word>,
    clues: &[Clue],
) -> Option<(char, usize)> {
    let mut counts = std::collections::BTreeMap::new();
    for key in answers.map(Word::key) {
        for (place, &letter) in key.iter().enumerate() {
            *counts.entry(letter).or_insert(0) += usize::from(!key[..place].contains(&letter));
        }
    }
    counts.retain(|letter, _| clues.iter().all(|clue| !clue.guess.key().contains(letter)));
    counts.into_iter().rev().max_by_key(|&(_, count)| count)
}

impl Lists {
    /// The answers that the clues leave, and the guesses that may still be played.
    pub(crate) fn after(&self, clues: &[Clue], hard: bool) -> Result<Self, Conflict> {
        let fits = |word: &&Word| clues.iter().all(|clue| clue.admits(word));
        let (answers, ruled_out): (Vec<&Word>, Vec<&Word>) = self.answers.iter().partition(fits);
        if answers.is_empty() {
            return Err(clues::contradiction(clues).unwrap_or_else(|| {
                let empties = |&turn: &usize| {
                    !self.answers.iter().any(|w| clues[..=turn].iter().all(|c| c.admits(w)))
                };
                let guess = clues[(0..clues.len()).find(empties).unwrap_or(0)].guess.capitals();
                let words: Vec<String> =
                    self.others.iter().filter(fits).take(12).map(|w| w.spelling().into()).collect();
                if words.is_empty() {
                    Conflict::NoWords { guess }
                } else {
                    Conflict::Unlisted { guess, words }
                }
            }));
        }
        let allowed = |word: &&Word| !hard || clues.iter().all(|clue| clue.permits(word));
        let others = ruled_out.into_iter().chain(&self.others).filter(allowed);
        Ok(Self {
            answers: answers.into_iter().cloned().collect(),
            others: others.cloned().collect(),
            is_familiar: self.is_familiar,
        })
    }
}
