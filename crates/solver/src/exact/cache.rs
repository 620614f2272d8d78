//! What is known of each position, in one flat table that threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The total of a position that has no strategy. It is greater than any real total.
pub const IMPOSSIBLE: u32 = 1 << 20;
const DATA_BITS: u32 = 22;

/// A lower bound on the total number of guesses that a position takes.
#[derive(Clone, Copy)]
pub struct Bound {
    /// No strategy takes fewer guesses than this.
    pub low: u32,
    /// Whether `low` is the position's true value, and not only a bound.
    pub exact: bool,
}

impl Bound {
    pub fn exactly(low: u32) -> Self {
        Self { low, exact: true }
    }

    /// The bound that follows from the best score on `size` answers, with two or more guesses left.
    pub fn from_score(score: u32, size: u32, left: u8) -> Self {
        match (score > size, left) {
            (true, _) => Self::exactly(2 * size - 1),
            (false, 2) if score < size => Self::exactly(IMPOSSIBLE),
            // A score of `size` leaves at most one pair, which takes a third guess.
            _ => Self { low: 3 * size - score, exact: score == size && left > 2 },
        }
    }
}

/// The bounds found so far, keyed by a position's 128-bit hash, of which an entry checks 106 bits.
/// An entry's first half is stored exclusive-ored with its second, so that an entry whose halves
/// come from two racing writers matches no key.
pub struct Cache(Vec<Line>);

/// The entries in which one position may be kept. They share a line of the processor's cache.
#[derive(Default)]
#[repr(align(64))]
struct Line([[AtomicU64; 2]; 4]);

impl Cache {
    pub const ENTRY_BYTES: usize = 16;

    /// An empty cache with room for at most `entries` positions.
    pub fn new(entries: usize) -> Self {
        let count = 1 << (entries * Self::ENTRY_BYTES / size_of::<Line>()).max(1).ilog2();
        let mut lines = super::pages::vec_with_huge_pages(count);
        lines.resize_with(count, Line::default);
        Self(lines)
    }

    pub fn get(&self, key: u128) -> Option<Bound> {
        self.line(key).iter().map(read).find(|&(own, _)| is_key(own, key)).map(|(_, bound)| bound)
    }

    /// Stores a bound in place of the position's earlier one, or else of the smallest position's,
    /// which is the quickest to find again.
    pub fn put(&self, key: u128, bound: Bound) {
        let worth = |entry: &&[AtomicU64; 2]| {
            let (own, bound) = read(entry);
            (!is_key(own, key), bound.low % IMPOSSIBLE)
        };
        let Some([check, stored]) = self.line(key).iter().min_by_key(worth) else { return };
        let value = u64::from(bound.low.min(IMPOSSIBLE)) << 1 | u64::from(bound.exact);
        let data = key as u64 >> DATA_BITS << DATA_BITS | value;
        check.store((key >> 64) as u64 ^ data, Relaxed);
        stored.store(data, Relaxed);
    }

    fn line(&self, key: u128) -> &[[AtomicU64; 2]] {
        &self.0[key as usize & (self.0.len() - 1)].0
    }
}

/// An entry's key, whose lowest bits mean nothing, and its bound.
fn read(entry: &[AtomicU64; 2]) -> (u128, Bound) {
    let [check, data] = entry.each_ref().map(|half| half.load(Relaxed));
    let bound = Bound { low: (data as u32 & ((1 << DATA_BITS) - 1)) >> 1, exact: data & 1 == 1 };
    (u128::from(check ^ data) << 64 | u128::from(data), bound)
}

fn is_key(stored: u128, key: u128) -> bool {
    (stored ^ key) >> DATA_BITS == 0
}

/// Hashes a small number to 128 bits. A position's hash is the sum of the hashes of its parts.
pub fn hash(number: u64) -> u128 {
    let mix = |seed: u64| {
        let mut x = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        u128::from(x ^ x >> 31)
    };
    let odd = number << 1 | 1;
    mix(odd) << 64 | mix(odd.wrapping_add(1))
}
