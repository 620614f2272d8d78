//! The games in hand: a file for each kind of game, until it ends.

use super::Store;
use letrado_rules::{Game, List, Setup, Status};

impl Store {
    /// The unfinished game of this kind.
    pub fn in_hand(&mut self, setup: &Setup) -> Option<Game> {
        let game = self.load(&name(setup), Game::from_record)?;
        if game.status() != Status::Playing {
            // It ended at a time when the history could not be written.
            self.advance(&game, &game);
            return None;
        }
        (game.setup().mode == setup.mode && game.setup().puzzle == setup.puzzle).then_some(game)
    }

    pub fn hold(&mut self, game: &Game) {
        self.save(&name(game.setup()), Game::from_record, &game.to_record());
    }

    /// Saves a move. The history comes first: a kill between the two writes then loses nothing.
    pub fn advance(&mut self, before: &Game, after: &Game) {
        if after.counts() && self.keep(after) { self.release(before) } else { self.hold(after) }
    }

    pub fn release(&mut self, game: &Game) {
        let same = |saved: &Game| saved.secrets() == game.secrets();
        self.clear(&name(game.setup()), Game::from_record, same);
    }
}

fn name(setup: &Setup) -> String {
    // Each puzzle has its own, so that one begun before midnight can be finished after it.
    let series = setup.puzzle.map_or("free".to_owned(), |puzzle| puzzle.number().to_string());
    let own = if setup.list == Some(List::Own) { "-own" } else { "" };
    format!("game-{}-{}-{series}{own}", setup.mode.name(), setup.lang)
}
