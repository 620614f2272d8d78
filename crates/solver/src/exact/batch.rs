//! Finds the best score on many sets of answers at once, when the marks fit in a byte.
//!
//! An ordinary scan gives each guess one lane of a vector. Here each *bit* of a vector stands for a
//! set, and each answer has the bits of the sets that hold it. Or-ing together the answers that get
//! the same pattern shows which sets have that pattern. So one pass down a guess's column counts
//! its patterns on [`SETS`] sets.

use super::{
    cell::{Block, Cell, LANES, dispatched},
    table::MarkTable,
};

/// How many sets one pass handles.
pub const SETS: usize = 512;
const WORDS: usize = SETS / 64;
/// How many guesses are scored together. Neighbouring answers often get the same pattern, and with
/// one guess alone each write would wait for the one before it. A strip's cells are read as one number.
const STRIP: usize = 4;
/// Patterns are added up this many at a time.
const GROUP: usize = 8;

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

/// For each pattern, the sets in which each guess of a strip has got it. The spare item keeps the
/// patterns from being a power of two apart, which the processor's cache handles badly.
type Seen = [[Bits; STRIP + 1]; 256];

dispatched! {
    /// For each set, the greatest score of any guess.
    fn best_scores<C>(table: &MarkTable<C>, batch: &Batch) -> Vec<u32> {
        let height = batch.members.len();
        let mut strips = vec![0; height * LANES / STRIP];
        let mut seen: Box<Seen> = Box::new([[Bits::default(); STRIP + 1]; 256]);
        let mut best = Counts::default();
        for block in 0..table.blocks {
            let mut last = Block::splat(C::default());
            for (row, &answer) in batch.answers.iter().enumerate() {
                let cells = table.scanned(answer, block);
                last = last.max_short_of_a_win(&cells);
                let cells = cells.0.map(|cell| cell.into() as u8);
                for (strip, &cells) in cells.as_chunks().0.iter().enumerate() {
                    strips[strip * height + row] = u32::from_le_bytes(cells);
                }
            }
            for (strip, last) in strips.chunks(height).zip(last.0.as_chunks::<STRIP>().0) {
                mark(strip, &batch.members, &mut seen);
                for (guess, &last) in last.iter().enumerate() {
                    best.keep_greater(&count(strip, guess, last.into(), &mut seen));
                }
            }
        }
        (0..batch.count).map(|set| best.of(set)).collect()
    }
}

/// Notes the sets of each answer under the patterns that it gives the guesses of a strip.
#[inline(always)]
fn mark(strip: &[u32], members: &[Bits], seen: &mut Seen) {
    for (cells, &sets) in strip.iter().zip(members) {
        for (guess, pattern) in cells.to_le_bytes().into_iter().enumerate() {
            let seen = &mut seen[usize::from(pattern)][guess];
            *seen = seen.zip(sets, sets, |a, b, _| a | b);
        }
    }
}

/// The score of one guess of a strip on each set. `last` is its highest pattern short of a
/// win. That guess's part of `seen` is cleared.
#[inline(always)]
fn count(strip: &[u32], guess: usize, last: usize, seen: &mut Seen) -> Counts {
    let mut counts = Counts::default();
    // A win counts twice: as a pattern, and as a win.
    counts.0[1] = std::mem::take(&mut seen[usize::from(u8::WIN)][guess]);
    let mut group = [Bits::default(); GROUP];
    if strip.len() < last {
        for rows in strip.as_chunks::<GROUP>().0 {
            let patterns = rows.map(|cells| (cells >> (8 * guess)) as u8);
            for (sets, pattern) in group.iter_mut().zip(patterns) {
                *sets = std::mem::take(&mut seen[usize::from(pattern)][guess]);
            }
            counts.add(group);
        }
    } else {
        for patterns in seen[..(last + 1).next_multiple_of(GROUP)].as_chunks_mut::<GROUP>().0 {
            for (sets, seen) in group.iter_mut().zip(patterns) {
                *sets = std::mem::take(&mut seen[guess]);
            }
            counts.add(group);
        }
    }
    counts
}
