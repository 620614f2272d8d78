#![doc = include_str!("../README.md")]

mod advisable;
mod budget;
mod clues;
mod coach;
mod exact;
mod external;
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
pub use exact::{best_openers, fill_table, solve};
pub use external::{ExternalGame, ExternalGameError, ExternalRow, Help};
pub use hint::{CoachError, Grade, GridHint, Rules, hint};
pub use lists::Lists;
pub use review::{CoachMove, GridReview, Groups, Ignored, Split, Turn, Verdict, review};
pub use scores::{Scores, Trend};
pub use task::{Control, SearchProgress, Solution, SolveError, Strategy, Task};
