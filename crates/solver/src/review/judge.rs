//! Comparing each guess with the best one.

use super::{NOTABLE, SLIGHT, Turn, Verdict};
use crate::{Clue, CoachError, Control, Lists, Rules, Scores, Solution, SolveError, scores, split};
use letrado_rules::Word;

/// The highest skill for a guess that gives up a sure win, as a share of the top score.
const RISKY: f64 = 0.5;

/// The game under review. Its turns are indexed from 0.
pub(super) struct PlayedGame<'a> {
    pub lists: &'a Lists,
    pub secrets: &'a [Word],
    pub guesses: &'a [Word],
    pub rules: Rules,
    pub control: &'a Control<'a>,
}

impl PlayedGame<'_> {
    /// What the first `turns` guesses showed of `secret`.
    pub fn clues(&self, secret: &Word, turns: usize) -> Vec<Clue> {
        self.guesses[..turns].iter().map(|guess| Clue::of(guess, secret)).collect()
    }

    /// The answers that the first `turns` guesses left on the board of `secret`.
    pub fn answers_left(&self, secret: &Word, turns: usize) -> Vec<&Word> {
        let clues = self.clues(secret, turns);
        self.lists
            .answers
            .iter()
            .filter(|word| clues.iter().all(|clue| clue.admits(word)))
            .collect()
    }

    /// The secrets that the first `turns` guesses did not find.
    pub fn unsolved(&self, turns: usize) -> Vec<&Word> {
        let is_solved = |secret: &Word| self.clues(secret, turns).iter().any(Clue::is_win);
        self.secrets.iter().filter(|secret| !is_solved(secret)).collect()
    }

    /// The board of `secret` after `turns` guesses.
    fn position(&self, secret: &Word, turns: usize) -> Result<Lists, CoachError> {
        Ok(self.lists.after(&self.clues(secret, turns), self.rules.hard)?)
    }

    fn attempts_left(&self, turns: usize) -> usize {
        self.rules.attempts.saturating_sub(turns)
    }

    /// A turn with only its guess and its counts of answers.
    pub fn unjudged_turn(&self, index: usize) -> Turn {
        let count = |secret, turns| self.answers_left(secret, turns).len();
        let counts = |secret| (count(secret, index), count(secret, index + 1));
        let boards = Vec::from_iter(self.unsolved(index).into_iter().map(counts));
        let spelling = self.guesses[index].spelling();
        Turn {
            guess: spelling.to_owned(),
            before: boards.iter().map(|&(before, _)| before).sum(),
            after: boards.iter().map(|&(_, after)| after).sum(),
            boards,
            best: spelling.to_owned(),
            cost: None,
            slight: false,
            luck: None,
            notable: false,
            verdict: Verdict::Best,
            proved: false,
            scores: Scores::UNJUDGED,
            splits: Vec::new(),
            ignored: None,
        }
    }

    /// Judges a turn of a game with one board, and returns the mean number of guesses that perfect
    /// play needs from just before that turn. `expected_after` is the same figure for the next
    /// turn, if there was one.
    pub fn judge_exactly(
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
            None => {
                let (position, left) =
                    (self.position(secret, index + 1)?, self.attempts_left(index + 1));
                mean(&value(&position, left, None, self.rules.hard, self.control)?.0)
            }
        };
        let played = self.judge_choice(turn, index, secret)?;
        let luck = played - 1.0 - still_to_go;
        turn.luck = Some(luck);
        turn.notable = luck.abs() >= NOTABLE;
        Ok(played - turn.cost.unwrap_or(0.0))
    }

    /// Compares a guess with what a hint would have said on the one unsolved board. Returns the
    /// mean number of guesses needed from this turn on, when that guess is played.
    fn judge_choice(
        &self,
        turn: &mut Turn,
        index: usize,
        secret: &Word,
    ) -> Result<f64, CoachError> {
        let guess = &self.guesses[index];
        let (position, left) = ([self.position(secret, index)?], self.attempts_left(index));
        let value_of = |first| value(&position[0], left, first, self.rules.hard, self.control);
        let (mut best, could_be_sure) = value_of(None)?;
        let gamble;
        if !could_be_sure {
            gamble = split::widest(&position, left, self.control)?;
            let is_tie = split::ties(guess, &gamble, &position, left);
            best = value_of(Some(if is_tie { guess } else { &gamble }))?.0;
        }
        // A second search of the same guess could only differ by running out of budget.
        let is_same =
            Word::new(&best.first, guess.language()).is_ok_and(|w| w.key() == guess.key());
        let (played, sure) =
            if is_same { (best.clone(), could_be_sure) } else { value_of(Some(guess))? };
        let cost = (mean(&played) - mean(&best)).max(0.0);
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
        let most = if turn.verdict == Verdict::Risky { RISKY } else { 1.0 };
        turn.scores.skill = scores::skill(turn.verdict == Verdict::Best, (1.0 - cost).min(most));
        turn.slight = turn.verdict == Verdict::Close && cost < SLIGHT;
        Ok(mean(&played))
    }

    /// Judges a turn by the rule that a hint follows: by the exact search once one board is left,
    /// and until then by how widely the guess splits the boards' answers.
    pub fn judge_on_several_boards(&self, turn: &mut Turn, index: usize) -> Result<(), CoachError> {
        let unsolved = self.unsolved(index);
        let left = self.attempts_left(index);
        if unsolved.is_empty() || left == 0 {
            return Err(SolveError::GameOver.into());
        }
        if let [secret] = unsolved[..] {
            return self.judge_choice(turn, index, secret).map(drop);
        }
        let positions = unsolved.iter().map(|secret| self.position(secret, index));
        let positions = positions.collect::<Result<Vec<_>, _>>()?;
        let widest = split::widest(&positions, left, self.control)?;
        if !split::ties(&self.guesses[index], &widest, &positions, left) {
            let worth = |guess| split::merit(guess, &positions).ln();
            turn.scores.skill = scores::skill(false, worth(&self.guesses[index]) / worth(&widest));
            turn.verdict = Verdict::Other;
            turn.best = widest.spelling().to_owned();
        }
        Ok(())
    }
}

/// The guesses that `solution` takes on average.
fn mean(solution: &Solution) -> f64 {
    f64::from(solution.total) / solution.answers as f64
}

/// The best play, and whether it fits the attempts left. If no strategy is found within those
/// attempts, the result is the best play with no limit on attempts. The flag is false only when it
/// is proved that no strategy fits.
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
