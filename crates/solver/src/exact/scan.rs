//! The inner loop: how well each guess splits a set of answers.
//!
//! A guess's *score* is the number of different patterns that it gets, plus one if it can win. In a
//! bucket of `m` answers, at best one answer takes one more guess and the rest take two. So a guess
//! on `n` answers costs at least `3n - score` guesses in total.

use super::{
    cell::{Block, Cell, LANES, dispatched},
    table::MarkTable,
};

/// How many passes over the answers fill a set of all 256 patterns, and how many patterns each takes.
const PASSES: usize = 8;
const IN_A_PASS: usize = 32;
/// Up to this many answers for each such pass, comparing every pair of answers is quicker.
const PAIRWISE: usize = 11;

/// A set of answers, and in hard mode the atoms that a guess must have.
#[derive(Clone, Copy)]
pub struct Query<'a, C> {
    pub table: &'a MarkTable<C>,
    pub set: &'a [u16],
    pub atoms: &'a [u32],
}

/// Buffers that are reused from one scan to the next.
#[derive(Default)]
pub struct Scratch<C> {
    tile: Vec<Block<C>>,
    bits: Vec<Block<C>>,
    stamps: Vec<u32>,
}

dispatched! {
    /// The greatest score of any guess.
    fn best_score<C>(question: Query<C>, scratch: &mut Scratch<C>) -> usize {
        let Query { table, set, atoms } = question;
        let own_blocks = table.height().div_ceil(LANES);
        let mut best = 0;
        for block in 0..table.blocks {
            // Only a guess that can win scores more than the size of the set, and such guesses are
            // all in the first `own_blocks` blocks.
            if best >= set.len() + usize::from(block < own_blocks) {
                break;
            }
            let lanes = table.allowed(block, atoms);
            if lanes != 0 && table.ceilings[block].into() + 1 > best {
                best = best.max(scores(question, block, lanes, scratch).max().into());
            }
        }
        best
    }
}

dispatched! {
    /// The score of every column, or 0 where the guess is not allowed.
    fn all_scores<C>(question: Query<C>, scratch: &mut Scratch<C>, out: &mut Vec<Block<C>>) {
        out.clear();
        for block in 0..question.table.blocks {
            let lanes = question.table.allowed(block, question.atoms);
            out.push(if lanes == 0 { Block::splat(C::default()) } else { scores(question, block, lanes, scratch) });
        }
    }
}

#[inline(always)]
fn scores<C: Cell>(
    question: Query<C>,
    block: usize,
    lanes: u64,
    scratch: &mut Scratch<C>,
) -> Block<C> {
    let Scratch { tile, bits, stamps } = scratch;
    let size = question.set.len();
    if tile.len() < size {
        tile.resize(size, Block::splat(C::default()));
        bits.resize(size, Block::splat(C::default()));
    }
    let [mut top, mut last] = [Block::splat(C::default()); 2];
    for (copy, &answer) in tile.iter_mut().zip(question.set) {
        *copy = question.table.scanned(answer, block);
        top = top.zip(copy, C::max);
        last = last.max_short_of_a_win(copy);
    }
    let wins = top.zip(&top, |top, _| C::from(top == C::WIN));
    let passes = if size_of::<C>() == 1 { last.max().into() / IN_A_PASS + 1 } else { PASSES };
    let patterns = if size <= passes * PAIRWISE {
        by_pairs(&tile[..size])
    } else if size_of::<C>() > 1 {
        by_stamps(&tile[..size], stamps)
    } else if passes < PASSES {
        // Only the last pass would have counted a win.
        by_bits(&mut tile[..size], &mut bits[..size], passes).zip(&wins, C::add)
    } else {
        by_bits(&mut tile[..size], &mut bits[..size], passes)
    };
    let mut scores = patterns.zip(&wins, C::add);
    if lanes != !0 {
        for lane in 0..LANES {
            scores.0[lane] = if lanes >> lane & 1 == 1 { scores.0[lane] } else { C::default() };
        }
    }
    scores
}

/// Counts each lane's patterns as the rows that differ from every earlier row. It takes two rows at
/// a time.
#[inline(always)]
fn by_pairs<C: Cell>(tile: &[Block<C>]) -> Block<C> {
    let one = Block::splat(C::from(true));
    let odd = tile.len() % 2;
    let mut count = Block::splat(C::from(odd == 1));
    for first in (odd..tile.len()).step_by(2) {
        let (a, b) = (tile[first], tile[first + 1]);
        let (mut a_is_new, mut b_is_new) = (one, one.zip(&a.zip(&b, C::bitxor), C::min));
        for earlier in &tile[..first] {
            a_is_new = a_is_new.zip(&a.zip(earlier, C::bitxor), C::min);
            b_is_new = b_is_new.zip(&b.zip(earlier, C::bitxor), C::min);
        }
        count = count.zip(&a_is_new, C::add).zip(&b_is_new, C::add);
    }
    count
}

/// Counts each lane's patterns in a set of 256 bits. The set is 32 bytes, and each pass over the
/// rows fills four of them. Patterns beyond those of so many `passes` are not counted.
#[inline(always)]
fn by_bits<C: Cell>(tile: &mut [Block<C>], bits: &mut [Block<C>], passes: usize) -> Block<C> {
    let byte = |cell: C| cell.into() as u8;
    let cell = |byte: u8| C::narrow(byte.into());
    for (row, bits) in tile.iter_mut().zip(bits.iter_mut()) {
        *bits = row.zip(row, |value, _| cell(1 << (byte(value) & 7)));
        *row = row.zip(row, |value, _| cell(byte(value) >> 3));
    }
    let mut count = Block::splat(C::default());
    for first in (0..4 * passes as u8).step_by(4) {
        let mut seen = [Block::splat(C::default()); 4];
        for (row, bits) in tile.iter().zip(bits.iter()) {
            for (index, seen) in (first..).zip(&mut seen) {
                let found =
                    row.zip(bits, |at, bit| if byte(at) == index { bit } else { C::default() });
                *seen = seen.zip(&found, |a, b| cell(byte(a) | byte(b)));
            }
        }
        for seen in &seen {
            count = count.zip(seen, |count, bits| count + cell(byte(bits).count_ones() as u8));
        }
    }
    count
}

/// Counts the patterns of one lane at a time, for two-byte cells, whose possible patterns are too
/// many to keep in registers.
fn by_stamps<C: Cell>(tile: &[Block<C>], stamps: &mut Vec<u32>) -> Block<C> {
    stamps.resize(C::WIN.into() + 1, 0);
    let mut count = Block::splat(C::default());
    for lane in 0..LANES {
        let seen = |row: &Block<C>| std::mem::replace(&mut stamps[row.0[lane].into()], 1) as usize;
        count.0[lane] = C::narrow(tile.len() - tile.iter().map(seen).sum::<usize>());
        tile.iter().for_each(|row| stamps[row.0[lane].into()] = 0);
    }
    count
}
