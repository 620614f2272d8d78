//! The sentences of one interface language.
//!
//! The terminal reads the page's catalogue, so that both word a refusal alike, and adds its own.

use letrado_rules::Language;
use serde::Serialize;
use serde_json::Value;
use std::collections::HashMap;

/// A catalogue: sentences by key, with `{name}` where a value goes.
pub struct Messages(HashMap<String, String>);

impl Messages {
    /// Portuguese for Portuguese, and English for everything else.
    pub fn new(language: Language) -> Self {
        let (page, terminal) = match language {
            Language::PORTUGUESE => ("messages/pt.json", include_str!("messages/pt.json")),
            _ => ("messages/en.json", include_str!("messages/en.json")),
        };
        let parse = |json: &[u8]| -> HashMap<String, String> {
            serde_json::from_slice(json).expect("the catalogues are tested")
        };
        let mut sentences = parse(&letrado_web::file(page).unwrap_or_default());
        sentences.extend(parse(terminal.as_bytes()));
        Self(sentences)
    }

    /// A sentence that takes no values.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.0.get(key).map_or(key, String::as_str)
    }

    /// The sentence under `GROUP.NAME`.
    pub fn get_in(&self, group: &str, name: &str) -> String {
        self.get(&format!("{group}.{name}")).to_owned()
    }

    /// A language's name, or else its code.
    pub fn language(&self, language: Language) -> String {
        self.0.get(&format!("language.{language}")).cloned().unwrap_or_else(|| language.to_string())
    }

    /// A number to two places, with the language's decimal mark.
    pub fn decimal(&self, number: f64) -> String {
        format!("{number:.2}").replace('.', self.get("dialogue.decimal-mark"))
    }

    /// A sentence filled from the fields of `values`. When the field `n` is 1 or 2, a sentence
    /// under `KEY.one` or `KEY.two` is preferred.
    pub fn fill(&self, key: &str, values: &Value) -> String {
        let special = match values["n"].as_u64() {
            Some(1) => self.0.get(&format!("{key}.one")),
            Some(2) => self.0.get(&format!("{key}.two")),
            _ => None,
        };
        let mut pieces = special.map_or(self.get(key), String::as_str).split('{');
        let mut sentence = pieces.next().unwrap_or_default().to_owned();
        for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            sentence.push_str(&plain(&values[name]));
            sentence.push_str(rest);
        }
        sentence
    }

    /// Words a typed outcome of the rules by the sentence under `GROUP.KIND`.
    pub fn explain(&self, group: &str, outcome: &impl Serialize) -> String {
        let values = serde_json::to_value(outcome).unwrap_or_default();
        self.fill(&format!("{group}.{}", plain(&values["kind"])), &values)
    }
}

fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(plain).collect::<Vec<_>>().join(", "),
        _ => value.to_string(),
    }
}

/// `text!(messages, "key", name = value, …)`
macro_rules! text {
    ($messages:expr, $key:expr $(, $name:ident = $value:expr)+ $(,)?) => {
        $messages.fill($key, &serde_json::json!({ $(stringify!($name): $value),+ }))
    };
}
pub(crate) use text;
