//! Deciding which thing of the glossary an entry means. A wrong picture is worse than none, so a
//! word with several meanings gets one only if its clue or its list points to that meaning.

use crate::{Entry, word::split_article};
use letrado_languages::{Thing, theme_names, with_a_glossary};
use letrado_rules::Language;
use std::{cmp::Reverse, collections::BTreeMap};

/// The themes whose words turn up in a clue about anything.
const GENERAL_THEMES: [&str; 5] = ["actions", "colors", "numbers", "opposites", "time"];
/// Shorter words of a clue are mostly articles and prepositions, which look like other languages'
/// nouns.
const SHORTEST_TELLING: usize = 3;
/// What a translation in the clue counts for, beside one for each word of the same theme.
const TRANSLATION: usize = 10;

/// What a list is about: how many of its words are in each theme.
#[derive(Default)]
pub struct Subjects(BTreeMap<&'static str, usize>);

impl Subjects {
    pub fn of<'a>(words: impl Iterator<Item = &'a str>, lang: Language) -> Self {
        let mut counts = BTreeMap::new();
        for word in words {
            if let [thing] = Thing::called(split_article(word.trim(), lang).1, lang) {
                thing.themes.iter().for_each(|&theme| *counts.entry(theme).or_default() += 1);
            }
        }
        Self(counts)
    }

    fn weight_of(&self, thing: &Thing) -> usize {
        thing.themes.iter().filter_map(|theme| self.0.get(theme)).sum()
    }
}

/// The thing that `entry` means, if the glossary has it and that is clear.
pub fn of(entry: &Entry, lang: Language, subjects: &Subjects) -> Option<&'static Thing> {
    let (article, bare) = split_article(&entry.word, lang);
    let is_verb = |article: &str| article.eq_ignore_ascii_case("to");
    let suits_the_article = |thing: &&Thing| {
        let own = thing.term(lang).and_then(|term| term.article).unwrap_or_default();
        article.is_none_or(|article| is_verb(article) == is_verb(own))
    };
    let things =
        Vec::from_iter(Thing::called(bare, lang).iter().copied().filter(suits_the_article));
    let is_pictured =
        |thing: &&Thing| entry.picture.is_some() && thing.picture == entry.picture.as_deref();
    let is_main_word =
        |thing: &Thing| thing.term(lang).is_some_and(|term| super::is_alike(&term.word, bare));
    let is_plain = |thing: &Thing| {
        is_main_word(thing) && thing.term(lang).is_some_and(|term| !term.is_ambiguous)
    };
    if let Some(thing) = things.iter().copied().find(is_pictured) {
        return Some(thing);
    }
    if let Some(&thing) = things.iter().find(|thing| is_plain(thing)) {
        return Some(thing);
    }
    if entry.clue.is_empty() {
        let rank = |thing: &&Thing| {
            (!is_main_word(thing), Reverse(subjects.weight_of(thing)), thing.level)
        };
        return things.into_iter().min_by_key(rank);
    }
    best_supported(things, &entry.clue, bare)
}

/// The one of `things` that the clue says most for, unless it says as much for another.
fn best_supported(things: Vec<&'static Thing>, clue: &str, word: &str) -> Option<&'static Thing> {
    let mut ranked = Vec::from_iter(things.into_iter().map(|one| (support(one, clue, word), one)));
    ranked.sort_by_key(|&(support, _)| Reverse(support));
    let next = ranked.get(1).map_or(0, |&(support, _)| support);
    ranked.first().filter(|&&(support, _)| support > next).map(|&(_, thing)| thing)
}

/// How much a clue says for `thing`: by translating it, or by naming its theme or a thing of that.
fn support(thing: &'static Thing, clue: &str, word: &str) -> usize {
    let themes = Vec::from_iter(thing.themes.iter().filter(|id| !GENERAL_THEMES.contains(id)));
    let names = with_a_glossary().flat_map(theme_names).filter(|(id, _)| themes.contains(&id));
    let names = names.map(|(_, name)| name.to_lowercase()).collect::<Vec<_>>().join(" ");
    let names_the_theme = |text: &str| {
        let is_it = |name: &str| matches!(name.strip_prefix(text), Some("" | "s" | "es"));
        text.chars().count() > SHORTEST_TELLING && words_of(&names).any(is_it)
    };
    let weight = |text: &str| match Vec::from_iter(things_called(text)) {
        named if named.contains(&thing) => TRANSLATION,
        named => {
            let is_related = |other: &&Thing| other.themes.iter().any(|id| themes.contains(&id));
            usize::from(named.iter().any(is_related) || names_the_theme(text))
        }
    };
    let clue = clue.to_lowercase();
    telling_parts(&clue).filter(|part| !super::is_alike(part, word)).map(weight).sum()
}

/// The words of a clue, and the whole of it without its article, since that may be a phrase.
pub(super) fn telling_parts(clue: &str) -> impl Iterator<Item = &str> {
    let wholes = with_a_glossary().map(|lang| split_article(clue, lang).1);
    let words = words_of(clue).filter(|word| word.chars().count() >= SHORTEST_TELLING);
    wholes.min_by_key(|whole| whole.len()).into_iter().chain(words)
}

/// The things that have this word in any language.
pub(super) fn things_called(word: &str) -> impl Iterator<Item = &'static Thing> {
    with_a_glossary().flat_map(move |lang| Thing::called(word, lang)).copied()
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic() && c != '-')
}
