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
    /// Units, lessons and the like, which are numbered.
    pub sections: String,
    /// Numbers, levels, pronunciation, plurals and the like.
    pub others: String,
    /// The words that may go with any other name, as `in` does in `Word in English`.
    pub qualifiers: String,
    /// Those of `words` that are not likely to be a list's first word.
    pub lists: String,
    /// The word that brings in the last item of a series.
    pub and: String,
    /// Whole phrases that head a list.
    pub titles: Vec<String>,
    /// Parts of speech and genders.
    pub classes: String,
    /// The short forms of `classes`. One that is also a word has a dot.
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
