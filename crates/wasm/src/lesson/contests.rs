//! Contests, in which a whole class plays at one screen.

use crate::border::{json, key, parse};
use wasm_bindgen::prelude::wasm_bindgen;

/// The page's handle on a [`letrado_lesson::Contest`].
#[wasm_bindgen]
pub struct Contest(letrado_lesson::Contest);

#[wasm_bindgen]
#[allow(missing_docs, reason = "each method is that of the same name")]
impl Contest {
    pub fn start(assignment: &str, choices: &str, seed: u64) -> Result<Self, String> {
        Ok(Self(letrado_lesson::Contest::new(parse(assignment)?, parse(choices)?, seed)))
    }

    #[wasm_bindgen(js_name = fromText)]
    pub fn from_text(text: &str) -> Result<Self, String> {
        letrado_lesson::Contest::from_text(text).map(Self).map_err(json)
    }

    #[wasm_bindgen(js_name = toText)]
    pub fn to_text(&self) -> String {
        self.0.to_text()
    }

    pub fn view(&self, emoji: &str) -> String {
        json(self.0.view(emoji))
    }

    /// Carries out a command. Returns the JSON of why it was refused, or of null.
    pub fn command(&mut self, command: &str) -> Result<String, String> {
        Ok(json(self.0.command(parse(command)?).err()))
    }

    /// Handles a key press. Returns the JSON of a notice to show, or of null.
    pub fn press(&mut self, name: &str, value: String) -> String {
        json(self.0.press(&key(name, value)))
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }
}
