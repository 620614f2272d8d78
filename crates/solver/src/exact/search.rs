//! Branch and bound, on one thread.
//!
//! A position's value is the number of guesses that the best strategy makes in total over its
//! answers. The search takes a `limit`. A value below the limit is returned exactly; for any other,
//! the search only shows that the value is at least the limit.

use super::{
    Instance,
    buckets::Buckets,
    cache::{Bound, IMPOSSIBLE, hash},
    cell::{Block, Cell, LANES},
    hard::Demands,
    scan::{self, Query, Scratch},
    sift::Sieve,
    table::MarkTable,
};
use std::cmp::Reverse;

/// For a set up to this size, its own answers are tried as guesses first, which is cheaper than a
/// scan or a look-up in the cache.
const FEW: usize = 6;
/// Buckets below this size are solved outright, and larger ones only as far as needed.
const SMALL: usize = 30;
/// A set gets a narrowed table when its size times its number of candidates reaches this.
const WORTH_NARROWING: usize = 20_000;
/// How much [work](MarkTable::work) is done between two calls of `stop`.
pub const PATIENCE: usize = 1_000_000;
/// The work of splitting a set, for each of its answers.
const SPLITTING: usize = 64;

/// The answers still possible, and what may be played.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    pub set: &'a [u16],
    /// Guesses left.
    pub left: u8,
    pub demands: Demands,
}

/// The search was asked to stop.
pub struct Stopped;

/// One thread's search.
pub struct Search<'a, C> {
    pub problem: &'a Instance<'a, C>,
    /// How many guesses are tried in each position. Only a width of `usize::MAX` gives a proof.
    width: usize,
    pub stop: &'a dyn Fn() -> bool,
    /// The work done since `stop` was last called.
    work: usize,
    scratch: Scratch<C>,
    sieve: Sieve,
    /// Buffers that are reused from one position to the next, to avoid allocating.
    pub spare_buckets: Vec<Buckets>,
    spare_lists: Vec<(Vec<Block<C>>, Vec<Candidate>)>,
    /// Scratch space for [`Buckets::split`], with a slot for each pattern.
    pub slots: Vec<u16>,
}

/// A column, and the least that its guess can cost.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub low: u32,
    pub column: u32,
}

impl<'a, C: Cell> Search<'a, C> {
    pub fn new(problem: &'a Instance<'a, C>, width: usize, stop: &'a dyn Fn() -> bool) -> Self {
        Self {
            problem,
            width,
            stop,
            work: 0,
            scratch: Scratch::default(),
            sieve: Sieve::default(),
            spare_buckets: Vec::new(),
            spare_lists: Vec::new(),
            slots: vec![u16::MAX; C::WIN.into() + 1],
        }
    }

    /// A lower bound on a position's value, found without searching below any guess.
    pub fn bound(&mut self, table: &MarkTable<C>, position: &Position) -> Bound {
        let Position { set, left, .. } = *position;
        let size = set.len() as u32;
        let from_score = |score| Bound::from_score(score, size, left);
        if u32::from(left) < size.min(2) {
            return Bound::exactly(IMPOSSIBLE);
        } else if size <= 2 {
            return Bound::exactly(2 * size - 1);
        }
        if set.len() <= FEW {
            let score = own_score(table, set);
            if score >= size && from_score(score).exact {
                return from_score(score);
            }
        }
        let key = self.key(position);
        self.problem.cache.get(key).unwrap_or_else(|| {
            let score = scan::best_score(
                self.problem.vectors,
                question(table, position),
                &mut self.scratch,
            );
            self.work += table.work(set);
            let bound = from_score(score as u32);
            self.problem.cache.put(key, bound);
            bound
        })
    }

    /// The value of a position, or a bound that reaches `limit`.
    pub fn solve(
        &mut self,
        table: &MarkTable<C>,
        position: &Position,
        limit: u32,
    ) -> Result<Bound, Stopped> {
        let known = self.bound(table, position);
        if known.exact || known.low >= limit {
            return Ok(known);
        }
        let bound = match self.choose(table, position, known.low, limit)? {
            Some((_, low)) => Bound { low, exact: true },
            None => Bound { low: limit, exact: limit >= IMPOSSIBLE },
        };
        self.problem.cache.put(self.key(position), bound);
        Ok(bound)
    }

    /// The best word and its cost, if that is below `limit`. `floor` is a known lower bound, so a
    /// word that costs only that much ends the search.
    pub fn choose(
        &mut self,
        table: &MarkTable<C>,
        position: &Position,
        floor: u32,
        mut limit: u32,
    ) -> Result<Option<(u32, u32)>, Stopped> {
        let size = position.set.len();
        let (mut scores, mut candidates) = self.spare_lists.pop().unwrap_or_default();
        let mut best = None;
        self.score(table, position, &mut scores);

        // The guess with the top score is tried first, as its cost rules out most of the others.
        let top = scores.iter().map(Block::max).max().unwrap_or_default();
        list(
            &scores,
            position,
            (3 * size + 1 - top.into()).min(limit as usize) as u32,
            1,
            &mut candidates,
        );
        let mut tried = None;
        if let Some(&Candidate { column, .. }) = candidates.first() {
            let cost = self.cost(table, position, column as usize, limit)?;
            tried = Some(table.words[column as usize]);
            if cost < limit {
                best = Some((table.words[column as usize], cost));
                limit = cost;
            }
        }
        if limit > floor && self.width > 1 {
            list(&scores, position, limit, usize::MAX, &mut candidates);
            let is_long = candidates.len() * size >= WORTH_NARROWING;
            let narrowed = is_long.then(|| self.narrow(table, position)).flatten();
            if let Some(table) = &narrowed {
                self.score(table, position, &mut scores);
                list(&scores, position, limit, usize::MAX, &mut candidates);
            }
            let table = narrowed.as_ref().unwrap_or(table);
            candidates.sort_unstable();
            candidates.truncate(self.width);
            for chunk in candidates.chunks_mut(self.problem.chunk_size(position)) {
                self.screen(table, position, chunk, limit)?;
            }
            for &Candidate { low, column } in &candidates {
                let word = table.words[column as usize];
                if low.max(floor) < limit && Some(word) != tried {
                    let cost = self.cost(table, position, column as usize, limit)?;
                    if cost < limit {
                        best = Some((word, cost));
                        limit = cost;
                    }
                }
            }
        }
        self.spare_lists.push((scores, candidates));
        Ok(best)
    }

    /// The cost of one guess with the best play after it, or a number that reaches `limit`.
    pub fn cost(
        &mut self,
        table: &MarkTable<C>,
        position: &Position,
        column: usize,
        limit: u32,
    ) -> Result<u32, Stopped> {
        self.work += position.set.len() * SPLITTING;
        self.check_stop()?;
        let mut buckets = self.spare_buckets.pop().unwrap_or_default();
        buckets.split(table, position.set, column, &mut self.slots);
        let cost = self.add_up(table, position, table.words[column], &mut buckets, limit);
        self.spare_buckets.push(buckets);
        cost
    }

    fn check_stop(&mut self) -> Result<(), Stopped> {
        while self.work >= PATIENCE {
            self.work -= PATIENCE;
            (self.problem.spend)(PATIENCE);
            if (self.stop)() {
                return Err(Stopped);
            }
        }
        Ok(())
    }

    fn add_up(
        &mut self,
        table: &MarkTable<C>,
        position: &Position,
        word: u32,
        buckets: &mut Buckets,
        limit: u32,
    ) -> Result<u32, Stopped> {
        let Buckets { answers, list: open, .. } = buckets;
        let problem = self.problem;
        // Every answer takes this guess. In each bucket, all answers but one then take at least two
        // more.
        let mut total =
            position.set.len() as u32 + open.iter().map(|bucket| bucket.bound.low).sum::<u32>();
        let closed = if position.left > 2 { 2 } else { usize::from(position.left) - 1 };
        open.retain(|bucket| bucket.size() > closed);
        open.sort_unstable_by_key(|bucket| Reverse(bucket.size()));

        // The largest buckets exceed that estimate by the most, so bounding them first rules out
        // most guesses at once.
        for bucket in open.iter_mut() {
            let bound = self.bound(table, &problem.after(position, word, bucket.of(answers)));
            total = total + bound.low - bucket.bound.low;
            bucket.bound = bound;
            if total >= limit {
                return Ok(total);
            }
        }

        // Each step of raising a bound takes more work than the last. So rather than solve one
        // bucket after another, ask each to rise by its share of the gap to `limit`. The smallest
        // buckets go first, and whatever they fall short by passes to the larger ones.
        loop {
            open.retain(|bucket| !bucket.bound.exact);
            if open.is_empty() {
                return Ok(total);
            }
            let mut sizes: usize = open.iter().map(|bucket| bucket.size()).sum();
            for bucket in open.iter_mut().rev() {
                let missing = limit - total;
                let share = match bucket.size() {
                    ..SMALL => missing,
                    size => (u64::from(missing) * size as u64).div_ceil(sizes as u64) as u32,
                };
                sizes -= bucket.size();
                let goal = if limit >= IMPOSSIBLE { IMPOSSIBLE } else { bucket.bound.low + share };
                let bound =
                    self.solve(table, &problem.after(position, word, bucket.of(answers)), goal)?;
                total = total + bound.low - bucket.bound.low;
                bucket.bound = bound;
                if total >= limit {
                    return Ok(total);
                }
            }
        }
    }

    pub fn score(&mut self, table: &MarkTable<C>, position: &Position, scores: &mut Vec<Block<C>>) {
        self.work += table.work(position.set);
        scan::all_scores(
            self.problem.vectors,
            question(table, position),
            &mut self.scratch,
            scores,
        );
    }

    /// The columns that can matter to a position, besides the answers' own.
    pub fn sift(&mut self, table: &MarkTable<C>, position: &Position) -> Vec<u32> {
        self.sieve.sift(
            question(table, position),
            &self.problem.features,
            self.problem.atoms.is_some(),
        )
    }

    /// A copy of `table` with only the rows and columns that matter to a position. It is made only
    /// if it is at most half the size, so that all the copies on a search path together are no
    /// larger than the whole table.
    fn narrow(&mut self, table: &MarkTable<C>, position: &Position) -> Option<MarkTable<C>> {
        if table.blocks < 8 {
            return None;
        }
        let other = self.sift(table, position);
        let (height, blocks) =
            (position.set.len(), (position.set.len() + other.len()).div_ceil(LANES));
        let smaller =
            2 * height * blocks <= table.height() * table.blocks && 5 * blocks <= 4 * table.blocks;
        smaller.then(|| table.select(position.set, &other, self.problem.atoms.as_ref()))
    }

    pub fn key(&self, position: &Position) -> u128 {
        // Values found with a limited width are kept apart from proved ones.
        let rules = hash(1 << 40 | (self.width as u64 & 0xffff) << 8 | u64::from(position.left));
        let demands = position.demands.atoms().iter().map(|&atom| hash(1 << 32 | u64::from(atom)));
        let answers = position.set.iter().map(|&answer| self.problem.hashes[usize::from(answer)]);
        answers.chain(demands).fold(rules, u128::wrapping_add)
    }
}

fn question<'a, C>(table: &'a MarkTable<C>, position: &'a Position) -> Query<'a, C> {
    Query { table, set: position.set, atoms: position.demands.atoms() }
}

/// Fills `out` with up to `most` columns whose guesses can split the set or win, and may cost less
/// than `limit`.
pub fn list<C: Cell>(
    scores: &[Block<C>],
    position: &Position,
    limit: u32,
    most: usize,
    out: &mut Vec<Candidate>,
) {
    let (size, ceiling) = (position.set.len(), 3 * position.set.len());
    // With two guesses left, only a guess that tells every answer apart will do.
    let least = (ceiling + 1)
        .saturating_sub(limit as usize)
        .max(if position.left <= 2 { size } else { 2 })
        .max(2);
    out.clear();
    for (block, scores) in
        scores.iter().enumerate().filter(|(_, scores)| scores.max().into() >= least)
    {
        for (lane, &score) in
            scores.0.iter().enumerate().filter(|&(_, &score)| score.into() >= least)
        {
            out.push(Candidate {
                low: (ceiling - score.into()) as u32,
                column: (block * LANES + lane) as u32,
            });
            if out.len() == most {
                return;
            }
        }
    }
}

/// The best score among the answers themselves, which settles most small sets.
fn own_score<C: Cell>(table: &MarkTable<C>, set: &[u16]) -> u32 {
    let mut best = 0;
    for &guess in set {
        let mut cells = [C::default(); FEW];
        let mut score = 1;
        for (row, &answer) in set.iter().enumerate() {
            cells[row] = table.cell(answer, table.column_of(guess));
            score += u32::from(
                !cells[..row].iter().fold(false, |same, &cell| same | (cell == cells[row])),
            );
        }
        best = best.max(score);
        if best as usize > set.len() {
            break;
        }
    }
    best
}
