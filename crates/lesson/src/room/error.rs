//! Why a room refuses a request.

use letrado_rules::{Refusal, SetupError};
use serde::Serialize;

/// A room's refusal. The page shows its own message for each kind, and other clients get the
/// English text given here.
#[derive(Debug, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[expect(missing_docs, reason = "each message describes its variant")]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum RoomError {
    #[error("{field} must be from {least} to {most}")]
    OutOfRange { field: &'static str, least: usize, most: usize },
    #[error("a nickname has 1 to {most} visible characters")]
    BadName { most: usize },
    #[error("“{word}” is not a word or phrase")]
    BadWord { word: String },
    #[error("only homework has a due date, which must be between now and the room's expiry")]
    BadDue,
    #[error("the list gives no game")]
    NoGame { setup: SetupError },
    #[error("spelling and choosing need words that have clues")]
    NoClues,
    #[error("a room cannot hold practice, which runs on the learner's own device")]
    NoPractice,
    #[error("that word of the list has the same clue, but another is asked for; no try is lost")]
    OtherWord,
    #[error("the rules refuse the move")]
    Refused { refusal: Refusal },
    #[error("the token is missing or wrong")]
    BadToken,
    #[error("the token does not allow this")]
    Forbidden,
    #[error("the host has removed this player")]
    Removed,
    #[error("the room is locked")]
    Locked,
    #[error("there is no such player")]
    NoPlayer,
    #[error("another player has that nickname, or one that looks like it")]
    NameTaken,
    #[error("the room is full, at {most} players")]
    RoomFull { most: usize },
    #[error("that round or turn is not the one being played")]
    OutOfTurn,
    #[error("the room has finished")]
    Finished,
    #[error("the homework's due date has passed")]
    PastDue,
    #[error("the room was stored by a newer version, or is damaged")]
    Unreadable,
}
