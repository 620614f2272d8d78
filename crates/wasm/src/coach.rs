//! The solver, which only the coach's own module holds, so that the first game does not wait for it.

use crate::{Engine, json};
use letrado_solver::Control;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// A phone should not be asked for more.
const MEMORY: u64 = 400_000_000;

fn within<T>(milliseconds: f64, search: impl FnOnce(&Control) -> T) -> T {
    let deadline = now() + milliseconds;
    let stop = || now() > deadline;
    let mut control = Control::default();
    (control.stop, control.memory) = (&stop, MEMORY);
    search(&control)
}

#[wasm_bindgen]
impl Engine {
    /// The best move that can be found in the time given.
    pub fn advise(&mut self, record: &str, milliseconds: f64) -> Result<String, String> {
        let (game, shelf) = self.open(record)?;
        within(milliseconds, |control| letrado_solver::advise(&game, shelf, control))
            .map(json)
            .map_err(json)
    }

    /// A review of a game on a grid, as exact as the time given allows.
    pub fn review(&mut self, record: &str, milliseconds: f64) -> Result<String, String> {
        let (game, shelf) = self.open(record)?;
        within(milliseconds, |control| letrado_solver::review_game(&game, shelf, control))
            .map(json)
            .map_err(json)
    }
}
