//! Why one guess is better than another, and how the coach would have played.

use super::{Turn, Verdict, judge::PlayedGame};
use crate::{Clue, hint};
use letrado_rules::{Demand, Mark, Word, score};
use serde::Serialize;
use std::collections::BTreeMap;

/// The most words that a [`Split`] lists.
const MOST_LISTED: usize = 300;

/// What a guess did on one board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Split {
    /// The board's number, from 1.
    pub board: usize,
    /// The marks that the guess got.
    pub marks: Vec<Mark>,
    /// The spellings of the answers left after the guess, up to the first 300.
    pub words: Vec<String>,
    /// How the guess splits the answers that were possible before it.
    pub groups: Groups,
    /// How the best guess splits those answers, if it is not the guess that was played.
    pub best_groups: Option<Groups>,
}

/// Answers, in groups that get the same marks.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Groups {
    /// The size of each group, the largest first.
    pub sizes: Vec<usize>,
    /// The index (from 0) of the group that holds the secret.
    pub secret: usize,
    /// Whether the guess is itself one of the answers.
    pub possible: bool,
}

/// A fact that earlier marks had shown, and that a guess went against. Places count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Ignored {
    /// The secret has no `letter`, but the guess uses it.
    Absent { letter: char },
    /// The secret has `letter`, but not in this `place`, where the guess puts it again.
    Elsewhere { letter: char, place: usize },
    /// The secret has `letter` in this `place`, but the guess does not.
    Placed { letter: char, place: usize },
    /// The secret has `letter`, but the guess leaves it out.
    Unused { letter: char },
}

/// One of the coach's own guesses.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CoachMove {
    /// The spelling of the guess.
    pub guess: String,
    /// The guess's marks on each board, with none for a board that was already solved.
    pub marks: Vec<Option<Vec<Mark>>>,
}

impl PlayedGame<'_> {
    /// Fills in the reasons for a turn that has been judged.
    pub fn explain(&self, turn: &mut Turn, index: usize) {
        let guess = &self.guesses[index];
        let best = self.word(&turn.best).filter(|_| turn.verdict != Verdict::Best);
        let unsolved = self.unsolved(index);
        for (board, secret) in (1..).zip(self.secrets).filter(|(_, s)| unsolved.contains(s)) {
            let before = self.answers_left(secret, index);
            let after = self.answers_left(secret, index + 1).into_iter().take(MOST_LISTED);
            turn.splits.push(Split {
                board,
                marks: score(secret.key(), guess.key()),
                words: after.map(|word| word.spelling().to_owned()).collect(),
                groups: groups(guess, &before, secret),
                best_groups: best.map(|best| groups(best, &before, secret)),
            });
        }
        // Going against earlier marks is reported only for a poor guess. It is no fault in a guess
        // that is the best, or nearly.
        if let ([secret], Verdict::Costly | Verdict::Risky) = (&unsolved[..], turn.verdict) {
            let clues = self.clues(secret, index);
            let is_shared =
                |fault: &Ignored| best.is_some_and(|best| faults(best, &clues).contains(fault));
            turn.ignored = faults(guess, &clues).into_iter().find(|fault| !is_shared(fault));
        }
    }

    /// Estimates how many guesses a turn's luck saved, since several boards have no exact figure. A
    /// board with `n` answers is assumed to take about `1 + log2(n) / 4` more guesses.
    pub fn estimated_luck(&self, turn: &Turn) -> f64 {
        let to_go = |size: usize| 1.0 + (size as f64).log2() / 4.0;
        let on_board = |Split { groups, marks, .. }: &Split| {
            let total: f64 = groups.sizes.iter().map(|&size| size as f64 * to_go(size)).sum();
            let answers: usize = groups.sizes.iter().sum();
            let expected = (total - f64::from(u8::from(groups.possible))) / answers as f64;
            let is_solved = marks.iter().all(|&mark| mark == Mark::Correct);
            expected - if is_solved { 0.0 } else { to_go(groups.sizes[groups.secret]) }
        };
        turn.splits.iter().map(on_board).sum::<f64>() / (self.secrets.len() as f64).sqrt()
    }

    /// The game that following every hint would have made.
    pub fn line(&self, turns: &[Turn]) -> Vec<CoachMove> {
        let mut boards: Vec<Vec<Clue>> = vec![Vec::new(); self.secrets.len()];
        let mut line: Vec<CoachMove> = Vec::new();
        while let Ok(mut hint) = hint(self.lists, &boards, self.rules, self.control) {
            // In a position that the player also reached, the review has searched further than a
            // hint that was stopped early, so the review's best guess is used.
            let is_shared = line.iter().zip(turns).all(|(step, turn)| step.guess == turn.guess);
            if let Some(turn) = turns.get(line.len())
                && is_shared
                && hint.grade == crate::Grade::Found
            {
                hint.guess.clone_from(&turn.best);
            }
            let Some(guess) = self.word(&hint.guess) else { break };
            let mut marks = Vec::new();
            for (clues, secret) in boards.iter_mut().zip(self.secrets) {
                let clue = Clue::of(guess, secret);
                marks.push((!clues.iter().any(Clue::is_win)).then(|| clue.marks.clone()));
                clues.push(clue);
            }
            line.push(CoachMove { guess: hint.guess, marks });
        }
        line
    }

    fn word(&self, spelling: &str) -> Option<&Word> {
        self.lists.words().find(|word| word.spelling() == spelling)
    }
}

fn groups(guess: &Word, answers: &[&Word], secret: &Word) -> Groups {
    let mut by_marks: BTreeMap<Vec<Mark>, usize> = BTreeMap::new();
    for answer in answers {
        *by_marks.entry(score(answer.key(), guess.key())).or_default() += 1;
    }
    let own = by_marks.get(&score(secret.key(), guess.key())).copied();
    let mut sizes = Vec::from_iter(by_marks.into_values());
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    Groups {
        secret: sizes.iter().position(|&size| Some(size) == own).unwrap_or(0),
        possible: answers.iter().any(|answer| answer.key() == guess.key()),
        sizes,
    }
}

/// Everything in `clues` that `guess` goes against, the plainest first.
fn faults(guess: &Word, clues: &[Clue]) -> Vec<Ignored> {
    let key = guess.key();
    let (mut repeated, mut dropped) = (Vec::new(), Vec::new());
    for clue in clues {
        for (index, (letter, mark)) in clue.judged().enumerate() {
            if clue.found(letter) == 0 && key.contains(&letter) {
                repeated.push(Ignored::Absent { letter });
            } else if mark != Mark::Correct && key[index] == letter {
                repeated.push(Ignored::Elsewhere { letter, place: index + 1 });
            }
        }
        dropped.extend(Demand::all(clue.guess.key(), &clue.marks).filter_map(
            |demand| match demand {
                Demand::Place(letter, index) if key[index] != letter => {
                    Some(Ignored::Placed { letter, place: index + 1 })
                }
                Demand::Count(letter, 1) if !key.contains(&letter) => {
                    Some(Ignored::Unused { letter })
                }
                _ => None,
            },
        ));
    }
    [repeated, dropped].concat()
}
