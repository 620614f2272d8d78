//! Why the best guess was better than the one played, and a figure that shows it.

use super::{Verdict, division::Division, judge::Judgement};
use crate::{Clue, position::Position};
use letrado_rules::{Demand, Mark, Word};
use serde::Serialize;

/// A guess tells the words apart better if it usually leaves at most this share of what the other
/// leaves. A smaller difference could not be seen in the picture.
const CLEARLY_FEWER: f64 = 0.9;
/// The most letters that a reason names.
const MOST_LETTERS: usize = 3;

/// Why the best guess was better.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GuessReason"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Reason {
    /// The guess played won the game, but the best one finishes sooner on average.
    Won,
    /// The guess played solved one `board` of several, but the best one finishes sooner on average.
    Solved { board: usize },
    /// The best guess was sure to win in the attempts left.
    SureWin,
    /// No win was sure, but the best guess wins more often.
    WinsMore,
    /// The best guess was the only word that the game's last board could have.
    OnlyWord,
    /// The best guess was the only word that one `board` of several could have.
    KnownBoard { board: usize },
    /// The guess played went against a `fact` that earlier marks had shown.
    Ignored { fact: Ignored },
    /// The best guess leaves fewer words. It tests these `letters`, and the guess played does not.
    Separates { letters: Vec<char> },
    /// The best guess could be the answer, and the marks had ruled out the one played.
    Possible,
    /// The best guess could be the answer. The one played fits the marks, but is not on the list.
    Unlisted,
    /// The best guess was likelier to solve one of several boards.
    Likelier,
    /// The words that the best guess leaves are easier to tell apart afterwards.
    Later,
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

/// One figure of the guess played and of the best one. It always favours the best.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Comparison {
    /// What is compared.
    pub measure: Measure,
    /// The figure of the guess played.
    pub played: f64,
    /// The figure of the best guess.
    pub best: f64,
    /// How many decimal places are shown.
    pub decimals: u8,
}

/// What a [`Comparison`] compares.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    /// How many words are left after the guess, on average.
    Words,
    /// How many guesses it takes to finish, on average, this one among them.
    Guesses,
    /// The percentage of games that are won in the attempts left.
    Chance,
}

/// The plainest true reason, for a guess that solved no board. `clues` has those of every board before the guess.
pub fn find(position: &Position, clues: &[Vec<Clue>], judgement: &Judgement) -> Reason {
    let (played, best) = (&judgement.played.guess, &judgement.best.guess);
    let [own, theirs] = [played, best].map(|guess| Division::of_each_board(position, guess));
    let is_known = |division: &Division| division.can_solve && division.words() == 1;
    let alone = if let [place] = position.places[..] { Some(&clues[place]) } else { None };
    let fits = |clues: &Vec<Clue>| clues.iter().all(|clue| clue.admits(played));
    let is_unlisted = alone.is_some_and(fits) && !own[0].can_solve;
    if is_unlisted && is_known(&theirs[0]) {
        Reason::Unlisted
    } else if let Some(index) = theirs.iter().position(is_known) {
        alone.map_or(Reason::KnownBoard { board: position.places[index] + 1 }, |_| Reason::OnlyWord)
    } else if judgement.verdict == Verdict::Risky {
        if judgement.best.chance == Some(1.0) { Reason::SureWin } else { Reason::WinsMore }
    } else if let Some(fact) = alone.and_then(|clues| ignored(judgement, clues)) {
        Reason::Ignored { fact }
    } else if leaves_fewer(&theirs, &own) {
        Reason::Separates { letters: new_letters(position, best, played) }
    } else if chance_to_solve(&theirs) <= chance_to_solve(&own) {
        Reason::Later
    } else {
        match alone {
            Some(_) if is_unlisted => Reason::Unlisted,
            Some(_) => Reason::Possible,
            None => Reason::Likelier,
        }
    }
}

/// The figure that goes with `reason`, unless it would look the same for both guesses.
pub fn comparison(
    reason: &Reason,
    position: &Position,
    judgement: &Judgement,
) -> Option<Comparison> {
    let outlooks = [&judgement.played, &judgement.best];
    let [own, theirs] = outlooks.map(|outlook| Division::of_each_board(position, &outlook.guess));
    let (measure, figures, decimals) = match reason {
        Reason::OnlyWord => return None,
        Reason::Won | Reason::Solved { .. } | Reason::SureWin | Reason::WinsMore
            if judgement.verdict == Verdict::Risky =>
        {
            let chances = [outlooks[0].chance?, outlooks[1].chance?];
            // Rounding down keeps 100% for a sure win.
            (Measure::Chance, chances.map(|chance| (100.0 * chance + 1e-9).floor()), 0)
        }
        Reason::Separates { .. } | Reason::Ignored { .. } if leaves_fewer(&theirs, &own) => {
            (Measure::Words, [words_left(&own), words_left(&theirs)], 1)
        }
        _ if judgement.means[0] > judgement.means[1] => (Measure::Guesses, judgement.means, 2),
        _ => return None,
    };
    let scale = 10_f64.powi(decimals.into());
    let [played, best] = figures.map(|figure| (figure * scale).round() / scale);
    (played != best).then_some(Comparison { measure, played, best, decimals })
}

/// How many words a guess leaves on average, over all the boards.
fn words_left(divisions: &[Division]) -> f64 {
    divisions.iter().map(Division::words_left).sum()
}

fn leaves_fewer(best: &[Division], played: &[Division]) -> bool {
    words_left(best) <= CLEARLY_FEWER * words_left(played)
}

fn chance_to_solve(divisions: &[Division]) -> f64 {
    divisions.iter().map(Division::chance_to_solve).sum()
}

/// The letters of `best` that `played` lacks, and that some but not all of a board's words have.
/// Those that divide the words most evenly are kept, in the order in which `best` has them.
fn new_letters(position: &Position, best: &Word, played: &Word) -> Vec<char> {
    let divided = |letter: &char| -> usize {
        let on_board = |(index, words): (usize, &Vec<usize>)| {
            let with = position.words(index).filter(|word| word.key().contains(letter)).count();
            with.min(words.len() - with)
        };
        position.boards.iter().enumerate().map(on_board).sum()
    };
    let mut letters: Vec<char> = Vec::new();
    for letter in best.key() {
        if !letters.contains(letter) && !played.key().contains(letter) && divided(letter) > 0 {
            letters.push(*letter);
        }
    }
    let mut ranked = letters.clone();
    ranked.sort_by_key(|letter| std::cmp::Reverse(divided(letter)));
    ranked.truncate(MOST_LETTERS);
    letters.retain(|letter| ranked.contains(letter));
    letters
}

/// A fact that a poor guess went against, and the best guess did not. Going against the marks is
/// no fault in a guess that is nearly the best.
fn ignored(judgement: &Judgement, clues: &[Clue]) -> Option<Ignored> {
    let shared = faults(&judgement.best.guess, clues);
    let own =
        faults(&judgement.played.guess, clues).into_iter().find(|fact| !shared.contains(fact));
    own.filter(|_| judgement.verdict != Verdict::Close)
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
