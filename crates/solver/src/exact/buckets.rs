//! A set of answers, split by the marks that one guess gets.

use super::{cache::Bound, cell::Cell, table::MarkTable};

/// The answers that share a pattern.
#[derive(Clone, Copy)]
pub struct Bucket {
    start: u16,
    end: u16,
    pub bound: Bound,
}

impl Bucket {
    pub fn size(&self) -> usize {
        (self.end - self.start).into()
    }

    pub fn of<'a>(&self, answers: &'a [u16]) -> &'a [u16] {
        &answers[self.start.into()..self.end.into()]
    }
}

/// Every bucket but the winning one.
#[derive(Default)]
pub struct Buckets {
    /// The answers, bucket after bucket.
    pub answers: Vec<u16>,
    pub list: Vec<Bucket>,
    /// The pattern of each answer, in the order of the set that was split.
    cells: Vec<u16>,
}

impl Buckets {
    /// Splits `set` by the guess in `column`. `slots` is scratch space, indexed by pattern. It must
    /// be filled with `u16::MAX`, and is left that way.
    pub fn split<C: Cell>(
        &mut self,
        table: &MarkTable<C>,
        set: &[u16],
        column: usize,
        slots: &mut [u16],
    ) {
        let Self { answers, list, cells } = self;
        cells.clear();
        cells.extend(set.iter().map(|&answer| table.cell(answer, column).into() as u16));
        answers.resize(set.len() + 1, 0);

        // Counts the answers of each pattern, and lists each pattern once in `answers`, without a
        // branch. A count starts from `u16::MAX`, so it ends one short of the bucket's size.
        let mut patterns = 0;
        for &cell in cells.iter() {
            let count = &mut slots[usize::from(cell)];
            answers[patterns] = cell;
            patterns += usize::from(*count == u16::MAX);
            *count = count.wrapping_add(1);
        }
        list.clear();
        let mut start = 0;
        for &cell in &answers[..patterns] {
            let size = std::mem::replace(&mut slots[usize::from(cell)], start) + 1;
            if usize::from(cell) != C::WIN.into() {
                let bound = Bound { low: 2 * u32::from(size) - 1, exact: false };
                list.push(Bucket { start, end: start + size, bound });
            }
            start += size;
        }
        for (&answer, &cell) in set.iter().zip(cells.iter()) {
            let next = &mut slots[usize::from(cell)];
            answers[usize::from(*next)] = answer;
            *next += 1;
        }
        cells.iter().for_each(|&cell| slots[usize::from(cell)] = u16::MAX);
    }
}
