//! The reader of word files, in a module of its own that runs in a worker.

use crate::values::{from_js, named, thrown, to_js};
use letrado_words::{Doubt, FileRow, Options, Reading, Vocabulary};
use serde::Serialize;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(
        typescript_type = "{ rows: T.FileRow[], reading: T.Reading, doubts: T.Doubt[] }"
    )]
    pub type JsRead;
    #[wasm_bindgen(typescript_type = "object")]
    pub type JsOptions;
}

/// Reads a word file. Returns at most `most` of its rows, how the file was understood, and any
/// doubts about that.
#[wasm_bindgen(js_name = readFile)]
pub fn read_file(bytes: &[u8], options: &JsOptions, most: usize) -> Result<JsRead, JsValue> {
    #[derive(Serialize)]
    struct Read<'a> {
        rows: Vec<FileRow<'a>>,
        reading: &'a Reading,
        doubts: &'a [Doubt],
    }
    let options: Options = from_js(options)?;
    let list = Vocabulary::read(bytes, &options).map_err(thrown)?;
    Ok(to_js(Read {
        rows: list.rows().take(most).collect(),
        reading: &list.reading,
        doubts: &list.doubts,
    }))
}

/// The word that a cell is played as, without its notes: `whisk` for `whisk (verb)`.
#[wasm_bindgen(js_name = firstForm)]
pub fn first_form(cell: &str, lang: &str) -> Result<String, JsValue> {
    Ok(letrado_words::first_form(cell, named(lang)?))
}

/// The code of the language that `words` seem to be in. It is `assumed` unless another is likelier.
#[wasm_bindgen(js_name = likelyLanguage)]
pub fn likely_language(words: Vec<String>, assumed: &str) -> Result<String, JsValue> {
    let words = words.iter().map(String::as_str);
    Ok(letrado_words::likely_language(words, named(assumed)?).code().into())
}
