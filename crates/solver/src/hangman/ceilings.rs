//! An upper bound on the wins in one position.
//!
//! Follow the game in which every letter misses. That game tries one letter with each number of
//! lives, and every word that is won leaves it at one of those letters. A letter wins no fewer
//! words when it is tried on the whole set than on what the misses leave. So the wins are at most
//! those of the best assignment of different letters to the numbers of lives.

use super::family::{Family, Mask, Set, bits};
use std::cmp::Reverse;

/// For each column and number of lives, an upper bound (a *ceiling*) on the wins among the words
/// that hold the column's letter.
pub(super) struct Ceilings {
    /// The ceilings, with a row for each number of lives from one.
    values: Vec<u32>,
    width: usize,
    /// For each row, the columns whose value is exact.
    exact: Vec<Mask>,
    /// The columns that are worth playing.
    pub live: Mask,
}

/// The most wins that the ceilings allow, and what to search next.
pub(super) struct Outlook {
    pub most: u32,
    /// The most promising column to play now.
    pub column: usize,
    /// The column and lives of a ceiling that `most` depends on, and that may be too high.
    pub doubtful: Option<(usize, u8)>,
}

impl Ceilings {
    /// The ceilings of `set`. They are capped by `earlier`, the ceilings of a position with more
    /// words of the same family and at least as many lives.
    pub fn new(family: &Family, set: &Set, lives: u8, earlier: Option<&Self>) -> Self {
        let width = family.columns.len();
        let live = worth_playing(family, set, earlier.map_or(!0 >> (64 - width), |e| e.live));
        let mut values = vec![0; usize::from(lives) * width];
        let mut exact = vec![live; lives.into()];
        for column in bits(live) {
            for group in &family.columns[column].groups {
                let size = set.shared_with(&group.set);
                for (row, lives) in (1..=u32::from(lives)).enumerate().filter(|_| size > 0) {
                    values[row * width + column] +=
                        if group.is_scattered { size.min(lives) } else { size };
                    exact[row] &= !(Mask::from(size > lives && !group.is_scattered) << column);
                }
            }
        }
        for (value, &earlier) in values.iter_mut().zip(earlier.map_or(&[][..], |e| &e.values)) {
            *value = earlier.min(*value);
        }
        Self { values, width, exact, live }
    }

    pub fn of(&self, column: usize, lives: u8) -> u32 {
        self.values[(usize::from(lives) - 1) * self.width + column]
    }

    pub fn exactly(&self, column: usize, lives: u8) -> Option<u32> {
        let row = usize::from(lives) - 1;
        (self.exact[row] >> column & 1 == 1).then(|| self.of(column, lives))
    }

    pub fn settle(&mut self, column: usize, lives: u8, wins: u32) {
        self.exact[usize::from(lives) - 1] |= 1 << column;
        for row in 0..usize::from(lives) {
            let value = &mut self.values[row * self.width + column];
            *value = wins.min(*value);
        }
    }

    /// The outlook if the next letter is one of `untried`, which must not be empty.
    ///
    /// The best assignment is bounded by giving each letter a price. For any prices, no assignment
    /// exceeds the sum of the prices plus each row's best value less its price. The prices chosen
    /// here make that bound tight when the greedy assignment is the best.
    pub fn outlook(&self, untried: Mask) -> Outlook {
        let rows = self.exact.len();
        let open = |row: usize| if row + 1 == rows { untried } else { self.live };
        let mut prices = [0; 64];
        let (mut greedy, mut taken) = ([None; 64], 0);
        for row in (0..rows).rev() {
            greedy[row] = self.best(row, open(row) & !taken, &prices).1;
            taken |= greedy[row].map_or(0, |column| 1 << column);
        }
        for (row, column) in (0..rows).filter_map(|row| Some((row, greedy[row]?))) {
            let (runner_up, _) = self.best(row, open(row) & !taken, &prices);
            prices[column] = self.values[row * self.width + column].saturating_sub(runner_up);
            taken &= !(1 << column);
        }
        let mut outlook =
            Outlook { most: 0, column: greedy[rows - 1].unwrap_or(0), doubtful: None };
        for (row, &assigned) in greedy[..rows].iter().enumerate() {
            let (profit, best) = self.best(row, open(row), &prices);
            outlook.most += profit + assigned.map_or(0, |column| prices[column]);
            let mut used = [assigned, best].into_iter().flatten();
            let doubtful = used.find(|column| self.exact[row] >> column & 1 == 0);
            outlook.doubtful = outlook.doubtful.or(doubtful.map(|column| (column, row as u8 + 1)));
        }
        outlook
    }

    /// The greatest value less its price among `columns` in a row, and the column that has it.
    fn best(&self, row: usize, columns: Mask, prices: &[u32; 64]) -> (u32, Option<usize>) {
        let values = &self.values[row * self.width..][..self.width];
        let packed =
            |column: usize| values[column].saturating_sub(prices[column]) << 6 | column as u32;
        let best = bits(columns).map(packed).max();
        (best.unwrap_or(0) >> 6, best.map(|best| best as usize % 64))
    }
}

/// The columns of `among` that are worth playing on `set`. A letter is left out if every word that
/// holds it also holds another letter: the other is as good, since it misses only where the first
/// would have.
fn worth_playing(family: &Family, set: &Set, among: Mask) -> Mask {
    let holders = |column: usize| &family.columns[column].holders;
    let size = set.len();
    let tells = |&(Reverse(hits), column): &(Reverse<u32>, usize)| {
        let groups = &family.columns[column].groups;
        hits > 0 && (hits < size || groups.iter().all(|group| set.shared_with(&group.set) < size))
    };
    let counted = bits(among).map(|column| (Reverse(set.shared_with(holders(column))), column));
    let mut columns = Vec::from_iter(counted.filter(tells));
    columns.sort_unstable();
    columns.into_iter().fold(0, |kept, (_, column)| {
        let is_covered = bits(kept).any(|other| set.implies(holders(column), holders(other)));
        kept | Mask::from(!is_covered) << column
    })
}
