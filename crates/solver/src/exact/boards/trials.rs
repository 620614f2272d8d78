//! Looking ahead by playing games out. That orders the guesses for the search, and chooses among
//! them when none can be searched to the end.

use super::{
    super::{cell::Cell, table::MarkTable},
    PerBoard,
};
use letrado_rules::Random;

/// The rounds of a contest among guesses: how many take part in each, and how many games they play.
const ROUNDS: [(usize, usize); 3] = [(usize::MAX, 60), (40, 250), (12, 1000)];
/// What a guess on one board counts for besides its words, in words handled.
const STEP: usize = 2;

/// Plays seeded games on the same boards. Every guess meets the same secrets.
pub struct Trials<'a, C> {
    table: &'a MarkTable<C>,
    boards: &'a [Vec<usize>],
    /// The secrets of each game, one for each board.
    games: Vec<PerBoard<u16>>,
    /// The work done so far, in words handled.
    pub work: u64,
}

impl<'a, C: Cell> Trials<'a, C> {
    /// The most games that a guess can play.
    pub const MOST: usize = 4000;

    pub fn new(table: &'a MarkTable<C>, boards: &'a [Vec<usize>]) -> Self {
        let mut random = Random::new(0);
        let deal = |_| {
            let mut secrets = PerBoard::new();
            while let Some(words) = boards.get(secrets.len()) {
                let secret = words[random.below(words.len())] as u16;
                secrets.extend((!secrets.contains(&secret)).then_some(secret));
            }
            secrets
        };
        Self { table, boards, games: (0..Self::MOST).map(deal).collect(), work: 0 }
    }

    /// Puts `guesses` in order, the best first. The better ones play more games.
    pub fn rank(&mut self, guesses: &mut [usize]) {
        for (count, games) in ROUNDS {
            let count = count.min(guesses.len());
            // The bits of a positive number are in the same order as the number.
            guesses[..count].sort_by_cached_key(|&guess| self.misses(guess, games).to_bits());
        }
    }

    /// The mean number of misses in so many `games` that start with `guess`.
    pub fn misses(&mut self, guess: usize, games: usize) -> f64 {
        let table = self.table;
        let mark = |words: &Vec<usize>| {
            let mut marked = Vec::from_iter(
                words.iter().map(|&word| (table.cell(word as u16, guess), word as u16)),
            );
            marked.sort_unstable();
            marked
        };
        let marked = Vec::from_iter(self.boards.iter().map(mark));
        let holding = self.boards.iter().filter(|words| words.contains(&guess));
        let first = 1.0 - holding.map(|words| 1.0 / words.len() as f64).sum::<f64>();
        let (mut sets, mut later) = (vec![Vec::new(); marked.len()], 0.0);
        for game in 0..games {
            for ((set, marked), &secret) in sets.iter_mut().zip(&marked).zip(&self.games[game]) {
                let marks = table.cell(secret, guess);
                let from = &marked[marked.partition_point(|&(other, _)| other < marks)..];
                let same = from.iter().take_while(|&&(other, _)| other == marks && marks != C::WIN);
                set.extend(same.map(|&(_, word)| word));
            }
            later += self.play_out(&mut sets, game);
        }
        (first + later / games as f64).max(0.0)
    }

    /// Plays a word of the board that has the fewest until every set is empty, and adds up the
    /// chances that those guesses miss.
    fn play_out(&mut self, sets: &mut [Vec<u16>], game: usize) -> f64 {
        let mut misses = 0.0;
        while let Some(fewest) =
            sets.iter().filter(|set| !set.is_empty()).min_by_key(|set| set.len())
        {
            let guess = fewest[game % fewest.len()];
            let twins = sets.iter().filter(|set| set.first() == fewest.first()).count();
            misses += 1.0 - twins as f64 / fewest.len() as f64;
            for (set, &secret) in sets.iter_mut().zip(&self.games[game]) {
                self.work += (set.len() + STEP) as u64;
                let marks = self.table.cell(secret, guess.into());
                set.retain(|&word| marks != C::WIN && self.table.cell(word, guess.into()) == marks);
            }
        }
        misses
    }
}
