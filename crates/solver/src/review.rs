//! A finished game, turn by turn, with skill told apart from luck.
//!
//! The guesses made equal those that perfect play expects, plus what each choice cost, less the
//! luck of each turn.

use crate::{Clue, CoachError, Control, Grade, Lists, Rules, Solution, SolveError, hint};
use letrado_rules::Word;
use serde::Serialize;

/// What the coach makes of a game.
#[derive(Debug, Clone, PartialEq, Serialize)]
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
    let clues = |secret: &Word, turns: usize| -> Vec<Clue> {
        guesses[..turns].iter().map(|guess| Clue::of(guess, secret)).collect()
    };
    let mut review = Review {
        turns: Vec::new(),
        expected: None,
        cost: None,
        luck: None,
        proved: true,
        grade: Grade::Heuristic,
    };
    // From the last turn back: late turns are quick, and each gives the turn before it its luck.
    for (index, guess) in guesses.iter().enumerate().rev() {
        let unsolved =
            secrets.iter().filter(|secret| !clues(secret, index).iter().any(Clue::is_win));
        let count = |turns| -> usize {
            let left = |secret| {
                let clues = clues(secret, turns);
                lists
                    .answers
                    .iter()
                    .filter(|word| clues.iter().all(|clue| clue.admits(word)))
                    .count()
            };
            unsolved.clone().map(left).sum()
        };
        let spelling = guess.spelling().to_owned();
        let (before, after) = (count(index), count(index + 1));
        let mut turn = Turn {
            best: spelling.clone(),
            guess: spelling,
            before,
            after,
            cost: None,
            luck: None,
            notable: false,
            verdict: Verdict::Best,
            proved: false,
        };
        if let [secret] = secrets {
            let value = |turns: usize, first| -> Result<(Solution, bool), CoachError> {
                let position = lists.after(&clues(secret, turns), rules.hard)?;
                Ok(value(
                    &position,
                    rules.attempts.saturating_sub(turns),
                    first,
                    rules.hard,
                    control,
                )?)
            };
            let mean = |solution: &Solution| f64::from(solution.total) / solution.answers as f64;
            let still_to_go = match review.expected {
                Some(expected) => expected,
                None if guess.key() == secret.key() => 0.0,
                None => mean(&value(index + 1, None)?.0),
            };
            let ((best, could_be_sure), (played, sure)) =
                (value(index, None)?, value(index, Some(guess))?);
            let expected = mean(&best).min(mean(&played));
            turn.verdict = match mean(&played) - expected {
                _ if could_be_sure && !sure => Verdict::Risky,
                ..=0.0 => Verdict::Best,
                ..0.1 => Verdict::Close,
                _ => Verdict::Costly,
            };
            turn.proved =
                best.proved && played.proved && review.turns.last().is_none_or(|next| next.proved);
            if turn.verdict != Verdict::Best {
                turn.best = best.first;
            }
            turn.cost = Some(mean(&played) - expected);
            turn.luck = Some(mean(&played) - 1.0 - still_to_go);
            turn.notable = turn.luck.is_some_and(|luck| luck.abs() >= NOTABLE);
            review.expected = Some(expected);
        } else {
            let boards: Vec<_> = secrets.iter().map(|secret| clues(secret, index)).collect();
            let hurried = Control { stop: &|| true, ..*control };
            turn.best = hint(&lists, &boards, rules, &hurried)?.guess;
            if Word::new(&turn.best, guess.language()).is_ok_and(|best| best.key() != guess.key()) {
                turn.verdict = Verdict::Other;
            }
        }
        review.proved &= turn.proved;
        review.turns.push(turn);
    }
    review.turns.reverse();
    if secrets.len() == 1 {
        review.grade = if review.proved { Grade::Proved } else { Grade::Found };
    }
    review.cost = review.turns.iter().map(|turn| turn.cost).sum();
    review.luck = review.turns.iter().map(|turn| turn.luck).sum();
    Ok(review)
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
