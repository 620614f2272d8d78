//! Decisions on rounds and moves.

use super::{Attempt, Decision, Room, RoomError, RoomEvent, plan::check_due};
use letrado_rules::{Refusal, Word, one_line};

impl Room {
    /// Ends all play, for good.
    pub fn finish(&self) -> Decision {
        Ok((!self.finished).then_some(RoomEvent::Finished))
    }

    /// Changes the homework's due date.
    pub fn reschedule(&self, due: i64, now: i64) -> Decision {
        check_due(due, self.plan.live, now..self.expires)?;
        Ok((self.due != Some(due)).then_some(RoomEvent::Rescheduled { due }))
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
        let is_next = round == begun && round < self.games.len() && !busy;
        is_next.then_some(Some(RoomEvent::Began { player, time: now })).ok_or(RoomError::OutOfTurn)
    }

    /// Ends a live round for those who are still on it.
    pub fn end(&self, round: usize) -> Decision {
        if round >= self.begun {
            return Err(RoomError::OutOfTurn);
        }
        Ok((round + 1 == self.begun && self.open_since.is_some())
            .then_some(RoomEvent::Ended { player: None }))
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
        if turn < attempt.moves() {
            return if is_repeat(attempt, turn, input) {
                Ok(None)
            } else {
                Err(RoomError::OutOfTurn)
            };
        }
        let late = self.deadline(attempt.began).is_some_and(|deadline| now >= deadline);
        if attempt.over || late || turn > attempt.moves() {
            return Err(RoomError::OutOfTurn);
        }
        let refused = |refusal| RoomError::Refused { refusal };
        if self.plan.spelling {
            let text = Some(spelling(input)).filter(|text| !text.is_empty());
            return Ok(Some(RoomEvent::Spelled {
                player,
                text: text.ok_or(refused(Refusal::Incomplete))?,
            }));
        }
        let mut game = attempt.game.clone();
        game.play(input, &self.shelf, now).map_err(refused)?;
        Ok(Some(RoomEvent::Played { player, record: game.to_record() }))
    }

    /// The event that ends a round whose time is up, if there is such a round. The end is stored as
    /// an event so that servers need not agree on the time.
    pub fn overdue(&self, now: i64) -> Option<RoomEvent> {
        let is_up = |began| self.deadline(began).is_some_and(|deadline| now >= deadline);
        if self.plan.live {
            return self
                .open_since
                .filter(|&began| is_up(began))
                .map(|_| RoomEvent::Ended { player: None });
        }
        let (player, _) = self
            .present()
            .find(|(_, player)| player.playing().is_some_and(|attempt| is_up(attempt.began)))?;
        Some(RoomEvent::Ended { player: Some(player) })
    }
}

fn spelling(input: &str) -> String {
    one_line(input, 2 * Word::MAX_SIZE)
}

/// Whether `input` is what was played on that turn.
fn is_repeat(attempt: &Attempt, turn: usize, input: &str) -> bool {
    let Some(made) = attempt.game.moves().get(turn) else {
        return attempt.spellings.get(turn).is_some_and(|(text, _)| *text == spelling(input));
    };
    let key = |text| Word::new(text, made.language()).ok().map(|word| word.key().to_vec());
    key(input).is_some_and(|sent| key(made.spelling()) == Some(sent))
}
