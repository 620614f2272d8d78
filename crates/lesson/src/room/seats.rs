//! Decisions on who is in a room.

use super::limits;
use super::{Decision, Room, RoomError, RoomEvent, Viewer, name, name::Look};

impl Room {
    /// Seats a player under the nickname `typed`. A token that already has a seat gets it back, and
    /// the name of a released seat takes that seat over. A seat whose player left without playing
    /// has nothing to lose, so anyone who is allowed to join may take it by using its name.
    pub fn join(&self, typed: &str, hash: &str, now: i64) -> Decision {
        let own = match self.viewer(hash) {
            Ok(Viewer::Player(player)) if !self.players[player].has_left => return Ok(None),
            Ok(Viewer::Player(player)) => Some(player),
            Ok(_) => return Err(RoomError::Forbidden),
            Err(RoomError::BadToken) => None,
            Err(error) => return Err(error),
        };
        let name = name::tidy(typed);
        let Some(player) = own.or_else(|| self.named(name.as_ref().ok()?)) else {
            self.check_door(now)?;
            self.check_capacity()?;
            let name = name?;
            self.check_unlike_others(&name, None)?;
            return Ok(Some(RoomEvent::Joined { name, hash: hash.into() }));
        };
        match &self.players[player] {
            seat if own.is_some() || seat.is_released => {}
            seat if seat.has_left && seat.attempts.is_empty() => self.check_door(now)?,
            _ => return Err(RoomError::NameTaken),
        }
        Ok(Some(RoomEvent::Seated { player, hash: hash.into() }))
    }

    /// Refuses a newcomer if the room is locked or closed.
    fn check_door(&self, now: i64) -> Result<(), RoomError> {
        self.check_open(now)?;
        if self.locked { Err(RoomError::Locked) } else { Ok(()) }
    }

    fn check_capacity(&self) -> Result<(), RoomError> {
        // Removed players keep their numbers and stay in the list, so its length is limited too.
        let has_space =
            self.present().count() < limits::PLAYERS && self.players.len() < 5 * limits::PLAYERS;
        has_space.then_some(()).ok_or(RoomError::RoomFull { most: limits::PLAYERS })
    }

    /// Records that the player has handed the device to someone else.
    pub fn leave(&self, player: usize) -> Decision {
        Ok((!self.player(player)?.has_left).then_some(RoomEvent::Left { player }))
    }

    /// Lets the next person who joins under the player's name take over the seat.
    pub fn release(&self, player: usize) -> Decision {
        Ok((!self.player(player)?.is_released).then_some(RoomEvent::Released { player }))
    }

    /// Takes a [release](Self::release) back, if nobody has used it.
    pub fn reserve(&self, player: usize) -> Decision {
        Ok(self.player(player)?.is_released.then_some(RoomEvent::Reserved { player }))
    }

    /// Gives a player another nickname.
    pub fn rename(&self, player: usize, typed: &str) -> Decision {
        let (old, name) = (&self.player(player)?.name, name::tidy(typed)?);
        self.check_unlike_others(&name, Some(player))?;
        Ok((*old != name).then_some(RoomEvent::Renamed { player, name }))
    }

    /// Takes a player out of the room, its standings and its report.
    pub fn remove(&self, player: usize) -> Decision {
        let removed = self.players.get(player).ok_or(RoomError::NoPlayer)?.removed;
        Ok((!removed).then_some(RoomEvent::Removed { player }))
    }

    /// Keeps new players out, or lets them in again.
    pub fn lock(&self, locked: bool) -> Decision {
        Ok((locked != self.locked).then_some(RoomEvent::Locked { locked }))
    }

    /// The number of the player who has this name, ignoring case.
    fn named(&self, name: &str) -> Option<usize> {
        let look = Look::of(name);
        self.players.iter().position(|player| !player.removed && player.look.is_same(&look))
    }

    /// Refuses a name that could pass for that of any player but its `owner`.
    fn check_unlike_others(&self, name: &str, owner: Option<usize>) -> Result<(), RoomError> {
        let look = Look::of(name);
        let is_taken = self.players.iter().enumerate().any(|(index, player)| {
            Some(index) != owner && !player.removed && player.look.resembles(&look)
        });
        if is_taken { Err(RoomError::NameTaken) } else { Ok(()) }
    }
}
