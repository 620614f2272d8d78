//! The fixed texts on a worksheet, which a front gives in the teacher's language.

use serde::{Deserialize, Serialize};

/// One of the fixed texts on a worksheet.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::VariantArray,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Label {
    /// The name of a word search.
    Wordsearch,
    /// The name of a crossword.
    Crossword,
    /// The name of a sheet of missing letters.
    Gaps,
    /// The name of a sheet of cards.
    Cards,
    /// What stands before the pupil's name.
    Name,
    /// What stands before the date.
    Date,
    /// The heading of the answers.
    Key,
    /// What stands before the words that found no place.
    LeftOut,
    /// The heading of a crossword's clues across.
    Across,
    /// The heading of its clues down.
    Down,
    /// The task of an easy word search.
    FindEasy,
    /// The task of a medium word search.
    FindMedium,
    /// The task of a hard word search.
    FindHard,
    /// The task of a crossword.
    FillCrossword,
    /// The task of a sheet of missing letters.
    FillGaps,
    /// The task of a sheet of cards.
    Cut,
}

/// Gives the text of each label.
pub type Labels<'a> = &'a dyn Fn(Label) -> String;
