//! Decides when a search must stop, and how large its memos may grow.

use crate::Control;

/// How many words are handled between two calls of [`Control::stop`], which may read a clock.
const POLL: usize = 4096;

/// The bytes allowed for one entry of a memo, counting the hash table's spare room and the copy
/// that is made while the table grows.
const ENTRY_BYTES: u64 = 256;

/// The caller's limits on time and memory.
pub(super) struct Watch<'a> {
    stop: &'a (dyn Fn() -> bool + Sync),
    spend: &'a (dyn Fn(usize) + Sync),
    work: usize,
    stopped: bool,
    /// The most entries in a memo. A full one is emptied, which changes no result.
    pub entries: usize,
}

impl<'a> Watch<'a> {
    /// The limits for one of `sharers` searches that run at once and share the memory equally.
    pub fn new(control: &Control<'a>, sharers: usize) -> Self {
        let Control { stop, spend, memory, cache, .. } = *control;
        let entries = (memory.min(cache) / ENTRY_BYTES / sharers as u64).clamp(1 << 12, 1 << 22);
        Self { stop, spend, work: POLL, stopped: false, entries: entries as usize }
    }

    /// Counts work done, and says whether to stop.
    pub fn tick(&mut self, work: usize) -> bool {
        self.work += work;
        if self.work >= POLL && !self.stopped {
            (self.spend)(std::mem::take(&mut self.work));
            self.stopped = (self.stop)();
        }
        self.stopped
    }
}
