//! The limit on a review's search. It counts work and not time, so a game gets the same scores on
//! any device.

use crate::Control;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The work allowed for the review of a grid, in cells read from the table of marks.
pub const GRID: u64 = 2_000_000_000;
/// The work allowed for the review of a Hangman game, in words handled.
pub const HANGMAN: u64 = 10_000_000;

/// The cap on a review's cache of positions, in bytes. Any phone has this much memory.
const CACHE: u64 = 160_000_000;

/// Runs `search`, and stops it once it has done `work`. The caller can still stop it sooner.
///
/// The order of a search depends on its threads and on the size of its cache, so both are fixed.
pub fn within<T>(work: u64, control: &Control, search: impl FnOnce(&Control) -> T) -> T {
    let done = AtomicU64::new(0);
    let spend = |work: usize| _ = done.fetch_add(work as u64, Relaxed);
    let stop = || done.load(Relaxed) >= work || (control.stop)();
    search(&Control { threads: 1, cache: CACHE, spend: &spend, stop: &stop, ..*control })
}

/// A control with which a search on several boards does only the work that it always does.
pub fn least<'a>(control: &Control<'a>) -> Control<'a> {
    Control { stop: &|| true, ..*control }
}
