//! The commands that are not games, and what every command shares: flags, output and errors.

mod check;
pub mod console;
mod effort;
pub mod failure;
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
pub mod word_file;
pub mod words;
