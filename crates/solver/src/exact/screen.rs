//! Ruling out many guesses together, by the best scores on their buckets.
//!
//! Those scores alone rule out most guesses. If guesses were tried one by one, each bucket would
//! take a scan of its own. Here the buckets of many guesses are scored in [batches](super::batch).

use super::{
    Instance,
    batch::{self, Batch, SETS},
    buckets::Buckets,
    cache::Bound,
    cell::Cell,
    search::{Candidate, Position, Search, Stopped},
    table::MarkTable,
};

/// Screening saves time only with at least this many answers and candidates, and a batch only with
/// at least this many sets.
const FEWEST_ANSWERS: usize = 40;
const FEWEST_CANDIDATES: usize = 32;
const FEWEST_SETS: usize = 48;
/// Buckets smaller than this are not screened, because they are quick to scan alone.
const SMALLEST_BUCKET: usize = 16;

/// A guess that is not yet ruled out.
struct Trial {
    /// The guess's index among the candidates.
    index: usize,
    /// The guess's buckets that have not been looked at yet, the largest last.
    buckets: Buckets,
}

/// A bucket whose best score is wanted.
struct Wanted<'a> {
    /// A sort key that brings together sets with the same common letters, since those share many
    /// answers.
    likeness: u64,
    key: u128,
    set: &'a [u16],
    /// The index, among the candidates, of the guess that made this bucket.
    index: usize,
}

impl<C> Instance<'_, C> {
    /// How many candidates are screened together. A candidate's buckets take about five bytes for
    /// each answer, so a chunk of this size needs no more memory than the copy of the table that
    /// each thread is allowed.
    pub fn chunk_size(&self, position: &Position) -> usize {
        (self.words.len() * self.hashes.len() / 5 / position.set.len()).max(FEWEST_CANDIDATES)
    }
}

impl<C: Cell> Search<'_, C> {
    /// Whether screening is possible in this position, and quicker than trying each candidate.
    fn is_worth_screening(&self, position: &Position, candidates: usize) -> bool {
        let is_possible = size_of::<C>() == 1 && self.problem.atoms.is_none() && position.left > 3;
        is_possible && position.set.len() >= FEWEST_ANSWERS && candidates >= FEWEST_CANDIDATES
    }

    /// Raises the bounds of the candidates, each no further than is needed to reach `limit`.
    pub fn screen(
        &mut self,
        table: &MarkTable<C>,
        position: &Position,
        candidates: &mut [Candidate],
        limit: u32,
    ) -> Result<(), Stopped> {
        if !self.is_worth_screening(position, candidates.len()) {
            return Ok(());
        }
        let mut trials = Vec::new();
        for (index, candidate) in candidates.iter().enumerate().filter(|(_, c)| c.low < limit) {
            let mut buckets = self.spare_buckets.pop().unwrap_or_default();
            buckets.split(table, position.set, candidate.column as usize, &mut self.slots);
            buckets.list.retain(|bucket| bucket.size() >= SMALLEST_BUCKET);
            buckets.list.sort_unstable_by_key(|bucket| bucket.size());
            trials.push(Trial { index, buckets });
        }
        let features = &self.problem.features;
        let common = features.common_letters(position.set);
        let mut letters = vec![0; self.problem.hashes.len()];
        for answer in position.set.iter().map(|&answer| usize::from(answer)) {
            letters[answer] = features.letters_among(answer, &common);
        }
        loop {
            let mut wanted = Vec::new();
            for trial in &mut trials {
                self.want(
                    trial,
                    position,
                    &mut candidates[trial.index],
                    limit,
                    &letters,
                    &mut wanted,
                );
            }
            if wanted.len() < FEWEST_SETS {
                break;
            }
            wanted.sort_unstable_by_key(|wanted| (wanted.likeness, wanted.key));
            self.settle(table, position, &wanted, candidates)?;
        }
        self.spare_buckets.extend(trials.into_iter().map(|trial| trial.buckets));
        Ok(())
    }

    /// Raises a candidate's bound by those of its next buckets that the cache knows. Adds the
    /// unknown ones to `wanted`, until they will probably be enough to rule the candidate out.
    fn want<'t>(
        &self,
        trial: &'t mut Trial,
        position: &Position,
        candidate: &mut Candidate,
        limit: u32,
        letters: &[u32],
        wanted: &mut Vec<Wanted<'t>>,
    ) {
        let Buckets { answers, list, .. } = &mut trial.buckets;
        let mut expected = 0;
        while candidate.low + expected < limit {
            let Some(bucket) = list.pop() else { return };
            let set = bucket.of(answers);
            let key = self.key(&Position { set, left: position.left - 1, ..*position });
            if let Some(known) = self.problem.cache.get(key) {
                candidate.low += known.low - bucket.bound.low;
            } else {
                expected += usual_rise(set.len());
                wanted.push(Wanted {
                    likeness: likeness(set, letters),
                    key,
                    set,
                    index: trial.index,
                });
            }
        }
    }

    /// Scores the wanted buckets, raises their candidates' bounds, and stores the results in the
    /// cache.
    fn settle(
        &mut self,
        table: &MarkTable<C>,
        position: &Position,
        wanted: &[Wanted],
        candidates: &mut [Candidate],
    ) -> Result<(), Stopped> {
        let distinct = Vec::from_iter(wanted.chunk_by(|a, b| a.key == b.key));
        let mut places = vec![u16::MAX; self.problem.hashes.len()];
        for pass in distinct.chunks(SETS) {
            if (self.stop)() {
                return Err(Stopped);
            }
            let batch = Batch::new(pass.iter().map(|same| same[0].set), &mut places);
            (self.problem.spend)(table.work(&batch.answers));
            let scores = batch::best_scores(self.problem.vectors, table, &batch);
            for (same, score) in pass.iter().zip(scores) {
                let size = same[0].set.len() as u32;
                let bound = Bound::from_score(score, size, position.left - 1);
                self.problem.cache.put(same[0].key, bound);
                for wanted in *same {
                    candidates[wanted.index].low += bound.low - (2 * size - 1);
                }
            }
        }
        Ok(())
    }
}

/// By how much a scan usually raises the bound of a bucket, as measured on Wordle's lists.
fn usual_rise(size: usize) -> u32 {
    (size as f32 - 4.3 * (size as f32).sqrt()).max(1.0) as u32
}

/// A sort key with two bits for each common letter, the commonest highest. One bit says whether
/// some answer of `set` has the letter, and the other whether all do.
fn likeness(set: &[u16], letters: &[u32]) -> u64 {
    let of_each = set.iter().map(|&answer| letters[usize::from(answer)]);
    let (some, all) = of_each.fold((0, !0), |(some, all), letters| (some | letters, all & letters));
    u64::from(some << 1 | all)
}
