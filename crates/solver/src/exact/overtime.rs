//! The little work that is still done after a search is told to stop, so that it has an answer.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The work allowed after a stop, in [cells](super::table::MarkTable::work). It is enough to play
/// out Wordle's lists greedily.
const ALLOWED: usize = 400_000_000;

/// Counts the work done after a stop. The solver has no clock, so overtime is measured in work.
pub struct Overtime<'a> {
    stop: &'a (dyn Fn() -> bool + Sync),
    used: AtomicUsize,
}

impl<'a> Overtime<'a> {
    pub fn new(stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { stop, used: AtomicUsize::new(0) }
    }

    /// Whether the search has been stopped and `work` more would exceed the allowance. After a
    /// stop, each call counts its `work` as used.
    pub fn is_spent(&self, work: usize) -> bool {
        let used = self.used.load(Relaxed).saturating_add(work);
        (self.stop)() && self.used.fetch_max(used, Relaxed).max(used) > ALLOWED
    }
}
