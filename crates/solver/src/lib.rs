#![doc = include_str!("../README.md")]

mod advisable;
mod budget;
mod clues;
mod coach;
mod elsewhere;
mod exact;
pub mod hangman;
mod hint;
mod lists;
mod openings;
mod review;
mod scores;
mod split;
mod task;

pub use advisable::Advisable;
pub use clues::{Clue, Conflict};
pub use coach::{Advice, GameReview, advise_among, review_among};
pub use elsewhere::{Help, TypedGame, TypedRow, TypingError};
pub use exact::{best_openers, fill_table, solve};
pub use hint::{CoachError, Grade, Hint, Rules, hint};
pub use lists::Lists;
pub use review::{CoachMove, Groups, Ignored, Review, Split, Turn, Verdict, review};
pub use scores::{Scores, Trend};
pub use task::{Control, Progress, Solution, SolveError, Strategy, Task};
