//! Worksheets: puzzles to print, each with its answers.

mod crossword;
mod drawing;
mod gaps;
mod grid;
mod html;
mod label;
mod word_search;

pub use label::Label;

use crate::{
    Assignment,
    word::{letters, without_article},
};
use letrado_rules::Random;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// How many words are picked at random from a list that is too long to use whole.
const DRAWN: usize = 20;
/// The most cells across a grid, and down it.
const MOST_CELLS: usize = 24;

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
    /// Words with letters missing.
    Gaps,
    /// Words and clues to cut out and pair.
    Cards,
}

impl WorksheetKind {
    /// The longest list that the worksheet takes whole.
    pub(crate) fn most_words(self) -> usize {
        match self {
            Self::WordSearch | Self::Crossword => 30,
            Self::Gaps | Self::Cards => 60,
        }
    }
}

/// A word and its position on a worksheet.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Placed {
    /// The word's spelling. In a word search or a crossword, it has no article.
    pub word: String,
    /// The row of the first letter, from 0.
    pub row: usize,
    /// The column of the first letter, from 0, counted in the language's reading direction.
    pub column: usize,
    /// The offset from each letter to the next, in rows and columns.
    pub step: [isize; 2],
    /// The index of the word's entry in the list.
    #[serde(skip)]
    entry: usize,
    /// How many cells the word takes.
    #[serde(skip)]
    size: usize,
}

/// One layout of one worksheet.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Worksheet {
    /// The rows of letters, in the form that the rules compare. `.` is a crossword's empty cell.
    /// Gaps and cards have a row for each word, in which `_` is a missing letter.
    pub grid: Vec<String>,
    /// The words on the worksheet, in the list's order.
    pub words: Vec<Placed>,
    /// The list's words that are not on the worksheet.
    pub left_out: Vec<String>,
    /// The words of `left_out` that were tried but did not fit. The others were never picked,
    /// because the list is too long to use whole.
    #[serde(skip)]
    pub misfits: Vec<String>,
    #[serde(skip)]
    list: Assignment,
    #[serde(skip)]
    kind: WorksheetKind,
    #[serde(skip)]
    level: Level,
    #[serde(skip)]
    seed: u64,
}

/// A word as a grid holds it.
struct GridWord {
    entry: usize,
    spelling: String,
    letters: Vec<char>,
}

/// A grid, and the words in it.
type Layout = (Vec<String>, Vec<Placed>);

impl Worksheet {
    /// Lays `list` out. A different `seed` gives a different layout. Only a word search uses
    /// `level` and `blocked`, which lists, one to a line, the words that its filler letters must
    /// not spell.
    ///
    /// ```
    /// # use letrado_lesson::*;
    /// let entries = vec![Entry::new("gato", "mia"), Entry::new("pato", "nada")];
    /// let list = Assignment::new("Bichos", "pt".parse()?, entries, Choices::default())?;
    /// let sheet = Worksheet::new(list, WorksheetKind::Crossword, Level::Easy, "", 1);
    /// assert_eq!((sheet.words.len(), sheet.grid.len()), (2, 4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(
        list: Assignment,
        kind: WorksheetKind,
        level: Level,
        blocked: &str,
        seed: u64,
    ) -> Self {
        let random = &mut Random::new(seed);
        let tried = drawn(&list, kind.most_words(), random);
        let (grid, mut words) = match kind {
            WorksheetKind::WordSearch => {
                word_search::lay_out(&grid_words(&list, &tried), level, &list, blocked, random)
            }
            WorksheetKind::Crossword => crossword::lay_out(&grid_words(&list, &tried), random),
            _ => gaps::lay_out(&list, &tried, kind == WorksheetKind::Gaps, random),
        };
        words.sort_by_key(|placed| placed.entry);
        let unplaced = |index: usize| {
            words
                .iter()
                .all(|placed| placed.entry != index)
                .then(|| list.entries[index].word.clone())
        };
        let left_out = (0..list.entries.len()).filter_map(unplaced).collect();
        let misfits = tried.into_iter().filter_map(unplaced).collect();
        Self { grid, words, left_out, misfits, list, kind, level, seed }
    }
}

impl Placed {
    /// The row and column of each of its letters.
    fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        let along =
            |start: usize, step: isize, n: usize| start.wrapping_add_signed(step * n as isize);
        (0..self.size)
            .map(move |n| (along(self.row, self.step[0], n), along(self.column, self.step[1], n)))
    }
}

/// The entries that a grid can hold. If two words differ only in accents, the first is kept.
fn grid_words(list: &Assignment, entries: &[usize]) -> Vec<GridWord> {
    let mut seen = BTreeSet::new();
    let read = |&entry: &usize| {
        let word = without_article(list.word(entry));
        GridWord { entry, spelling: word.spelling().into(), letters: letters(&word) }
    };
    let fits = |word: &GridWord| {
        (2..=MOST_CELLS).contains(&word.letters.len()) && seen.insert(word.letters.clone())
    };
    entries.iter().map(read).filter(fits).collect()
}

/// The indexes of the entries to try, in the list's order: all of them, or a random sample if there
/// are more than `whole`.
fn drawn(list: &Assignment, whole: usize, random: &mut Random) -> Vec<usize> {
    let mut entries = Vec::from_iter(0..list.entries.len());
    if entries.len() > whole {
        random.shuffle(&mut entries);
        entries.truncate(DRAWN);
        entries.sort_unstable();
    }
    entries
}
