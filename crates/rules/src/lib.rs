//! The rules of Letrado's games.
//!
//! Nothing here reads a file, a clock or ambient randomness, and nothing here is a sentence for
//! the player. A front fills a [`Shelf`], has a [`Dealer`] start a [`Game`], passes on what the
//! player typed, and draws the [`View`].

// The page downloads this crate. Its B-trees are filled with `extend`, since `collect` would
// bring in a copy of the standard sort for each type.

mod challenge;
mod conceal;
mod daily;
mod dealer;
mod evil;
mod game;
mod grammar;
mod grid;
mod hangman;
mod hard;
mod history;
mod language;
mod list;
mod marks;
mod outcome;
mod random;
mod record;
mod setup;
mod share;
mod shelf;
mod stats;
mod word;

pub use challenge::Challenge;
pub use daily::{Puzzle, shuffle};
pub use dealer::Dealer;
pub use game::{Game, Secret, View};
pub use grid::{Board, GridView, Tile};
pub use hangman::HangmanView;
pub use hard::{Demand, check_hard_mode};
pub use history::{History, Imported};
pub use language::{Language, LanguageError};
pub use list::WordList;
pub use marks::{Mark, score};
pub use outcome::{Refusal, SetupError, Status};
pub use record::RecordError;
pub use setup::{Mode, Setup};
pub use shelf::{List, Shelf};
pub use stats::{Category, Series, Stats};
pub use word::{Word, WordError, is_separator};
