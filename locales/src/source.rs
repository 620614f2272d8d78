//! The Fluent text of each interface language.

use fluent_syntax::{ast::Entry, parser, serializer};
use letrado_rules::Language;

/// Each language's code, and the text of all its files.
const SOURCES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/sources.rs"));

/// The languages that Letrado speaks, in the order of their codes.
pub fn languages() -> impl Iterator<Item = Language> {
    SOURCES.iter().filter_map(|(code, _)| code.parse().ok())
}

/// `language` if Letrado speaks it, or else English.
pub fn spoken(language: Language) -> Language {
    languages().find(|&spoken| spoken == language).unwrap_or(Language::ENGLISH)
}

pub(crate) fn of(language: Language) -> &'static str {
    let language = spoken(language);
    let found = SOURCES.iter().find(|(code, _)| *code == language.code());
    found.expect("the build checks that English is there").1
}

/// The Fluent text of the messages whose ids are `wanted`, without any comment.
pub fn excerpt(language: Language, wanted: impl Fn(&str) -> bool) -> String {
    let mut resource = parser::parse_runtime(of(language)).expect("the build checks the syntax");
    resource
        .body
        .retain(|entry| matches!(entry, Entry::Message(message) if wanted(message.id.name)));
    serializer::serialize(&resource)
}
