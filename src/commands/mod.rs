//! The commands that are not games, and what every command shares: flags, output and errors.

pub mod arena;
mod check;
pub mod console;
mod effort;
pub mod failure;
pub mod hint;
pub mod input;
pub mod lesson_words;
pub mod licenses;
mod link;
mod lists;
pub mod manual;
mod output;
mod reading;
pub mod review;
pub mod score;
pub mod serve;
pub mod sheet;
pub mod site;
pub mod solve;
pub mod stats;
mod theme_words;
pub mod voice;
pub mod word_file;
pub mod words;
