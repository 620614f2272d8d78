//! Letrado's coach: exact search, hints and game review. No I/O and no clock: a caller that is
//! short of time says so through [`Control::stop`].

mod exact;
pub mod hangman;
mod lists;
mod task;

pub use exact::{fill_table, solve};
pub use lists::Lists;
pub use task::{Control, Progress, Solution, SolveError, Strategy, Task};
