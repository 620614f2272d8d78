//! The few sentences that the server itself takes from the page's catalogues.

use letrado_rules::Language;
use letrado_words::Folder;
use serde::Serialize;
use std::{collections::HashMap, sync::LazyLock};

pub(crate) struct Sentences(HashMap<String, String>);

impl Sentences {
    /// English, unless the page speaks `language`.
    pub fn of(language: Option<Language>) -> Self {
        let catalogue = |language| Folder::of(language)?.messages();
        let json = language.and_then(catalogue).or_else(|| catalogue(Language::ENGLISH));
        Self(serde_json::from_str(json.unwrap_or_default()).expect("the catalogues are tested"))
    }

    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Sentences> = LazyLock::new(|| Sentences::of(None));
        &ENGLISH
    }

    /// Words a typed outcome of the rules by the sentence under `GROUP.KIND`, with English plurals.
    pub fn explain(&self, group: &str, outcome: &impl Serialize) -> String {
        let values = serde_json::to_value(outcome).unwrap_or_default();
        let key = format!("{group}.{}", values["kind"].as_str().unwrap_or_default());
        let one = if values["n"] == 1 { "one" } else { "" };
        let forms = [format!("{key}.{}", values["n"]), format!("{key}.{one}"), key];
        let mut sentence =
            forms.iter().find_map(|form| self.0.get(form)).cloned().unwrap_or_default();
        for (name, value) in values.as_object().into_iter().flatten() {
            let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            sentence = sentence.replace(&format!("{{{name}}}"), &text);
        }
        sentence
    }

    pub fn get(&self, key: &str) -> String {
        self.0.get(key).cloned().unwrap_or_default()
    }
}
