//! How a guess divides a board's possible words.

use crate::position::Position;
use letrado_rules::{Word, score};

/// The groups of one board's words that would get the same marks from a guess.
pub struct Division {
    /// The size of each group, the smallest first. The guess itself is in no group.
    pub sizes: Vec<usize>,
    /// Whether the guess is one of the words.
    pub can_solve: bool,
}

impl Division {
    /// How `guess` divides each unsolved board.
    pub fn of_each_board(position: &Position, guess: &Word) -> Vec<Self> {
        let divide = |index| {
            let others = position.words(index).filter(|word| word.key() != guess.key());
            let mut patterns = Vec::from_iter(others.map(|word| score(word.key(), guess.key())));
            patterns.sort_unstable();
            let mut sizes = Vec::from_iter(patterns.chunk_by(Vec::eq).map(<[_]>::len));
            sizes.sort_unstable();
            Self { sizes, can_solve: patterns.len() < position.boards[index].len() }
        };
        (0..position.boards.len()).map(divide).collect()
    }

    pub fn words(&self) -> usize {
        self.sizes.iter().sum::<usize>() + usize::from(self.can_solve)
    }

    pub fn chance_to_solve(&self) -> f64 {
        f64::from(u8::from(self.can_solve)) / self.words() as f64
    }

    /// How many words the guess leaves on average. A win leaves the one word.
    pub fn words_left(&self) -> f64 {
        let squares: usize = self.sizes.iter().map(|size| size * size).sum();
        squares as f64 / self.words() as f64 + self.chance_to_solve()
    }
}
