//! Dropping the guesses that cannot matter to a set of answers.
//!
//! A feature is *telling* if it does not give all of the answers the same marks. Two telling
//! features of one letter count as the same if they split the answers alike. If another guess has
//! all of a guess's telling features, that other guess splits every set at least as finely, so the
//! first is never better.
//!
//! In hard mode a finer split also brings more demands. There a guess is dropped only in favour of
//! one that differs from it solely in letters that no answer has.

use super::{
    cell::{Cell, LANES},
    features::Features,
    scan::Query,
};

/// A guess's key is its telling features, 12 bits each.
const BITS: usize = 12;
const MOST_FEATURES: usize = 5;

/// Buffers that are reused from one sifting to the next.
#[derive(Default)]
pub struct Sieve {
    /// For each feature, the number (from 1) of the first feature that splits the answers in the
    /// same way, or 0 if the feature is not telling.
    classes: Vec<u64>,
    /// The key and column of each guess, grouped by its number of telling features.
    ranks: [Vec<(u64, u32)>; MOST_FEATURES + 1],
    seen: Keys,
}

impl Sieve {
    /// The columns worth keeping besides the answers' own.
    pub fn sift<C: Cell>(
        &mut self,
        question: Query<C>,
        features: &Features,
        hard: bool,
    ) -> Vec<u32> {
        let Query { table, set, atoms } = question;
        self.classify(set, features, hard);
        let mut own = vec![false; table.words.len()];
        set.iter().for_each(|&answer| own[table.column_of(answer)] = true);

        let mut kept = Vec::new();
        self.ranks.iter_mut().for_each(Vec::clear);
        for (block, words) in table.words.chunks(LANES).enumerate() {
            let mut lanes = table.allowed(block, atoms) & !0 >> (LANES - words.len());
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                lanes &= lanes - 1;
                let (mut key, mut count) = (0_u64, 0);
                for &feature in features.padded(words[lane] as usize) {
                    let class = self.classes[feature as usize];
                    key = key << (usize::from(class != 0) * BITS) | class;
                    count += usize::from(class != 0);
                }
                let column = block * LANES + lane;
                match self.ranks.get_mut(count).filter(|_| features.none() < 1 << BITS) {
                    _ if own[column] => {}
                    Some(rank) => rank.push((key, column as u32)),
                    None => kept.push(column as u32),
                }
            }
        }

        // Going from the most features to the fewest, each key strikes out the keys made by
        // removing one of its features. To remove more would drop few more guesses.
        self.seen.reset(table.words.len() * if hard { 2 } else { 4 });
        for (count, rank) in self.ranks.iter().enumerate().skip(1).rev() {
            for &(key, column) in rank {
                kept.extend(self.seen.insert(key).then_some(column));
            }
            for &(key, _) in rank.iter().filter(|_| !hard && count > 1) {
                for at in (0..count * BITS).step_by(BITS) {
                    self.seen.insert(key >> (at + BITS) << at | key & ((1 << at) - 1));
                }
            }
        }
        kept
    }

    fn classify(&mut self, set: &[u16], features: &Features, hard: bool) {
        let mut holders = vec![0; features.none() + 1];
        for &answer in set {
            features
                .padded(answer.into())
                .iter()
                .for_each(|&feature| holders[feature as usize] += 1);
        }
        self.classes.clear();
        self.classes.resize(features.none() + 1, 0);
        let (mut places, mut marks, mut splits) = (Vec::new(), Vec::new(), Vec::<u16>::new());
        for letter in &features.by_letter {
            // The different sets of places in which the answers have this letter. The empty set is
            // added below, if some answer lacks the letter.
            places.clear();
            let held = letter.iter().map(|&f| f as usize).filter(|&f| holders[f] > 0);
            places.extend(held.clone().map(|f| features.all[f].places));
            if places.is_empty() {
                continue;
            }
            // Long words have too many features to compare.
            if hard || !features.is_short() {
                letter.iter().for_each(|&f| self.classes[f as usize] = u64::from(f) + 1);
                continue;
            }
            places.extend((held.map(|f| holders[f]).sum::<usize>() < set.len()).then_some(0));
            splits.clear();
            for &feature in letter {
                marks.clear();
                marks.extend(
                    places
                        .iter()
                        .map(|&p| features.marks(features.all[feature as usize].places, p)),
                );
                let start = splits.len();
                splits.extend(
                    marks
                        .iter()
                        .map(|m| marks.iter().position(|other| other == m).unwrap_or(0) as u16),
                );
                let split = &splits[start..];
                let first_alike =
                    splits.chunks(places.len()).position(|other| other == split).unwrap_or(0);
                if split.iter().any(|&group| group != 0) {
                    self.classes[feature as usize] = u64::from(letter[first_alike]) + 1;
                }
            }
        }
    }
}

/// A set of non-zero keys that forgets a key when another takes its slot. Sifting then drops fewer
/// guesses, but is still correct.
#[derive(Default)]
struct Keys(Vec<u64>);

impl Keys {
    fn reset(&mut self, slots: usize) {
        self.0.clear();
        self.0.resize(slots.next_power_of_two(), 0);
    }

    /// Adds a key, and says whether it is new.
    fn insert(&mut self, key: u64) -> bool {
        let at = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize & (self.0.len() - 1);
        std::mem::replace(&mut self.0[at], key) != key
    }
}
