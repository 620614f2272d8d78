//! The exact search on several boards, which also finds the best gamble on one. `docs/coach.md`
//! gives the method.

mod outcomes;
mod search;
mod state;
mod trials;

use super::{
    BYTE_LENGTH, cache_entries,
    cell::{Block, Cell},
    features::Features,
    hard::Atoms,
    index_or_push,
    overtime::Overtime,
    scan::{self, Query},
    table::{self, MarkTable},
};
use crate::{
    Control, SearchProgress, SolveError,
    position::{Plan, Position},
};
use letrado_rules::Word;
use search::{Leader, Search};
use state::{LOST, MOST_WAYS, State};
use std::{cell::Cell as Counter, cmp::Reverse};
use trials::Trials;

/// The most boards that a game has.
pub const MOST_BOARDS: usize = 4;

type PerBoard<T> = tinyvec::ArrayVec<[T; MOST_BOARDS]>;

/// The work, in words handled, that a search does even if it is told to stop. A hint in a game gets
/// exactly this much, so it is the same on every device, and a review can tell that it was followed.
const QUICK: u64 = 5_000_000;
/// What a word handled counts for in a [budget](crate::budget), which is in cells of the table.
const CELLS_IN_A_WORD: u64 = 64;
/// No search is begun on several boards that all have more words than this, as none would end.
const HOPELESS: usize = 300;
/// How many of the guesses that split the boards most are tried first, and how many of the possible
/// secrets.
const WIDEST: usize = 100;
const LIKELIEST: usize = 50;
/// With up to this many ways to choose the secrets, the search is quicker than sample games are.
const FEW_WAYS: u64 = 100;

/// What a search is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// The fewest guesses, among the strategies that always win within the attempts left.
    SureWin,
    /// The most wins within the attempts left, and then the fewest guesses.
    MostWins,
    /// The fewest guesses, however many attempts they take.
    NoLimit,
    /// No search at all. The total is an estimate, from sample games.
    Estimate,
}

/// The best play in `position`, after `first` if that is given.
pub fn search(
    position: &Position,
    aim: Aim,
    first: Option<&Word>,
    control: &Control,
) -> Result<Plan, SolveError> {
    let mut words: Vec<&Word> = position.lists.words().collect();
    let first = first.map(|first| index_or_push(&mut words, first));
    let demanding = position.played.iter().filter(|_| position.hard);
    let path = demanding.map(|guess| index_or_push(&mut words, guess) as u32).collect();
    let keys: Vec<&[char]> = words.iter().map(|word| word.key()).collect();
    let (answers, length) = (position.lists.answers().len(), position.lists.length());
    let features = Features::new(&keys, length);
    let atoms = position.hard.then(|| Atoms::new(&keys, length));
    cache_entries(answers, words.len(), &features, atoms.as_ref(), true, control)?;
    let root = Root { position, aim, first, path, words: &words, atoms: atoms.as_ref(), control };
    if length <= BYTE_LENGTH {
        root.run(table::bytes(&features, answers, words.len(), control.vectors))
    } else {
        root.run(table::pairs(&features, answers, words.len(), &Overtime::new(control.stop))?)
    }
}

/// A question to the search, with each word as its index in `words`.
struct Root<'a> {
    position: &'a Position,
    aim: Aim,
    first: Option<usize>,
    path: Vec<u32>,
    words: &'a [&'a Word],
    atoms: Option<&'a Atoms>,
    control: &'a Control<'a>,
}

impl Root<'_> {
    fn run<C: Cell>(&self, cells: Vec<Block<C>>) -> Result<Plan, SolveError> {
        let Self { position, control, .. } = *self;
        let answers = position.lists.answers().len();
        let table = MarkTable::whole(cells, answers, self.words.len(), self.atoms);
        if let (Aim::Estimate, Some(guess)) = (self.aim, self.first) {
            return Ok(self.estimate(&table, guess));
        }
        let spent = Counter::new(0);
        let stop = |work: u64| {
            (control.spend)(((work - spent.replace(work)) * CELLS_IN_A_WORD) as usize);
            work >= QUICK && (control.stop)()
        };
        let mut search = Search::new(&table, self.atoms, control.vectors, &stop);
        search.path.clone_from(&self.path);
        let add = |words: &Vec<usize>| search.sets.add(words.iter().map(|&word| word as u16));
        let state =
            State { boards: position.boards.iter().map(add).collect(), spare: self.spare()? };

        let only = self.first.or_else(|| position.known().filter(|_| !position.hard));
        let likeliest = match only {
            Some(guess) => vec![guess],
            None => self.likeliest(&table, &mut search, &state),
        };
        let limit = if self.aim == Aim::MostWins { u64::MAX } else { LOST };
        let mut leader = Leader { guess: None, cost: limit };
        let is_proved = !self.is_hopeless()
            && likeliest.iter().enumerate().all(|(done, &guess)| {
                (control.progress)(SearchProgress { done, of: likeliest.len() + 1, best: None });
                search.try_guess(&state, guess, &mut leader).is_ok()
            })
            && (only.is_some() || search.choose(&state, 0, &mut leader).is_ok());
        if is_proved && leader.guess.is_none() {
            return Err(SolveError::NoStrategy);
        }
        let cost = leader.guess.map(|_| leader.cost);
        Ok(Plan {
            guess: self.words[leader.guess.unwrap_or(likeliest[0])].clone(),
            total: cost.map(|cost| cost % LOST + position.ways() * state.boards.len() as u64),
            lost: cost.map_or(0, |cost| cost / LOST),
            proved: is_proved,
        })
    }

    /// How many misses the game still allows.
    fn spare(&self) -> Result<u8, SolveError> {
        let left = if self.aim == Aim::NoLimit { usize::MAX } else { self.position.left };
        let spare = left.checked_sub(self.position.boards.len()).ok_or(SolveError::NoStrategy)?;
        Ok(spare.min(Position::AMPLE) as u8)
    }

    fn is_hopeless(&self) -> bool {
        let boards = &self.position.boards;
        self.position.ways() > MOST_WAYS
            || boards.len() > 1 && boards.iter().all(|words| words.len() > HOPELESS)
    }

    /// The guesses that look best, the best first.
    fn likeliest<C: Cell>(
        &self,
        table: &MarkTable<C>,
        search: &mut Search<C>,
        state: &State,
    ) -> Vec<usize> {
        let mut merits = vec![1_u64; self.words.len()];
        let (mut scratch, mut scores) = Default::default();
        for &set in &state.boards {
            let query = Query { table, set: search.sets.get(set), atoms: &[] };
            scan::all_scores(self.control.vectors, query, &mut scratch, &mut scores);
            for (merit, score) in merits.iter_mut().zip(scores.iter().flat_map(|block| block.0)) {
                *merit *= score.into() as u64;
            }
        }
        let mut boards = Vec::from_iter(&self.position.boards);
        boards.sort_by_key(|words| words.len());
        let mut guesses = Vec::from_iter(boards.into_iter().flatten().copied().take(LIKELIEST));
        if state.spare > 0 {
            let mut allowed = search.splitters(state, u64::MAX);
            allowed.sort_unstable_by_key(|&(_, guess)| (Reverse(merits[guess]), guess));
            guesses.extend(allowed.into_iter().map(|(_, guess)| guess).take(WIDEST));
        }
        guesses.sort_unstable_by_key(|&guess| (Reverse(merits[guess]), guess));
        guesses.dedup();
        if self.position.ways() > FEW_WAYS {
            let mut trials = Trials::new(table, &self.position.boards);
            trials.rank(&mut guesses);
            search.sets.work += trials.work;
        }
        guesses
    }

    fn estimate<C: Cell>(&self, table: &MarkTable<C>, guess: usize) -> Plan {
        let boards = &self.position.boards;
        let misses = Trials::new(table, boards).misses(guess, Trials::<C>::MOST);
        let total = (boards.len() as f64 + misses) * self.position.ways() as f64;
        Plan { guess: self.words[guess].clone(), total: Some(total as u64), lost: 0, proved: false }
    }
}
