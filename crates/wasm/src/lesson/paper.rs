//! Worksheets.

use crate::border::{json, named, parse};
use letrado_lesson::Worksheet;
use std::collections::BTreeMap;
use wasm_bindgen::prelude::wasm_bindgen;

/// A worksheet's HTML, and the words that it leaves out. `messages` is the page's catalogue.
#[wasm_bindgen]
pub fn worksheet(
    assignment: &str,
    kind: &str,
    level: &str,
    blocked: &str,
    seed: u32,
    messages: &str,
) -> Result<String, String> {
    let messages: BTreeMap<String, String> = parse(messages)?;
    let sheet =
        Worksheet::new(parse(assignment)?, named(kind)?, named(level)?, blocked, seed.into());
    let html = sheet.to_html(&|key| messages.get(key).cloned().unwrap_or_default());
    Ok(json((html, sheet.left_out)))
}
