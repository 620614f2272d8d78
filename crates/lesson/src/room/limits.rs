//! The limits of a room, which `docs/hosting.md` states.

pub const PLAYERS: usize = 200;
/// The most rounds in a room.
pub const MAX_ROUNDS: usize = 100;
pub const WORDS: usize = 2000;
/// The most characters in a nickname.
pub const MAX_NICKNAME: usize = 24;
/// The shortest and the longest time for a round.
pub const SECONDS: (usize, usize) = (5, 3600);
