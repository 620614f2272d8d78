//! Contests, in which a whole class plays at one screen.

use super::{JsAssignment, JsRetry};
use crate::values::{from_js, key, thrown, to_js};
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "T.ContestChoices")]
    pub type JsContestChoices;
    #[wasm_bindgen(typescript_type = "T.ContestView")]
    pub type JsContestView;
    #[wasm_bindgen(typescript_type = "T.Command")]
    pub type JsCommand;
    #[wasm_bindgen(typescript_type = "T.Refusal | null")]
    pub type JsRefusal;
    #[wasm_bindgen(typescript_type = "T.Notice | null")]
    pub type JsNotice;
    #[wasm_bindgen(typescript_type = "T.Resumption")]
    pub type JsResumption;
}

/// The page's handle on a [`letrado_lesson::Contest`].
#[wasm_bindgen]
pub struct Contest(letrado_lesson::Contest);

#[wasm_bindgen]
#[allow(missing_docs, reason = "each method is that of the same name")]
impl Contest {
    pub fn start(
        assignment: &JsAssignment,
        choices: &JsContestChoices,
        seed: u64,
    ) -> Result<Self, JsValue> {
        Ok(Self(letrado_lesson::Contest::new(from_js(assignment)?, from_js(choices)?, seed)))
    }

    #[wasm_bindgen(js_name = fromText)]
    pub fn from_text(text: &str) -> Result<Self, JsValue> {
        letrado_lesson::Contest::from_text(text).map(Self).map_err(thrown)
    }

    #[wasm_bindgen(js_name = toText)]
    pub fn to_text(&self) -> String {
        self.0.to_text()
    }

    pub fn view(&self) -> JsContestView {
        to_js(self.0.view())
    }

    /// Carries out a command. Returns why it was refused, or null.
    pub fn command(&mut self, command: &JsCommand) -> Result<JsRefusal, JsValue> {
        Ok(to_js(self.0.command(from_js(command)?).err()))
    }

    /// Handles a key press. Returns a notice to show, or null.
    pub fn press(&mut self, name: &str, value: String) -> JsNotice {
        to_js(self.0.press(&key(name, value)))
    }

    /// Takes a team's choice or spelling. Returns why it does not count, or null.
    pub fn answer(&mut self, typed: &str) -> JsRetry {
        to_js(self.0.answer(typed).err())
    }

    pub fn resume(
        &mut self,
        assignment: &JsAssignment,
        choices: &JsContestChoices,
    ) -> Result<JsResumption, JsValue> {
        Ok(to_js(self.0.resume(&from_js(assignment)?, from_js(choices)?)))
    }

    pub fn undo(&mut self) {
        self.0.undo();
    }
}
