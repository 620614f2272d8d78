//! The commands that are not games.

mod check;
pub mod licenses;
pub mod score;
pub mod serve;
pub mod site;
pub mod words;
