//! The little work that is still done after a search is told to stop, so that it has an answer.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Enough to play out Wordle's lists greedily, in [cells](super::table::MarkTable::work).
const ALLOWED: usize = 400_000_000;

/// The solver has no clock, so overtime is measured in work.
pub struct Overtime<'a> {
    stop: &'a (dyn Fn() -> bool + Sync),
    used: AtomicUsize,
}

impl<'a> Overtime<'a> {
    pub fn new(stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { stop, used: AtomicUsize::new(0) }
    }

    /// Whether there is no time left for this much work.
    pub fn is_spent(&self, work: usize) -> bool {
        let used = self.used.load(Relaxed).saturating_add(work);
        (self.stop)() && self.used.fetch_max(used, Relaxed).max(used) > ALLOWED
    }
}
