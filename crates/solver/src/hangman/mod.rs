//! The Hangman coach: the letter most likely to win with the lives left.
//!
//! Every word of the list is taken as equally likely, and words that share a key count once.

mod board;
mod ceilings;
mod exact;
mod family;
mod hint;
mod memo;
mod pool;
mod proof;
mod report;
mod review;
mod search;
#[cfg(test)]
mod tests;
mod watch;

pub use hint::{HangmanHint, HintError, hint};
pub use report::{Length, WinRates, solve};
pub use review::{HangmanReview, LetterTurn, LetterVerdict, review};
