//! The parts of the glossary that solo games use, as small files that load without the rest of it.

use letrado_languages::{Thing, theme_names};
use letrado_rules::{Language, Theme};
use std::collections::BTreeSet;

/// Each theme as a line `@id Name`, followed by those of its words that are `everyday` ones. The
/// name is shown as the clue, so a word that it gives away is left out.
pub fn themes(everyday: &[String], language: Language) -> String {
    let mut text = String::new();
    for (id, name) in theme_names(language) {
        let terms = Thing::of_theme(id).into_iter().filter_map(|thing| thing.term(language));
        let words = BTreeSet::from_iter(terms.map(|term| &term.word));
        text += &format!("@{id} {name}\n");
        let is_wanted = |word: &&String| words.contains(word) && !gives_away(name, word);
        text.extend(everyday.iter().filter(is_wanted).flat_map(|word| [word, "\n"]));
    }
    text
}

fn gives_away(name: &str, word: &str) -> bool {
    let is_it = |part: &str| matches!(part.strip_prefix(word), Some("" | "s" | "es"));
    name.to_lowercase().split([' ', ',']).any(is_it)
}

/// A line of word, tab and picture's code for each word that stands for one pictured thing.
pub fn pictures(language: Language) -> String {
    let line = |thing: &Thing| {
        let term = thing.term(language).filter(|_| thing.owns_its_word(language))?;
        Some(format!("{}\t{}\n", term.word, thing.picture?))
    };
    BTreeSet::from_iter(Thing::of_theme(Theme::ANY).into_iter().filter_map(line))
        .into_iter()
        .collect()
}
