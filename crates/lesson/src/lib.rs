#![doc = include_str!("../README.md")]

mod assignment;
mod backup;
mod contest;
mod earlier_versions;
mod edit;
mod list;
mod paper;
mod practice;
mod report;
mod results;
pub mod room;
mod run;
mod spreadsheet;
mod stored;
mod token;
mod word;

pub use assignment::{Activity, Assignment, Choices, Entry, ListError, Picture};
pub use backup::Backup;
pub use contest::{Command, Contest, ContestChoices, ContestView, News, Team};
pub use edit::Edit;
pub use list::{Check, ListRow, OwnList, RowProblem};
pub use paper::{Label, Level, Placed, Worksheet, WorksheetKind};
pub use practice::{
    Answer, ComparedLetter, Correction, Counts, Cue, ImportedAnswers, Practice, PracticeView,
    Progress, Question, Spelled, Stage,
};
pub use report::{Report, ReportHeadings};
pub use results::{Collected, Outcome, Results};
pub use run::{Run, RunView};
pub use token::LinkError;
