//! Turns Rust values into JavaScript ones and back. They travel as JSON, since every module has
//! `serde_json` already and the browser's own parser is fast.

use crate::border::{json, parse};
use serde::{Serialize, de::DeserializeOwned};
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as T from "../types.js";"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON, js_name = parse)]
    fn from_json(text: &str) -> JsValue;
    #[wasm_bindgen(js_namespace = JSON, js_name = stringify)]
    fn to_json(value: &JsValue) -> String;
}

/// The JavaScript form of `value`, under the TypeScript type that `Js` stands for.
pub fn to_js<Js: JsCast>(value: impl Serialize) -> Js {
    from_json(&json(value)).unchecked_into()
}

/// The Rust form of a JavaScript value.
pub fn from_js<T: DeserializeOwned>(value: &JsValue) -> Result<T, JsValue> {
    parse(&to_json(value)).map_err(|error| from_json(&error))
}

/// A mode, a list or a language, by its name.
pub fn named<T: DeserializeOwned>(name: &str) -> Result<T, JsValue> {
    from_js(&name.into())
}
