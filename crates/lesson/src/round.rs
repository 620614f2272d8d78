//! One word of an assignment, as it is being played.

use crate::{Assignment, exercise::Exercise};
use letrado_rules::{Game, Status, Word};

/// The play of one word.
#[derive(Debug, Clone)]
pub enum Round {
    /// Hangman or the grid.
    Game(Game),
    /// A card, a choice or a spelling.
    Exercise(Box<Exercise>),
}

impl Assignment {
    /// The round of the entry at `index`, with no coach. The same `seed` gives the same round.
    pub(crate) fn round(&self, index: usize, seed: u32) -> Round {
        let exercise = || Round::Exercise(Box::new(self.exercise(index, seed)));
        self.game(index, None).map_or_else(exercise, Round::Game)
    }
}

impl Round {
    pub fn game(&self) -> Option<&Game> {
        match self {
            Self::Game(game) => Some(game),
            Self::Exercise(_) => None,
        }
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        match self {
            Self::Game(_) => None,
            Self::Exercise(exercise) => Some(exercise),
        }
    }

    /// The word that is being played. On a grid, it has no article.
    pub fn secret(&self) -> &Word {
        match self {
            Self::Game(game) => &game.secrets()[0],
            Self::Exercise(exercise) => &exercise.word,
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Game(game) => game.status(),
            Self::Exercise(exercise) => exercise.status(),
        }
    }

    pub fn points(&self) -> u32 {
        match self {
            Self::Game(game) => game.points(),
            Self::Exercise(exercise) => exercise.points(),
        }
    }

    /// How many moves or tries have been made.
    pub fn moves(&self) -> usize {
        match self {
            Self::Game(game) => game.moves().len(),
            Self::Exercise(exercise) => exercise.tries().len(),
        }
    }
}
