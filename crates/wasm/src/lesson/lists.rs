//! Editing, checking and backing up the user's own lists, for the page's "my lists" screen.

use crate::border::{json, named, parse};
use letrado_lesson::{Assignment, Backup, Edit, OwnList};
use wasm_bindgen::prelude::wasm_bindgen;

pub fn open(text: &str) -> Result<OwnList, String> {
    OwnList::from_text(text).map_err(json)
}

fn open_all(texts: &[String]) -> Result<Vec<OwnList>, String> {
    texts.iter().map(|text| open(text)).collect()
}

/// The most rows in a list.
#[wasm_bindgen(js_name = mostRows)]
pub fn most_rows() -> usize {
    Assignment::MAX_WORDS
}

/// A list with no rows.
#[wasm_bindgen(js_name = newList)]
pub fn new_list(id: &str, title: &str, lang: &str) -> Result<String, String> {
    Ok(OwnList::new(id, title, named(lang)?).to_text())
}

/// The list after some edits. With no edits, the list is only checked and its missing fields filled
/// in.
#[wasm_bindgen(js_name = editList)]
pub fn edit_list(text: &str, edits: &str) -> Result<String, String> {
    let mut list = open(text)?;
    parse::<Vec<Edit>>(edits)?.into_iter().try_for_each(|edit| list.apply(edit)).map_err(json)?;
    Ok(list.to_text())
}

/// Checks a list's rows, and returns its playable words and any problems.
#[wasm_bindgen(js_name = checkList)]
pub fn check_list(text: &str) -> Result<String, String> {
    Ok(json(open(text)?.check()))
}

/// A list's rows as CSV, under the column headings `word` and `clue`.
#[wasm_bindgen(js_name = listCsv)]
pub fn list_csv(text: &str, word: &str, clue: &str, separator: char) -> Result<Vec<u8>, String> {
    Ok(open(text)?.to_csv([word, clue], separator as u8))
}

/// The file that backs these lists up.
#[wasm_bindgen(js_name = backUp)]
pub fn back_up(lists: Vec<String>) -> Result<String, String> {
    Ok(Backup { lists: open_all(&lists)? }.to_text())
}

/// The lists of a backup that are not `present`.
#[wasm_bindgen]
pub fn restore(backup: &str, present: Vec<String>) -> Result<Vec<String>, String> {
    let missing = Backup::from_text(backup).map_err(json)?.missing_from(&open_all(&present)?);
    Ok(missing.iter().map(OwnList::to_text).collect())
}
