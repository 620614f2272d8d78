//! The game under review, and the game that the coach would have played in its place.

use super::{Turn, judge};
use crate::{Clue, CoachError, Control, Grade, Lists, Rules, position::Position};
use letrado_rules::{Mark, Word};
use serde::Serialize;

/// One of the coach's own guesses.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CoachMove {
    /// The spelling of the guess.
    pub guess: String,
    /// The guess's marks on each board, with none for a board that was already solved.
    pub marks: Vec<Option<Vec<Mark>>>,
}

/// The game under review. Its turns are indexed from 0.
pub(super) struct PlayedGame<'a> {
    pub lists: &'a Lists,
    pub secrets: &'a [Word],
    pub guesses: &'a [Word],
    pub rules: Rules,
    pub control: &'a Control<'a>,
}

impl PlayedGame<'_> {
    /// What `guesses` show on each board.
    pub fn clues(&self, guesses: &[Word]) -> Vec<Vec<Clue>> {
        let on_board = |secret| guesses.iter().map(|guess| Clue::of(guess, secret)).collect();
        self.secrets.iter().map(on_board).collect()
    }

    /// The position after `guesses`. There is none once every board is solved, or once no word that
    /// the coach knows fits some board.
    pub fn position(&self, guesses: &[Word]) -> Option<Position> {
        Position::new(self.lists, &self.clues(guesses), self.rules).ok()
    }

    /// Whether `guesses` solve every board.
    pub fn is_won_by(&self, guesses: &[Word]) -> bool {
        self.secrets.iter().all(|secret| guesses.iter().any(|guess| guess.key() == secret.key()))
    }

    /// How many more guesses perfect play would have taken after the last one, on average.
    pub fn still_to_go(&self) -> Result<Option<f64>, CoachError> {
        Ok(match self.position(self.guesses) {
            Some(position) => judge::outlook(&position, None, self.control)?.mean,
            None => self.is_won_by(self.guesses).then_some(0.0),
        })
    }

    /// The game that following every hint would have made.
    pub fn line(&self, turns: &[Turn]) -> Vec<CoachMove> {
        let (mut guesses, mut line) = (Vec::<Word>::new(), Vec::new());
        while let Some(position) = self.position(&guesses)
            && let Ok((plan, grade)) = position.advise_in_play(self.control)
        {
            // In a position that the player also reached, the review has searched further than a
            // hint that was stopped early, so the review's best guess is used.
            let is_shared = self.guesses.starts_with(&guesses) && grade == Grade::Found;
            let reviewed = turns.get(guesses.len()).filter(|_| is_shared);
            let mut words = position.lists.words();
            let reviewed =
                reviewed.and_then(|turn| words.find(|word| word.spelling() == turn.best));
            let guess = reviewed.cloned().unwrap_or(plan.guess);
            let on_board = |(place, secret)| {
                position.places.contains(&place).then(|| Clue::of(&guess, secret).marks)
            };
            let marks = self.secrets.iter().enumerate().map(on_board).collect();
            line.push(CoachMove { guess: guess.spelling().to_owned(), marks });
            guesses.push(guess);
        }
        line
    }

    /// 1 if the player won sooner than the coach does in `line`, 0 if as soon, and -1 if later.
    pub fn standing(&self, line: &[CoachMove]) -> Option<i8> {
        let coach = if is_won(line) { line.len() } else { usize::MAX };
        self.is_won_by(self.guesses).then(|| coach.cmp(&self.guesses.len()) as i8)
    }
}

/// Whether the last guess of `line` solves every board that was left.
pub(super) fn is_won(line: &[CoachMove]) -> bool {
    let is_win = |marks: &Vec<Mark>| marks.iter().all(|&mark| mark == Mark::Correct);
    line.last().is_some_and(|last| last.marks.iter().flatten().all(is_win))
}
