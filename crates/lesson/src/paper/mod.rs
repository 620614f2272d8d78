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

/// A list of up to so many words goes whole into a grid, or onto the other sheets.
const WHOLE_IN_A_GRID: usize = 30;
const WHOLE_IN_LINES: usize = 60;
/// How many are drawn from a longer one.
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
    /// Diagonally too.
    Medium,
    /// Backwards too.
    Hard,
}

/// The worksheets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum WorksheetKind {
    /// Words hidden among other letters.
    WordSearch,
    /// Words that cross, with their clues.
    Crossword,
    /// Words with letters missing.
    Gaps,
    /// Words and clues to cut out and pair.
    Cards,
}

/// Where a word stands.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Placed {
    /// Its spelling. A grid leaves an article off.
    pub word: String,
    /// Of its first letter, from 0.
    pub row: usize,
    /// Likewise, in reading order.
    pub column: usize,
    /// From each letter to the next, in rows and columns.
    pub step: [isize; 2],
    /// Its place in the list.
    #[serde(skip)]
    entry: usize,
    /// How many cells it takes.
    #[serde(skip)]
    size: usize,
}

/// One layout of one worksheet.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Worksheet {
    /// Rows of keys. `.` is a crossword's empty cell. Gaps and cards have a row for each word, and
    /// `_` is a missing letter.
    pub grid: Vec<String>,
    /// In the list's order.
    pub words: Vec<Placed>,
    /// The list's other words.
    pub left_out: Vec<String>,
    /// Those of them that found no place. The rest were not drawn from a long list.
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
    /// Lays `list` out; another `seed` gives another layout. Only a word search has a `level`, and
    /// keeps the `blocked` words, one a line, out of its filler.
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
        let has_grid = matches!(kind, WorksheetKind::WordSearch | WorksheetKind::Crossword);
        let tried = drawn(&list, if has_grid { WHOLE_IN_A_GRID } else { WHOLE_IN_LINES }, random);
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

/// The entries that a grid can hold. Of two that differ only in accents, that is one.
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

/// The entries to try, in the list's order.
fn drawn(list: &Assignment, whole: usize, random: &mut Random) -> Vec<usize> {
    let mut entries = Vec::from_iter(0..list.entries.len());
    if entries.len() > whole {
        random.shuffle(&mut entries);
        entries.truncate(DRAWN);
        entries.sort_unstable();
    }
    entries
}
