//! A finished game, turn by turn, with skill told apart from luck.
//!
//! The guesses made equal those that perfect play expects, plus what each choice cost, less the
//! luck of each turn.

use crate::{Clue, CoachError, Control, Grade, Lists, Rules, Solution, SolveError, hint};
use letrado_rules::Word;
use serde::Serialize;

/// What the coach makes of a game.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Review {
    /// In the order of play.
    pub turns: Vec<Turn>,
    /// The mean number of guesses with perfect play; none for several boards.
    pub expected: Option<f64>,
    /// The sum of the turns' costs.
    pub cost: Option<f64>,
    /// The sum of the turns' luck.
    pub luck: Option<f64>,
    /// Whether every turn is proved.
    pub proved: bool,
    /// What it rests on.
    pub grade: Grade,
}

/// Luck smaller than this, in guesses, is not worth a mention.
const NOTABLE: f64 = 0.05;

/// How a guess compares with the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// None is better.
    Best,
    /// It cost less than a tenth of a guess.
    Close,
    /// It cost more.
    Costly,
    /// It gave up a sure win.
    Risky,
    /// On several boards, the coach would have played another.
    Other,
}

impl Verdict {
    /// The name that JSON and catalogues use.
    pub fn name(self) -> &'static str {
        ["best", "close", "costly", "risky", "other"][self as usize]
    }
}

/// One guess.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Turn {
    /// Its spelling.
    pub guess: String,
    /// The answers possible before it, over all unsolved boards.
    pub before: usize,
    /// And after it; a board that it solved has one.
    pub after: usize,
    /// The best guess found, which is the player's own if none is better.
    pub best: String,
    /// How many more guesses it takes on average than the best one; none for several boards.
    pub cost: Option<f64>,
    /// How many guesses the marks saved, against what this guess could expect.
    pub luck: Option<f64>,
    /// Whether that luck is worth a mention.
    pub notable: bool,
    /// How it compares.
    pub verdict: Verdict,
    /// Whether these figures are exact.
    pub proved: bool,
}

/// Reviews `guesses` at `secrets`, one for each board. A secret that the list lacks is added.
pub fn review(
    lists: &Lists,
    secrets: &[Word],
    guesses: &[Word],
    rules: Rules,
    control: &Control,
) -> Result<Review, CoachError> {
    if secrets.iter().chain(guesses).any(|word| word.size() != lists.length()) {
        return Err(SolveError::Length { length: lists.length() }.into());
    }
    let lists = Lists::new(
        lists.answers.iter().chain(secrets).cloned(),
        lists.others.iter().cloned(),
        None,
    )?;
    let game = PlayedGame { lists: &lists, secrets, guesses, rules, control };
    let mut turns: Vec<Turn> = Vec::new();
    let mut expected = None;
    // From the last turn back: late turns are quick, and each gives the turn before it its luck.
    for index in (0..guesses.len()).rev() {
        let mut turn = game.unjudged_turn(index);
        if let [secret] = secrets {
            expected = Some(game.judge_exactly(&mut turn, index, secret, expected)?);
            turn.proved &= turns.last().is_none_or(|next| next.proved);
        } else {
            game.compare_with_hint(&mut turn, index)?;
        }
        turns.push(turn);
    }
    turns.reverse();

    let proved = turns.iter().all(|turn| turn.proved);
    let grade = match secrets {
        [_] if proved => Grade::Proved,
        [_] => Grade::Found,
        _ => Grade::Heuristic,
    };
    let cost = turns.iter().map(|turn| turn.cost).sum();
    let luck = turns.iter().map(|turn| turn.luck).sum();
    Ok(Review { turns, expected, cost, luck, proved, grade })
}

/// The game under review. Its turns are indexed from 0.
struct PlayedGame<'a> {
    lists: &'a Lists,
    secrets: &'a [Word],
    guesses: &'a [Word],
    rules: Rules,
    control: &'a Control<'a>,
}

impl PlayedGame<'_> {
    /// What the first `turns` guesses showed of `secret`.
    fn clues(&self, secret: &Word, turns: usize) -> Vec<Clue> {
        self.guesses[..turns].iter().map(|guess| Clue::of(guess, secret)).collect()
    }

    /// How many answers the first `turns` guesses left on the board of `secret`.
    fn answers_left(&self, secret: &Word, turns: usize) -> usize {
        let clues = self.clues(secret, turns);
        self.lists.answers.iter().filter(|word| clues.iter().all(|clue| clue.admits(word))).count()
    }

    /// A turn with only its guess and its counts of answers.
    fn unjudged_turn(&self, index: usize) -> Turn {
        let is_solved = |secret: &Word| self.clues(secret, index).iter().any(Clue::is_win);
        let unsolved = self.secrets.iter().filter(|secret| !is_solved(secret));
        let count = |turns| unsolved.clone().map(|secret| self.answers_left(secret, turns)).sum();
        let spelling = self.guesses[index].spelling();
        Turn {
            guess: spelling.to_owned(),
            before: count(index),
            after: count(index + 1),
            best: spelling.to_owned(),
            cost: None,
            luck: None,
            notable: false,
            verdict: Verdict::Best,
            proved: false,
        }
    }

    /// Judges a turn on a single board, and gives the guesses that perfect play expects from just
    /// before it. `expected_after` is that figure for the next turn, if there was one.
    fn judge_exactly(
        &self,
        turn: &mut Turn,
        index: usize,
        secret: &Word,
        expected_after: Option<f64>,
    ) -> Result<f64, CoachError> {
        let guess = &self.guesses[index];
        let still_to_go = match expected_after {
            Some(expected) => expected,
            None if guess.key() == secret.key() => 0.0,
            None => mean(&self.best_after(secret, index + 1, None)?.0),
        };
        let (best, could_be_sure) = self.best_after(secret, index, None)?;
        let (played, sure) = self.best_after(secret, index, Some(guess))?;
        let expected = mean(&best).min(mean(&played));
        let cost = mean(&played) - expected;
        let luck = mean(&played) - 1.0 - still_to_go;
        turn.verdict = match cost {
            _ if could_be_sure && !sure => Verdict::Risky,
            ..=0.0 => Verdict::Best,
            ..0.1 => Verdict::Close,
            _ => Verdict::Costly,
        };
        turn.proved = best.proved && played.proved;
        if turn.verdict != Verdict::Best {
            turn.best = best.first;
        }
        turn.cost = Some(cost);
        turn.luck = Some(luck);
        turn.notable = luck.abs() >= NOTABLE;
        Ok(expected)
    }

    /// The [`value`] of the position after `turns` guesses, going on with `first` if it is given.
    fn best_after(
        &self,
        secret: &Word,
        turns: usize,
        first: Option<&Word>,
    ) -> Result<(Solution, bool), CoachError> {
        let position = self.lists.after(&self.clues(secret, turns), self.rules.hard)?;
        let left = self.rules.attempts.saturating_sub(turns);
        Ok(value(&position, left, first, self.rules.hard, self.control)?)
    }

    /// Judges a turn on several boards, by whether a quick hint would have been the same guess.
    fn compare_with_hint(&self, turn: &mut Turn, index: usize) -> Result<(), CoachError> {
        let guess = &self.guesses[index];
        let boards: Vec<_> = self.secrets.iter().map(|secret| self.clues(secret, index)).collect();
        let hurried = Control { stop: &|| true, ..*self.control };
        turn.best = hint(self.lists, &boards, self.rules, &hurried)?.guess;
        if Word::new(&turn.best, guess.language()).is_ok_and(|best| best.key() != guess.key()) {
            turn.verdict = Verdict::Other;
        }
        Ok(())
    }
}

/// The guesses that `solution` takes on average.
fn mean(solution: &Solution) -> f64 {
    f64::from(solution.total) / solution.answers as f64
}

/// The best play within the attempts left or, if there is none, as if play went on after them;
/// and whether it was within them.
fn value(
    position: &Lists,
    left: usize,
    first: Option<&Word>,
    hard: bool,
    control: &Control,
) -> Result<(Solution, bool), SolveError> {
    match crate::hint::best(position, left, first, hard, control) {
        Err(error @ (SolveError::NoStrategy | SolveError::Stopped)) => {
            let mut solution = crate::hint::best(position, usize::MAX, first, hard, control)?;
            solution.proved &= error == SolveError::NoStrategy;
            Ok((solution, error != SolveError::NoStrategy))
        }
        result => Ok((result?, true)),
    }
}
