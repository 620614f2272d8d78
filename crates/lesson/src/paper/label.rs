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
    /// The name of a worksheet of missing letters.
    Gaps,
    /// The name of a worksheet of cards.
    Cards,
    /// The label of the blank for the pupil's name.
    Name,
    /// The label of the blank for the date.
    Date,
    /// The heading of the answers.
    Key,
    /// The label of the list of words that did not fit.
    LeftOut,
    /// The heading of a crossword's clues across.
    Across,
    /// The heading of a crossword's clues down.
    Down,
    /// The instructions for an easy word search.
    FindEasy,
    /// The instructions for a medium word search.
    FindMedium,
    /// The instructions for a hard word search.
    FindHard,
    /// The instructions for a crossword.
    FillCrossword,
    /// The instructions for a worksheet of missing letters.
    FillGaps,
    /// The instructions for a worksheet of cards.
    Cut,
}

/// Gives the text of each label.
pub type Labels<'a> = &'a dyn Fn(Label) -> String;
