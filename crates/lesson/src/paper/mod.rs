//! Worksheets: puzzles to print, each with its answers.

mod bingo;
mod choices;
mod crossword;
mod gaps;
mod grid;
mod html;
mod json;
mod label;
mod lettering;
mod versions;
mod word_search;

pub use choices::{Level, Missing, SheetChoices, WorksheetKind};
pub use html::Printer;
pub use label::Label;

use crate::Assignment;
use gaps::Gapped;
use grid::ACROSS;
use letrado_rules::Random;
use lettering::Lettering;
use serde::Serialize;
use std::collections::BTreeSet;

/// The most cells across a grid, and down it.
const MOST_CELLS: usize = 24;

/// A word and its position on a worksheet.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Placed {
    /// The word's spelling. In a word search or a crossword, it is the part that the grid has.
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
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Worksheet {
    /// The rows of cells, in capitals. `.` is a crossword's empty cell. A worksheet with no grid
    /// has a row for each word, in which `_` is a missing letter.
    pub cells: Vec<Vec<String>>,
    /// The words on the worksheet, in the list's order.
    pub words: Vec<Placed>,
    /// The list's words that are not on the worksheet.
    pub left_out: Vec<String>,
    /// The words of `left_out` that were tried but did not fit. The others were never picked,
    /// because the list is too long to use whole.
    pub misfits: Vec<String>,
    /// The gaps of each word, on a worksheet of gaps.
    gapped: Vec<Gapped>,
    /// The entries of each version of a test, in their order.
    versions: Vec<Vec<usize>>,
    /// Bingo's cards.
    cards: Vec<bingo::Card>,
    list: Assignment,
    choices: SheetChoices,
    lettering: Lettering,
    seed: u64,
}

/// A word as a grid holds it.
#[derive(Clone)]
struct GridWord {
    entry: usize,
    spelling: String,
    letters: Vec<char>,
}

/// A grid, and the words in it.
type Layout = (Vec<String>, Vec<Placed>);

impl Worksheet {
    /// Lays `list` out. A different `seed` gives a different layout. Only a word search uses
    /// `blocked`, which lists, one to a line, the words that its filler letters must not spell.
    ///
    /// ```
    /// # use letrado_lesson::*;
    /// let entries = vec![Entry::new("gato", "mia"), Entry::new("pato", "nada")];
    /// let list = Assignment::new("Bichos", "pt".parse()?, entries, Choices::default())?;
    /// let crossword = SheetChoices { kind: WorksheetKind::Crossword, ..SheetChoices::default() };
    /// let sheet = Worksheet::new(list, crossword, "", 1);
    /// assert_eq!((sheet.words.len(), sheet.cells.len()), (2, 4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(list: Assignment, choices: SheetChoices, blocked: &str, seed: u64) -> Self {
        let random = &mut Random::new(seed);
        let tried = drawn(&list, choices.kind, random);
        let lettering = Lettering::of(&list, &tried);
        let (cells, words, left_out, misfits, gapped, versions, cards) = Default::default();
        let mut sheet = Self {
            cells,
            words,
            left_out,
            misfits,
            gapped,
            versions,
            cards,
            list,
            choices,
            lettering,
            seed,
        };
        sheet.lay_out(&tried, blocked, random);
        sheet.words.sort_by_key(|placed| placed.entry);
        sheet.left_out = sheet.unplaced(0..sheet.list.entries.len());
        sheet.misfits = sheet.unplaced(tried.into_iter());
        sheet
    }

    fn lay_out(&mut self, entries: &[usize], blocked: &str, random: &mut Random) {
        let Self { list, choices, lettering, .. } = &*self;
        match choices.kind {
            WorksheetKind::WordSearch => {
                let words = self.grid_words(&self.each_word_once(entries));
                self.put_grid(word_search::lay_out(&words, self, blocked, random));
            }
            WorksheetKind::Crossword => {
                let lay_out = if lettering.is_syllabic {
                    crossword::lay_out_in_parts
                } else {
                    crossword::lay_out
                };
                self.put_grid(lay_out(&self.grid_words(entries), random));
            }
            WorksheetKind::Gaps => {
                let usual =
                    if list.choices.early_readers { Missing::Syllables } else { Missing::Letters };
                self.gapped = gaps::lay_out(
                    list,
                    entries,
                    choices.missing.unwrap_or(usual),
                    lettering,
                    random,
                );
                self.put_rows(entries);
            }
            WorksheetKind::Cards => self.put_rows(entries),
            WorksheetKind::Test => {
                self.versions = versions::two_orders(list, entries, random).into();
                self.put_rows(entries);
            }
            WorksheetKind::Bingo => {
                let words = self.each_word_once(entries);
                self.cards =
                    bingo::deal(&words, choices.pupils.clamp(1, SheetChoices::MAX_PUPILS), random);
                self.put_rows(if self.cards.is_empty() { &[] } else { entries });
            }
        }
    }

    fn put_grid(&mut self, (rows, words): Layout) {
        let cells =
            |row: &String| row.chars().map(|letter| self.lettering.text_of(letter)).collect();
        (self.cells, self.words) = (rows.iter().map(cells).collect(), words);
    }

    /// Gives each entry a row of its own, with any gaps that were chosen for it.
    fn put_rows(&mut self, entries: &[usize]) {
        for (row, &entry) in entries.iter().enumerate() {
            let word = self.list.word(entry);
            let mut cells = self.lettering.cells(&word);
            let pieces = self.gapped.get(row).into_iter().flat_map(|gapped| &gapped.pieces);
            pieces
                .filter(|piece| piece.is_gap)
                .for_each(|gap| cells[gap.cells.clone()].fill("_".into()));
            let (size, word) = (cells.len(), word.spelling().into());
            self.words.push(Placed { word, row, column: 0, step: ACROSS, entry, size });
            self.cells.push(cells);
        }
    }

    /// The entries that a grid can hold.
    fn grid_words(&self, entries: &[usize]) -> Vec<GridWord> {
        let read = |&entry: &usize| {
            let word = self.lettering.in_a_grid(self.list.word(entry));
            Some(GridWord {
                entry,
                spelling: word.spelling().into(),
                letters: self.lettering.letters(&word)?,
            })
        };
        let fits = |word: &GridWord| (2..=MOST_CELLS).contains(&word.letters.len());
        entries.iter().filter_map(read).filter(fits).collect()
    }

    /// Drops a word's later meanings, for a sheet on which they could not be told apart.
    fn each_word_once(&self, entries: &[usize]) -> Vec<usize> {
        let mut seen = BTreeSet::new();
        entries
            .iter()
            .copied()
            .filter(|&entry| seen.insert(self.list.word(entry).capitals()))
            .collect()
    }

    /// The words of those `entries` that are not on the sheet.
    fn unplaced(&self, entries: impl Iterator<Item = usize>) -> Vec<String> {
        let shows_clues = self.choices.kind != WorksheetKind::WordSearch;
        let name = |entry: usize| (shows_clues.then_some(entry), self.list.word(entry).capitals());
        let placed = BTreeSet::from_iter(self.words.iter().map(|word| name(word.entry)));
        let unplaced = entries.filter(|&entry| !placed.contains(&name(entry)));
        unplaced.map(|entry| self.list.entries[entry].word.clone()).collect()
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

/// The indexes of the entries to try, in the list's order. From a list that is too long to use
/// whole they are drawn at random, but early readers get the first, which are the easiest.
fn drawn(list: &Assignment, kind: WorksheetKind, random: &mut Random) -> Vec<usize> {
    let mut entries = Vec::from_iter(0..list.entries.len());
    let count = kind.usual_count(entries.len(), list.choices.early_readers);
    if count < entries.len() && !list.choices.early_readers {
        random.shuffle(&mut entries);
    }
    entries.truncate(count);
    entries.sort_unstable();
    entries
}
