//! Links that share a list, and the links that bring pupils' results back.

use crate::border::{json, named, parse};
use letrado_lesson::{Assignment, Results};
use qrcode::{Color, EcLevel, QrCode};
use wasm_bindgen::prelude::wasm_bindgen;

/// The assignment that a stored list makes for an activity.
#[wasm_bindgen(js_name = assignmentOf)]
pub fn assignment_of(list: &str, activity: &str) -> Result<String, String> {
    super::lists::open(list)?.assignment_for(named(activity)?).map(json).map_err(json)
}

/// The assignment in a link.
#[wasm_bindgen(js_name = openLink)]
pub fn open_link(token: &str) -> Result<String, String> {
    Assignment::from_token(token).map(json).map_err(json)
}

/// A name that is the same for every copy of an assignment.
#[wasm_bindgen(js_name = assignmentId)]
pub fn assignment_id(assignment: &str) -> Result<String, String> {
    Ok(parse::<Assignment>(assignment)?.id())
}

/// The link to an assignment.
#[wasm_bindgen(js_name = linkTo)]
pub fn link_to(assignment: &str, site: &str) -> Result<String, String> {
    parse::<Assignment>(assignment)?.link(site).map_err(json)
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
pub fn collect_results(text: &str, stored: Vec<String>) -> String {
    let mut all = Vec::from_iter(stored.iter().filter_map(|text| Results::from_text(text).ok()));
    let collected = Results::collect(text, &mut all);
    let touched = all.iter().filter(|results| collected.ids.contains(&results.id));
    json((&collected, Vec::from_iter(touched.map(|results| (&results.id, results.to_text())))))
}

/// The report on stored results.
#[wasm_bindgen(js_name = reportOn)]
pub fn report_on(results: &str) -> Result<String, String> {
    Ok(json(Results::from_text(results).map_err(json)?.report()))
}

/// The report as CSV, under these [`letrado_lesson::ReportHeadings`].
#[wasm_bindgen(js_name = reportCsv)]
pub fn report_csv(results: &str, headings: &str) -> Result<Vec<u8>, String> {
    Ok(Results::from_text(results).map_err(json)?.report().to_csv(&parse(headings)?))
}
