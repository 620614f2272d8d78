//! `letrado words list --theme`: a theme's words, with all that the glossary has of them.

use super::{console::say, lists::print_json};
use anyhow::Result;
use letrado_languages::Thing;
use letrado_rules::{Language, Word, is_separator};
use serde::Serialize;

/// What is asked of a theme's words.
pub struct Query<'a> {
    pub theme: &'a str,
    pub lang: Language,
    /// The highest level that is wanted.
    pub level: Option<u8>,
    /// The language to translate into.
    pub translate: Option<Language>,
}

#[derive(Serialize)]
pub struct ThemeWord {
    pub word: &'static str,
    article: Option<&'static str>,
    level: u8,
    picture: Option<&'static str>,
    syllables: Option<Vec<&'static str>>,
    translation: Option<&'static str>,
}

impl Query<'_> {
    /// The theme's words in alphabetical order. A word with two meanings comes twice.
    pub fn words(&self) -> Vec<ThemeWord> {
        let things = Thing::of_theme(self.theme).into_iter();
        let things = things.filter(|thing| self.level.is_none_or(|level| thing.level <= level));
        let mut words = Vec::from_iter(things.filter_map(|thing| self.word_of(thing)));
        words.sort_by_cached_key(|one| {
            Word::new(one.word, self.lang).map(|word| word.key().to_vec()).ok()
        });
        words
    }

    fn word_of(&self, thing: &'static Thing) -> Option<ThemeWord> {
        let term = thing.term(self.lang)?;
        let syllables = term.syllables().into_iter().map(|one| one.trim_end_matches(is_separator));
        Some(ThemeWord {
            word: &term.word,
            article: term.article,
            level: thing.level,
            picture: thing.picture,
            syllables: Some(Vec::from_iter(syllables)).filter(|all| !all.is_empty()),
            translation: self.translate.and_then(|lang| thing.term(lang)).map(|term| &*term.word),
        })
    }
}

/// Prints the words as JSON, or else each on a line, with a tab before any translation.
pub fn print(words: &[ThemeWord], as_json: bool) -> Result<()> {
    if as_json {
        return print_json(&serde_json::json!({ "words": words }));
    }
    let line =
        |one: &ThemeWord| Vec::from_iter([one.word].into_iter().chain(one.translation)).join("\t");
    let mut lines = Vec::from_iter(words.iter().map(line));
    lines.dedup();
    Ok(lines.into_iter().try_for_each(say)?)
}
