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
pub struct Cache(Vec<[AtomicU64; 2]>);

impl Cache {
    pub const ENTRY_BYTES: usize = 16;

    /// An empty cache with room for at most `entries` positions.
    pub fn new(entries: usize) -> Self {
        let count = 1 << entries.max(1).ilog2();
        let mut entries = super::pages::vec_with_huge_pages(count);
        entries.resize_with(count, Default::default);
        Self(entries)
    }

    pub fn get(&self, key: u128) -> Option<Bound> {
        let [check, data] = self.entry(key).each_ref().map(|half| half.load(Relaxed));
        let matches = check ^ data == (key >> 64) as u64 && (data ^ key as u64) >> DATA_BITS == 0;
        matches.then_some(Bound {
            low: (data as u32 & ((1 << DATA_BITS) - 1)) >> 1,
            exact: data & 1 == 1,
        })
    }

    pub fn put(&self, key: u128, bound: Bound) {
        let value = u64::from(bound.low.min(IMPOSSIBLE)) << 1 | u64::from(bound.exact);
        let data = key as u64 >> DATA_BITS << DATA_BITS | value;
        let [check, stored] = self.entry(key);
        check.store((key >> 64) as u64 ^ data, Relaxed);
        stored.store(data, Relaxed);
    }

    fn entry(&self, key: u128) -> &[AtomicU64; 2] {
        &self.0[key as usize & (self.0.len() - 1)]
    }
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
