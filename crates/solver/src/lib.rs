//! Letrado's coach: exact search, hints and game review. No I/O and no clock: a caller that is
//! short of time says so through [`Control::stop`].

mod clues;
mod coach;
mod exact;
pub mod hangman;
mod hint;
mod lists;
mod openings;
mod review;
mod task;

pub use clues::{Clue, Conflict};
pub use coach::{Advice, advise, review_game};
pub use exact::{fill_table, solve};
pub use hint::{CoachError, Grade, Hint, Rules, hint};
pub use lists::Lists;
pub use review::{Review, Turn, Verdict, review};
pub use task::{Control, Progress, Solution, SolveError, Strategy, Task};
