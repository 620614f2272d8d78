//! The solver, which only the coach's own module holds, so that the first game does not wait for it.

use crate::border::{json, named};
use letrado_rules::{Game, List, Shelf};
use letrado_solver::{CoachError, Control};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// A phone should not be asked for more.
const MEMORY: u64 = 400_000_000;

/// The coach of one game.
#[wasm_bindgen]
pub struct Coach {
    game: Game,
    shelf: Shelf,
}

#[wasm_bindgen]
impl Coach {
    /// A coach with no lists yet.
    #[wasm_bindgen(constructor)]
    pub fn new(record: &str) -> Result<Self, String> {
        let game = Game::from_record(record).map_err(json)?;
        Ok(Self { shelf: Shelf::new(game.setup().lang), game })
    }

    /// The language of the lists that it needs.
    pub fn lang(&self) -> String {
        self.shelf.language().into()
    }

    /// Their names. It reasons over a list itself, never over a day's schedule.
    pub fn lists(&self) -> Vec<String> {
        let mut setup = self.game.setup().clone();
        setup.puzzle = None;
        setup.lists().into_iter().map(|list| list.name().into()).collect()
    }

    /// Shelves one of them.
    pub fn put(&mut self, list: &str, text: String) -> Result<(), String> {
        self.shelf.put(named::<List>(list)?, text);
        Ok(())
    }

    /// This turn's hints, as good as the time given allows.
    pub fn hints(&self, milliseconds: f64) -> Result<String, String> {
        self.within(milliseconds, letrado_solo::hints)
    }

    /// A review of a game on a grid, as exact as the time given allows.
    pub fn review(&self, milliseconds: f64) -> Result<String, String> {
        self.within(milliseconds, letrado_solver::review_game)
    }
}

impl Coach {
    fn within<T: Serialize>(
        &self,
        milliseconds: f64,
        search: fn(&Game, &Shelf, &Control) -> Result<T, CoachError>,
    ) -> Result<String, String> {
        let deadline = now() + milliseconds;
        let stop = || now() > deadline;
        let mut control = Control::default();
        control.stop = &stop;
        control.memory = MEMORY;
        search(&self.game, &self.shelf, &control).map(json).map_err(json)
    }
}
