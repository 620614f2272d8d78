//! The page's messages, in two files for each language: the first game's, and all the others.
//!
//! The files are Fluent, but end in `.txt` so that any web host compresses them.

use letrado_rules::Language;
use serde::Deserialize;
use std::collections::BTreeSet;

/// The file in which the page's build lists the ids that its scripts use.
pub const IDS: &str = "bundle/messages.json";

#[derive(Deserialize)]
struct Ids {
    /// The ids used by the script that the first game loads.
    first: BTreeSet<String>,
    /// The ids that only the other scripts use.
    later: BTreeSet<String>,
}

/// The path of the messages that the first game waits for.
pub fn first_path(language: Language) -> String {
    format!("messages/{}.txt", letrado_locales::spoken(language))
}

/// The path and text of every language's two files. `ids` is the content of [`IDS`].
pub fn files(ids: &[u8]) -> Vec<(String, String)> {
    let Ids { first, later } = serde_json::from_slice(ids).expect("the page's build wrote it");
    let both = |language| {
        let excerpt =
            |ids: &BTreeSet<String>| letrado_locales::excerpt(language, |id| ids.contains(id));
        [
            (first_path(language), excerpt(&first)),
            (format!("messages/{language}-pages.txt"), excerpt(&later)),
        ]
    };
    letrado_locales::languages().flat_map(both).collect()
}
