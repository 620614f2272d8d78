//! The user's own lists, and the form that makes an assignment of one.

use super::{JsList, JsLists};
use crate::values::{from_js, named, thrown, to_js};
use letrado_lesson::{Assignment, EditedList, Entry, ListRow, OwnList};
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "T.Edit[]")]
    pub type JsEdits;
    #[wasm_bindgen(typescript_type = "T.ListView")]
    pub type JsListView;
    #[wasm_bindgen(typescript_type = "T.Form")]
    pub type JsForm;
    #[wasm_bindgen(typescript_type = "T.FormView")]
    pub type JsFormView;
    #[wasm_bindgen(typescript_type = "T.Entry[]")]
    pub type JsEntries;
    #[wasm_bindgen(typescript_type = "T.ListRow[]")]
    pub type JsRows;
}

/// The most rows that a list may have.
#[wasm_bindgen(js_name = mostRows)]
pub fn most_rows() -> usize {
    Assignment::MAX_WORDS
}

/// A list with no rows.
#[wasm_bindgen(js_name = emptyList)]
pub fn empty_list(id: &str, title: &str, lang: &str) -> Result<JsList, JsValue> {
    Ok(to_js(OwnList::new(id, title, named(lang)?)))
}

/// The rows that give back these entries.
#[wasm_bindgen(js_name = rowsOfEntries)]
pub fn rows_of_entries(entries: &JsEntries, lang: &str) -> Result<JsRows, JsValue> {
    let (entries, lang): (Vec<Entry>, _) = (from_js(entries)?, named(lang)?);
    Ok(to_js(Vec::from_iter(
        (1..).zip(entries).map(|(id, entry)| ListRow::of_entry(id, entry, lang)),
    )))
}

/// The text to store a list as, with nothing to undo.
#[wasm_bindgen(js_name = listText)]
pub fn list_text(list: &JsList) -> Result<String, JsValue> {
    Ok(EditedList::new(from_js(list)?).to_text())
}

/// Opens a stored list.
#[wasm_bindgen(js_name = openList)]
pub fn open_list(text: &str) -> Result<JsListView, JsValue> {
    Ok(to_js(EditedList::from_text(text).map_err(thrown)?.view()))
}

/// A stored list after one step of edits.
#[wasm_bindgen(js_name = editList)]
pub fn edit_list(text: &str, edits: &JsEdits, typing: Option<u32>) -> Result<String, JsValue> {
    let mut list = EditedList::from_text(text).map_err(thrown)?;
    list.edit(from_js(edits)?, typing).map_err(thrown)?;
    Ok(list.to_text())
}

/// A stored list with its latest step undone or, if `is_redo`, made again.
#[wasm_bindgen(js_name = undoEdit)]
pub fn undo_edit(text: &str, is_redo: bool) -> Result<String, JsValue> {
    let mut list = EditedList::from_text(text).map_err(thrown)?;
    (if is_redo { EditedList::redo } else { EditedList::undo })(&mut list);
    Ok(list.to_text())
}

/// A title for a copy of `list`, which none of the `others` has.
#[wasm_bindgen(js_name = titleOfCopy)]
pub fn title_of_copy(list: &JsList, label: &str, others: &JsLists) -> Result<String, JsValue> {
    Ok(from_js::<OwnList>(list)?.title_of_copy(label, &from_js::<Vec<OwnList>>(others)?))
}

/// The form of a place, as it was last filled in for this list.
#[wasm_bindgen(js_name = formOf)]
pub fn form_of(list: &JsList, place: &str) -> Result<JsForm, JsValue> {
    Ok(to_js(from_js::<OwnList>(list)?.form(named(place)?)))
}

/// What a form makes of a list.
#[wasm_bindgen]
pub fn assign(list: &JsList, place: &str, form: &JsForm) -> Result<JsFormView, JsValue> {
    Ok(to_js(from_js::<OwnList>(list)?.assign(named(place)?, &from_js(form)?)))
}
