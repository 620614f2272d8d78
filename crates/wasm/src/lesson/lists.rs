//! Editing, checking and backing up the user's own lists, for the page's "my lists" screen.

use super::{JsList, JsLists};
use crate::values::{from_js, named, thrown, to_js};
use letrado_lesson::{Assignment, Backup, Edit, OwnList};
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "T.Edit[]")]
    pub type JsEdits;
    #[wasm_bindgen(typescript_type = "T.Check")]
    pub type JsCheck;
}

/// Opens a stored list.
#[wasm_bindgen(js_name = openList)]
pub fn open_list(text: &str) -> Result<JsList, JsValue> {
    OwnList::from_text(text).map(to_js).map_err(thrown)
}

/// The text to store a list as.
#[wasm_bindgen(js_name = listText)]
pub fn list_text(list: &JsList) -> Result<String, JsValue> {
    Ok(from_js::<OwnList>(list)?.to_text())
}

/// The most rows that a list may have.
#[wasm_bindgen(js_name = mostRows)]
pub fn most_rows() -> usize {
    Assignment::MAX_WORDS
}

/// A list with no rows.
#[wasm_bindgen(js_name = newList)]
pub fn new_list(id: &str, title: &str, lang: &str) -> Result<JsList, JsValue> {
    Ok(to_js(OwnList::new(id, title, named(lang)?)))
}

/// The list after some edits. With no edits, the list is only checked and its missing fields filled
/// in.
#[wasm_bindgen(js_name = editList)]
pub fn edit_list(list: &JsList, edits: &JsEdits) -> Result<JsList, JsValue> {
    let mut list = from_js::<OwnList>(list)?;
    from_js::<Vec<Edit>>(edits)?
        .into_iter()
        .try_for_each(|edit| list.apply(edit))
        .map_err(thrown)?;
    Ok(to_js(list))
}

/// Checks a list's rows, and returns its playable words and any problems.
#[wasm_bindgen(js_name = checkList)]
pub fn check_list(list: &JsList) -> Result<JsCheck, JsValue> {
    Ok(to_js(from_js::<OwnList>(list)?.check()))
}

/// A list's rows as CSV, under the column headings `word` and `clue`.
#[wasm_bindgen(js_name = listCsv)]
pub fn list_csv(
    list: &JsList,
    word: &str,
    clue: &str,
    separator: char,
) -> Result<Vec<u8>, JsValue> {
    Ok(from_js::<OwnList>(list)?.to_csv([word, clue], separator as u8))
}

/// The file that backs these lists up.
#[wasm_bindgen(js_name = backUp)]
pub fn back_up(lists: &JsLists) -> Result<String, JsValue> {
    Ok(Backup { lists: from_js(lists)? }.to_text())
}

/// The lists of a backup that are not `present`.
#[wasm_bindgen]
pub fn restore(backup: &str, present: &JsLists) -> Result<JsLists, JsValue> {
    let missing =
        Backup::from_text(backup).map_err(thrown)?.missing_from(&from_js::<Vec<OwnList>>(present)?);
    Ok(to_js(missing))
}
