//! Classes, and the results of their assignments.

use super::{JsAssignment, JsLists, backups::open_all};
use crate::values::{from_js, thrown, to_js};
use letrado_lesson::{Class, ClassEdit, Gradebook, OwnList, Results, ResultsEdit, Roster};
use std::rc::Rc;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "T.Class")]
    pub type JsClass;
    #[wasm_bindgen(typescript_type = "T.ClassEdit[]")]
    pub type JsClassEdits;
    #[wasm_bindgen(typescript_type = "T.Roster")]
    pub type JsRoster;
    #[wasm_bindgen(typescript_type = "T.ResultsSummary")]
    pub type JsResultsSummary;
    #[wasm_bindgen(typescript_type = "T.ResultsEdit[]")]
    pub type JsResultsEdits;
    #[wasm_bindgen(typescript_type = "[T.Collected, [id: string, results: string][]]")]
    pub type JsCollected;
    #[wasm_bindgen(typescript_type = "T.Gradebook")]
    pub type JsGradebook;
}

/// The text of a class with no name and no pupils.
#[wasm_bindgen(js_name = emptyClass)]
pub fn empty_class(id: &str) -> String {
    Class::new(id).to_text()
}

/// Opens a stored class.
#[wasm_bindgen(js_name = openClass)]
pub fn open_class(text: &str) -> Result<JsClass, JsValue> {
    Class::from_text(text).map(to_js).map_err(thrown)
}

/// A stored class after some edits.
#[wasm_bindgen(js_name = editClass)]
pub fn edit_class(text: &str, edits: &JsClassEdits) -> Result<String, JsValue> {
    let mut class = Class::from_text(text).map_err(thrown)?;
    let mut edits = from_js::<Vec<ClassEdit>>(edits)?.into_iter();
    edits.try_for_each(|edit| class.apply(edit)).map_err(thrown)?;
    Ok(class.to_text())
}

/// The names in a text that was typed or pasted.
#[wasm_bindgen(js_name = readRoster)]
pub fn read_roster(text: &str) -> Result<JsRoster, JsValue> {
    Roster::read(text).map(to_js).map_err(thrown)
}

/// The text of results of which nothing is known yet.
#[wasm_bindgen(js_name = emptyResults)]
pub fn empty_results(id: &str, title: &str) -> String {
    Results::new(id, title).to_text()
}

/// The text of the results of new homework, which `tag` tells from any other.
#[wasm_bindgen(js_name = homeworkResults)]
pub fn homework_results(assignment: &JsAssignment, tag: u32, now: f64) -> Result<String, JsValue> {
    let assignment = from_js::<letrado_lesson::Assignment>(assignment)?.tagged(tag);
    Ok(Results::of_homework(&assignment, now as i64).map_err(thrown)?.to_text())
}

/// Stored results, which stay open so that a class's screen need not read them all again.
#[wasm_bindgen]
pub struct OpenResults(Rc<Results>);

#[wasm_bindgen]
impl OpenResults {
    /// Opens stored results.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str) -> Result<Self, JsValue> {
        Ok(Self(Rc::new(Results::from_text(text).map_err(thrown)?)))
    }

    /// What a list of assignments shows of them.
    pub fn summary(&self) -> JsResultsSummary {
        to_js(self.0.summary())
    }

    /// Another handle on the same results, for a call that uses its handles up.
    pub fn share(&self) -> Self {
        Self(self.0.clone())
    }
}

/// Stored results after some edits.
#[wasm_bindgen(js_name = editResults)]
pub fn edit_results(text: &str, edits: &JsResultsEdits) -> Result<String, JsValue> {
    let mut results = Results::from_text(text).map_err(thrown)?;
    from_js::<Vec<ResultsEdit>>(edits)?.into_iter().for_each(|edit| results.apply(edit));
    Ok(results.to_text())
}

/// Stored results with their unknown words taken from `lists`, if one of those has them.
#[wasm_bindgen(js_name = findWords)]
pub fn find_words(text: &str, lists: &JsLists) -> Result<String, JsValue> {
    let mut results = Results::from_text(text).map_err(thrown)?;
    results.find_words(&from_js::<Vec<OwnList>>(lists)?);
    Ok(results.to_text())
}

/// Adds the results that are linked in `text` to the `stored` ones. Returns a summary, and the id
/// and new stored text of each set of results that the links belong to.
#[wasm_bindgen(js_name = collectResults)]
pub fn collect_results(text: &str, stored: Vec<String>, now: f64) -> Result<JsCollected, JsValue> {
    let mut all = open_all(&stored, Results::from_text)?;
    let collected = Results::collect(text, &mut all, now as i64);
    let touched = all.iter().filter(|results| collected.ids.contains(&results.id));
    Ok(to_js((&collected, Vec::from_iter(touched.map(|results| (&results.id, results.to_text()))))))
}

/// Sets `results` against the roster of a stored class, or against none.
#[wasm_bindgen]
pub fn gradebook(
    class: Option<String>,
    results: Vec<OpenResults>,
    most_columns: usize,
    most_words: usize,
) -> Result<JsGradebook, JsValue> {
    let class = class.map_or(Ok(Class::new("")), |text| Class::from_text(&text)).map_err(thrown)?;
    let results = results.iter().map(|open| &*open.0);
    Ok(to_js(Gradebook::new(&class, results, most_columns, most_words)))
}
