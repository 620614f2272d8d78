//! The exact search for the strategy with the fewest guesses. `docs/coach.md` gives the method.

mod batch;
mod boards;
mod buckets;
mod cache;
mod cell;
mod drive;
mod features;
mod hard;
mod openers;
mod overtime;
mod pages;
mod scan;
mod screen;
mod search;
mod sift;
mod table;
mod tree;

use crate::{Control, Lists, Solution, SolveError, Task};
pub(crate) use boards::{Aim, MOST_BOARDS, search as search_boards};
use cache::Cache;
pub(crate) use cache::hash;
use cell::{Block, Cell, LANES};
use drive::{Found, SearchEnd};
use features::Features;
use hard::Atoms;
use letrado_rules::Word;
use overtime::Overtime;
use search::Position;
use std::{marker::PhantomData, num::NonZero};
use table::MarkTable;

/// The greatest word length whose marks fit in a byte.
const BYTE_LENGTH: usize = 5;

/// What every thread of a search shares.
pub struct Instance<'a, C> {
    /// The answers, then the other guesses.
    words: Vec<&'a Word>,
    features: Features,
    /// The numbered demands of hard mode, or `None` in normal mode.
    atoms: Option<Atoms>,
    /// The hash of each answer, from which a position's cache key is made.
    hashes: Vec<u128>,
    cache: Cache,
    overtime: Overtime<'a>,
    spend: &'a (dyn Fn(usize) + Sync),
    vectors: bool,
    cell: PhantomData<C>,
}

impl<C> Instance<'_, C> {
    /// The position after `word` is guessed and leaves the answers in `set`.
    #[inline(always)]
    fn after<'s>(&self, position: &Position, word: u32, set: &'s [u16]) -> Position<'s> {
        let demands = match &self.atoms {
            Some(atoms) => atoms.after(position.demands, word, set[0]),
            None => position.demands,
        };
        Position { set, left: position.left - 1, demands }
    }
}

/// Finds the strategy that makes the fewest guesses in total over all the answers.
pub fn solve(lists: &Lists, task: &Task, control: &Control) -> Result<Solution, SolveError> {
    Ok(best_openers(lists, task, NonZero::<usize>::MIN, control)?.swap_remove(0))
}

/// The best strategy of each of the `count` best openers, the best first. The result is shorter,
/// but never empty, if fewer openers have a strategy or the search is stopped. Only the first
/// solution can have a tree.
pub fn best_openers(
    lists: &Lists,
    task: &Task,
    count: NonZero<usize>,
    control: &Control,
) -> Result<Vec<Solution>, SolveError> {
    let mut words: Vec<&Word> = lists.words().collect();
    let first = task.first.as_ref().map(|first| index_or_push(&mut words, first));
    if task.first.as_ref().is_some_and(|first| first.size() != lists.length()) {
        return Err(SolveError::Length { length: lists.length() });
    }
    let (answers, columns) = (lists.answers().len(), words.len());
    let keys: Vec<&[char]> = words.iter().map(|word| word.key()).collect();
    let features = Features::new(&keys, lists.length());
    let atoms = task.hard.then(|| Atoms::new(&keys, lists.length()));
    let entries =
        cache_entries(answers, columns, &features, atoms.as_ref(), first.is_some(), control)?;
    let cache = Cache::new(entries);
    let hashes = (0..answers as u64).map(cache::hash).collect();
    let Control { vectors, spend, .. } = *control;
    let overtime = Overtime::new(control.stop);
    if lists.length() <= BYTE_LENGTH {
        let cells = table::bytes(&features, answers, columns, vectors);
        let cell = PhantomData;
        let problem =
            Instance { words, features, atoms, hashes, cache, overtime, spend, vectors, cell };
        run(&problem, cells, first, count.get(), task, control)
    } else {
        let cells = table::pairs(&features, answers, columns, &overtime)?;
        let cell = PhantomData;
        let problem =
            Instance { words, features, atoms, hashes, cache, overtime, spend, vectors, cell };
        run(&problem, cells, first, count.get(), task, control)
    }
}

/// The index of a guess that is played whether or not `words` has it. Adding it changes no later
/// choice, because a word cannot split any of its own buckets.
fn index_or_push<'a>(words: &mut Vec<&'a Word>, guess: &'a Word) -> usize {
    words.iter().position(|word| word.key() == guess.key()).unwrap_or_else(|| {
        words.push(guess);
        words.len() - 1
    })
}

fn run<C: Cell>(
    problem: &Instance<C>,
    cells: Vec<Block<C>>,
    first: Option<usize>,
    count: usize,
    task: &Task,
    control: &Control,
) -> Result<Vec<Solution>, SolveError> {
    let answers = problem.hashes.len();
    let table = MarkTable::whole(cells, answers, problem.words.len(), problem.atoms.as_ref());
    let set: Vec<u16> = (0..answers as u16).collect();
    let root = Position { set: &set, left: task.attempts, demands: Default::default() };
    let SearchEnd { found, complete } = match first {
        _ if task.attempts == 0 => return Err(SolveError::NoStrategy),
        Some(word) => problem.after_word(&table, &root, word as u32, control),
        None => problem.best_openers(&table, &root, count, control),
    };
    let failure = if complete { SolveError::NoStrategy } else { SolveError::Stopped };
    let best = *found.first().ok_or(failure)?;
    let solution = |found: &Found| {
        let first = problem.spelling(found.word).to_owned();
        Solution { first, total: found.total, answers, proved: complete, tree: None }
    };
    let mut solutions = Vec::from_iter(found.iter().map(solution));
    if task.tree {
        let (tree, total) = problem.tree(&table, &root, best).ok_or(SolveError::Stopped)?;
        solutions[0].tree = Some(tree);
        solutions[0].total = total;
    }
    Ok(solutions)
}

/// Refuses lists whose tables would not fit under the cap on memory.
pub(crate) fn check_size(lists: &Lists, control: &Control) -> Result<(), SolveError> {
    let keys: Vec<&[char]> = lists.words().map(Word::key).collect();
    let features = Features::new(&keys, lists.length());
    cache_entries(lists.answers().len(), keys.len(), &features, None, true, control).map(drop)
}

/// The number of cache entries that is useful and fits under the memory cap. Room is first set
/// aside for the whole table, its ordered copy, and as much again for each thread's narrowed
/// copies.
fn cache_entries(
    answers: usize,
    words: usize,
    features: &Features,
    atoms: Option<&Atoms>,
    one_opener: bool,
    control: &Control,
) -> Result<usize, SolveError> {
    let (cell, parts) = if features.length <= BYTE_LENGTH { (1, features.none()) } else { (2, 0) };
    let row = words.next_multiple_of(LANES) as u64;
    let table = row * answers as u64 * cell + atoms.map_or(0, Atoms::count) as u64 * row / 8;
    let tables = table * (2 + control.threads as u64) + row * parts as u64;
    let needed = tables + words as u64 * (300 + 300 * control.threads as u64);
    if needed > control.memory || answers >= usize::from(u16::MAX) {
        return Err(SolveError::TooLarge { megabytes: needed.div_ceil(1_000_000) });
    }
    let useful = if one_opener { answers * 128 } else { answers * answers / 2 };
    let bytes = (control.memory - needed).min(control.cache);
    Ok((bytes / Cache::ENTRY_BYTES as u64).min(useful.max(1024) as u64) as usize)
}

/// Fills the table of all marks and returns a function that reads it, for the benchmark. The words
/// must have at most five letters.
#[doc(hidden)]
pub fn fill_table(lists: &Lists) -> impl Fn(usize, usize) -> u8 + use<> {
    let keys: Vec<&[char]> = lists.words().map(Word::key).collect();
    let cells = table::bytes(
        &Features::new(&keys, lists.length()),
        lists.answers().len(),
        keys.len(),
        true,
    );
    let blocks = keys.len().div_ceil(LANES);
    move |answer, guess| cells[answer * blocks + guess / LANES].0[guess % LANES]
}
