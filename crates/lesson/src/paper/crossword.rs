//! A crossword. Each word crosses an earlier one and touches no other, so the whole is connected
//! and every run of letters is a word. The best of many greedy tries is kept.

use super::{
    GridWord, Layout, MOST_CELLS, Placed,
    grid::{ACROSS, DOWN, Grid, Spot, along},
};
use letrado_rules::Random;
use std::cmp::Reverse;

const TRIES: usize = 120;
/// When positions are compared, one crossing makes up for this many cells of extra area.
const CROSSING: isize = 12;
/// The most words whose clues fit the page under a square grid.
const MOST_IN_A_SQUARE: usize = 24;

/// A word, its first cell and its direction.
type Position<'a> = (&'a GridWord, Spot, Spot);

struct Crossword<'a> {
    /// The working grid. Its side is twice the limit, because the crossword may grow in any
    /// direction from the first word.
    grid: Grid,
    positions: Vec<Position<'a>>,
    /// The top left and bottom right corners of the area that has letters.
    corners: [Spot; 2],
    /// Whether there are so many clues that the grid must be wider than it is tall.
    is_wide: bool,
}

pub(super) fn lay_out(words: &[GridWord], random: &mut Random) -> Layout {
    let tries = (0..TRIES).filter_map(|_| Crossword::build(words, random));
    let best =
        tries.min_by_key(|tried| (Reverse(tried.positions.len()), tried.bulk(tried.corners)));
    let Some(Crossword { grid, positions, corners: [first, last], .. }) = best else {
        return Layout::default();
    };
    let placed = |(word, start, step): Position| word.placed(along(start, first, -1), step);
    (grid.rows(first, last), positions.into_iter().map(placed).collect())
}

/// Lays out words that seldom share a cell, as those written in syllables do. They make several
/// small crosswords, which are set in rows, an empty cell apart.
pub(super) fn lay_out_in_parts(words: &[GridWord], random: &mut Random) -> Layout {
    let width = words.iter().map(|word| word.letters.len()).sum::<usize>().isqrt() as isize * 2;
    let (mut waiting, mut placed) = (words.to_vec(), Vec::new());
    let mut grid = Grid::new(2 * MOST_CELLS);
    let (mut corner, mut last) = ([0, 0], [-2, 0]);
    while !waiting.is_empty() {
        let (rows, part) = lay_out(&waiting, random);
        let size = [rows.len(), rows[0].chars().count()].map(|side| side as isize - 1);
        if corner[1] > 0 && corner[1] + size[1] >= width.min(MOST_CELLS as isize) {
            corner = [last[0] + 2, 0];
        }
        if corner[0] + size[0] >= MOST_CELLS as isize {
            break;
        }
        for Placed { row, column, step, entry, .. } in part {
            let word = waiting.remove(
                waiting.iter().position(|word| word.entry == entry).expect("it was laid out"),
            );
            let start = along(corner, [row as isize, column as isize], 1);
            grid.write(&word.letters, start, step);
            placed.push(word.placed(start, step));
        }
        last = [0, 1].map(|axis| last[axis].max(corner[axis] + size[axis]));
        corner[1] += size[1] + 2;
    }
    (grid.rows([0, 0], last), placed)
}

fn sides([first, last]: [Spot; 2]) -> [isize; 2] {
    [last[0] - first[0] + 1, last[1] - first[1] + 1]
}

impl<'a> Crossword<'a> {
    fn build(words: &'a [GridWord], random: &mut Random) -> Option<Self> {
        // Long words tend to go first, with some randomness so that each try differs.
        let mut ranked =
            Vec::from_iter(words.iter().map(|word| (word.letters.len() + random.below(6), word)));
        ranked.sort_by_key(|&(rank, _)| Reverse(rank));
        let mut waiting = Vec::from_iter(ranked.into_iter().map(|(_, word)| word));
        let middle = [MOST_CELLS as isize; 2];
        let mut crossword = Self {
            grid: Grid::new(2 * MOST_CELLS),
            positions: Vec::new(),
            corners: [middle; 2],
            is_wide: words.len() > MOST_IN_A_SQUARE,
        };
        crossword.write((waiting.first()?, middle, ACROSS));
        waiting.remove(0);
        // A word that crosses nothing yet may cross a later one.
        loop {
            let count = waiting.len();
            waiting.retain(|word| {
                crossword.best_position(word).map(|at| crossword.write(at)).is_none()
            });
            if waiting.len() == count {
                return Some(crossword);
            }
        }
    }

    /// The cost of a layout's shape: its area, plus a penalty for being far from the wanted shape.
    fn bulk(&self, corners: [Spot; 2]) -> isize {
        let [height, width] = sides(corners);
        let wanted_width = if self.is_wide { height * 4 / 3 } else { height + 1 };
        height * width + (wanted_width - width).pow(2)
    }

    fn write(&mut self, position @ (word, start, step): Position<'a>) {
        self.grid.write(&word.letters, start, step);
        self.corners = self.corners_with(position);
        self.positions.push(position);
    }

    fn corners_with(&self, (word, start, step): Position) -> [Spot; 2] {
        let (end, [first, last]) =
            (along(start, step, word.letters.len() as isize - 1), self.corners);
        [
            [0, 1].map(|axis| first[axis].min(start[axis])),
            [0, 1].map(|axis| last[axis].max(end[axis])),
        ]
    }

    fn best_position(&self, word: &'a GridWord) -> Option<Position<'a>> {
        let mut best = None;
        for &(other, start, other_step) in &self.positions {
            let step = if other_step == ACROSS { DOWN } else { ACROSS };
            for (there, letter) in (0..).zip(&other.letters) {
                for (here, _) in (0..).zip(&word.letters).filter(|&(_, own)| own == letter) {
                    let position =
                        (word, along(along(start, other_step, there), step, -here), step);
                    if let Some(merit) = self.merit(position)
                        && best.is_none_or(|(most, _)| merit > most)
                    {
                        best = Some((merit, position));
                    }
                }
            }
        }
        best.map(|(_, position)| position)
    }

    /// Scores a position, higher for more crossings and a more compact shape. Returns `None` if the
    /// word cannot go there.
    fn merit(&self, position @ (word, start, step): Position) -> Option<isize> {
        let is_empty = |spot| self.grid.get(spot).is_none();
        let size = word.letters.len() as isize;
        if !is_empty(along(start, step, -1)) || !is_empty(along(start, step, size)) {
            return None;
        }
        let (aside, mut crossings) = ([step[1], step[0]], 0);
        for (n, &letter) in (0..).zip(&word.letters) {
            let spot = along(start, step, n);
            match self.grid.get(spot) {
                // The next cell must be empty, or this word would overlap one that runs the same
                // way.
                Some(there) if there == letter && is_empty(along(spot, step, 1)) => crossings += 1,
                None if is_empty(along(spot, aside, 1)) && is_empty(along(spot, aside, -1)) => {}
                _ => return None,
            }
        }
        let corners = self.corners_with(position);
        let fits = sides(corners).iter().all(|&side| side <= MOST_CELLS as isize);
        fits.then(|| crossings * CROSSING - self.bulk(corners))
    }
}
