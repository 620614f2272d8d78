//! Finds the best score on many sets of answers at once, when the marks fit in a byte.
//!
//! An ordinary scan gives each guess one lane of a vector. Here each *bit* of a vector stands for a
//! set, and each answer has the bits of the sets that hold it. Or-ing together the answers that get
//! the same pattern shows which sets have that pattern. So one pass down a guess's column counts
//! its patterns on [`SETS`] sets.

use super::{
    cell::{Cell, LANES, dispatched},
    table::MarkTable,
};

/// How many sets one pass handles.
pub const SETS: usize = 512;
const WORDS: usize = SETS / 64;
/// Columns are copied out of the table, and patterns are added up, this many at a time.
const GROUP: usize = 8;
/// The number of patterns that five letters can get (243), rounded up to whole groups.
const PATTERNS: usize = 248;

/// A bit for each set.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bits([u64; WORDS]);

impl Bits {
    #[inline(always)]
    fn zip(mut self, b: Self, c: Self, combine: impl Fn(u64, u64, u64) -> u64) -> Self {
        for word in 0..WORDS {
            self.0[word] = combine(self.0[word], b.0[word], c.0[word]);
        }
        self
    }

    /// A full adder for each set: adds `b` and `c` to these bits, and returns the carries.
    #[inline(always)]
    fn add(&mut self, b: Self, c: Self) -> Self {
        let carry = self.zip(b, c, |a, b, c| a & b | (a ^ b) & c);
        *self = self.zip(b, c, |a, b, c| a ^ b ^ c);
        carry
    }
}

/// An eight-bit count for each set, stored as one [`Bits`] for each binary digit, lowest first.
#[derive(Clone, Copy, Default)]
struct Counts([Bits; 8]);

impl Counts {
    /// Adds eight values, each 0 or 1, to every set's count.
    #[inline(always)]
    fn add(&mut self, [a, b, c, d, e, f, g, h]: [Bits; GROUP]) {
        let [ones, twos, fours, higher @ ..] = &mut self.0;
        let low = twos.add(ones.add(a, b), ones.add(c, d));
        let high = twos.add(ones.add(e, f), ones.add(g, h));
        let mut carry = fours.add(low, high);
        for digit in higher {
            carry = digit.add(carry, Bits::default());
        }
    }

    #[inline(always)]
    fn keep_greater(&mut self, other: &Self) {
        let mut is_greater = Bits::default();
        for (&ours, &theirs) in self.0.iter().zip(&other.0) {
            is_greater = is_greater.zip(theirs, ours, |so_far, a, b| a & !b | !(a ^ b) & so_far);
        }
        for (ours, &theirs) in self.0.iter_mut().zip(&other.0) {
            *ours = is_greater.zip(theirs, *ours, |take, a, b| take & a | !take & b);
        }
    }

    fn of(&self, set: usize) -> u32 {
        let digits = self.0.iter().rev().map(|digit| digit.0[set / 64] >> (set % 64) & 1);
        digits.fold(0, |count, digit| count << 1 | digit as u32)
    }
}

/// Up to [`SETS`] sets of answers.
pub struct Batch {
    /// The answers that are in at least one of the sets.
    pub answers: Vec<u16>,
    /// For each of `answers`, the sets that hold it.
    members: Vec<Bits>,
    count: usize,
}

impl Batch {
    /// `places` is scratch space, indexed by answer. It must be filled with `u16::MAX`, and is left
    /// that way.
    pub fn new<'a>(sets: impl Iterator<Item = &'a [u16]>, places: &mut [u16]) -> Self {
        let mut batch = Self { answers: Vec::new(), members: Vec::new(), count: 0 };
        for (bit, set) in sets.enumerate() {
            for &answer in set {
                let place = &mut places[usize::from(answer)];
                if *place == u16::MAX {
                    *place = batch.answers.len() as u16;
                    batch.answers.push(answer);
                    batch.members.push(Bits::default());
                }
                batch.members[usize::from(*place)].0[bit / 64] |= 1 << (bit % 64);
            }
            batch.count += 1;
        }
        batch.answers.iter().for_each(|&answer| places[usize::from(answer)] = u16::MAX);
        batch.members.resize(batch.answers.len().next_multiple_of(GROUP), Bits::default());
        batch
    }
}

dispatched! {
    /// For each set, the greatest score among the guesses that `lanes` selects. `lanes` has one bit
    /// mask for each block.
    fn best_scores<C>(table: &MarkTable<C>, batch: &Batch, lanes: &[u64]) -> Vec<u32> {
        let height = batch.members.len();
        let mut strips = vec![[0; GROUP]; height * LANES / GROUP];
        let mut seen = [Bits::default(); 256];
        let mut best = Counts::default();
        for (block, &lanes) in lanes.iter().enumerate().filter(|&(_, &lanes)| lanes != 0) {
            for (row, &answer) in batch.answers.iter().enumerate() {
                let cells = table.row(answer)[block].0.as_chunks::<GROUP>().0;
                for (strip, cells) in cells.iter().enumerate() {
                    strips[strip * height + row] = cells.map(|cell| cell.into() as u8);
                }
            }
            for lane in (0..LANES).filter(|lane| lanes >> lane & 1 == 1) {
                let strip = &strips[lane / GROUP * height..][..height];
                best.keep_greater(&scores(strip, lane % GROUP, &batch.members, &mut seen));
            }
        }
        (0..batch.count).map(|set| best.of(set)).collect()
    }
}

/// The score of one column of `strip` on each set. `seen` is scratch space, which must be all zeros
/// and is left that way.
#[inline(always)]
fn scores(
    strip: &[[u8; GROUP]],
    column: usize,
    members: &[Bits],
    seen: &mut [Bits; 256],
) -> Counts {
    for (cells, &sets) in strip.iter().zip(members) {
        let seen = &mut seen[usize::from(cells[column])];
        *seen = seen.zip(sets, sets, |a, b, _| a | b);
    }
    let mut counts = Counts::default();
    counts.0[0] = seen[usize::from(u8::WIN)];
    if strip.len() < PATTERNS {
        for rows in strip.as_chunks::<GROUP>().0 {
            let mut group = [Bits::default(); GROUP];
            for (sets, cells) in group.iter_mut().zip(rows) {
                *sets = std::mem::take(&mut seen[usize::from(cells[column])]);
            }
            counts.add(group);
        }
    } else {
        for group in seen[..PATTERNS].as_chunks_mut::<GROUP>().0 {
            counts.add(std::mem::take(group));
        }
    }
    counts
}
