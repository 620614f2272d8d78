//! What a language's `language.json` says of it. `docs/words.md` describes the file.

use crate::{Language, embedded};
use rust_embed::Embed;
use serde::Deserialize;
use std::sync::LazyLock;

#[derive(Embed)]
#[folder = "data"]
#[include = "*/language.json"]
struct Files;

static FOLDERS: LazyLock<Vec<Folder>> = LazyLock::new(|| {
    let described = embedded::of_each_language::<Files, Folder>();
    described.map(|(language, folder)| Folder { language, ..folder }).collect()
});

/// The description of a language that has a folder. Most have only a name and a keyboard.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Folder {
    /// The language that the folder is named after.
    #[serde(skip, default = "english")]
    pub language: Language,
    /// The language's name for itself.
    pub name: String,
    locale: Option<String>,
    /// The capitals besides A to Z that are letters of their own, if they are not CLDR's.
    pub letters: Option<String>,
    /// The capitals that stand for two letters, as in `Œ>OE Æ>AE`.
    #[serde(default)]
    pub ligatures: String,
    /// Rows of keys, with spaces between them. It is empty if the language has no layout here.
    #[serde(default)]
    pub keyboard: String,
    /// The articles in lower case, with spaces between them: `le la l'`.
    #[serde(default)]
    pub articles: String,
    /// The top-level domain of a country whose old encoding the language's files are likely to be
    /// in, such as `cz` for Windows-1250.
    pub tld: Option<String>,
    /// The grammar that is used to blank a word and its forms out of a clue.
    pub grammar: Option<Grammar>,
}

/// A language's endings and function words, in capitals and with spaces between them. The ending
/// `IES>Y` says that a word in -ies may come from one in -y.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Grammar {
    /// The endings of plurals.
    pub plurals: String,
    /// The endings of gender and of regular verbs.
    pub inflections: String,
    /// The endings that make another word, as -y makes "sunny" of "sun".
    pub suffixes: String,
    /// Articles, prepositions and the like, with their accents.
    pub function_words: String,
    /// Whether a short word doubles its last consonant before a vowel: run, running.
    pub doubles: bool,
}

fn english() -> Language {
    Language::ENGLISH
}

impl Folder {
    /// Every folder, in the order of the languages' codes.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        FOLDERS.iter()
    }

    /// The folder of `language`, if it has one.
    pub fn of(language: Language) -> Option<&'static Self> {
        Self::all().find(|folder| folder.language == language)
    }

    /// The locale that the language's sentences are written for, such as `pt-BR`.
    pub fn locale(&self) -> &str {
        self.locale.as_deref().unwrap_or(self.language.code())
    }

    /// Splits `la casa` into `la` and `casa`, and `l'eau` into `l'` and `eau`. Returns `None` if
    /// the text does not start with one of the language's articles.
    pub fn split_article<'a>(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let (article, rest) = text.split_at(text.find([' ', '\''])? + 1);
        let (article, rest) = (article.trim_end(), rest.trim_start());
        let is_article = self.articles.split(' ').any(|known| known == article.to_lowercase());
        (is_article && !article.is_empty() && !rest.is_empty()).then_some((article, rest))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_description_is_sound_and_in_a_folder_named_by_a_code() {
        let paths = Folder::all().map(|folder| format!("{}/language.json", folder.language));
        assert_eq!(Vec::from_iter(paths), Vec::from_iter(Files::iter()));
    }
}
