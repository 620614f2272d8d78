#![doc = include_str!("../README.md")]

mod assignment;
mod backup;
mod choices;
mod class;
mod contest;
mod earlier_versions;
mod entry;
mod exercise;
mod glossary;
mod list;
mod notation;
mod paper;
mod practice;
pub mod room;
mod round;
mod run;
mod spelling;
mod stored;
mod token;
mod word;

pub use assignment::{Aids, Assignment, ListError};
pub use backup::Backup;
pub use choices::{Activity, Choices, Picture};
pub use class::{
    Class, ClassEdit, Collected, Gradebook, HostedRoom, Outcome, Results, ResultsEdit,
    ResultsSummary, Roster, RosterError,
};
pub use contest::{Command, Contest, ContestChoices, ContestView, News, Resumption, Team};
pub use entry::Entry;
pub use exercise::{ExerciseView, Retry};
pub use glossary::{Course, PictureChoice, ThemeProgress, picture_choices};
pub use list::{
    Check, Edit, EditedList, Form, FormView, ListRow, ListView, OwnList, Pick, Place, RowProblem,
};
pub use paper::{Label, Level, Missing, Placed, Printer, SheetChoices, Worksheet, WorksheetKind};
pub use practice::{
    Answer, Counts, Cue, Device, ImportedAnswers, Practice, PracticeView, Progress, Question, Stage,
};
pub use run::{Run, RunView};
pub use spelling::{ComparedLetter, Correction, Spelled};
pub use token::LinkError;
