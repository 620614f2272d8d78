//! The bundled words. `cargo xtask words` generates the lists, and `docs/words.md` describes them.

use crate::{Folder, Language, embedded};
use rust_embed::Embed;
use std::{
    borrow::Cow,
    collections::HashMap,
    sync::{LazyLock, OnceLock},
};

#[derive(Embed)]
#[folder = "data"]
#[include = "*.txt"]
#[include = "*/meanings.tsv"]
#[include = "*/pictures.tsv"]
struct Files;

#[derive(Embed)]
#[folder = "data"]
#[include = "*/everyday.txt"]
struct EverydayLists;

#[derive(Embed)]
#[folder = "data/notices"]
struct Notices;

/// Whether a language has lists to play.
pub fn has_words(language: Language) -> bool {
    list(language, "answers").is_some()
}

/// Every language that has lists to play, in the order of their codes.
pub fn with_words() -> impl Iterator<Item = Language> {
    Folder::all().map(|folder| folder.language).filter(|&language| has_words(language))
}

/// A language's list or schedule of this name, with one spelling on each line.
pub fn list(language: Language, name: &str) -> Option<&'static str> {
    file(language, &format!("{name}.txt"))
}

/// A language's everyday words. Unlike [`list`], calling this does not link every other list into
/// the program.
pub fn everyday(language: Language) -> Option<&'static str> {
    embedded::text::<EverydayLists>(&format!("{language}/everyday.txt"))
}

/// The guesses of 4 to 7 letters that any adult knows, with one spelling on each line.
pub fn familiar(language: Language) -> &'static str {
    list(language, "familiar").unwrap_or_default()
}

/// The slurs and obscenities that are never a secret and never advised, one on each line.
pub fn blocked(language: Language) -> &'static str {
    list(language, "blocked").unwrap_or_default()
}

/// A line of word, tab and meaning for each of a language's answers and everyday words.
pub fn meanings(language: Language) -> &'static str {
    file(language, "meanings.tsv").unwrap_or_default()
}

/// A line of word, tab and picture's code for each [meaning](meanings) that a picture shows.
pub fn pictures(language: Language) -> &'static str {
    file(language, "pictures.tsv").unwrap_or_default()
}

/// The credits and licences of the word data, as one text.
pub fn notices() -> String {
    let notice = |name: Cow<str>| {
        let text = embedded::text::<Notices>(&name).unwrap_or_default();
        format!("===== {name} =====\n\n{}\n", text.trim_end())
    };
    Vec::from_iter(Notices::iter().map(notice)).join("\n")
}

/// Each text is kept after its first use, because checking megabytes of UTF-8 takes milliseconds.
fn file(language: Language, name: &str) -> Option<&'static str> {
    static TEXTS: LazyLock<HashMap<Cow<str>, OnceLock<Option<&str>>>> =
        LazyLock::new(|| Files::iter().map(|path| (path, OnceLock::new())).collect());
    let path = format!("{language}/{name}");
    *TEXTS.get(&*path)?.get_or_init(|| embedded::text::<Files>(&path))
}
