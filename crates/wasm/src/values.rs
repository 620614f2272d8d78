//! Turns Rust values into JavaScript ones and back. They travel as JSON, since every module has
//! `serde_json` already and the browser's own parser is fast.

use letrado_rules::RecordError;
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
    from_json(&serde_json::to_string(&value).expect("views and errors always serialise"))
        .unchecked_into()
}

/// A typed cause, as the value to throw.
pub fn thrown(cause: impl Serialize) -> JsValue {
    to_js(cause)
}

/// The Rust form of a JavaScript value.
pub fn from_js<T: DeserializeOwned>(value: &JsValue) -> Result<T, JsValue> {
    serde_json::from_str(&to_json(value)).map_err(|_| thrown(RecordError::Damaged))
}

/// A mode, a list or a language, by its name.
pub fn named<T: DeserializeOwned>(name: &str) -> Result<T, JsValue> {
    from_js(&name.into())
}

/// The key with this name. `value` is the tile's index for `Tile`, or else the text that was
/// typed.
#[cfg(any(feature = "engine", feature = "lesson"))]
pub fn key(name: &str, value: String) -> letrado_solo::Key {
    use letrado_solo::Key;
    match name {
        "Enter" => Key::Enter,
        "Backspace" => Key::Backspace,
        "ArrowLeft" => Key::Left,
        "ArrowRight" => Key::Right,
        "Tile" => Key::Tile(value.parse().unwrap_or_default()),
        _ => Key::Text(value),
    }
}
