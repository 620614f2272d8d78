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
mod luck;
mod openings;
mod position;
mod review;
mod scores;
mod task;

pub use advisable::Advisable;
pub use clues::{Clue, Conflict, illegal_guess};
pub use coach::{Advice, GameReview, advise_among, review_among};
pub use exact::{best_openers, fill_table, solve};
pub use external::{ExternalGame, ExternalGameError, ExternalRow, Help};
pub use hint::{CoachError, Grade, GridHint, hint, hint_in_play};
pub use lists::Lists;
pub use position::Rules;
pub use review::{
    CoachMove, Comparison, GridReview, Ignored, Measure, Outcome, Reason, Split, Summary, Turn,
    Verdict, review,
};
pub use scores::{Scores, Trend};
pub use task::{Control, SearchProgress, Solution, SolveError, Strategy, Task};
