//! Practice, and the log of its answers. Times are in milliseconds since 1970, and days are local.

use super::JsAssignment;
use crate::values::{from_js, thrown, to_js};
use letrado_lesson::{Answer, Device};
use letrado_solo::Now;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "T.Counts")]
    pub type JsCounts;
    #[wasm_bindgen(typescript_type = "{ added: string[], unreadable: number }")]
    pub type JsImportedAnswers;
    #[wasm_bindgen(typescript_type = "T.PracticeView")]
    pub type JsPracticeView;
    #[wasm_bindgen(typescript_type = "string[][]")]
    pub type JsSpellingKeys;
    #[wasm_bindgen(typescript_type = "[record: string | null, retry: T.Retry | null]")]
    pub type JsAnswered;
}

fn browser(has_voice: bool) -> Device {
    Device { has_voice, shows_pictures: true }
}

/// The page's handle on a [`letrado_lesson::Progress`].
#[wasm_bindgen]
#[derive(Default)]
pub struct Progress(pub(super) letrado_lesson::Progress);

#[wasm_bindgen]
#[allow(missing_docs, reason = "each method is that of the same name")]
impl Progress {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, record: &str) -> Result<bool, JsValue> {
        Ok(self.0.add(Answer::from_record(record).map_err(thrown)?))
    }

    pub fn counts(&self, assignment: &JsAssignment, day: i32) -> Result<JsCounts, JsValue> {
        Ok(to_js(self.0.counts(&from_js(assignment)?, Now::new(0, day.into()))))
    }

    pub fn languages(&self) -> Vec<String> {
        self.0.languages().iter().map(|lang| lang.code().into()).collect()
    }

    #[wasm_bindgen(js_name = addToExport)]
    pub fn add_to_export(&self, history: &str) -> String {
        self.0.add_to_export(history)
    }

    #[wasm_bindgen(js_name = importAnswers)]
    pub fn import(&mut self, history: &str) -> JsImportedAnswers {
        to_js(self.0.import(history))
    }
}

/// The page's handle on a [`letrado_lesson::Practice`].
#[wasm_bindgen]
pub struct Practice(letrado_lesson::Practice);

#[wasm_bindgen]
#[allow(missing_docs, reason = "each method is that of the same name")]
impl Practice {
    pub fn start(
        assignment: &JsAssignment,
        progress: &Progress,
        day: i32,
        seed: u64,
    ) -> Result<Self, JsValue> {
        let now = Now::new(0, day.into());
        Ok(Self(letrado_lesson::Practice::new(from_js(assignment)?, &progress.0, now, seed)))
    }

    pub fn homework(assignment: &JsAssignment, seed: u64) -> Result<Self, JsValue> {
        Ok(Self(letrado_lesson::Practice::homework(from_js(assignment)?, seed)))
    }

    #[wasm_bindgen(js_name = fromText)]
    pub fn from_text(text: &str) -> Result<Self, JsValue> {
        letrado_lesson::Practice::from_text(text).map(Self).map_err(thrown)
    }

    #[wasm_bindgen(js_name = toText)]
    pub fn to_text(&self) -> String {
        self.0.to_text()
    }

    pub fn view(&self, has_voice: bool) -> JsPracticeView {
        to_js(self.0.view(browser(has_voice)))
    }

    pub fn assignment(&self) -> JsAssignment {
        to_js(self.0.assignment())
    }

    pub fn keyboard(&self) -> JsSpellingKeys {
        to_js(self.0.assignment().spelling_keys())
    }

    #[wasm_bindgen(js_name = typeText)]
    pub fn type_text(&mut self, text: &str) {
        self.0.type_text(text);
    }

    /// Submits the typed answer. Returns its record for the log, or why it does not count.
    pub fn answer(&mut self, has_voice: bool, time: f64, day: i32) -> JsAnswered {
        to_js(match self.0.answer(browser(has_voice), Now::new(time as i64, day.into())) {
            Ok(answer) => (Some(answer.to_record()), None),
            Err(retry) => (None, Some(retry)),
        })
    }

    pub fn advance(&mut self) {
        self.0.advance();
    }

    pub fn sign(&mut self, name: &str) {
        self.0.sign(name);
    }

    #[wasm_bindgen(js_name = resultLink)]
    pub fn result_link(&self, site: &str) -> Option<String> {
        Some(self.0.outcome()?.link(site))
    }
}
