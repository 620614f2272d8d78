//! Decisions on rounds and moves.

use super::{Attempt, Decision, Room, RoomError, RoomEvent, plan::check_due};
use crate::{Retry, exercise::Exercise, round::Round};
use letrado_rules::{Refusal, Word};

impl Room {
    /// Ends all play. Only homework can be opened again, by a new due date.
    pub fn finish(&self) -> Decision {
        Ok((!self.finished).then_some(RoomEvent::Finished))
    }

    /// Changes the homework's due date, and opens it again if it was finished.
    pub fn reschedule(&self, due: i64, now: i64) -> Decision {
        check_due(due, self.plan.live, now..self.expires)?;
        Ok((self.finished || self.due != Some(due)).then_some(RoomEvent::Rescheduled { due }))
    }

    /// Begins a round. In a live room the host does this for everyone, and `player` is `None`. In
    /// homework each player begins their own rounds.
    pub fn begin(&self, player: Option<usize>, round: usize, now: i64) -> Decision {
        let (begun, busy) = match player.map(|index| self.player(index)).transpose()? {
            None if self.plan.live => (self.begun, self.open_since.is_some()),
            Some(player) if !self.plan.live => (player.attempts.len(), player.playing().is_some()),
            _ => return Err(RoomError::Forbidden),
        };
        if round < begun {
            return Ok(None);
        }
        self.check_open(now)?;
        let is_next = round == begun && round < self.rounds.len() && !busy;
        is_next.then_some(Some(RoomEvent::Began { player, time: now })).ok_or(RoomError::OutOfTurn)
    }

    /// Ends a live round for those who are still on it.
    pub fn end(&self, round: usize) -> Decision {
        if round >= self.begun {
            return Err(RoomError::OutOfTurn);
        }
        Ok((round + 1 == self.begun && self.open_since.is_some())
            .then_some(RoomEvent::Ended { player: None, time_up: false }))
    }

    /// Makes a player's move. `turn` is how many moves they had made in the round before this one,
    /// so that a move that is sent twice counts once.
    pub fn play(
        &self,
        player: usize,
        round: usize,
        turn: usize,
        input: &str,
        now: i64,
    ) -> Decision {
        let attempts = &self.player(player)?.attempts;
        let attempt =
            attempts.iter().rfind(|attempt| attempt.round == round).ok_or(RoomError::OutOfTurn)?;
        if turn < attempt.play.moves() {
            return if is_repeat(attempt, turn, input) {
                Ok(None)
            } else {
                Err(RoomError::OutOfTurn)
            };
        }
        let late = self.deadline(attempt.began).is_some_and(|deadline| now >= deadline);
        if attempt.over || late || turn > attempt.play.moves() {
            return Err(RoomError::OutOfTurn);
        }
        let refused = |refusal| RoomError::Refused { refusal };
        match &attempt.play {
            Round::Game(game) => {
                let mut game = game.clone();
                game.play(input, &self.shelf, now).map_err(refused)?;
                Ok(Some(RoomEvent::Played { player, record: game.to_record() }))
            }
            Round::Exercise(exercise) => match exercise.accept(input, &self.plan.assignment) {
                Ok(text) => Ok(Some(RoomEvent::Spelled { player, text })),
                Err(Retry::Repeated) => Ok(None),
                Err(Retry::NoAnswer) => Err(refused(Refusal::Incomplete)),
                Err(Retry::OtherWord) => Err(RoomError::OtherWord),
                Err(Retry::Over) => Err(RoomError::OutOfTurn),
            },
        }
    }

    /// The event that ends a round whose time is up, if there is such a round. The end is stored as
    /// an event so that servers need not agree on the time.
    pub fn overdue(&self, now: i64) -> Option<RoomEvent> {
        let is_up = |began| self.deadline(began).is_some_and(|deadline| now >= deadline);
        if self.plan.live {
            return self
                .open_since
                .filter(|&began| is_up(began))
                .map(|_| RoomEvent::Ended { player: None, time_up: true });
        }
        let (player, _) = self
            .present()
            .find(|(_, player)| player.playing().is_some_and(|attempt| is_up(attempt.began)))?;
        Some(RoomEvent::Ended { player: Some(player), time_up: true })
    }
}

/// Whether `input` is what was played on that turn.
fn is_repeat(attempt: &Attempt, turn: usize, input: &str) -> bool {
    let made = match &attempt.play {
        Round::Game(game) => &game.moves()[turn],
        Round::Exercise(exercise) => return exercise.tries()[turn].0 == Exercise::tidy(input),
    };
    let key = |text| Word::new(text, made.language()).ok().map(|word| word.key().to_vec());
    key(input).is_some_and(|sent| key(made.spelling()) == Some(sent))
}
