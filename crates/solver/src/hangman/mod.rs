//! The Hangman coach: the letter most likely to win with the lives left.
//!
//! Every word of the list is taken as equally likely, and words that share a key count once.

mod exact;
mod hint;
mod memo;
mod pool;
mod report;
mod search;
mod watch;

pub use hint::{Hint, HintError, hint};
pub use report::{Length, Report, solve};
