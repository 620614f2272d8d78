//! A square of cells that words are written into.

use super::{GridWord, Placed};

/// A row and a column, or a step in each.
pub type Spot = [isize; 2];

pub const ACROSS: Spot = [0, 1];
pub const DOWN: Spot = [1, 0];

/// The spot that is `n` steps from `start`.
pub fn along(start: Spot, step: Spot, n: isize) -> Spot {
    [start[0] + n * step[0], start[1] + n * step[1]]
}

#[derive(Clone)]
pub struct Grid {
    side: isize,
    cells: Vec<Option<char>>,
}

impl Grid {
    pub fn new(side: usize) -> Self {
        Self { side: side as isize, cells: vec![None; side * side] }
    }

    /// Every spot of the grid, row by row.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let side = self.side;
        (0..side * side).map(move |at| [at / side, at % side])
    }

    pub fn contains(&self, [row, column]: Spot) -> bool {
        (0..self.side).contains(&row) && (0..self.side).contains(&column)
    }

    /// The letter at `spot`, or `None` if the cell is empty or outside the grid.
    pub fn get(&self, spot: Spot) -> Option<char> {
        if self.contains(spot) {
            self.cells[(spot[0] * self.side + spot[1]) as usize]
        } else {
            None
        }
    }

    pub fn set(&mut self, spot: Spot, letter: char) {
        self.cells[(spot[0] * self.side + spot[1]) as usize] = Some(letter);
    }

    pub fn write(&mut self, letters: &[char], start: Spot, step: Spot) {
        for (n, &letter) in (0..).zip(letters) {
            self.set(along(start, step, n), letter);
        }
    }

    /// The rows from one corner to the other, with `.` for an empty cell.
    pub fn rows(&self, first: Spot, last: Spot) -> Vec<String> {
        let row = |row| {
            (first[1]..=last[1]).map(|column| self.get([row, column]).unwrap_or('.')).collect()
        };
        (first[0]..=last[0]).map(row).collect()
    }
}

impl GridWord {
    pub fn placed(&self, [row, column]: Spot, step: Spot) -> Placed {
        let (word, entry, size) = (self.spelling.clone(), self.entry, self.letters.len());
        Placed { word, row: row as usize, column: column as usize, step, entry, size }
    }
}
