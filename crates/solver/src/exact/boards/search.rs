//! Branch and bound over several boards.
//!
//! Every board takes one guess that solves it, so only the *misses* differ between strategies: the
//! guesses that solve no board. A state's cost is its number of misses, summed over all the ways to
//! choose its secrets. As on one board, a cost below the `limit` is returned exactly; for any
//! other, the search only shows that the cost reaches the limit.

use super::{
    super::{
        cache::hash,
        cell::{Block, Cell},
        hard::{Atoms, Demands},
        scan::{self, Query, Scratch},
        search::Stopped,
        table::MarkTable,
    },
    PerBoard,
    outcomes::{Sets, Split, Stall, Tally},
    state::{Span, State},
};
use rustc_hash::FxHashMap;

/// The memo is emptied when it holds this many states, which take some 20 MB.
const MOST_REMEMBERED: usize = 400_000;
/// How much work is done between two calls of `stop`.
const PATIENCE: u64 = 20_000;
/// A scan reads about this many cells of the table in the time that one word takes to split.
const CELLS_IN_A_WORD: usize = 64;

/// The cheapest guess so far. Until there is one, `cost` is the limit.
pub struct Leader {
    pub guess: Option<usize>,
    pub cost: u64,
}

pub struct Search<'a, C> {
    table: &'a MarkTable<C>,
    pub sets: Sets<'a, C>,
    /// The numbered demands of hard mode, or `None` in normal mode.
    atoms: Option<&'a Atoms>,
    /// The guesses that led to the current state, which make its demands in hard mode.
    pub path: Vec<u32>,
    /// The cost of each state that was searched, and whether it is exact or a lower bound.
    memo: FxHashMap<u128, (u64, bool)>,
    /// Told the work done so far, and says whether to stop.
    stop: &'a dyn Fn(u64) -> bool,
    next_check: u64,
    vectors: bool,
    /// The hash of each possible word, from which a state's key is made.
    hashes: Vec<u128>,
    scratch: Scratch<C>,
    scores: Vec<Block<C>>,
}

impl<'a, C: Cell> Search<'a, C> {
    pub fn new(
        table: &'a MarkTable<C>,
        atoms: Option<&'a Atoms>,
        vectors: bool,
        stop: &'a dyn Fn(u64) -> bool,
    ) -> Self {
        Self {
            table,
            sets: Sets::new(table, atoms.is_none()),
            atoms,
            path: Vec::new(),
            memo: FxHashMap::default(),
            stop,
            next_check: 0,
            vectors,
            hashes: (0..table.height() as u64).map(hash).collect(),
            scratch: Scratch::default(),
            scores: Vec::new(),
        }
    }

    /// Raises a stall's bound to its cost, or else to at least `limit`.
    fn solve(&mut self, stall: &mut Stall, limit: u64) -> Result<(), Stopped> {
        let key = self.key(&stall.state);
        (stall.low, stall.exact) = self.memo.get(&key).copied().unwrap_or((stall.low, false));
        if !stall.exact && stall.low < limit {
            let mut leader = Leader { guess: None, cost: limit };
            self.choose(&stall.state, stall.low, &mut leader)?;
            (stall.low, stall.exact) = (leader.cost, leader.guess.is_some());
            if self.memo.len() >= MOST_REMEMBERED {
                self.memo.clear();
            }
            self.memo.insert(key, (stall.low, stall.exact));
        }
        Ok(())
    }

    /// Tries every guess that may beat `leader`. One that costs only `floor` ends the search.
    pub fn choose(
        &mut self,
        state: &State,
        floor: u64,
        leader: &mut Leader,
    ) -> Result<(), Stopped> {
        // The possible secrets come first, the likeliest board's before the others. They often miss
        // less than once a game, and every other guess misses at least once.
        let mut boards = state.boards;
        boards.sort_unstable_by_key(|set| set.len());
        for (board, set) in boards.iter().enumerate() {
            let is_new = self.sets.twins_before(&boards, board) == 0;
            for index in set.indexes().filter(|_| is_new) {
                if leader.cost <= floor {
                    return Ok(());
                }
                self.try_guess(state, self.sets.words[index].into(), leader)?;
            }
        }
        let ways = self.sets.ways(&boards).0;
        if state.spare == 0 || leader.cost <= floor.max(ways) {
            return Ok(());
        }
        let price = State { spare: state.spare - 1, ..*state }.price_of_a_miss();
        for (stalls, guess) in self.splitters(state, (leader.cost - ways).div_ceil(price)) {
            if leader.cost <= floor.max(ways + stalls * price) {
                break;
            }
            self.try_guess(state, guess, leader)?;
        }
        Ok(())
    }

    /// The allowed guesses that split some board, each after a lower bound on the misses of the
    /// guess that follows it. Only those whose bound is below `limit` are listed, the lowest first.
    ///
    /// A guess that gets `p` patterns on `n` words leaves at least `n - p` of them unknown, even if
    /// one word of each group is given away. The bound is the number of ways to choose every
    /// secret among such words.
    pub fn splitters(&mut self, state: &State, limit: u64) -> Vec<(u64, usize)> {
        let mut bounds = vec![1_u64; self.table.words.len()];
        let mut splits = vec![false; bounds.len()];
        for (board, &set) in state.boards.iter().enumerate() {
            let twins = self.sets.twins_before(&state.boards, board);
            if board == 0 || twins < board {
                let query = Query { table: self.table, set: self.sets.get(set), atoms: &[] };
                scan::all_scores(self.vectors, query, &mut self.scratch, &mut self.scores);
                let cells = self.table.work(query.set) + 8 * bounds.len();
                self.sets.work += (cells / CELLS_IN_A_WORD) as u64;
            }
            let scores = self.scores.iter().flat_map(|block| block.0);
            for ((bound, splits), score) in bounds.iter_mut().zip(&mut splits).zip(scores) {
                let unknown = set.len().saturating_sub(score.into() + twins);
                *bound = bound.saturating_mul(unknown as u64);
                *splits |= score.into() > 1;
            }
        }
        let demands: PerBoard<Demands> =
            state.boards.iter().map(|&set| self.demands(set)).collect();
        let is_allowed = |guess| demands.iter().any(|own| self.table.allows(guess, own.atoms()));
        let is_wanted =
            |&(bound, guess): &(u64, usize)| bound < limit && splits[guess] && is_allowed(guess);
        let mut guesses = Vec::from_iter(bounds.into_iter().zip(0..).filter(is_wanted));
        self.sets.work += guesses.len() as u64;
        guesses.sort_unstable();
        guesses
    }

    /// Makes `guess` the leader if it costs less than the leader does.
    pub fn try_guess(
        &mut self,
        state: &State,
        guess: usize,
        leader: &mut Leader,
    ) -> Result<(), Stopped> {
        let (heights, depth) = (self.sets.heights(), self.path.len());
        self.path.push(guess as u32);
        let cost = self.cost(state, guess, leader.cost);
        self.path.truncate(depth);
        self.sets.drop_since(heights);
        let cost = cost?;
        if cost < leader.cost {
            *leader = Leader { guess: Some(guess), cost };
        }
        Ok(())
    }

    /// The cost of one guess with the best play after it, or a number that reaches `limit`.
    fn cost(&mut self, state: &State, guess: usize, limit: u64) -> Result<u64, Stopped> {
        let first = self.sets.stalls.len();
        let mut total = self.list_stalls(state, guess, limit)?;
        // The stalls are first asked only whether they miss once a game, which needs no scan of the
        // guesses. That is enough to rule out most guesses.
        for is_final in [false, true] {
            for index in first..self.sets.stalls.len() {
                let mut stall = self.sets.stalls[index];
                if total >= limit {
                    return Ok(total);
                }
                let goal = stall.low + (limit - total);
                let goal = if is_final { goal } else { goal.min(stall.ways) };
                if !stall.exact && stall.low < goal {
                    total -= stall.low;
                    self.solve(&mut stall, goal)?;
                    total += stall.low;
                    self.sets.stalls[index] = stall;
                }
            }
        }
        Ok(total)
    }

    /// Lists the stalls that follow a guess, and gives the least that the guess can cost. The list
    /// is cut short if that reaches `limit`.
    fn list_stalls(&mut self, state: &State, guess: usize, limit: u64) -> Result<u64, Stopped> {
        let holds_guess = |set: Span| self.sets.get(set).iter().any(|&w| usize::from(w) == guess);
        let solvable: PerBoard<usize> =
            (0..state.boards.len()).filter(|&board| holds_guess(state.boards[board])).collect();
        let ways = self.sets.ways(&state.boards).0;
        let hits: u64 = solvable.iter().map(|&board| ways / state.boards[board].len() as u64).sum();
        let mut tally = Tally { total: (ways - hits) * state.price_of_a_miss(), limit, spare: 0 };
        if tally.total >= limit {
            return Ok(tally.total);
        }
        self.check_stop()?;
        let splits: PerBoard<Split> =
            state.boards.iter().map(|&set| self.sets.split(set, guess)).collect();
        let after_miss =
            state.spare.checked_sub(1).filter(|_| hits < ways).map(|spare| (splits, spare));
        let after_hit = |&board: &usize| {
            let mut others = splits;
            others.remove(board);
            (others, state.spare)
        };
        for (splits, spare) in after_miss.into_iter().chain(solvable.iter().map(after_hit)) {
            tally.spare = spare;
            if self.sets.add_stalls(splits, &mut tally).is_break() {
                return if tally.total >= limit { Ok(tally.total) } else { Err(Stopped) };
            }
        }
        Ok(tally.total)
    }

    fn check_stop(&mut self) -> Result<(), Stopped> {
        if self.sets.work >= self.next_check {
            if (self.stop)(self.sets.work) {
                return Err(Stopped);
            }
            self.next_check = self.sets.work + PATIENCE;
        }
        Ok(())
    }

    /// What hard mode demands of a guess that honours the board with these words.
    fn demands(&self, set: Span) -> Demands {
        let Some(atoms) = self.atoms else { return Demands::default() };
        let word = self.sets.get(set)[0];
        self.path.iter().fold(Demands::default(), |so_far, &guess| atoms.after(so_far, guess, word))
    }

    /// A hash of all that a state's cost depends on, whatever the order of its boards.
    fn key(&mut self, state: &State) -> u128 {
        self.sets.work += state.words() as u64;
        let of_board = |&set: &Span| {
            let words = self.sets.get(set).iter().map(|&word| self.hashes[usize::from(word)]);
            let mut sum = words.fold(0, u128::wrapping_add);
            if self.atoms.is_some() {
                let demands = self.demands(set);
                let atoms = demands.atoms().iter().map(|&atom| hash(1 << 32 | u64::from(atom)));
                sum = atoms.fold(sum, u128::wrapping_add);
            }
            // Without this mixing, two boards would have the hash of one board with all their words.
            sum.wrapping_mul(sum.rotate_left(64) | 1)
        };
        state.boards.iter().map(of_board).fold(state.spare.into(), u128::wrapping_add)
    }
}
