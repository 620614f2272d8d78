//! The glossary: its themes as lists and as practice, and its pictures to choose among.

use super::{JsAssignment, JsList, JsLists, practice::Progress};
use crate::values::{from_js, named, thrown, to_js};
use letrado_lesson::OwnList;
use letrado_rules::Language;
use letrado_solo::Now;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "T.ThemeProgress[]")]
    pub type JsThemes;
    #[wasm_bindgen(typescript_type = "T.Assignment | null")]
    pub type JsReview;
    #[wasm_bindgen(typescript_type = "T.PictureChoice[]")]
    pub type JsPictureChoices;
}

/// The page's handle on a [`letrado_lesson::Course`].
#[wasm_bindgen]
pub struct Course {
    lang: Language,
    clue_lang: Language,
    meanings: String,
}

#[wasm_bindgen]
#[allow(missing_docs, reason = "each method is that of the same name")]
impl Course {
    #[wasm_bindgen(constructor)]
    pub fn new(lang: &str, clue_lang: &str, meanings: String) -> Result<Self, JsValue> {
        Ok(Self { lang: named(lang)?, clue_lang: named(clue_lang)?, meanings })
    }

    pub fn list(&self, id: &str, theme: &str) -> JsList {
        to_js(self.course().list(id, theme))
    }

    pub fn theme(&self, theme: &str) -> Result<JsAssignment, JsValue> {
        self.course().theme(theme).map(to_js).map_err(thrown)
    }

    pub fn themes(&self, progress: &Progress, day: i32) -> JsThemes {
        to_js(self.course().themes(&progress.0, Now::new(0, day.into())))
    }

    pub fn review(
        &self,
        title: &str,
        lists: &JsLists,
        progress: &Progress,
    ) -> Result<JsReview, JsValue> {
        Ok(to_js(self.course().review(title, &from_js::<Vec<OwnList>>(lists)?, &progress.0)))
    }

    fn course(&self) -> letrado_lesson::Course<'_> {
        letrado_lesson::Course {
            lang: self.lang,
            clue_lang: self.clue_lang,
            meanings: &self.meanings,
        }
    }
}

/// The pictures to offer for a row's word and clue, or those that `search` finds.
#[wasm_bindgen(js_name = pictureChoices)]
pub fn picture_choices(
    word: &str,
    clue: &str,
    search: &str,
    reader: &str,
) -> Result<JsPictureChoices, JsValue> {
    Ok(to_js(letrado_lesson::picture_choices([word, clue], search, named(reader)?)))
}
