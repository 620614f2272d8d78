//! The backup of lists, classes and results.

use crate::values::{from_js, thrown, to_js};
use letrado_lesson::{Backup, Class, EditedList, Results};
use letrado_rules::RecordError;
use serde::Deserialize;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "{ lists: string[], classes: string[], results: string[] }")]
    pub type JsStoredTexts;
    #[wasm_bindgen(
        typescript_type = "[lists: [string, string][], classes: [string, string][], results: [string, string][], kept: string[]]"
    )]
    pub type JsRestored;
}

/// The file that backs up these stored texts.
#[wasm_bindgen(js_name = backUp)]
pub fn back_up(stored: &JsStoredTexts) -> Result<String, JsValue> {
    Ok(opened(stored)?.to_text())
}

/// The id and the text of each list, class and set of results that a backup adds to those stored.
/// Last come the names of those that it contradicts, which are kept as they are.
#[wasm_bindgen]
pub fn restore(backup: &str, stored: &JsStoredTexts, label: &str) -> Result<JsRestored, JsValue> {
    let (backup, present) = (Backup::from_text(backup).map_err(thrown)?, opened(stored)?);
    let kept = backup.contradictions(&present);
    let Backup { lists, classes, results } = backup.missing_from(present, label);
    Ok(to_js((
        Vec::from_iter(
            lists.into_iter().map(|one| (one.id.clone(), EditedList::new(one).to_text())),
        ),
        Vec::from_iter(classes.iter().map(|class| (class.id.clone(), class.to_text()))),
        Vec::from_iter(results.iter().map(|results| (results.id.clone(), results.to_text()))),
        kept,
    )))
}

fn opened(stored: &JsStoredTexts) -> Result<Backup, JsValue> {
    #[derive(Deserialize)]
    struct Texts {
        lists: Vec<String>,
        classes: Vec<String>,
        results: Vec<String>,
    }
    let Texts { lists, classes, results } = from_js(stored)?;
    Ok(Backup {
        lists: open_all(&lists, |text| Ok(EditedList::from_text(text)?.list))?,
        classes: open_all(&classes, Class::from_text)?,
        results: open_all(&results, Results::from_text)?,
    })
}

pub fn open_all<T>(
    texts: &[String],
    open: fn(&str) -> Result<T, RecordError>,
) -> Result<Vec<T>, JsValue> {
    texts.iter().map(|text| open(text).map_err(thrown)).collect()
}
