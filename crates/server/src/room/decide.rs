//! From a request to the event that it makes. `None` means that it has already been done, so a
//! request that is sent twice counts once.

use super::{Event, Player, Room};
use crate::{error::ApiError, limits};
use letrado_rules::Word;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

pub type Decision = Result<Option<Event>, ApiError>;

impl Room {
    pub fn join(&self, name: &str, hash: &str) -> Decision {
        if self.finished {
            Err(ApiError::Finished)
        } else if self.locked {
            Err(ApiError::Locked)
        // Removed players keep their numbers, so they have a bound too.
        } else if self.present().count() >= limits::PLAYERS
            || self.players.len() >= 5 * limits::PLAYERS
        {
            Err(ApiError::RoomFull { most: limits::PLAYERS })
        } else {
            Ok(Some(Event::Joined { name: self.free_name(name, None)?, hash: hash.to_owned() }))
        }
    }

    pub fn rename(&self, player: usize, name: &str) -> Decision {
        let (old, name) = (&self.player(player)?.name, self.free_name(name, Some(player))?);
        Ok((*old != name).then_some(Event::Renamed { player, name }))
    }

    pub fn remove(&self, player: usize) -> Decision {
        let removed = self.players.get(player).ok_or(ApiError::NoPlayer)?.removed;
        Ok((!removed).then_some(Event::Removed { player }))
    }

    pub fn lock(&self, locked: bool) -> Decision {
        Ok((locked != self.locked).then_some(Event::Locked { locked }))
    }

    pub fn finish(&self) -> Decision {
        Ok((!self.finished).then_some(Event::Finished))
    }

    /// Begins a round: by the host in a live room, and by each player otherwise.
    pub fn begin(&self, player: Option<usize>, round: usize, now: i64) -> Decision {
        let (begun, busy) = match player.map(|index| self.player(index)).transpose()? {
            None if self.plan.live => (self.begun, self.open_since.is_some()),
            Some(player) if !self.plan.live => (player.attempts.len(), player.playing().is_some()),
            _ => return Err(ApiError::Forbidden),
        };
        match round {
            _ if round < begun => Ok(None),
            _ if self.finished => Err(ApiError::Finished),
            _ if round > begun || round >= self.games.len() || busy => Err(ApiError::OutOfTurn),
            _ => Ok(Some(Event::Began { player, time: now })),
        }
    }

    /// Ends a live round for those who are still on it.
    pub fn end(&self, round: usize) -> Decision {
        if round >= self.begun {
            return Err(ApiError::OutOfTurn);
        }
        Ok((round + 1 == self.begun && self.open_since.is_some())
            .then_some(Event::Ended { player: None }))
    }

    /// `turn` is the number of moves that the player had made before this one.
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
            attempts.iter().rfind(|attempt| attempt.round == round).ok_or(ApiError::OutOfTurn)?;
        if let Some(made) = attempt.game.moves().get(turn) {
            let same =
                Word::new(input, self.plan.setup.lang).is_ok_and(|word| word.key() == made.key());
            return if same { Ok(None) } else { Err(ApiError::OutOfTurn) };
        }
        let late = self.deadline(attempt.began).is_some_and(|deadline| now >= deadline);
        if attempt.over || late || turn > attempt.game.moves().len() {
            return Err(ApiError::OutOfTurn);
        }
        let mut game = attempt.game.clone();
        game.play(input, &self.shelf, now).map_err(|refusal| ApiError::Refused { refusal })?;
        Ok(Some(Event::Played { player, record: game.to_record() }))
    }

    /// A round whose time is up. Its end is an event, so that servers need not agree on the time.
    pub fn due(&self, now: i64) -> Option<Event> {
        let is_up = |began| self.deadline(began).is_some_and(|deadline| now >= deadline);
        if self.plan.live {
            return self
                .open_since
                .filter(|&began| is_up(began))
                .map(|_| Event::Ended { player: None });
        }
        let (player, _) = self
            .present()
            .find(|(_, player)| player.playing().is_some_and(|attempt| is_up(attempt.began)))?;
        Some(Event::Ended { player: Some(player) })
    }

    fn player(&self, index: usize) -> Result<&Player, ApiError> {
        self.players.get(index).filter(|player| !player.removed).ok_or(ApiError::NoPlayer)
    }

    /// A nickname, tidied, that nobody but `owner` has.
    fn free_name(&self, typed: &str, owner: Option<usize>) -> Result<String, ApiError> {
        let name: String = typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect();
        // Direction marks would reorder the text around a name, and the others draw nothing.
        let unseen = |c: char| {
            c.is_control()
                || matches!(c, '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{ffa0}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{3164}' | '\u{feff}')
        };
        // Joiners and marks belong in emoji and in many scripts, but are no name by themselves.
        let blank = name
            .chars()
            .all(|c| matches!(c, ' ' | '\u{200c}' | '\u{200d}') || is_combining_mark(c));
        if blank || name.chars().count() > limits::NAME || name.contains(unseen) {
            return Err(ApiError::BadName { most: limits::NAME });
        }
        let taken = self.present().any(|(index, other)| {
            Some(index) != owner && other.name.to_lowercase() == name.to_lowercase()
        });
        if taken { Err(ApiError::NameTaken) } else { Ok(name) }
    }
}
