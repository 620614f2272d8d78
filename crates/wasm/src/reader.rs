//! The reader of word files, in a module of its own that runs in a worker.

use crate::border::{json, named, parse};
use letrado_words::{Doubt, Options, Reading, Row, Vocabulary};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

/// What the teacher has said about a file.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Said {
    lang: letrado_rules::Language,
    column: Option<String>,
    clue_column: Option<String>,
    sheet: Option<String>,
    encoding: Option<String>,
    header: Option<bool>,
}

/// A file's rows, no more than `most` of them, and how it was understood.
#[wasm_bindgen(js_name = readFile)]
pub fn read_file(bytes: &[u8], said: &str, most: usize) -> Result<String, String> {
    #[derive(Serialize)]
    struct Read<'a> {
        rows: Vec<Row<'a>>,
        reading: &'a Reading,
        doubts: &'a [Doubt],
    }
    let said: Said = parse(said)?;
    let mut options = Options::default();
    options.lang = Some(said.lang);
    options.column = said.column;
    options.clue_column = said.clue_column;
    options.sheet = said.sheet;
    options.encoding = said.encoding;
    options.header = said.header;
    let list = Vocabulary::read(bytes, &options).map_err(json)?;
    Ok(json(Read {
        rows: list.rows().take(most).collect(),
        reading: &list.reading,
        doubts: &list.doubts,
    }))
}

/// A typed cell without its notation.
#[wasm_bindgen(js_name = firstForm)]
pub fn first_form(cell: &str) -> String {
    letrado_words::first_form(cell)
}

/// Whether words could be of a language.
#[wasm_bindgen(js_name = looksLike)]
pub fn looks_like(words: Vec<String>, lang: &str) -> Result<bool, String> {
    Ok(letrado_words::looks_like(words.iter().map(String::as_str), named(lang)?))
}
