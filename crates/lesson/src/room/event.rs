//! What can happen to a room.

use super::RoomError;
use serde::{Deserialize, Serialize};

/// One change to a room. Players are numbered in order of joining, and rounds from 0.
#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "`docs/formats.md` describes each event's fields")]
pub enum RoomEvent {
    Joined {
        name: String,
        hash: String,
    },
    Renamed {
        player: usize,
        name: String,
    },
    Removed {
        player: usize,
    },
    /// The player has handed the device to someone else, so rounds no longer wait for them.
    Left {
        player: usize,
    },
    /// The host lets the next person who joins under the player's name take over the seat.
    Released {
        player: usize,
    },
    /// The host takes the release back, so that the seat is the player's alone again.
    Reserved {
        player: usize,
    },
    /// The player is back, perhaps on another device.
    Seated {
        player: usize,
        hash: String,
    },
    Locked {
        locked: bool,
    },
    /// The host changed the homework's due date, which opens it again if she had finished it.
    Rescheduled {
        due: i64,
    },
    /// The next round began: for one player, or in a live room for all.
    Began {
        player: Option<usize>,
        time: i64,
    },
    /// The player's game in their current round, after a move.
    Played {
        player: usize,
        record: String,
    },
    /// The player's try at spelling or choosing the current word.
    Spelled {
        player: usize,
        text: String,
    },
    /// The current round was cut short: for one player, or in a live room for all.
    Ended {
        player: Option<usize>,
        /// Whether the clock ended a live round, and not the host.
        #[serde(default, rename = "timeUp")]
        time_up: bool,
    },
    Finished,
}

impl RoomEvent {
    /// The event as it is stored.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("strings and numbers always serialise")
    }

    /// Opens a stored event.
    pub fn from_json(text: &str) -> Result<Self, RoomError> {
        serde_json::from_str(text).or(Err(RoomError::Unreadable))
    }
}
