//! The commands that are not games.

mod check;
mod effort;
pub mod hint;
pub mod licenses;
mod lists;
pub mod manual;
pub mod review;
pub mod score;
pub mod serve;
pub mod site;
pub mod solve;
pub mod stats;
pub mod words;
