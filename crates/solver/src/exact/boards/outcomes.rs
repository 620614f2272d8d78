//! What can follow a guess on several boards.
//!
//! A guess splits each board's words into groups, and any choice of one group for each board can
//! come about. Those choices are far too many to list, but most cost nothing. A word that is
//! alone in its group is *known*. It has to be played some time, and playing it at once costs
//! nothing and splits the other boards further. Only a choice in which no board is left with a
//! known word can cost a miss, and only those *stalls* are listed.

use super::{
    super::{cell::Cell, table::MarkTable},
    PerBoard,
    state::{Span, State},
};
use std::ops::ControlFlow::{self, Break, Continue};

/// The most stalls that are held at once, which take some 25 MB. A guess that leads to more could
/// not be followed to the end in any useful time.
const MOST_STALLS: usize = 400_000;

/// A state in which no word is known, and a lower bound on its cost.
#[derive(Clone, Copy)]
pub struct Stall {
    pub state: State,
    /// The number of ways to choose its secrets.
    pub ways: u64,
    pub low: u64,
    /// Whether `low` is the cost itself.
    pub exact: bool,
}

/// The least cost of a guess, as it is added up.
pub struct Tally {
    pub total: u64,
    pub limit: u64,
    /// How many misses the game allows in the stalls that are being added.
    pub spare: u8,
}

/// The heights of the stacks of a [`Sets`].
#[derive(Clone, Copy)]
pub struct Heights {
    words: usize,
    groups: usize,
    pub stalls: usize,
}

/// One board's words, as some guesses have split them.
#[derive(Clone, Copy, Default)]
pub struct Split {
    /// The words that are alone in their groups.
    known: Span,
    /// The other groups.
    groups: Span,
}

/// The sets of words on the search's path. They are kept on stacks, so that making one
/// allocates nothing.
pub struct Sets<'a, C> {
    table: &'a MarkTable<C>,
    pub words: Vec<u16>,
    groups: Vec<Span>,
    pub stalls: Vec<Stall>,
    /// Whether a known word is played at once. In hard mode that can be a mistake, because a guess
    /// needs to honour only one unsolved board, and solving the board takes that freedom away.
    plays_known: bool,
    /// The work done so far, in words handled.
    pub work: u64,
    /// Scratch space for a group's words, each with its pattern in the upper half.
    marked: Vec<u32>,
    /// Scratch space for the words that a guess makes known.
    singles: Vec<u16>,
}

impl<'a, C: Cell> Sets<'a, C> {
    pub fn new(table: &'a MarkTable<C>, plays_known: bool) -> Self {
        Self {
            table,
            words: Vec::new(),
            groups: Vec::new(),
            plays_known,
            work: 0,
            stalls: Vec::new(),
            marked: Vec::new(),
            singles: Vec::new(),
        }
    }

    pub fn add(&mut self, words: impl IntoIterator<Item = u16>) -> Span {
        let start = self.words.len();
        self.words.extend(words);
        Span::since(start, &self.words)
    }

    pub fn get(&self, set: Span) -> &[u16] {
        &self.words[set.indexes()]
    }

    pub fn heights(&self) -> Heights {
        Heights { words: self.words.len(), groups: self.groups.len(), stalls: self.stalls.len() }
    }

    pub fn drop_since(&mut self, heights: Heights) {
        self.words.truncate(heights.words);
        self.groups.truncate(heights.groups);
        self.stalls.truncate(heights.stalls);
    }

    /// How many of the boards before `board` have the same words as it has. All unsolved boards
    /// have seen the same guesses, so two of them have either the same words or none in common.
    pub fn twins_before(&self, boards: &[Span], board: usize) -> usize {
        let first = |set: Span| self.words[set.indexes().start];
        boards[..board].iter().filter(|&&set| first(set) == first(boards[board])).count()
    }

    /// The number of ways to choose a different secret for each board, and the most of those ways
    /// in which one guess solves a board.
    pub fn ways(&self, boards: &[Span]) -> (u64, u64) {
        let (mut ways, mut likeliest) = (1, (0, 1));
        for (board, set) in boards.iter().enumerate() {
            let (size, twins) = (set.len() as u64, self.twins_before(boards, board) as u64);
            ways *= size.saturating_sub(twins);
            if (twins + 1) * likeliest.1 > likeliest.0 * size {
                likeliest = (twins + 1, size);
            }
        }
        (ways, ways / likeliest.1 * likeliest.0)
    }

    /// A stall with its least cost: the next guess misses unless it is one of the secrets.
    pub fn stall(&self, state: State) -> Stall {
        let (ways, hits) = self.ways(&state.boards);
        Stall { state, ways, low: (ways - hits.min(ways)) * state.price_of_a_miss(), exact: false }
    }

    /// Splits a board's words by `guess`, which is itself left out.
    pub fn split(&mut self, set: Span, guess: usize) -> Split {
        self.groups.push(set);
        let groups = Span::since(self.groups.len() - 1, &self.groups);
        self.split_further(Split { known: Span::default(), groups }, guess)
    }

    fn split_further(&mut self, split: Split, guess: usize) -> Split {
        let first_group = self.groups.len();
        self.singles.clear();
        for index in split.groups.indexes() {
            self.split_group(self.groups[index], guess);
        }
        let start = self.words.len();
        for index in split.known.indexes() {
            let word = self.words[index];
            self.words.extend((usize::from(word) != guess).then_some(word));
        }
        self.words.extend_from_slice(&self.singles);
        self.work += 1 + split.known.len() as u64 / 4;
        Split {
            known: Span::since(start, &self.words),
            groups: Span::since(first_group, &self.groups),
        }
    }

    /// Adds the parts into which `guess` splits a group to the groups, or to `singles`.
    fn split_group(&mut self, group: Span, guess: usize) {
        self.work += group.len() as u64;
        // Most groups are pairs, which need no sorting.
        if let [a, b] = self.words[group.indexes()]
            && self.plays_known
        {
            if self.table.cell(a, guess) == self.table.cell(b, guess) {
                return self.groups.push(group);
            }
            return self.singles.extend([a, b].into_iter().filter(|&w| usize::from(w) != guess));
        }
        let others = self.words[group.indexes()].iter().filter(|&&w| usize::from(w) != guess);
        self.marked.clear();
        let marked =
            |&word: &u16| (self.table.cell(word, guess).into() as u32) << 16 | u32::from(word);
        self.marked.extend(others.map(marked));
        self.marked.sort_unstable();
        for part in self.marked.chunk_by(|a, b| a >> 16 == b >> 16) {
            match part {
                &[word] if self.plays_known => self.singles.push(word as u16),
                _ if part.len() == group.len() => self.groups.push(group),
                _ => {
                    let start = self.words.len();
                    self.words.extend(part.iter().map(|&word| word as u16));
                    self.groups.push(Span::since(start, &self.words));
                }
            }
        }
    }

    /// Adds the least cost of each stall that `splits` can lead to, and lists those that may cost
    /// more. It gives up once the tally reaches its limit.
    pub fn add_stalls(&mut self, splits: PerBoard<Split>, tally: &mut Tally) -> ControlFlow<()> {
        let is_settled = |splits: &[Split]| splits.iter().all(|split| split.groups.len() == 0);
        if is_settled(&splits) {
            return Continue(());
        }
        let Some(board) = splits.iter().position(|split| split.known.len() > 0) else {
            return self.add_choices(&splits, PerBoard::new(), tally);
        };
        // Either this board's secret is in one of its groups,
        if splits[board].groups.len() > 0 {
            let mut grouped = splits;
            grouped[board].known = Span::default();
            self.add_stalls(grouped, tally)?;
        }
        // or it is one of its known words, which is played.
        let mut others = splits;
        let known = others.remove(board).known;
        for index in known.indexes().filter(|_| !is_settled(&others)) {
            let (heights, word) = (self.heights(), usize::from(self.words[index]));
            let further = others.iter().map(|&split| self.split_further(split, word)).collect();
            self.add_stalls(further, tally)?;
            if self.stalls.len() == heights.stalls {
                self.drop_since(heights);
            }
        }
        Continue(())
    }

    /// Adds every choice of one group from each of `splits`, after those already `chosen`.
    fn add_choices(
        &mut self,
        splits: &[Split],
        chosen: PerBoard<Span>,
        tally: &mut Tally,
    ) -> ControlFlow<()> {
        let Some((split, later)) = splits.split_first() else {
            self.work += chosen.len() as u64;
            let stall = self.stall(State { boards: chosen, spare: tally.spare });
            // With two words or fewer, the least cost is easily reached.
            if stall.ways > 0 && stall.state.words() > 2 {
                self.stalls.push(stall);
            }
            tally.total += stall.low;
            return if tally.total < tally.limit && self.stalls.len() < MOST_STALLS {
                Continue(())
            } else {
                Break(())
            };
        };
        for index in split.groups.indexes() {
            let mut chosen = chosen;
            chosen.push(self.groups[index]);
            self.add_choices(later, chosen, tally)?;
        }
        Continue(())
    }
}
