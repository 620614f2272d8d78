//! The solver, which only the coach's own module holds, so that the first game does not wait for it.

use crate::border::{json, named, parse};
use letrado_rules::{Game, List, Setup, Shelf};
use letrado_solver::{Advisable, Control, ExternalGame, Trend};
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
    setup: Setup,
    shelf: Shelf,
    blocked: String,
    familiar: Option<String>,
}

#[wasm_bindgen]
impl Coach {
    /// A coach with no lists yet, for a game's record.
    #[wasm_bindgen(js_name = ofRecord)]
    pub fn of_record(record: &str) -> Result<Self, String> {
        let game = Game::from_record(record).map_err(json)?;
        let mut setup = game.setup().clone();
        // It reasons over a list itself, never over a day's schedule.
        setup.puzzle = None;
        setup.length = Some(game.secrets()[0].size());
        Ok(Self::new(setup))
    }

    /// The same for a game that was typed in.
    #[wasm_bindgen(js_name = ofTyped)]
    pub fn of_typed(typed: &str) -> Result<Self, String> {
        Ok(Self::new(parse::<ExternalGame>(typed)?.setup()))
    }

    /// The language of the lists that it needs.
    pub fn lang(&self) -> String {
        self.shelf.language().into()
    }

    /// Their names.
    pub fn lists(&self) -> Vec<String> {
        self.setup.lists().into_iter().map(|list| list.name().into()).collect()
    }

    /// Shelves one of them, or takes the `blocked` or the `familiar` words.
    pub fn put(&mut self, list: &str, text: String) -> Result<(), String> {
        match list {
            "blocked" => self.blocked = text,
            "familiar" => self.familiar = Some(text),
            _ => self.shelf.put(named::<List>(list)?, text),
        }
        Ok(())
    }

    /// This turn's hints, as good as the time given allows.
    pub fn hints(&self, record: &str, milliseconds: f64) -> Result<String, String> {
        let game = Game::from_record(record).map_err(json)?;
        within(Some(milliseconds), |control| {
            letrado_solo::hints(&game, &self.shelf, self.advisable(), control)
        })
    }

    /// A review, which bounds its own work.
    pub fn review(&self, record: &str) -> Result<String, String> {
        let game = Game::from_record(record).map_err(json)?;
        within(None, |control| {
            letrado_solver::review_among(&game, &self.shelf, self.advisable(), control)
        })
    }

    /// A review of a game that was typed in or, as good as the time given allows, a hint.
    pub fn help(&self, typed: &str, milliseconds: f64) -> Result<String, String> {
        let typed: ExternalGame = parse(typed)?;
        let time = (!typed.is_over()).then_some(milliseconds);
        within(time, |control| typed.help(&self.shelf, self.advisable(), control))
    }
}

impl Coach {
    fn new(setup: Setup) -> Self {
        Self { shelf: Shelf::new(setup.lang), setup, blocked: String::new(), familiar: None }
    }

    fn advisable(&self) -> Advisable<'_> {
        self.familiar.as_deref().map_or(Advisable::AllBut(&self.blocked), Advisable::Familiar)
    }
}

fn within<T: Serialize, E: Serialize>(
    milliseconds: Option<f64>,
    search: impl FnOnce(&Control) -> Result<T, E>,
) -> Result<String, String> {
    let deadline = milliseconds.map(|milliseconds| now() + milliseconds);
    let stop = || deadline.is_some_and(|deadline| now() > deadline);
    let mut control = Control::default();
    control.stop = &stop;
    control.memory = MEMORY;
    search(&control).map(json).map_err(json)
}

/// How many of the latest games a trend is made of.
#[wasm_bindgen(js_name = trendGames)]
pub fn trend_games() -> usize {
    Trend::GAMES
}

/// From the skill of each of them, the oldest first.
#[wasm_bindgen]
pub fn trend(skills: &[u8]) -> String {
    json(Trend::of(skills))
}
