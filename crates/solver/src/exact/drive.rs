//! The top of a search: sharing it among threads, making do when it is stopped, and the tree.

use super::{
    Problem,
    buckets::Buckets,
    cache::IMPOSSIBLE,
    cell::{Block, Cell, LANES},
    search::{self, Position, Search, Stopped},
    table::MarkTable,
};
use crate::{Control, Progress, Strategy};
use letrado_rules::score;
use std::{
    cmp::Reverse,
    sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed},
};

/// The widths that are tried for a strategy when there is no time for the best.
const HURRIED: [usize; 3] = [1, 4, 24];

/// A first word and what it costs.
#[derive(Clone, Copy)]
pub struct Found {
    pub word: u32,
    pub total: u32,
    /// Whether `total` is the least for this word.
    pub exact: bool,
}

/// How a search ended: its best, and whether nothing better is left to find.
pub struct Ending {
    pub found: Option<Found>,
    pub complete: bool,
}

impl Ending {
    /// A total that reaches `floor`, which no strategy can beat, needs no more search to prove it.
    fn settled_by(self, floor: u32) -> Self {
        match self.found {
            Some(found) if found.total <= floor => {
                Self { found: Some(Found { exact: true, ..found }), complete: true }
            }
            _ => self,
        }
    }
}

impl<C: Cell> Problem<'_, C> {
    /// Tries every first word.
    pub fn best(&self, table: &MarkTable<C>, root: &Position, control: &Control) -> Ending {
        let mut search = Search::new(self, usize::MAX, &|| false);
        let (table, scores) = self.ordered(table, root, &mut search);
        let mut candidates = Vec::new();
        search::list(&scores, root, IMPOSSIBLE, usize::MAX, &mut candidates);
        candidates.sort_unstable();

        // The total and then the rank: of equals the first wins, whichever thread is faster.
        let best = AtomicU64::new(u64::from(IMPOSSIBLE) << 32);
        let found = || {
            let packed = best.load(Relaxed);
            let (total, rank) = ((packed >> 32) as u32, packed as u32 as usize);
            let word = || table.words[candidates[rank].column as usize];
            (total < IMPOSSIBLE).then(|| Found { word: word(), total, exact: true })
        };
        let complete = self.share(candidates.len(), control, &found, |search, rank| {
            let packed = best.load(Relaxed);
            let limit = (packed >> 32) as u32 + u32::from((rank as u32) < packed as u32);
            if candidates[rank].low < limit {
                let total = search.cost(&table, root, candidates[rank].column as usize, limit)?;
                if total < limit {
                    best.fetch_min(u64::from(total) << 32 | rank as u64, Relaxed);
                }
            }
            Ok(())
        });
        let hurried = || {
            let tries = HURRIED
                .into_iter()
                .flat_map(|width| candidates.iter().take(width).map(move |c| (width, c)));
            let mut found = tries.filter_map(|(width, candidate)| {
                let column = candidate.column as usize;
                let total = Search::new(self, width, &|| false)
                    .cost(&table, root, column, IMPOSSIBLE)
                    .ok()?;
                (total < IMPOSSIBLE).then_some(Found {
                    word: table.words[column],
                    total,
                    exact: false,
                })
            });
            found.next()
        };
        Ending { found: found().or_else(|| (!complete).then(hurried).flatten()), complete }
            .settled_by(candidates.first().map_or(0, |candidate| candidate.low))
    }

    /// The table without useless guesses, and with the rest in order of score. A guess scores no
    /// more on a part of the answers than on all, so scans of large sets can skip the tail.
    fn ordered(
        &self,
        table: &MarkTable<C>,
        root: &Position,
        search: &mut Search<C>,
    ) -> (MarkTable<C>, Vec<Block<C>>) {
        let (mut other, mut set, mut scores) =
            (search.sift(table, root), root.set.to_vec(), Vec::new());
        search.score(table, root, &mut scores);
        let rank = |column: usize| (Reverse(scores[column / LANES].0[column % LANES]), column);
        set.sort_unstable_by_key(|&answer| rank(table.column_of(answer)));
        other.sort_unstable_by_key(|&column| rank(column as usize));
        let mut ordered = table.select(&set, &other, self.atoms.as_ref());
        search.score(&ordered, root, &mut scores);
        ordered.ceilings =
            scores.iter().map(|block| C::narrow(block.max().into().saturating_sub(1))).collect();
        (ordered, scores)
    }

    /// Finds the best play after one first word.
    pub fn after_word(
        &self,
        table: &MarkTable<C>,
        root: &Position,
        word: u32,
        control: &Control,
    ) -> Ending {
        let mut buckets = Buckets::default();
        buckets.split(table, root.set, word as usize, &mut Search::new(self, 1, &|| false).slots);
        // Alone, the small buckets first save the most if time runs out; together, the large
        // first keep every thread busy to the end.
        buckets.list.sort_by_key(|bucket| bucket.size());
        if control.threads > 1 {
            buckets.list.reverse();
        }
        let position =
            |index: usize| self.after(root, word, buckets.list[index].of(&buckets.answers));
        let values: Vec<AtomicU64> = buckets.list.iter().map(|_| AtomicU64::new(0)).collect();
        let hopeless = AtomicBool::new(false);
        let complete = self.share(values.len(), control, &|| None, |search, index| {
            if !hopeless.load(Relaxed) {
                let value = search.solve(table, &position(index), IMPOSSIBLE)?.low;
                values[index].store(value.into(), Relaxed);
                hopeless.fetch_or(value >= IMPOSSIBLE, Relaxed);
            }
            Ok(())
        });
        if hopeless.into_inner() {
            return Ending { found: None, complete: true };
        }
        let hurried = |index| {
            let value = |width| {
                Search::new(self, width, &|| false).solve(table, &position(index), IMPOSSIBLE).ok()
            };
            HURRIED
                .into_iter()
                .filter_map(value)
                .map(|bound| bound.low)
                .find(|&low| low < IMPOSSIBLE)
        };
        let value = |index: usize| {
            Some(values[index].load(Relaxed) as u32).filter(|&v| v > 0).or_else(|| hurried(index))
        };
        let total = (0..values.len()).map(value).sum::<Option<u32>>();
        let found = total.map(|total| Found {
            word,
            total: total + root.set.len() as u32,
            exact: complete,
        });
        // At best, one answer of a bucket takes one more guess and each of the others two.
        let floor: usize = buckets.list.iter().map(|bucket| 2 * bucket.size() - 1).sum();
        Ending { found, complete }.settled_by((root.set.len() + floor) as u32)
    }

    /// Runs `work` for each number below `count`, and tells whether all of it was done.
    fn share(
        &self,
        count: usize,
        control: &Control,
        found: &(dyn Fn() -> Option<Found> + Sync),
        work: impl Fn(&mut Search<C>, usize) -> Result<(), Stopped> + Sync,
    ) -> bool {
        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let worker = || {
            let mut search = Search::new(self, usize::MAX, control.stop);
            loop {
                let index = next.fetch_add(1, Relaxed);
                if index >= count || (control.stop)() || work(&mut search, index).is_err() {
                    return;
                }
                let best = found().map(|found| (self.spelling(found.word), found.total));
                (control.progress)(Progress {
                    done: done.fetch_add(1, Relaxed) + 1,
                    of: count,
                    best,
                });
            }
        };
        if control.threads > 1 {
            std::thread::scope(|scope| {
                // If the system refuses a thread, the others do its share.
                for _ in 1..control.threads {
                    _ = std::thread::Builder::new().spawn_scoped(scope, worker);
                }
                worker();
            });
        } else {
            worker();
        }
        done.into_inner() == count
    }

    /// The strategy that opens with `found`, and its total.
    pub fn tree(
        &self,
        table: &MarkTable<C>,
        root: &Position,
        found: Found,
    ) -> Option<(Strategy, u32)> {
        let widths = if found.exact { &[usize::MAX][..] } else { &HURRIED };
        let mut searches: Vec<_> =
            widths.iter().map(|&width| Search::new(self, width, &|| false)).collect();
        self.grow(table, root, found.word, &mut searches)
    }

    fn grow(
        &self,
        table: &MarkTable<C>,
        position: &Position,
        word: u32,
        searches: &mut [Search<C>],
    ) -> Option<(Strategy, u32)> {
        let mut buckets = Buckets::default();
        buckets.split(table, position.set, word as usize, &mut searches[0].slots);
        let mut strategy =
            Strategy { guess: self.spelling(word).to_owned(), next: Default::default() };
        let mut total = position.set.len() as u32;
        for bucket in &buckets.list {
            let next = self.after(position, word, bucket.of(&buckets.answers));
            let (guess, _) = searches.iter_mut().find_map(|search| {
                let floor = search.bound(table, &next).low;
                search.choose(table, &next, floor, IMPOSSIBLE).ok().flatten()
            })?;
            let (branch, cost) = self.grow(table, &next, guess, searches)?;
            let marks =
                score(self.words[usize::from(next.set[0])].key(), self.words[word as usize].key());
            strategy.next.insert(marks.iter().map(|mark| mark.symbol()).collect(), branch);
            total += cost;
        }
        Some((strategy, total))
    }

    fn spelling(&self, word: u32) -> &str {
        self.words[word as usize].spelling()
    }
}
