//! Keys, and the row that a pupil types in a room, where the server has the game.

use crate::values::{key, named, to_js};
use letrado_rules::{Language, Word};
use letrado_solo::TypedRow;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "T.Pressed")]
    pub type JsPressed;
    #[wasm_bindgen(typescript_type = "T.TypedRow")]
    pub type JsRow;
}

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
    ) -> Result<Self, JsValue> {
        let lang = named(lang)?;
        let earlier = earlier.iter().filter_map(|guess| Word::new(guess, lang).ok()).collect();
        Ok(Self { row: TypedRow::new(length), lang, keyboard, earlier })
    }

    /// Handles a key press, and returns its result.
    pub fn press(&mut self, name: &str, value: String) -> JsPressed {
        to_js(self.row.press(&key(name, value), self.lang, &self.keyboard, &self.earlier))
    }

    /// The row as it stands.
    pub fn row(&self) -> JsRow {
        to_js(&self.row)
    }
}
