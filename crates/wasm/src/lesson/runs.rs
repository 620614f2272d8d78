//! A run through a list.

use super::{JsAssignment, JsRetry};
use crate::values::{from_js, thrown, to_js};
use letrado_rules::Game;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "T.RunView")]
    pub type JsRunView;
}

/// The page's handle on a [`letrado_lesson::Run`].
#[wasm_bindgen]
pub struct Run(letrado_lesson::Run);

#[wasm_bindgen]
#[allow(missing_docs, reason = "each method is that of the same name")]
impl Run {
    pub fn start(assignment: &JsAssignment, seed: u64, is_homework: bool) -> Result<Self, JsValue> {
        let start =
            if is_homework { letrado_lesson::Run::homework } else { letrado_lesson::Run::new };
        Ok(Self(start(from_js(assignment)?, seed)))
    }

    #[wasm_bindgen(js_name = fromText)]
    pub fn from_text(text: &str) -> Result<Self, JsValue> {
        letrado_lesson::Run::from_text(text).map(Self).map_err(thrown)
    }

    #[wasm_bindgen(js_name = toText)]
    pub fn to_text(&self) -> String {
        self.0.to_text()
    }

    pub fn view(&self) -> JsRunView {
        to_js(self.0.view())
    }

    pub fn assignment(&self) -> JsAssignment {
        to_js(self.0.assignment())
    }

    /// The record of the current word's game, before its first move. There is none once the run has
    /// ended, or if the activity is no game.
    pub fn game(&self) -> Option<String> {
        self.0.game().as_ref().map(Game::to_record)
    }

    pub fn finish(&mut self, record: &str) -> Result<(), JsValue> {
        self.0.finish(&Game::from_record(record).map_err(thrown)?);
        Ok(())
    }

    /// Tries an answer. Returns why it does not count, or null.
    pub fn answer(&mut self, typed: &str) -> JsRetry {
        to_js(self.0.answer(typed).err())
    }

    #[wasm_bindgen(js_name = giveUp)]
    pub fn give_up(&mut self) {
        self.0.give_up();
    }

    pub fn advance(&mut self) {
        self.0.advance();
    }

    #[wasm_bindgen(js_name = playMissed)]
    pub fn play_missed(&mut self) {
        self.0.play_missed();
    }

    pub fn sign(&mut self, name: &str) {
        self.0.sign(name);
    }

    #[wasm_bindgen(js_name = resultLink)]
    pub fn result_link(&self, site: &str) -> Option<String> {
        Some(self.0.outcome()?.link(site))
    }
}
