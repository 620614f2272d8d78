//! The most wins possible on a whole pool, by branch and bound over its [families](super::family).

use super::{
    ceilings::Ceilings,
    family::{Families, Family, Mask, Set},
    memo::Memo,
    pool::{Id, Letter, Pool},
    watch::Watch,
};

/// With more letters than this, too many are about equally good for a proof to finish.
const MOST_LETTERS: usize = 44;
const _: () = assert!(MOST_LETTERS <= Mask::BITS as usize);

/// A number of wins that is either the most possible or an upper bound on that.
#[derive(Clone, Copy)]
struct Known {
    wins: u32,
    exact: bool,
}

/// A board's family, with the letters missed and the lives left.
#[derive(Clone, Copy)]
struct Position<'a> {
    family: &'a Family,
    missed: Mask,
    lives: u8,
}

pub(super) struct Prover<'a> {
    families: Families<'a>,
    memo: Memo<(u32, Mask, u8), Known>,
    watch: Watch<'a>,
    /// How many more positions the prover may search.
    pub allowance: usize,
}

impl<'a> Prover<'a> {
    /// `None` if the pool has too many letters.
    pub fn new(pool: &'a Pool, watch: Watch<'a>, allowance: usize) -> Option<Self> {
        let fits = pool.alphabet.len() <= MOST_LETTERS;
        fits.then(|| Self {
            families: Families::new(pool),
            memo: Memo::default(),
            watch,
            allowance,
        })
    }

    /// Looks for a strategy that wins more than `floor` of `words`. Returns the most wins with the
    /// letter to play, or `floor` with no letter if it cannot be beaten. There is also no letter
    /// when any letter wins every word.
    ///
    /// Returns `None` if the search was stopped or used up its allowance. `lives` must be at least
    /// 1.
    pub fn beat(&mut self, words: &[Id], lives: u8, floor: u32) -> Option<(u32, Option<Letter>)> {
        let family = self.families.of(words);
        if usize::from(lives) > family.columns.len() {
            return Some((words.len() as u32, None));
        }
        let position = Position { family: &family, missed: 0, lives };
        self.branch(position, &family.after(0), None, floor)
    }

    /// The most wins if that is above `floor`; otherwise an upper bound of at most `floor`.
    fn wins(&mut self, position: Position, earlier: Option<&Ceilings>, floor: u32) -> Option<u32> {
        let Position { family, missed, lives } = position;
        if lives == 0 {
            return Some(0);
        }
        let key = (family.number, missed & family.letters, lives);
        if let Some(known) = self.memo.get(&key).filter(|known| known.exact || known.wins <= floor)
        {
            return Some(known.wins);
        }
        let set = family.after(missed);
        let size = set.len();
        // Each miss rules out at least one word, so with no more words than lives all are won.
        if size <= floor.max(lives.into()) || usize::from(lives) > family.columns.len() {
            return Some(size);
        }
        let (wins, letter) = self.branch(position, &set, earlier, floor)?;
        if self.memo.len() >= self.watch.entries {
            self.memo.clear();
        }
        self.memo.insert(key, Known { wins, exact: letter.is_some() });
        Some(wins)
    }

    fn branch(
        &mut self,
        position: Position,
        set: &Set,
        earlier: Option<&Ceilings>,
        floor: u32,
    ) -> Option<(u32, Option<Letter>)> {
        let Position { family, missed, lives } = position;
        self.allowance = self.allowance.checked_sub(1)?;
        if self.watch.tick(16 * family.columns.len()) {
            return None;
        }
        let mut ceilings = Ceilings::new(family, set, lives, earlier);
        let mut untried = ceilings.live;
        let mut best = (floor, None);
        let mut most = set.len();
        while untried != 0 && best.0 < most {
            let outlook = ceilings.outlook(untried);
            if outlook.most <= best.0 {
                break;
            }
            // Where nearly every word is won, an exact ceiling cuts off too little to be worth
            // computing.
            let is_tight = best.0 > 0 && best.0 * 10 < set.len() * 9;
            if let Some((column, lives)) =
                outlook.doubtful.filter(|&(_, at)| is_tight && at < lives)
            {
                self.hits(Position { lives, ..position }, set, column, &mut ceilings)?;
                continue;
            }
            untried &= !(1 << outlook.column);
            let column = &family.columns[outlook.column];
            let needed = best.0.saturating_sub(ceilings.of(outlook.column, lives));
            let after_miss =
                Position { family, missed: missed | 1 << column.letter, lives: lives - 1 };
            let misses = self.wins(after_miss, Some(&ceilings), needed)?;
            if misses + ceilings.of(outlook.column, lives) <= best.0 {
                continue;
            }
            let hits = self.hits(position, set, outlook.column, &mut ceilings)?;
            // Learning for free whether the letter is there could only help. So no strategy wins
            // more than `hits` plus all the words that lack the letter.
            most = most.min(hits + set.len() - set.shared_with(&column.holders));
            if hits + misses > best.0 {
                best = (hits + misses, Some(column.letter));
            }
        }
        Some(best)
    }

    /// The most wins among the words that hold a column's letter, once it is played.
    fn hits(
        &mut self,
        position: Position,
        set: &Set,
        column: usize,
        ceilings: &mut Ceilings,
    ) -> Option<u32> {
        if let Some(wins) = ceilings.exactly(column, position.lives) {
            return Some(wins);
        }
        let lives = u32::from(position.lives);
        let mut wins = 0;
        for group in &position.family.columns[column].groups {
            let size = set.shared_with(&group.set);
            wins += if size <= lives || group.is_scattered {
                size.min(lives)
            } else {
                let family = self.families.of_group(group);
                self.wins(Position { family, ..position }, None, 0)?
            };
        }
        ceilings.settle(column, position.lives, wins);
        Some(wins)
    }
}
