//! Links that share a list, and the links that bring pupils' results back.

use super::{JsAssignment, JsList};
use crate::values::{from_js, named, thrown, to_js};
use letrado_lesson::{Assignment, OwnList, Results};
use qrcode::{Color, EcLevel, QrCode};
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "[T.Collected, [id: string, results: string][]]")]
    pub type JsCollected;
    #[wasm_bindgen(typescript_type = "T.Results")]
    pub type JsResults;
    #[wasm_bindgen(typescript_type = "T.Report")]
    pub type JsReport;
    #[wasm_bindgen(typescript_type = "T.ReportHeadings")]
    pub type JsHeadings;
}

/// The assignment that a stored list makes for an activity.
#[wasm_bindgen(js_name = assignmentOf)]
pub fn assignment_of(list: &JsList, activity: &str) -> Result<JsAssignment, JsValue> {
    from_js::<OwnList>(list)?.assignment_for(named(activity)?).map(to_js).map_err(thrown)
}

/// The assignment in a link.
#[wasm_bindgen(js_name = openLink)]
pub fn open_link(token: &str) -> Result<JsAssignment, JsValue> {
    Assignment::from_token(token).map(to_js).map_err(thrown)
}

/// A name that is the same for every copy of an assignment.
#[wasm_bindgen(js_name = assignmentId)]
pub fn assignment_id(assignment: &JsAssignment) -> Result<String, JsValue> {
    Ok(from_js::<Assignment>(assignment)?.id())
}

/// The link to an assignment.
#[wasm_bindgen(js_name = linkTo)]
pub fn link_to(assignment: &JsAssignment, site: &str) -> Result<String, JsValue> {
    from_js::<Assignment>(assignment)?.link(site).map_err(thrown)
}

/// A link's QR code, row by row with 1 for black; nothing if the link is too long for one.
#[wasm_bindgen(js_name = qrCode)]
pub fn qr_code(link: &str) -> Option<Vec<u8>> {
    let code = QrCode::with_error_correction_level(link, EcLevel::L).ok();
    let colors = code.filter(|_| link.len() <= Assignment::SAFE_LINK)?.into_colors();
    Some(colors.into_iter().map(|color| u8::from(color == Color::Dark)).collect())
}

/// Adds the results that are linked in `text` to the `stored` ones. Returns a summary, and the id
/// and new stored text of each set of results that the links belong to.
#[wasm_bindgen(js_name = collectResults)]
pub fn collect_results(text: &str, stored: Vec<String>) -> JsCollected {
    let mut all = Vec::from_iter(stored.iter().filter_map(|text| Results::from_text(text).ok()));
    let collected = Results::collect(text, &mut all);
    let touched = all.iter().filter(|results| collected.ids.contains(&results.id));
    to_js((&collected, Vec::from_iter(touched.map(|results| (&results.id, results.to_text())))))
}

/// The report on stored results.
#[wasm_bindgen(js_name = reportOn)]
pub fn report_on(results: &str) -> Result<JsReport, JsValue> {
    Ok(to_js(Results::from_text(results).map_err(thrown)?.report()))
}

/// The report as CSV, under these [`letrado_lesson::ReportHeadings`].
#[wasm_bindgen(js_name = reportCsv)]
pub fn report_csv(results: &str, headings: &JsHeadings) -> Result<Vec<u8>, JsValue> {
    Ok(Results::from_text(results).map_err(thrown)?.report().to_csv(&from_js(headings)?))
}

/// Opens the stored results of one assignment.
#[wasm_bindgen(js_name = openResults)]
pub fn open_results(text: &str) -> Result<JsResults, JsValue> {
    Results::from_text(text).map(to_js).map_err(thrown)
}
