//! The reader of word files, in a module of its own that runs in a worker.

use crate::values::{from_js, named, thrown, to_js};
use letrado_words::{
    Document, Doubt, FileRow, Options, ReadError, Reading, Reason, Unused, Vocabulary,
};
use serde::Serialize;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "object")]
    pub type JsRead;
    #[wasm_bindgen(typescript_type = "object")]
    pub type JsOptions;
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Read<'a> {
    rows: Vec<FileRow<'a>>,
    reading: &'a Reading,
    doubts: &'a [Doubt],
    unused: Vec<UnusedGroup<'a>>,
    two_readings: Option<[Options; 2]>,
}

#[derive(Serialize)]
struct UnusedGroup<'a> {
    reason: &'a Reason,
    count: usize,
    texts: Vec<&'a Unused>,
}

/// Whether a file has to go through the module for documents first.
#[wasm_bindgen(js_name = needsUnpacking)]
pub fn needs_unpacking(bytes: &[u8]) -> bool {
    Document::is_pdf_or_rtf(bytes)
}

/// Reads a word file or, if `is_unpacked`, what the module for documents made of one. Returns at most
/// `most` of its rows, and as many of its unused texts for each reason.
#[wasm_bindgen(js_name = readFile)]
pub fn read_file(
    bytes: &[u8],
    is_unpacked: bool,
    options: &JsOptions,
    most: usize,
) -> Result<JsRead, JsValue> {
    let options: Options = from_js(options)?;
    let document = match is_unpacked {
        true => serde_json::from_slice(bytes).map_err(|_| ReadError::Damaged { cause: "".into() }),
        false => Document::from_other_format(bytes, &options),
    };
    let list = document.and_then(|document| Vocabulary::of(document, &options)).map_err(thrown)?;
    let unused = Unused::by_reason(&list.unused).into_iter().map(|(reason, texts)| UnusedGroup {
        reason,
        count: texts.len(),
        texts: texts.into_iter().take(most).collect(),
    });
    Ok(to_js(Read {
        rows: list.rows().take(most).collect(),
        reading: &list.reading,
        doubts: &list.doubts,
        unused: unused.collect(),
        two_readings: list.two_readings(&options),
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
