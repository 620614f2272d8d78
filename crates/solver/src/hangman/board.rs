//! The best play on one board: what the look-ahead finds, and what can be proved of it.

use super::{
    pool::{Id, Letter, Places, Pool},
    proof::Prover,
    search::{BestLetter, Search},
    watch::Watch,
};
use crate::Control;
use letrado_rules::Word;
use std::collections::BTreeMap;

/// The proof is tried for words of up to `SHORT` characters, and for longer ones if the list has at
/// most `FEW` words of that size.
const SHORT: usize = 4;
const FEW: usize = 1000;

/// An upper bound is the sum of proofs on parts of at most `PART` words. Each of those proofs may
/// search `PART_ALLOWANCE` positions.
const PART: usize = 128;
const PART_ALLOWANCE: usize = 2_000;
/// Words of one letter more than [`SHORT`] are just out of the proof's reach, and much larger parts
/// of them can be proved. Those proofs share one allowance.
const LARGE_PART: usize = 3_100;

/// How many positions a proof may search. They take some microseconds each.
#[derive(Clone, Copy)]
pub(super) struct Allowance(usize);

impl Allowance {
    pub const HINT: Self = Self(500_000);
    pub const WHOLE_LIST: Self = Self(20_000_000);

    /// This allowance if the list's words of `size` are within the proof's reach, and zero if not.
    /// `count` counts those words, and may stop at the number that it is given. The result does not
    /// change during a game, so a hint agrees with the strategy found at the start.
    pub fn if_within_reach(self, size: usize, count: impl FnOnce(usize) -> usize) -> Self {
        if size <= SHORT || count(FEW + 1) <= FEW { self } else { Self(0) }
    }
}

/// The words that fit a board, and the searches that are run on them.
pub(super) struct Fitting<'a> {
    pub pool: Pool,
    control: &'a Control<'a>,
    /// How many searches run at once.
    sharers: usize,
}

impl<'a> Fitting<'a> {
    pub fn new(
        words: &[Word],
        cells: &[Option<char>],
        control: &'a Control,
        sharers: usize,
    ) -> Self {
        Self { pool: Pool::new(words, cells), control, sharers }
    }

    pub fn baseline(&self, lives: u8) -> BestLetter {
        Search::new(&self.pool, self.control, self.sharers).baseline(lives)
    }

    /// The best letter found, and whether it is proved that no strategy loses fewer words.
    pub fn best(&self, lives: u8, allowance: Allowance) -> (BestLetter, bool) {
        let (plan, proved) = Search::new(&self.pool, self.control, self.sharers).best(lives);
        let Some(mut prover) = self.prover(allowance.0).filter(|_| !proved && allowance.0 > 0)
        else {
            return (plan, proved);
        };
        let words = self.pool.all();
        match prover.beat(&words, lives, words.len() as u32 - plan.losses) {
            Some((wins, Some(letter))) => {
                (BestLetter { letter, losses: words.len() as u32 - wins }, true)
            }
            unbeaten => (plan, unbeaten.is_some()),
        }
    }

    /// No strategy wins more words than this. `size` is the number of characters in each.
    pub fn upper_bound(&self, lives: u8, size: usize) -> u32 {
        let words = self.pool.all();
        let mut shared = if size <= SHORT + 1 { Allowance::WHOLE_LIST.0 } else { 0 };
        // Few boards of a list have large parts, so those take the memory that one search may have.
        // Their bound is then the same on any number of threads.
        let watch = Watch::new(self.control, if shared > 0 { 1 } else { self.sharers });
        match Prover::new(&self.pool, watch, 0) {
            Some(mut prover) => self.bound_by_parts(&words, lives, &mut prover, &mut shared),
            None => words.len() as u32,
        }
    }

    /// An upper bound on the wins. A player who is shown some letters for free wins no fewer words,
    /// so the words are split by their commonest letter until each part is small enough for a
    /// proof. `shared` is what is left of the allowance for large parts.
    fn bound_by_parts(
        &self,
        words: &[Id],
        lives: u8,
        prover: &mut Prover,
        shared: &mut usize,
    ) -> u32 {
        if words.len() <= lives.into() || (self.control.stop)() {
            return words.len() as u32;
        }
        prover.allowance = *shared + PART_ALLOWANCE;
        let largest = if *shared > 0 { LARGE_PART } else { PART };
        let proof = (words.len() <= largest).then(|| prover.beat(words, lives, 0));
        *shared = prover.allowance.min(*shared);
        if let Some((wins, _)) = proof.flatten() {
            return wins;
        }
        let parts = self.split(words).into_values();
        parts.map(|part| self.bound_by_parts(&part, lives, prover, shared)).sum()
    }

    /// Splits two or more words by the places of the commonest letter that distinguishes any of
    /// them.
    fn split(&self, words: &[Id]) -> BTreeMap<Places, Vec<Id>> {
        let mut counts = Vec::from_iter((0..self.pool.alphabet.len() as Letter).map(|l| (0, l)));
        for &letter in words.iter().flat_map(|&word| self.pool.letters(word)) {
            counts[letter as usize].0 += 1;
        }
        counts.sort_unstable();
        let by_places = |&(_, letter): &(u32, Letter)| {
            let mut parts: BTreeMap<Places, Vec<Id>> = BTreeMap::new();
            for &word in words {
                parts.entry(self.pool.places(word, letter)).or_default().push(word);
            }
            parts
        };
        let mut splits = counts.iter().rev().map(by_places);
        splits.find(|parts| parts.len() > 1).expect("different keys differ in some letter")
    }

    fn prover(&self, allowance: usize) -> Option<Prover<'_>> {
        Prover::new(&self.pool, Watch::new(self.control, self.sharers), allowance)
    }
}
