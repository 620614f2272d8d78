//! Stored JSON, which always carries the version of its format.

use letrado_rules::RecordError;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub fn write(version: u32, value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("strings and numbers always serialise");
    format!("{{\"version\":{version},{}", &json[1..])
}

/// Reads a format whose versions, up to `newest`, differ only in what they add.
pub fn read<T: DeserializeOwned>(newest: u32, text: &str) -> Result<T, RecordError> {
    match version_of(text)? {
        0 => Err(RecordError::Damaged),
        version if version > newest => Err(RecordError::Newer),
        _ => parse(text),
    }
}

pub fn version_of(text: &str) -> Result<u32, RecordError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    parse(text).map(|Versioned { version }| version)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, RecordError> {
    serde_json::from_str(text.trim_start_matches('\u{feff}')).or(Err(RecordError::Damaged))
}
