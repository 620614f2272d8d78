//! The reader of word files, in a module of its own that runs in a worker.

use crate::border::{json, named, parse};
use letrado_words::{Doubt, FileRow, Options, Reading, Vocabulary};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

/// Reads a word file. Returns at most `most` of its rows, how the file was understood, and any
/// doubts about that.
#[wasm_bindgen(js_name = readFile)]
pub fn read_file(bytes: &[u8], options: &str, most: usize) -> Result<String, String> {
    #[derive(Serialize)]
    struct Read<'a> {
        rows: Vec<FileRow<'a>>,
        reading: &'a Reading,
        doubts: &'a [Doubt],
    }
    let options: Options = parse(options)?;
    let list = Vocabulary::read(bytes, &options).map_err(json)?;
    Ok(json(Read {
        rows: list.rows().take(most).collect(),
        reading: &list.reading,
        doubts: &list.doubts,
    }))
}

/// The word that a cell is played as, without its notes: `whisk` for `whisk (verb)`.
#[wasm_bindgen(js_name = firstForm)]
pub fn first_form(cell: &str) -> String {
    letrado_words::first_form(cell)
}

/// Whether `words` could be in the language `lang`.
#[wasm_bindgen(js_name = looksLike)]
pub fn looks_like(words: Vec<String>, lang: &str) -> Result<bool, String> {
    Ok(letrado_words::looks_like(words.iter().map(String::as_str), named(lang)?))
}
