//! The commands that are not games.

pub mod licenses;
pub mod score;
pub mod serve;
pub mod words;
