//! Keys, and the row that a pupil types in a room, where the server has the game.

use crate::border::{json, key, named};
use letrado_rules::{Language, Word};
use letrado_solo::TypedRow;
use wasm_bindgen::prelude::wasm_bindgen;

/// The row that a pupil types during one turn in a room.
#[wasm_bindgen]
pub struct Turn {
    row: TypedRow,
    lang: Language,
    keyboard: String,
    earlier: Vec<Word>,
}

#[wasm_bindgen]
impl Turn {
    /// An empty row of `length` tiles, after the `earlier` guesses.
    #[wasm_bindgen(constructor)]
    pub fn new(
        length: usize,
        lang: &str,
        keyboard: String,
        earlier: Vec<String>,
    ) -> Result<Self, String> {
        let lang = named(lang)?;
        let earlier = earlier.iter().filter_map(|guess| Word::new(guess, lang).ok()).collect();
        Ok(Self { row: TypedRow::new(length), lang, keyboard, earlier })
    }

    /// Handles a key press, and returns its result.
    pub fn press(&mut self, name: &str, value: String) -> String {
        json(self.row.press(&key(name, value), self.lang, &self.keyboard, &self.earlier))
    }

    /// The row as it stands.
    pub fn row(&self) -> String {
        json(&self.row)
    }
}
