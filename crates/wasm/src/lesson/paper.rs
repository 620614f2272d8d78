//! Worksheets.

use crate::border::{json, named, parse};
use letrado_lesson::{Label, Worksheet};
use std::collections::BTreeMap;
use strum::VariantArray;
use wasm_bindgen::prelude::wasm_bindgen;

/// Every label that a worksheet may have.
#[wasm_bindgen(js_name = worksheetLabels)]
pub fn worksheet_labels() -> String {
    json(Label::VARIANTS)
}

/// A worksheet's HTML, and the words that it leaves out. `labels` has the text of each label.
#[wasm_bindgen]
pub fn worksheet(
    assignment: &str,
    kind: &str,
    level: &str,
    blocked: &str,
    seed: u32,
    labels: &str,
) -> Result<String, String> {
    let labels: BTreeMap<Label, String> = parse(labels)?;
    let worksheet =
        Worksheet::new(parse(assignment)?, named(kind)?, named(level)?, blocked, seed.into());
    let html = worksheet.to_html(&|label| labels.get(&label).cloned().unwrap_or_default());
    Ok(json((html, worksheet.left_out)))
}
