//! Playing a whole list.

use super::{
    board::{Allowance, Fitting},
    pool,
};
use crate::{Control, SearchProgress};
use letrado_rules::{Word, WordList};
use serde::Serialize;
use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
    thread,
};

/// How the coach and the baseline do on a list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct WinRates {
    /// How many different keys the list has.
    pub words: usize,
    /// How many the coach wins.
    pub wins: usize,
    /// How many are won by always taking the letter in most candidates, ties alphabetical.
    pub baseline: usize,
    /// No strategy wins more. If it equals `wins`, the coach is proved the best possible.
    pub most: usize,
    /// The same figures for each word length, shortest first.
    pub lengths: Vec<Length>,
}

/// How the coach and the baseline do on the words of one length.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Length {
    /// The number of characters, separators included.
    pub length: usize,
    /// How many words have this length.
    pub words: usize,
    /// How many the coach wins.
    pub wins: usize,
    /// How many the baseline wins.
    pub baseline: usize,
    /// No strategy wins more.
    pub most: usize,
}

/// Plays every word of `list` as [`hint`](super::hint()) advises when it has no time limit, but
/// lets the proofs search more positions. Progress is reported in words. Once [`Control::stop`]
/// returns true, the remaining words are played by the baseline's rule.
pub fn solve(list: &WordList, lives: u8, control: &Control) -> WinRates {
    let mut boards: BTreeMap<_, Vec<Word>> = BTreeMap::new();
    let mut counts: BTreeMap<usize, usize> = BTreeMap::new();
    for word in list.words() {
        *counts.entry(word.size()).or_default() += 1;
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
            let board = Fitting::new(&words, &cells, control, threads);
            let allowance = Allowance::WHOLE_LIST.if_within_reach(length, |_| counts[&length]);
            let baseline = board.baseline(lives);
            let (best, proved) = board.best(lives, allowance);
            let wins = words.len() - best.losses as usize;
            let most = if proved { wins } else { board.upper_bound(lives, length) as usize };
            let mut rows = rows.lock().unwrap_or_else(PoisonError::into_inner);
            let row = rows.entry(length).or_insert(Length { length, ..Length::default() });
            row.words += words.len();
            row.wins += wins;
            row.most += most;
            row.baseline += words.len() - baseline.losses as usize;
            let done = rows.values().map(|row| row.words).sum();
            (control.progress)(SearchProgress { done, of, best: None });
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
    WinRates {
        words: of,
        wins: lengths.iter().map(|row| row.wins).sum(),
        baseline: lengths.iter().map(|row| row.baseline).sum(),
        most: lengths.iter().map(|row| row.most).sum(),
        lengths,
    }
}
