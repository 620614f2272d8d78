//! The top level of a search: sharing the work among threads, and finding some strategy quickly
//! when the search is stopped.

use super::{
    Instance,
    buckets::Buckets,
    cache::IMPOSSIBLE,
    cell::Cell,
    search::{self, Position, Search, Stopped},
    table::MarkTable,
};
use crate::{Control, SearchProgress};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed};

/// The search widths (guesses tried in each position) that are used in turn to find some strategy
/// when there is no time to find the best.
pub const HURRIED: [usize; 3] = [1, 4, 24];

/// A first word and what it costs.
#[derive(Clone, Copy)]
pub struct Found {
    pub word: u32,
    pub total: u32,
    /// Whether `total` is the least for this word.
    pub exact: bool,
}

/// How a search ended: the openers found, the best first, and whether it is proved that no better
/// one exists.
pub struct SearchEnd {
    pub found: Vec<Found>,
    pub complete: bool,
}

impl SearchEnd {
    /// Marks the search as complete if its best total is down to `floor`, which no strategy can
    /// beat.
    pub fn settled_by(mut self, floor: u32) -> Self {
        if let Some(best) = self.found.first_mut().filter(|best| best.total <= floor) {
            best.exact = true;
            self.complete = true;
        }
        self
    }
}

impl<C: Cell> Instance<'_, C> {
    /// Finds the best play after one first word.
    pub fn after_word(
        &self,
        table: &MarkTable<C>,
        root: &Position,
        word: u32,
        control: &Control,
    ) -> SearchEnd {
        let mut buckets = Buckets::default();
        buckets.split(table, root.set, word as usize, &mut Search::new(self, 1, &|| false).slots);
        // One thread takes the small buckets first, so that the most are solved if time runs out.
        // Several threads take the large ones first, so that all stay busy to the end.
        buckets.list.sort_by_key(|bucket| bucket.size());
        if control.threads > 1 {
            buckets.list.reverse();
        }
        let position =
            |index: usize| self.after(root, word, buckets.list[index].of(&buckets.answers));
        let values: Vec<AtomicU32> = buckets.list.iter().map(|_| AtomicU32::new(0)).collect();
        let hopeless = AtomicBool::new(false);
        let done = AtomicUsize::new(0);
        let shared = self.share(values.len(), control, |search, index| {
            if !hopeless.load(Relaxed) {
                let value = search.solve(table, &position(index), IMPOSSIBLE)?.low;
                values[index].store(value, Relaxed);
                hopeless.fetch_or(value >= IMPOSSIBLE, Relaxed);
            }
            let done = done.fetch_add(1, Relaxed) + 1;
            (control.progress)(SearchProgress { done, of: values.len(), best: None });
            Ok(())
        });
        if hopeless.into_inner() {
            return SearchEnd { found: Vec::new(), complete: true };
        }
        let value = |index: usize| match values[index].load(Relaxed) {
            0 => self.hurried_value(table, &position(index)),
            value => Some(value),
        };
        let complete = shared.is_ok();
        let total = (0..values.len()).map(value).sum::<Option<u32>>();
        let found = total.map(|total| Found {
            word,
            total: total + root.set.len() as u32,
            exact: complete,
        });
        // At best, one answer of a bucket takes one more guess and each of the others two.
        let floor: usize = buckets.list.iter().map(|bucket| 2 * bucket.size() - 1).sum();
        SearchEnd { found: Vec::from_iter(found), complete }
            .settled_by((root.set.len() + floor) as u32)
    }

    /// The total of a strategy that is quick to find, for when there is no time to find the best.
    fn hurried_value(&self, table: &MarkTable<C>, position: &Position) -> Option<u32> {
        let stop = || self.overtime.is_spent(search::PATIENCE);
        for width in HURRIED {
            let value =
                Search::new(self, width, &stop).solve(table, position, IMPOSSIBLE).ok()?.low;
            if value < IMPOSSIBLE {
                return Some(value);
            }
        }
        None
    }

    /// Runs `work` for each number below `count`, sharing the numbers among the threads.
    pub fn share(
        &self,
        count: usize,
        control: &Control,
        work: impl Fn(&mut Search<C>, usize) -> Result<(), Stopped> + Sync,
    ) -> Result<(), Stopped> {
        let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let worker = || {
            let mut search = Search::new(self, usize::MAX, control.stop);
            loop {
                let index = next.fetch_add(1, Relaxed);
                if index >= count || (control.stop)() || work(&mut search, index).is_err() {
                    return;
                }
                done.fetch_add(1, Relaxed);
            }
        };
        if control.threads > 1 {
            std::thread::scope(|scope| {
                // If the system refuses a thread, the others do its share.
                for _ in 1..control.threads.min(count) {
                    _ = std::thread::Builder::new().spawn_scoped(scope, worker);
                }
                worker();
            });
        } else {
            worker();
        }
        if done.into_inner() == count { Ok(()) } else { Err(Stopped) }
    }

    pub fn spelling(&self, word: u32) -> &str {
        self.words[word as usize].spelling()
    }
}
