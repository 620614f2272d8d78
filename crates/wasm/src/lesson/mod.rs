//! `letrado-lesson`, in a module that loads with the first list. Values that the page stores pass
//! to and from JavaScript as their stored text.

mod backups;
mod classes;
mod contests;
mod courses;
mod links;
mod lists;
mod paper;
mod practice;
mod runs;

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "T.Assignment")]
    pub type JsAssignment;
    #[wasm_bindgen(typescript_type = "T.OwnList")]
    pub type JsList;
    #[wasm_bindgen(typescript_type = "T.OwnList[]")]
    pub type JsLists;
    #[wasm_bindgen(typescript_type = "T.Retry | null")]
    pub type JsRetry;
    #[wasm_bindgen(typescript_type = "Record<string, string>")]
    pub type JsTexts;
}
