//! The formats whose libraries are large, in a module that the reader fetches only for such a file.

use crate::values::thrown;
use letrado_words::Document;
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

/// The text of a PDF or an RTF document, in a form that only the reader's module needs to know.
#[wasm_bindgen(js_name = unpack)]
pub fn unpack(bytes: &[u8]) -> Result<Vec<u8>, JsValue> {
    let document = Document::from_pdf_or_rtf(bytes).map_err(thrown)?;
    Ok(serde_json::to_vec(&document).unwrap_or_default())
}
