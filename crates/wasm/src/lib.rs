//! Letrado as the page calls it, in two modules: the engine, which the first game waits for, and
//! the coach, which runs in a worker. Values cross the border as JSON, and a failure is thrown as
//! the JSON of its typed cause.

#[cfg(feature = "coach")]
mod coach;
#[cfg(feature = "engine")]
mod keys;
#[cfg(feature = "engine")]
mod player;
#[cfg(feature = "engine")]
mod words;

#[cfg(any(feature = "coach", feature = "engine"))]
mod border {
    use letrado_rules::RecordError;
    use serde::{Serialize, de::DeserializeOwned};

    pub fn json(value: impl Serialize) -> String {
        serde_json::to_string(&value).expect("views and errors always serialise")
    }

    pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
        serde_json::from_str(text).map_err(|_| json(RecordError::Damaged))
    }

    /// A mode, a list or a language, by its name.
    pub fn named<T: DeserializeOwned>(name: &str) -> Result<T, String> {
        parse(&json(name))
    }
}
