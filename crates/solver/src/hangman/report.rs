//! Playing a whole list.

use super::{
    pool::{self, Pool},
    search::Search,
};
use crate::{Control, Progress};
use letrado_rules::{Word, WordList};
use serde::Serialize;
use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
    thread,
};

/// How the coach and the baseline do on a list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// How many different keys the list has.
    pub words: usize,
    /// How many the coach wins.
    pub wins: usize,
    /// How many are won by always taking the letter in most candidates, ties alphabetical.
    pub baseline: usize,
    /// The same by length, shortest first.
    pub lengths: Vec<Length>,
}

/// How they do on the words of one length.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Length {
    /// The number of characters, separators included.
    pub length: usize,
    /// How many words have it.
    pub words: usize,
    /// How many the coach wins.
    pub wins: usize,
    /// How many the baseline wins.
    pub baseline: usize,
}

/// Plays every word of `list` as an unhurried [`hint`](super::hint()) advises. Progress counts
/// words. Once [`Control::stop`] says yes, what is left is played by the baseline's rule.
pub fn solve(list: &WordList, lives: u8, control: &Control) -> Report {
    let mut boards: BTreeMap<_, Vec<Word>> = BTreeMap::new();
    for word in list.words() {
        boards.entry((word.size(), pool::blank(&word))).or_default().push(word);
    }
    boards.values_mut().for_each(pool::dedup);
    let of = boards.values().map(Vec::len).sum();
    let threads = control.threads.clamp(1, boards.len().max(1));
    let queue = Mutex::new(boards.into_iter());
    let take = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let rows = Mutex::new(BTreeMap::<usize, Length>::new());
    let work = || {
        while let Some(((length, cells), words)) = take() {
            let pool = Pool::new(&words, &cells);
            let mut search = Search::new(&pool, control, threads);
            let (baseline, (best, _)) = (search.baseline(lives), search.best(lives));
            let mut rows = rows.lock().unwrap_or_else(PoisonError::into_inner);
            let row = rows.entry(length).or_insert(Length { length, ..Length::default() });
            row.words += words.len();
            row.wins += words.len() - best.losses as usize;
            row.baseline += words.len() - baseline.losses as usize;
            let done = rows.values().map(|row| row.words).sum();
            (control.progress)(Progress { done, of, best: None });
        }
    };
    if threads > 1 {
        thread::scope(|scope| {
            for _ in 1..threads {
                // A thread that the system refuses leaves its share to the others.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
    } else {
        work();
    }
    let rows = rows.into_inner().unwrap_or_else(PoisonError::into_inner);
    let lengths: Vec<Length> = rows.into_values().collect();
    Report {
        words: of,
        wins: lengths.iter().map(|row| row.wins).sum(),
        baseline: lengths.iter().map(|row| row.baseline).sum(),
        lengths,
    }
}
