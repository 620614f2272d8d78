//! Worksheets.

use super::{JsAssignment, JsTexts};
use crate::values::{from_js, to_js};
use letrado_lesson::{Label, Printer};
use std::collections::BTreeMap;
use strum::VariantArray;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "T.Label[]")]
    pub type JsLabels;
    #[wasm_bindgen(typescript_type = "T.SheetChoices")]
    pub type JsSheetChoices;
    #[wasm_bindgen(typescript_type = "[html: string, leftOut: string[]]")]
    pub type JsWorksheet;
}

/// Every label that a worksheet may have.
#[wasm_bindgen(js_name = worksheetLabels)]
pub fn worksheet_labels() -> JsLabels {
    to_js(Label::VARIANTS)
}

/// A worksheet's HTML, and the words that it leaves out. `labels` has the text of each label, and
/// `outlines` the SVG of each picture, by its code.
#[wasm_bindgen]
pub fn worksheet(
    assignment: &JsAssignment,
    choices: &JsSheetChoices,
    blocked: &str,
    seed: u32,
    labels: &JsTexts,
    outlines: &JsTexts,
) -> Result<JsWorksheet, JsValue> {
    let labels: BTreeMap<Label, String> = from_js(labels)?;
    let outlines: BTreeMap<String, String> = from_js(outlines)?;
    let worksheet = letrado_lesson::Worksheet::new(
        from_js(assignment)?,
        from_js(choices)?,
        blocked,
        seed.into(),
    );
    let html = worksheet.to_html(Printer {
        label: &|label| labels.get(&label).cloned().unwrap_or_default(),
        outline: &|code| outlines.get(code).cloned(),
    });
    Ok(to_js((html, worksheet.left_out)))
}
