//! What people call the columns of a word file, from each language's `headings.json`.

use crate::{Language, embedded};
use rust_embed::Embed;
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Embed)]
#[folder = "data"]
#[include = "*/headings.json"]
struct Files;

/// One language's names for columns. Each text holds words with spaces between them.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Headings {
    /// The name of this language, in any language.
    pub language: String,
    /// The names of a column of words.
    pub words: String,
    /// The names of a column of clues.
    pub clues: String,
    /// The names of a column of categories.
    pub categories: String,
    /// The names of a column of example sentences.
    pub examples: String,
    /// The names of numbered sections, such as units and lessons.
    pub sections: String,
    /// The names of other columns, such as numbers, levels, pronunciation and plurals.
    pub others: String,
    /// The words that may go with any other name, as `in` does in `Word in English`.
    pub qualifiers: String,
    /// The names in `words` that are unlikely to be the first entry of a list, and so suggest a
    /// title: `vocabulary`, but not `answer`.
    pub lists: String,
    /// The language's word for "and", which comes before the last item of a series.
    pub and: String,
    /// The numbers from one to ten, in words.
    pub numbers: String,
    /// The words that a spreadsheet in this language shows for true and false.
    pub booleans: String,
    /// The prefixes that come apart from a verb, which textbooks mark with a slash: `an/rufen`.
    pub prefixes: String,
    /// Whole phrases that head a list.
    pub titles: Vec<String>,
    /// Parts of speech and genders.
    pub classes: String,
    /// The abbreviations of `classes`. An abbreviation that is also a word is written with a dot.
    pub abbreviations: String,
}

impl Headings {
    /// The headings of every language that has some.
    pub fn all() -> impl Iterator<Item = &'static (Language, Self)> {
        static ALL: LazyLock<Vec<(Language, Headings)>> =
            LazyLock::new(|| embedded::of_each_language::<Files, _>().collect());
        ALL.iter()
    }
}
