//! The fewest losses possible on a small set of words, by branch and bound over bit sets.

use super::{
    memo::Memo,
    pool::{Id, Letter, Pool},
    search::BestLetter,
    watch::Watch,
};
use std::cmp::Reverse;

/// Some of the words, one bit each.
type Set = u64;

/// The most words that the exact search can take.
pub(super) const MOST_WORDS: usize = Set::BITS as usize;

/// A letter, the words that hold it, and those words grouped by the letter's places.
struct Column {
    letter: Letter,
    holders: Set,
    groups: Vec<Set>,
}

/// A letter worth trying on some set.
#[derive(Clone, Copy)]
struct Move {
    column: usize,
    hits: Set,
    count: u32,
}

/// A number of losses that is either the least possible or a lower bound on that.
#[derive(Clone, Copy)]
struct Known {
    losses: u32,
    exact: bool,
}

struct Exact<'a, 'b> {
    columns: &'a [Column],
    memo: Memo<(Set, u8), Known>,
    /// The moves of every node on the current path.
    moves: Vec<Move>,
    watch: &'a mut Watch<'b>,
}

/// The best letter for `words`, or `None` if the search was stopped. `plan` is the result to beat.
/// `letters` are those that some but not all of the words hold, and no other letter may distinguish
/// two of the words.
pub(super) fn improve(
    pool: &Pool,
    words: &[Id],
    letters: impl Iterator<Item = Letter>,
    lives: u8,
    plan: BestLetter,
    watch: &mut Watch,
) -> Option<BestLetter> {
    let columns: Vec<Column> = letters.map(|letter| column(pool, words, letter)).collect();
    let mut exact = Exact { columns: &columns, memo: Memo::default(), moves: Vec::new(), watch };
    let all = Set::MAX >> (MOST_WORDS - words.len());
    let (losses, letter) = exact.branch(all, lives, plan.losses)?;
    Some(letter.map_or(plan, |letter| BestLetter { letter, losses }))
}

fn column(pool: &Pool, words: &[Id], letter: Letter) -> Column {
    let (mut holders, mut seen, mut groups) = (0, Vec::new(), Vec::new());
    for (bit, &word) in words.iter().enumerate() {
        let places = pool.places(word, letter);
        if places != 0 {
            holders |= 1 << bit;
            if let Some(group) = seen.iter().position(|&other| other == places) {
                groups[group] |= 1 << bit;
            } else {
                seen.push(places);
                groups.push(1 << bit);
            }
        }
    }
    Column { letter, holders, groups }
}

impl Exact<'_, '_> {
    /// The fewest losses if that is under `cap`; otherwise a lower bound of at least `cap`.
    fn losses(&mut self, set: Set, lives: u8, cap: u32) -> Option<u32> {
        let size = set.count_ones();
        if lives == 0 {
            return Some(size);
        }
        // Each miss rules out at least one word, so with no more words than lives none is lost.
        if size <= lives.into() || cap == 0 {
            return Some(0);
        }
        match self.memo.get(&(set, lives)) {
            Some(known) if known.exact || known.losses >= cap => return Some(known.losses),
            _ if self.watch.tick(size as usize) => return None,
            _ => {}
        }
        let (losses, _) = self.branch(set, lives, cap)?;
        if self.memo.len() >= self.watch.entries {
            self.memo.clear();
        }
        self.memo.insert((set, lives), Known { losses, exact: losses < cap });
        Some(losses)
    }

    /// Tries each move. Returns the same figure as [`Self::losses`], and the letter to play if that
    /// figure is under `cap`.
    fn branch(&mut self, set: Set, lives: u8, cap: u32) -> Option<(u32, Option<Letter>)> {
        let start = self.moves.len();
        self.list_moves(set);
        let end = self.moves.len();
        // A word is lost unless one of the first `lives` letters of an all-miss game is in it.
        let counts = self.moves[start..].iter().map(|next| next.count);
        let reach: u32 = counts.clone().take(usize::from(lives) - 1).sum();
        let last = counts.clone().nth(usize::from(lives) - 1).unwrap_or(0);
        let size = set.count_ones();
        let mut floor = size.saturating_sub(reach + last);
        let mut best = (cap, None);
        for at in start..end {
            let Move { column, hits, count } = self.moves[at];
            if floor >= best.0 || size.saturating_sub(reach + last.min(count)) >= best.0 {
                break;
            }
            // A letter that only one word holds can wait at no loss, and all such letters are
            // equally good. So one is tried only when there is no commoner letter.
            if count == 1 && at > start {
                break;
            }
            let column = &self.columns[column];
            let mut losses = 0;
            for group in &column.groups {
                losses += self.losses(group & set, lives, best.0.saturating_sub(losses))?;
            }
            // Learning for free whether the letter is there could only help, so the losses among
            // the words that hold it are a lower bound for the whole set.
            floor = floor.max(losses);
            losses += self.losses(set & !hits, lives - 1, best.0.saturating_sub(losses))?;
            if losses < best.0 {
                best = (losses, Some(column.letter));
            }
        }
        self.moves.truncate(start);
        Some((best.0.max(floor), best.1))
    }

    /// Adds the letters worth trying, most common first. When every word that holds one letter
    /// also holds another, the other is as good: it misses only where the first would have.
    fn list_moves(&mut self, set: Set) {
        let start = self.moves.len();
        for (index, column) in self.columns.iter().enumerate() {
            let hits = column.holders & set;
            if hits == set && !column.groups.iter().any(|group| group & set == set) {
                self.moves.truncate(start);
                self.moves.push(Move { column: index, hits, count: hits.count_ones() });
                return;
            }
            if hits != 0 && hits != set {
                self.moves.push(Move { column: index, hits, count: hits.count_ones() });
            }
        }
        self.moves[start..].sort_by_key(|next| Reverse(next.count));
        let mut end = start;
        for at in start..self.moves.len() {
            let next = self.moves[at];
            if self.moves[start..end].iter().all(|kept| next.hits & !kept.hits != 0) {
                self.moves[end] = next;
                end += 1;
            }
        }
        self.moves.truncate(end);
    }
}
