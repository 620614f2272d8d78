//! Worksheets.

use super::JsAssignment;
use crate::values::{from_js, named, to_js};
use letrado_lesson::{Label, Worksheet};
use std::collections::BTreeMap;
use strum::VariantArray;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "T.Label[]")]
    pub type JsLabels;
    #[wasm_bindgen(typescript_type = "Partial<Record<T.Label, string>>")]
    pub type JsLabelTexts;
    #[wasm_bindgen(typescript_type = "[html: string, leftOut: string[]]")]
    pub type JsWorksheet;
}

/// Every label that a worksheet may have.
#[wasm_bindgen(js_name = worksheetLabels)]
pub fn worksheet_labels() -> JsLabels {
    to_js(Label::VARIANTS)
}

/// A worksheet's HTML, and the words that it leaves out. `labels` has the text of each label.
#[wasm_bindgen]
pub fn worksheet(
    assignment: &JsAssignment,
    kind: &str,
    level: &str,
    blocked: &str,
    seed: u32,
    labels: &JsLabelTexts,
) -> Result<JsWorksheet, JsValue> {
    let labels: BTreeMap<Label, String> = from_js(labels)?;
    let worksheet =
        Worksheet::new(from_js(assignment)?, named(kind)?, named(level)?, blocked, seed.into());
    let html = worksheet.to_html(&|label| labels.get(&label).cloned().unwrap_or_default());
    Ok(to_js((html, worksheet.left_out)))
}
