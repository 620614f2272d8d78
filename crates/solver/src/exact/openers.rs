//! Trying every first word.

use super::{
    Instance,
    cache::IMPOSSIBLE,
    cell::{Block, Cell, LANES},
    drive::{Found, HURRIED, SearchEnd},
    search::{self, Candidate, Position, Search, Stopped},
    table::MarkTable,
};
use crate::{Control, SearchProgress};
use std::{
    cmp::Reverse,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

/// The state that threads share while they compare openers. Of two openers with equal totals, the
/// one with the lower initial bound, and then the earlier column, leads. So the result does not
/// depend on which thread is faster.
struct Race<'a, C> {
    problem: &'a Instance<'a, C>,
    table: &'a MarkTable<C>,
    root: &'a Position<'a>,
    control: &'a Control<'a>,
    /// How many of the best openers are wanted.
    count: usize,
    /// The best openers so far, each with its total, the best first.
    leaders: Mutex<Vec<(u32, Candidate)>>,
    /// `done` counts the openers that are solved or ruled out, and `of` is the number of all
    /// openers.
    done: AtomicUsize,
    of: usize,
}

impl<C: Cell> Instance<'_, C> {
    /// The `count` best first words.
    pub fn best_openers(
        &self,
        table: &MarkTable<C>,
        root: &Position,
        count: usize,
        control: &Control,
    ) -> SearchEnd {
        if self.overtime.is_spent(3 * table.work(root.set)) {
            return SearchEnd { found: Vec::new(), complete: false };
        }
        let (table, scores) = self.ordered(table, root, count);
        let mut openers = Vec::new();
        search::list(&scores, root, IMPOSSIBLE, usize::MAX, &mut openers);
        openers.sort_unstable();
        let race = Race {
            problem: self,
            table: &table,
            root,
            control,
            count,
            leaders: Mutex::default(),
            done: AtomicUsize::new(0),
            of: openers.len(),
        };
        let complete = race.run(&openers).is_ok();
        let mut found = race.found();
        if found.is_empty() && !complete {
            found.extend(self.hurried_opener(&table, root, &openers));
        }
        let ending = SearchEnd { found, complete };
        let floor = openers.first().filter(|_| count == 1).map_or(0, |opener| opener.low);
        ending.settled_by(floor)
    }

    /// An opener whose strategy is quick to find, for when there is no time to find the best.
    fn hurried_opener(
        &self,
        table: &MarkTable<C>,
        root: &Position,
        openers: &[Candidate],
    ) -> Option<Found> {
        let stop = || self.overtime.is_spent(search::PATIENCE);
        for width in HURRIED {
            let mut search = Search::new(self, width, &stop);
            for column in openers.iter().take(width).map(|opener| opener.column as usize) {
                let total = search.cost(table, root, column, IMPOSSIBLE).ok()?;
                if total < IMPOSSIBLE {
                    return Some(Found { word: table.words[column], total, exact: false });
                }
            }
        }
        None
    }

    /// A copy of the table with its columns in order of score, and those scores. A guess scores no
    /// more on a subset of the answers than on all of them, so scans of large sets can skip the
    /// last columns.
    fn ordered(
        &self,
        table: &MarkTable<C>,
        root: &Position,
        count: usize,
    ) -> (MarkTable<C>, Vec<Block<C>>) {
        let mut search = Search::new(self, usize::MAX, &|| false);
        // Sifting drops guesses that are never the best. One of them may still be second, so all
        // are kept when several openers are wanted.
        let mut other = match count {
            1 => search.sift(table, root),
            _ => Vec::from_iter(root.set.len() as u32..table.words.len() as u32),
        };
        let mut set = root.set.to_vec();
        let mut scores = Vec::new();
        search.score(table, root, &mut scores);
        let rank = |column: usize| (Reverse(scores[column / LANES].0[column % LANES]), column);
        set.sort_unstable_by_key(|&answer| rank(table.column_of(answer)));
        other.sort_unstable_by_key(|&column| rank(column as usize));
        let mut ordered = table.select(&set, &other, self.atoms.as_ref());
        ordered.renumber();
        search.score(&ordered, root, &mut scores);
        ordered.ceilings =
            scores.iter().map(|block| C::narrow(block.max().into().saturating_sub(1))).collect();
        (ordered, scores)
    }
}

impl<C: Cell> Race<'_, C> {
    /// Solves the most promising openers first. Their totals set the limit by which the others are
    /// screened.
    fn run(&self, openers: &[Candidate]) -> Result<(), Stopped> {
        let (likeliest, others) =
            openers.split_at(self.count.max(self.control.threads).min(self.of));
        self.try_each(&Vec::from_iter(likeliest.iter().map(|&opener| (opener.low, opener))))?;
        let mut survivors = self.screen(others)?;
        survivors.sort_unstable();
        self.try_each(&survivors)
    }

    /// The openers that may still be among the leaders, each paired with its raised lower bound.
    fn screen(&self, openers: &[Candidate]) -> Result<Vec<(u32, Candidate)>, Stopped> {
        // Openers with the same common letters make buckets that share many answers, and such
        // buckets are the quickest to score together.
        let features = &self.problem.features;
        let common = features.common_letters(self.root.set);
        let word = |opener: &Candidate| self.table.words[opener.column as usize] as usize;
        let mut openers = openers.to_vec();
        openers.sort_by_cached_key(|opener| Reverse(features.letters_among(word(opener), &common)));
        let fewest = openers.len().div_ceil(self.problem.chunk_size(self.root)).max(1);
        let size = openers.len().div_ceil(fewest.next_multiple_of(self.control.threads.max(1)));
        let chunks = Vec::from_iter(openers.chunks(size.max(1)));
        let survivors = Mutex::new(Vec::new());
        self.problem.share(chunks.len(), self.control, |search, index| {
            let chunk = chunks[index];
            let mut raised = chunk.to_vec();
            let limit = chunk.iter().min().map_or(0, |&first| self.limit(first));
            search.screen(self.table, self.root, &mut raised, limit)?;
            let bounded = raised.iter().zip(chunk).map(|(raised, &opener)| (raised.low, opener));
            let left = Vec::from_iter(bounded.filter(|&(low, opener)| low < self.limit(opener)));
            self.report(chunk.len() - left.len());
            lock(&survivors).extend(left);
            Ok(())
        })?;
        Ok(std::mem::take(&mut lock(&survivors)))
    }

    fn try_each(&self, openers: &[(u32, Candidate)]) -> Result<(), Stopped> {
        self.problem.share(openers.len(), self.control, |search, index| {
            let (low, opener) = openers[index];
            let limit = self.limit(opener);
            if low < limit {
                let total = search.cost(self.table, self.root, opener.column as usize, limit)?;
                if total < limit {
                    let mut leaders = lock(&self.leaders);
                    leaders.push((total, opener));
                    leaders.sort();
                    leaders.truncate(self.count);
                }
            }
            self.report(1);
            Ok(())
        })
    }

    /// An opener has to cost less than this to be among the leaders.
    fn limit(&self, opener: Candidate) -> u32 {
        let last = lock(&self.leaders).get(self.count - 1).copied();
        last.map_or(IMPOSSIBLE, |(total, leader)| total + u32::from(opener < leader))
    }

    fn found(&self) -> Vec<Found> {
        lock(&self.leaders).iter().map(|&leader| self.as_found(leader)).collect()
    }

    fn as_found(&self, (total, opener): (u32, Candidate)) -> Found {
        Found { word: self.table.words[opener.column as usize], total, exact: true }
    }

    fn report(&self, done: usize) {
        let best = lock(&self.leaders).first().map(|&leader| self.as_found(leader));
        (self.control.progress)(SearchProgress {
            done: self.done.fetch_add(done, Relaxed) + done,
            of: self.of,
            best: best.map(|found| (self.problem.spelling(found.word), found.total)),
        });
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
