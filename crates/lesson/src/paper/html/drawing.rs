//! The grids of worksheets, as SVG.

use super::Pages;
use crate::Placed;
use maud::{Markup, html};

/// The side of a cell, in the units of a drawing.
const CELL: usize = 10;
/// A drawing is scaled to its page as if it had at least this many cells across.
const FEWEST_ACROSS: usize = 10;

impl Pages<'_> {
    pub(super) fn columns(&self) -> usize {
        self.sheet.cells.first().map_or(0, Vec::len)
    }

    /// The top left corner of a cell in the drawing.
    fn corner(&self, (row, column): (usize, usize)) -> (usize, usize) {
        let column = if self.is_right_to_left() { self.columns() - 1 - column } else { column };
        (column * CELL, row * CELL)
    }

    /// The corner and the letter of each cell that has one.
    fn letters(&self) -> impl Iterator<Item = ((usize, usize), &String)> {
        let cells = self.sheet.cells.iter().enumerate().flat_map(move |(row, letters)| {
            letters
                .iter()
                .enumerate()
                .map(move |(column, letter)| (self.corner((row, column)), letter))
        });
        cells.filter(|&(_, letter)| letter != ".")
    }

    fn drawing(&self, content: Markup) -> Markup {
        let (width, height) = (self.columns() * CELL, self.sheet.cells.len() * CELL);
        let margin = (FEWEST_ACROSS * CELL).saturating_sub(width) / 2 + 1;
        let frame = format!("-{margin} -1 {} {}", width + 2 * margin, height + 2);
        let has_long_cells = self.sheet.lettering.is_syllabic;
        html! {
            div.puzzle {
                svg.long-cells[has_long_cells] viewBox=(frame) role="img" aria-label=(self.label(self.name())) lang=(self.sheet.list.lang) { (content) }
            }
        }
    }

    pub(super) fn word_search_grid(&self, is_solved: bool) -> Markup {
        let content = html! {
            rect.border width=(self.columns() * CELL) height=(self.sheet.cells.len() * CELL) rx="2" {}
            @for word in self.sheet.words.iter().filter(|_| is_solved) { (self.ring(word)) }
            @for ((x, y), letter) in self.letters() { text x=(x + CELL / 2) y=(y + 7) { (letter) } }
        };
        self.drawing(content)
    }

    /// An outline around a word. Unlike shading, it prints without grey.
    fn ring(&self, word: &Placed) -> Markup {
        let middle = |cell| {
            let (x, y) = self.corner(cell);
            ((x + CELL / 2) as f64, (y + CELL / 2) as f64)
        };
        let (x, y) = middle((word.row, word.column));
        let (end_x, end_y) = word.cells().last().map_or((x, y), middle);
        let (length, angle) = ((end_x - x).hypot(end_y - y), (end_y - y).atan2(end_x - x));
        let place = format!("translate({x} {y}) rotate({:.0})", angle.to_degrees());
        html! { rect.ring x="-4" y="-4" width=(format!("{:.1}", length + 8.0)) height="8" rx="4" transform=(place) {} }
    }

    /// The cells where words start, in reading order. A word's number is its place among them.
    pub(super) fn starts(&self) -> Vec<(usize, usize)> {
        let mut starts =
            Vec::from_iter(self.sheet.words.iter().map(|word| (word.row, word.column)));
        starts.sort_unstable();
        starts.dedup();
        starts
    }

    pub(super) fn crossword_grid(&self, is_solved: bool) -> Markup {
        let content = html! {
            @for ((x, y), letter) in self.letters() {
                rect x=(x) y=(y) width=(CELL) height=(CELL) {}
                @if is_solved { text x=(x + CELL / 2) y=(y + 8) { (letter) } }
            }
            @for (number, (x, y)) in (1..).zip(self.starts().into_iter().map(|cell| self.corner(cell))) {
                text.number x=(format!("{x}.6")) y=(y + 3) { (number) }
            }
        };
        self.drawing(content)
    }
}
