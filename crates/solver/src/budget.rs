//! The bound on a review. It counts work and not time, so one game has one score on any device.

use crate::Control;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The work of a review on a grid, in cells of the table of marks that are read.
pub const GRID: u64 = 2_000_000_000;
/// The work of a review of Hangman, in words that are handled.
pub const HANGMAN: u64 = 10_000_000;

/// The most that a review remembers of its positions, in bytes. Any phone has this much.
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
