//! Small functions that the page can call without a `Player`.

use crate::values::{named, thrown};
use letrado_rules::{Challenge, Puzzle, Word};
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

/// The number of a date's puzzle, from its days since 1970.
#[wasm_bindgen(js_name = puzzleOn)]
pub fn puzzle_on(day: i32) -> Option<u32> {
    Puzzle::on(day.into()).map(Puzzle::number)
}

/// A word's capitals, tile by tile, which `toUpperCase` does not give for ß or œ.
#[wasm_bindgen]
pub fn cells(lang: &str, spelling: &str) -> Result<Vec<String>, JsValue> {
    Ok(Word::new(spelling, named(lang)?).map(|word| word.cells()).unwrap_or_default())
}

/// The token of a challenge link.
#[wasm_bindgen(js_name = packChallenge)]
pub fn pack_challenge(mode: &str, lang: &str, word: &str, clue: &str) -> Result<String, JsValue> {
    Ok(Challenge::new(named(mode)?, named(lang)?, word, clue).map_err(thrown)?.to_token())
}
