//! What a teacher chooses about a worksheet.

use serde::{Deserialize, Serialize};

/// How many words are taken from a list that is too long to use whole.
const USUAL_COUNT: usize = 20;
/// The same for bingo, whose cards differ more if there are more words.
const BINGO_COUNT: usize = 30;
/// The same for early readers.
const EARLY_COUNT: usize = 12;

/// Which ways the words of a word search run.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Across and down.
    #[default]
    Easy,
    /// Across, down and diagonally.
    Medium,
    /// Across, down and diagonally, both forwards and backwards.
    Hard,
}

/// The kinds of worksheet.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum WorksheetKind {
    /// Words hidden among other letters.
    #[default]
    WordSearch,
    /// Words that cross, with their clues.
    Crossword,
    /// Words with letters or a syllable missing.
    Gaps,
    /// Words, and their pictures or clues, to cut out and pair.
    Cards,
    /// A clue or a picture, and a line to write its word on, in two orders.
    Test,
    /// A card of words for each pupil, and a sheet for whoever calls them.
    Bingo,
}

/// What a worksheet of gaps leaves out of each word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Missing {
    /// Some letters.
    Letters,
    /// One syllable. A word whose syllables are not known loses letters instead.
    Syllables,
}

/// How a worksheet is made. To make one, change fields of the default value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct SheetChoices {
    /// The kind of worksheet.
    pub kind: WorksheetKind,
    /// The directions of a word search.
    pub level: Level,
    /// What the gaps are. By default they are syllables for early readers, and letters for others.
    pub missing: Option<Missing>,
    /// How many bingo cards there are, up to [`Self::MAX_PUPILS`].
    pub pupils: usize,
}

impl SheetChoices {
    /// The most bingo cards.
    pub const MAX_PUPILS: usize = 100;
}

impl Default for SheetChoices {
    fn default() -> Self {
        Self { kind: WorksheetKind::default(), level: Level::default(), missing: None, pupils: 30 }
    }
}

impl WorksheetKind {
    /// The most words that the worksheet can have.
    pub(crate) fn most_words(self) -> usize {
        match self {
            Self::WordSearch | Self::Crossword => 30,
            Self::Gaps | Self::Cards | Self::Test | Self::Bingo => 60,
        }
    }

    /// How many of a list's `total` words it has, unless the teacher asks for another number.
    pub(crate) fn usual_count(self, total: usize, is_for_early_readers: bool) -> usize {
        match self {
            _ if total <= self.most_words() => total,
            _ if is_for_early_readers => EARLY_COUNT,
            Self::Bingo => BINGO_COUNT,
            _ => USUAL_COUNT,
        }
    }
}
