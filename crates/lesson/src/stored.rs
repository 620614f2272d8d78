//! Stored JSON, which always carries a version.

use letrado_rules::RecordError;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The version shared by all of this crate's formats. A format will get a version of its own when
/// it first changes.
const VERSION: u32 = 1;

pub fn write(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("strings and numbers always serialise");
    format!("{{\"version\":{VERSION},{}", &json[1..])
}

pub fn read<T: DeserializeOwned>(text: &str) -> Result<T, RecordError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let text = text.trim_start_matches('\u{feff}');
    match serde_json::from_str(text) {
        Ok(Versioned { version: VERSION }) => {
            serde_json::from_str(text).or(Err(RecordError::Damaged))
        }
        Ok(Versioned { version }) if version > VERSION => Err(RecordError::Newer),
        _ => Err(RecordError::Damaged),
    }
}
