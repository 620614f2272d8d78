//! The sentences of one interface language.
//!
//! The terminal reads the page's catalogue, so that both word a refusal alike, and adds its own.

use fixed_decimal::Decimal;
use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules};
use letrado_rules::Language;
use letrado_words::Folder;
use serde::Serialize;
use serde_json::Value;
use std::collections::HashMap;

/// A catalogue: sentences by key, with `{name}` where a value goes.
pub struct Messages {
    sentences: HashMap<String, String>,
    locale: Locale,
}

impl Messages {
    /// The languages that the terminal speaks.
    pub fn languages() -> impl Iterator<Item = Language> {
        Folder::all().filter(|folder| folder.terminal_messages().is_some()).map(Folder::language)
    }

    /// `language` if the terminal speaks it, or else English.
    pub fn spoken(language: Language) -> Language {
        Self::languages().find(|&spoken| spoken == language).unwrap_or(Language::ENGLISH)
    }

    pub fn new(language: Language) -> Self {
        let folder = Folder::of(Self::spoken(language)).expect("English has a folder");
        let parse = |json| -> HashMap<String, String> {
            serde_json::from_str(json).expect("the catalogues are tested")
        };
        let catalogues = [folder.messages(), folder.terminal_messages(), folder.command_messages()];
        let locale: Locale = folder.locale().parse().expect("the folders are tested");
        Self { sentences: catalogues.into_iter().flatten().flat_map(parse).collect(), locale }
    }

    /// A sentence that takes no values.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.sentences.get(key).map_or(key, String::as_str)
    }

    /// The sentence under `GROUP.NAME`.
    pub fn get_in(&self, group: &str, name: &str) -> String {
        self.get(&format!("{group}.{name}")).to_owned()
    }

    /// A sentence filled from the fields of `values`, in the form that the field `n` calls for.
    pub fn fill(&self, key: &str, values: &Value) -> String {
        let form = values["n"].as_u64().and_then(|n| self.form(key, &n.into()));
        filled(form.unwrap_or(self.get(key)), values)
    }

    /// Likewise, with `n` shown to two places.
    pub fn fill_decimal(&self, key: &str, n: f64, mut values: Value) -> String {
        let digits = format!("{n:.2}");
        let form = digits.parse().ok().and_then(|n| self.form(key, &n));
        values["n"] = self.decimal(n, 2).into();
        filled(form.unwrap_or(self.get(key)), &values)
    }

    /// A number to so many places, with the language's decimal mark.
    pub fn decimal(&self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', self.get("dialogue.decimal-mark"))
    }

    /// Words a typed outcome of the rules by the sentence under `GROUP.KIND`.
    pub fn explain(&self, group: &str, outcome: &impl Serialize) -> String {
        let values = serde_json::to_value(outcome).unwrap_or_default();
        self.fill(&format!("{group}.{}", plain(&values["kind"])), &values)
    }

    /// The sentence for exactly `n`, as in `KEY.2`, or else for its CLDR category, as in `KEY.one`.
    fn form(&self, key: &str, n: &Decimal) -> Option<&str> {
        let plurals = PluralRules::try_new_cardinal((&self.locale).into()).ok()?;
        let category = match plurals.category_for(n) {
            PluralCategory::Zero => "zero",
            PluralCategory::One => "one",
            PluralCategory::Two => "two",
            PluralCategory::Few => "few",
            PluralCategory::Many => "many",
            PluralCategory::Other => "other",
        };
        let exact = self.sentences.get(&format!("{key}.{n}"));
        exact.or_else(|| self.sentences.get(&format!("{key}.{category}"))).map(String::as_str)
    }
}

fn filled(sentence: &str, values: &Value) -> String {
    let mut pieces = sentence.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        filled.push_str(&plain(&values[name]));
        filled.push_str(rest);
    }
    filled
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

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn plurals_follow_cldr() {
        let (pt, en) = (Messages::new(Language::PORTUGUESE), Messages::new(Language::ENGLISH));
        let saved = |messages: &Messages, n| messages.fill_decimal("review.expected", n, json!({}));
        assert!(saved(&pt, 0.51).ends_with(" 0,51 palpite."));
        assert!(saved(&pt, 1.999).ends_with(" 2,00 palpites."));
        assert!(saved(&pt, 4.44).ends_with(" 4,44 palpites."));
        assert!(saved(&en, 1.0).ends_with(" 1.00 guesses on average."));

        let lives =
            |messages: &Messages| [0, 1, 2].map(|n| text!(messages, "hangman.lives", n = n));
        assert_eq!(lives(&pt), ["0 vidas", "1 vida", "2 vidas"]);
        assert_eq!(lives(&en), ["0 lives", "1 life", "2 lives"]);
        assert!(text!(en, "refusal.letter-unused", n = 2, letter = 'C').ends_with("a second C."));
    }
}
