//! The language folders in `data/`. `docs/languages.md` describes their files.

use crate::embedded::{File, files, files_in};
use letrado_rules::{Language, List};
use serde::{Deserialize, de::value::StrDeserializer};
use std::sync::{LazyLock, OnceLock};

static FOLDERS: LazyLock<Vec<Folder>> = LazyLock::new(|| {
    let described = files().filter(|file| file.name == DESCRIPTION);
    described.filter_map(|file| file.folder.parse().ok()).map(Folder::open).collect()
});

const DESCRIPTION: &str = "language.json";

/// All that ships for one language. Most have only a name and a keyboard.
///
/// ```
/// # use letrado_words::Folder;
/// let spanish = Folder::of("es".parse()?).unwrap();
/// assert_eq!(spanish.name(), "Español");
/// assert!(Folder::all().any(|folder| !folder.has_words()));
/// # Ok::<(), letrado_rules::LanguageError>(())
/// ```
#[derive(Debug)]
pub struct Folder {
    language: Language,
    lists: OnceLock<Vec<(List, &'static str)>>,
    description: OnceLock<Description>,
}

/// What this crate reads of `language.json`. The rest is for the rules.
#[derive(Debug, Deserialize)]
struct Description {
    name: String,
    locale: Option<String>,
    tld: Option<String>,
    #[serde(default)]
    articles: String,
    #[serde(default)]
    grammar: Grammar,
    #[serde(default)]
    headings: Headings,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Grammar {
    function_words: String,
}

/// What people call the columns of a word file. Each text is of words between spaces.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Headings {
    /// This language, in any language.
    pub language: String,
    pub words: String,
    pub clues: String,
    pub categories: String,
    pub examples: String,
    /// Units, lessons and the like, which are numbered.
    pub sections: String,
    /// Numbers, levels, pronunciation, plurals and the like.
    pub others: String,
    /// What may go with any of those, as in `Word in English`.
    pub qualifiers: String,
    /// Those of `words` that are not likely to be a list's first word.
    pub lists: String,
    /// What brings in the last word of a list in a sentence.
    pub and: String,
    /// Whole phrases that head a list.
    pub titles: Vec<String>,
    /// Parts of speech and genders.
    pub classes: String,
    /// Their short forms. One that is also a word has a dot.
    pub abbreviations: String,
}

impl Folder {
    /// Every language that has a folder, in the order of their codes.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        FOLDERS.iter()
    }

    /// The folder of `language`, if it has one.
    pub fn of(language: Language) -> Option<&'static Self> {
        Self::all().find(|folder| folder.language == language)
    }

    fn open(language: Language) -> Self {
        Self { language, lists: OnceLock::new(), description: OnceLock::new() }
    }

    /// Every list, which unpacks them all.
    pub(crate) fn lists(&self) -> &[(List, &'static str)] {
        let list = |file: &'static File| {
            let name = StrDeserializer::<serde_json::Error>::new(file.name.strip_suffix(".txt")?);
            Some((List::deserialize(name).ok()?, file.text()))
        };
        self.lists.get_or_init(|| {
            let mut lists: Vec<_> = files_in(self.language.code()).filter_map(list).collect();
            lists.sort_by_key(|&(list, _)| list);
            lists
        })
    }

    /// One of its lists, one spelling a line.
    pub fn list(&self, list: List) -> Option<&'static str> {
        self.file(&format!("{}.txt", list.name()))
    }

    /// Its language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The language's name for itself.
    pub fn name(&self) -> &str {
        &self.description().name
    }

    /// The locale that its messages are written for, such as `pt-BR`.
    pub fn locale(&self) -> &str {
        self.description().locale.as_deref().unwrap_or(self.language.code())
    }

    /// Whether it has bundled lists to play.
    pub fn has_words(&self) -> bool {
        self.list(List::Answers).is_some()
    }

    /// The sentences of the page and the rooms, as JSON, if it is an interface language.
    pub fn messages(&self) -> Option<&'static str> {
        self.file("messages.json")
    }

    /// The sentences that the terminal adds to those.
    pub fn terminal_messages(&self) -> Option<&'static str> {
        self.file("terminal.json")
    }

    /// The sentences of the commands, which alone may speak of flags.
    pub fn command_messages(&self) -> Option<&'static str> {
        self.file("commands.json")
    }

    pub(crate) fn headings(&self) -> &Headings {
        &self.description().headings
    }

    /// The domain of a country whose old encoding its files are likely to be in.
    pub(crate) fn encoding_hint(&self) -> Option<&str> {
        self.description().tld.as_deref()
    }

    pub(crate) fn articles(&self) -> impl Iterator<Item = &str> {
        self.description().articles.split_whitespace()
    }

    /// Its articles, prepositions and the like.
    pub(crate) fn small_words(&self) -> impl Iterator<Item = &str> {
        self.description().grammar.function_words.split_whitespace().chain(self.articles())
    }

    pub(crate) fn file(&self, name: &str) -> Option<&'static str> {
        files_in(self.language.code()).find(|file| file.name == name).map(File::text)
    }

    fn description(&self) -> &Description {
        self.description.get_or_init(|| {
            let json = self.file(DESCRIPTION).unwrap_or_default();
            serde_json::from_str(json).expect("the folders are tested")
        })
    }
}
