//! A game on several boards, as the search sees it.

use super::PerBoard;
use std::ops::Range;

/// The cost of a game that runs out of attempts. It outweighs the misses of all the other games
/// together, so the cheapest strategy is the one that wins most often.
pub const LOST: u64 = 1 << 34;
/// The most ways to choose the secrets for which that holds, and for which no cost overflows.
pub const MOST_WAYS: u64 = 1 << 29;

/// A run of items on one of the stacks of a [`Sets`](super::outcomes::Sets).
#[derive(Clone, Copy, Default)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    /// The items of `stack` from `start` on.
    pub fn since<T>(start: usize, stack: &[T]) -> Self {
        Self { start: start as u32, end: stack.len() as u32 }
    }

    pub fn len(self) -> usize {
        (self.end - self.start) as usize
    }

    pub fn indexes(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// The words that each unsolved board may have, and how many more misses the game allows.
#[derive(Clone, Copy)]
pub struct State {
    pub boards: PerBoard<Span>,
    pub spare: u8,
}

impl State {
    pub fn price_of_a_miss(&self) -> u64 {
        if self.spare == 0 { LOST } else { 1 }
    }

    pub fn words(&self) -> usize {
        self.boards.iter().map(|set| set.len()).sum()
    }
}
