//! The server's limits, which `docs/hosting.md` states.
//!
//! A whole school may share one IP address, so nothing that a player or a host does with a token
//! counts against an address. Only creating, joining and wrong guesses at a code, token or key do.

use crate::error::ApiError;
use parking_lot::Mutex;
use std::{collections::HashMap, hash::Hash, time::Instant};

/// The most events in a room. This is more than a full room makes in all its rounds.
pub const EVENTS: i64 = 600_000;
/// The most WebSocket connections that one token may have open.
pub const SOCKETS_EACH: usize = 8;

pub const SMALL_BODY: usize = 4_000;
pub const LIST_BODY: usize = 1_000_000;

/// A rate limiter, with a token bucket for each key.
pub struct Rate<K> {
    burst: f64,
    per_second: f64,
    /// What each key has spent, and when that was.
    spent: Mutex<HashMap<K, (f64, Instant)>>,
}

impl<K: Hash + Eq> Rate<K> {
    pub fn new(burst: u32, per_second: f64) -> Self {
        Self { burst: burst.into(), per_second, spent: Mutex::default() }
    }

    /// Counts one request, unless there have been too many.
    pub fn take(&self, key: K) -> Result<(), ApiError> {
        self.add(key, 1.0)
    }

    /// Undoes [`Self::take`], for a request that turned out not to be a wrong guess.
    pub fn give_back(&self, key: K) {
        _ = self.add(key, -1.0);
    }

    fn add(&self, key: K, amount: f64) -> Result<(), ApiError> {
        let mut spent = self.spent.lock();
        let entry = spent.entry(key).or_insert((0.0, Instant::now()));
        let after = self.drained(entry) + amount;
        if after > self.burst {
            return Err(ApiError::TooFast);
        }
        *entry = (after, Instant::now());
        Ok(())
    }

    /// Forgets the keys that have been quiet.
    pub fn sweep(&self) {
        let mut spent = self.spent.lock();
        spent.retain(|_, entry| self.drained(entry) > 0.0);
    }

    fn drained(&self, (spent, since): &(f64, Instant)) -> f64 {
        (spent - since.elapsed().as_secs_f64() * self.per_second).max(0.0)
    }
}
