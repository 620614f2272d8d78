//! Look-ahead by nested rollouts.
//!
//! The player of level 0 is the baseline. Each level above tries a few letters, lets the level
//! below play every game out, and takes the letter that lost fewest. The lower level's own letter
//! is always among them, so no level does worse than the one below. The choice depends on the words
//! and the lives alone, which is why a hint in mid-game agrees with the strategy found at the
//! start.

use super::{
    exact,
    memo::{Memo, mix},
    pool::{Id, Letter, Places, Pool},
    watch::Watch,
};
use crate::Control;
use std::cmp::Reverse;

/// How many of the most common letters each level tries. One more level doubles the time, and
/// saves hardly a word.
const WIDTHS: [usize; 4] = [1, 6, 8, 8];

/// The largest set that each level searches exactly.
const EXACT_WORDS: [usize; 4] = [0, 0, exact::MOST_WORDS, exact::MOST_WORDS];

/// With more letters in play than this, only sets of [`FEW_WORDS`] are searched exactly.
const EXACT_LETTERS: usize = 36;
const FEW_WORDS: usize = 16;

/// A letter to play, and how many words are lost by playing on from it.
#[derive(Clone, Copy)]
pub(super) struct BestLetter {
    pub letter: Letter,
    pub losses: u32,
}

/// A set of words, as two sums of hashes that make 128 bits, with the lives and the level.
type MemoKey = (u64, u64, u8, u8);

/// The look-ahead search on one pool, at all of its levels.
pub(super) struct Search<'a> {
    pool: &'a Pool,
    watch: Watch<'a>,
    memo: Memo<MemoKey, (u32, bool)>,
    /// The words of every set on the current path; a set is a range of it.
    stack: Vec<Id>,
    /// For each letter, whether the current path has played it.
    played: Vec<bool>,
    /// Scratch for [`Self::count`]: `tally` has a zero for each letter between calls, and `counts`
    /// holds the result.
    tally: Vec<u32>,
    counts: Vec<(Reverse<u32>, Letter)>,
    /// Scratch for [`Self::play`]: the hits of every letter on the current path.
    hits: Vec<(Places, Id)>,
}

type Set = std::ops::Range<usize>;

impl<'a> Search<'a> {
    /// One of `sharers` searches that run at once under `control`.
    pub fn new(pool: &'a Pool, control: &Control<'a>, sharers: usize) -> Self {
        Self {
            pool,
            watch: Watch::new(control, sharers),
            memo: Memo::default(),
            stack: pool.all(),
            played: vec![false; pool.alphabet.len()],
            tally: vec![0; pool.alphabet.len()],
            counts: Vec::new(),
            hits: Vec::new(),
        }
    }

    /// The baseline's letter and losses. The baseline always takes the letter that is in most
    /// words, and breaks ties alphabetically.
    pub fn baseline(&mut self, lives: u8) -> BestLetter {
        self.plan(0..self.stack.len(), lives, 0).0
    }

    /// The best letter found, and whether it is proved that no strategy loses fewer words. If the
    /// search is stopped, the losses are still those of a whole strategy, and no more than the
    /// baseline's.
    pub fn best(&mut self, lives: u8) -> (BestLetter, bool) {
        self.plan(0..self.stack.len(), lives, WIDTHS.len() - 1)
    }

    /// The letter that the player of `level` chooses, and whether it is proved the best. Some word
    /// of `set` must have a letter that has not been played.
    fn plan(&mut self, set: Set, lives: u8, level: usize) -> (BestLetter, bool) {
        let (Reverse(most), letter) = self.count(set.clone());
        if lives == 0 {
            return (BestLetter { letter, losses: set.len() as u32 }, true);
        }
        // A letter in every word costs nothing, so no other is better.
        if level == 0 || most as usize == set.len() {
            let (losses, proved) = self.play(set.clone(), letter, lives, level, u32::MAX);
            return (
                BestLetter { letter, losses },
                proved && most as usize == set.len() || losses == 0,
            );
        }
        let mut letters = self.counts.clone();
        letters.sort_unstable();
        let letters = letters.iter().map(|&(_, letter)| letter);
        let (mut best, proved) = self.plan(set.clone(), lives, level - 1);
        if proved || self.watch.tick(set.len()) {
            return (best, proved);
        }
        // Every subset of a set that passes this test passes it too, so later turns are also
        // searched exactly and keep to the strategy found here.
        if set.len() <= EXACT_WORDS[level]
            && (letters.len() <= EXACT_LETTERS || set.len() <= FEW_WORDS)
        {
            let words = &self.stack[set];
            let found = exact::improve(self.pool, words, letters, lives, best, &mut self.watch);
            return (found.unwrap_or(best), found.is_some());
        }
        let first = best.letter;
        for letter in letters.take(WIDTHS[level]).filter(|&letter| letter != first) {
            let (losses, _) = self.play(set.clone(), letter, lives, level - 1, best.losses);
            if losses < best.losses {
                best = BestLetter { letter, losses };
            }
            if best.losses == 0 || self.watch.tick(set.len()) {
                return (best, best.losses == 0);
            }
        }
        best.losses = best.losses.min(self.play(set, best.letter, lives, level, u32::MAX).0);
        (best, best.losses == 0)
    }

    /// The losses of the player of `level`, and whether they are proved the fewest.
    fn losses(&mut self, set: Set, lives: u8, level: usize) -> (u32, bool) {
        if lives == 0 {
            return (set.len() as u32, true);
        }
        // Each miss rules out at least one word, so with no more words than lives none is lost.
        if set.len() <= lives.into() {
            return (0, true);
        }
        let mut key = (0, 0, lives, level as u8);
        for &word in &self.stack[set.clone()] {
            let hash = mix(u64::from(word) + 1);
            key.0 = hash.wrapping_add(key.0);
            key.1 = mix(hash).wrapping_add(key.1);
        }
        if let Some(&known) = self.memo.get(&key) {
            return known;
        }
        let (BestLetter { losses, .. }, proved) = self.plan(set, lives, level);
        if self.memo.len() >= self.watch.entries {
            self.memo.clear();
        }
        self.memo.insert(key, (losses, proved));
        (losses, proved)
    }

    /// The losses after `letter` is played, and whether the play after it is proved the best.
    /// Counting stops once the losses reach `cap`.
    fn play(&mut self, set: Set, letter: Letter, lives: u8, level: usize, cap: u32) -> (u32, bool) {
        let (top, start) = (self.stack.len(), self.hits.len());
        for at in set {
            let word = self.stack[at];
            match self.pool.places(word, letter) {
                0 => self.stack.push(word),
                places => self.hits.push((places, word)),
            }
        }
        self.played[letter as usize] = true;
        let (mut total, mut proved) = self.losses(top..self.stack.len(), lives - 1, level);
        let (mut at, end) = (start, self.hits.len());
        if total < cap && end - start > lives.into() {
            self.hits[start..].sort_unstable_by_key(|hit| hit.0);
            while at < end && total < cap {
                let places = self.hits[at].0;
                self.stack.truncate(top);
                let group = self.hits[at..end].iter().take_while(|hit| hit.0 == places);
                self.stack.extend(group.map(|hit| hit.1));
                at += self.stack.len() - top;
                let (losses, sure) = self.losses(top..self.stack.len(), lives, level);
                total += losses;
                proved &= sure;
            }
        }
        self.played[letter as usize] = false;
        self.stack.truncate(top);
        self.hits.truncate(start);
        (total, proved)
    }

    /// Lists in `counts` the letters still to play, with how many words hold each, and returns the
    /// entry that the baseline would choose.
    fn count(&mut self, set: Set) -> (Reverse<u32>, Letter) {
        self.counts.clear();
        let words = &self.stack[set];
        for &word in words {
            for &letter in self.pool.letters(word) {
                self.tally[letter as usize] += 1;
            }
        }
        let mut collect = |letter: Letter| {
            let count = std::mem::take(&mut self.tally[letter as usize]);
            if count > 0 && !self.played[letter as usize] {
                self.counts.push((Reverse(count), letter));
            }
        };
        if self.pool.alphabet.len() <= words.len() * 8 {
            (0..self.pool.alphabet.len() as Letter).for_each(collect);
        } else {
            words.iter().flat_map(|&word| self.pool.letters(word)).for_each(|&l| collect(l));
        }
        self.counts.iter().copied().min().expect("different keys differ in a letter not played")
    }
}
