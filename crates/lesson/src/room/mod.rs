//! A room for a class: its plan, and the state that results from its events.
//!
//! A request is first turned into a [`Decision`], which changes nothing. The server stores the
//! event that was decided, and only then has the room [apply](Room::apply) it.

mod csv;
mod error;
mod event;
mod limits;
mod marks;
mod name;
mod plan;
mod player;
mod report;
mod request;
mod rounds;
mod seats;
mod view;

pub use error::RoomError;
pub use event::RoomEvent;
pub(crate) use limits::{MAX_NICKNAME, MAX_ROUNDS};
pub(crate) use plan::Games;
pub use plan::Plan;
pub use report::{Report, ReportHeadings};
pub use request::{Bundled, NewRoom};
pub use view::RoomView;

use crate::{Activity, Entry, round::Round};
use letrado_rules::{Game, Shelf};
use player::{Attempt, Player};

/// The event that a request leads to, or why it is refused. `None` means that the change has
/// already been made, so a request that is sent twice counts once.
pub type Decision = Result<Option<RoomEvent>, RoomError>;

/// Who holds a token.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewer {
    /// The host, who may see the words ahead.
    Host,
    /// The host, on a screen that the class can see, which therefore does not show the words ahead.
    Projector,
    /// The player with this number.
    Player(usize),
}

/// The state of a room after the events so far.
pub struct Room {
    plan: Plan,
    shelf: Shelf,
    /// Each round, before its first move.
    rounds: Vec<Round>,
    /// Each round's clue as players see it, if they get one.
    clues: Vec<Option<String>>,
    /// The rows of keys to spell with. Only a spelling room has any.
    keys: Vec<Vec<String>>,
    host_hash: String,
    /// When the room is deleted, in milliseconds since 1970.
    pub expires: i64,
    /// How many events have been applied.
    pub seq: i64,
    players: Vec<Player>,
    locked: bool,
    finished: bool,
    /// When homework closes.
    due: Option<i64>,
    /// In a live room: how many rounds have begun, and when the current round began if it is still
    /// on.
    begun: usize,
    open_since: Option<i64>,
}

impl Room {
    /// A room before its first event. `bundled` is the shelf of the plan's language.
    pub fn new(plan: Plan, bundled: Shelf, host_hash: String, expires: i64) -> Self {
        // A plan's rounds were checked when it was made or read.
        let (shelf, rounds) = (plan.shelf(bundled), plan.new_rounds().unwrap_or_default());
        let clue = |(entry, round): (&Entry, &Round)| {
            crate::word::blanked_clue(round.secret(), &entry.clue)
                .filter(|_| plan.assignment.shows_clues())
        };
        Self {
            clues: plan.assignment.entries.iter().zip(&rounds).map(clue).collect(),
            keys: plan.assignment.exercise_keys(),
            due: plan.due,
            plan,
            shelf,
            rounds,
            host_hash,
            expires,
            seq: 0,
            players: Vec::new(),
            locked: false,
            finished: false,
            begun: 0,
            open_since: None,
        }
    }

    /// Who holds the token that has this hash.
    pub fn viewer(&self, hash: &str) -> Result<Viewer, RoomError> {
        if hash == self.host_hash {
            return Ok(Viewer::Host);
        }
        let index = self
            .players
            .iter()
            .position(|player| player.hash == hash)
            .ok_or(RoomError::BadToken)?;
        if self.players[index].removed {
            Err(RoomError::Removed)
        } else {
            Ok(Viewer::Player(index))
        }
    }

    /// Applies the next event, and returns whether every player needs a new view because of it.
    pub fn apply(&mut self, event: RoomEvent) -> Result<bool, RoomError> {
        use RoomEvent::*;
        let is_private = matches!(
            event,
            Joined { .. }
                | Locked { .. }
                | Released { .. }
                | Reserved { .. }
                | Began { player: Some(_), .. }
                | Played { .. }
                | Spelled { .. }
        );
        self.change(event)?;
        let mut waited_for = self.present().filter(|(_, player)| !player.has_left).peekable();
        let is_over = self.open_since.is_some()
            && waited_for.peek().is_some()
            && waited_for.all(|(_, player)| player.playing().is_none());
        drop(waited_for);
        if is_over {
            self.close(false);
        }
        self.seq += 1;
        Ok(!is_private || is_over)
    }

    fn change(&mut self, event: RoomEvent) -> Result<(), RoomError> {
        match event {
            RoomEvent::Joined { name, hash } => {
                self.players.push(Player::new(name, hash));
                self.bring_into_round(self.players.len() - 1)?;
            }
            RoomEvent::Renamed { player, name } => self.player_mut(player)?.rename(name),
            RoomEvent::Removed { player } => self.player_mut(player)?.removed = true,
            RoomEvent::Left { player } => self.leave_seat(player)?,
            RoomEvent::Released { player } => self.player_mut(player)?.is_released = true,
            RoomEvent::Reserved { player } => self.player_mut(player)?.is_released = false,
            RoomEvent::Seated { player, hash } => self.take_seat(player, hash)?,
            RoomEvent::Locked { locked } => self.locked = locked,
            RoomEvent::Rescheduled { due } => {
                self.due = Some(due);
                self.finished = false;
                self.players.iter_mut().for_each(Player::resume);
            }
            RoomEvent::Began { player: Some(player), time } => {
                let round = self.player_mut(player)?.attempts.len();
                self.begin_attempt(player, round, time)?;
            }
            RoomEvent::Began { player: None, time } => {
                self.begun += 1;
                self.open_since = Some(time);
                (0..self.players.len()).try_for_each(|player| self.bring_into_round(player))?;
                if self.plan.activity() == Activity::Cards {
                    self.close(false);
                }
            }
            RoomEvent::Played { player, record } => {
                let game = Game::from_record(&record).or(Err(RoomError::Unreadable))?;
                self.players
                    .get_mut(player)
                    .and_then(Player::latest)
                    .ok_or(RoomError::Unreadable)?
                    .move_to(game, &self.shelf);
            }
            RoomEvent::Spelled { player, text } => {
                self.player_mut(player)?.latest().ok_or(RoomError::Unreadable)?.answer(text);
            }
            // Only the clock ends one player's round.
            RoomEvent::Ended { player: Some(player), .. } => self.player_mut(player)?.stop(true),
            RoomEvent::Ended { player: None, time_up } => self.close(time_up),
            RoomEvent::Finished => {
                if !self.plan.live {
                    self.players.iter_mut().for_each(Player::suspend);
                }
                self.close(false);
                self.finished = true;
            }
        }
        Ok(())
    }

    /// Marks the player as having left. If they have made no move in the current live round, their
    /// attempt is dropped, so that it does not count as a miss.
    fn leave_seat(&mut self, index: usize) -> Result<(), RoomError> {
        let is_live = self.plan.live;
        let player = self.player_mut(index)?;
        player.has_left = true;
        if is_live {
            player.take_untouched();
        }
        Ok(())
    }

    fn take_seat(&mut self, index: usize, hash: String) -> Result<(), RoomError> {
        let player = self.player_mut(index)?;
        player.hash = hash;
        player.has_left = false;
        player.is_released = false;
        self.bring_into_round(index)
    }

    /// Adds the player to the live round that is on, unless they have left or are already in it.
    fn bring_into_round(&mut self, index: usize) -> Result<(), RoomError> {
        let Some(time) = self.open_since else { return Ok(()) };
        let (round, player) = (self.begun - 1, &self.players[index]);
        let is_in_it = player.attempts.last().is_some_and(|attempt| attempt.round == round);
        if player.has_left || is_in_it { Ok(()) } else { self.begin_attempt(index, round, time) }
    }

    fn begin_attempt(&mut self, player: usize, round: usize, time: i64) -> Result<(), RoomError> {
        let play = self.rounds.get(round).ok_or(RoomError::Unreadable)?.clone();
        self.player_mut(player)?.attempts.push(Attempt::new(round, play, time));
        Ok(())
    }

    fn close(&mut self, is_time_up: bool) {
        self.players.iter_mut().for_each(|player| player.stop(is_time_up));
        self.open_since = None;
        self.finished |= self.begun == self.rounds.len();
    }

    fn player(&self, index: usize) -> Result<&Player, RoomError> {
        self.players.get(index).filter(|player| !player.removed).ok_or(RoomError::NoPlayer)
    }

    fn player_mut(&mut self, index: usize) -> Result<&mut Player, RoomError> {
        self.players.get_mut(index).ok_or(RoomError::Unreadable)
    }

    /// The players who appear in the standings and the report, with their numbers.
    fn present(&self) -> impl Iterator<Item = (usize, &Player)> {
        self.players.iter().enumerate().filter(|(_, player)| !player.removed)
    }

    fn deadline(&self, began: i64) -> Option<i64> {
        self.plan.seconds.map(|seconds| began + 1000 * seconds as i64)
    }

    /// Refuses a new round or player if the room is finished or past its due date. A word of
    /// homework that was begun before the due date can still be finished.
    fn check_open(&self, now: i64) -> Result<(), RoomError> {
        match self.due {
            _ if self.finished => Err(RoomError::Finished),
            Some(due) if due <= now => Err(RoomError::PastDue),
            _ => Ok(()),
        }
    }
}
