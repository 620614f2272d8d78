//! Letrado as the page calls it, in four WebAssembly modules. The first game waits only for the
//! engine. The lesson loads with the first list, and the coach and the reader each run in a worker.
//!
//! The engine, the coach and the reader take and return JavaScript values, whose TypeScript types
//! are generated from the Rust ones, and they throw a refusal as its typed cause. The lesson takes
//! and returns the JSON of such values.

#[cfg(feature = "coach")]
mod coach;
#[cfg(feature = "engine")]
mod keys;
#[cfg(feature = "lesson")]
mod lesson;
#[cfg(feature = "engine")]
mod player;
#[cfg(feature = "reader")]
mod reader;
#[cfg(any(feature = "coach", feature = "engine", feature = "reader"))]
mod values;
#[cfg(feature = "engine")]
mod words;

/// This allocator is a smaller download than the standard one.
#[cfg(all(feature = "engine", target_family = "wasm"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(any(feature = "coach", feature = "engine", feature = "lesson", feature = "reader"))]
mod border {
    use letrado_rules::RecordError;
    use serde::{Serialize, de::DeserializeOwned};

    pub fn json(value: impl Serialize) -> String {
        serde_json::to_string(&value).expect("views and errors always serialise")
    }

    pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
        serde_json::from_str(text).map_err(|_| json(RecordError::Damaged))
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

    /// A mode, a list or a language, by its name.
    #[cfg(feature = "lesson")]
    pub fn named<T: DeserializeOwned>(name: &str) -> Result<T, String> {
        parse(&json(name))
    }
}
