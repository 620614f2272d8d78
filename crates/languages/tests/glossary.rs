//! The glossary and the homophones keep their promises.

use letrado_languages::*;
use std::collections::{BTreeMap, BTreeSet};

fn things() -> Vec<&'static Thing> {
    Thing::of_theme("any")
}

fn term(word: &str, language: &str) -> &'static Term {
    let language = language.parse().unwrap();
    let mut terms = Thing::called(word, language).iter().filter_map(|thing| thing.term(language));
    terms.find(|term| term.word == word).unwrap()
}

#[test]
fn every_language_with_words_has_every_thing_and_every_theme() {
    assert_eq!(BTreeSet::from_iter(with_a_glossary()), BTreeSet::from_iter(with_words()));
    let ids = |language| Vec::from_iter(theme_names(language).into_iter().map(|(id, _)| id));
    let themes = ids(Language::ENGLISH);
    assert!(with_words().all(|language| ids(language) == themes));
    assert!(themes.iter().all(|id| Thing::of_theme(id).len() >= 25));
    for thing in things() {
        assert!((1..=3).contains(&thing.level), "{thing:?}");
        assert!(thing.themes.iter().all(|id| themes.contains(id)), "{thing:?}");
        let is_sound = |word: &str| {
            word.starts_with(char::is_alphabetic)
                && word.chars().all(|c| c.is_alphabetic() || " -'".contains(c))
        };
        let mut words =
            thing.terms().flat_map(|(_, term)| [&term.others[..], &[&term.word]].concat());
        assert!(words.all(is_sound), "{thing:?}");
    }
}

#[test]
fn each_language_has_enough_everyday_words_with_pictures_and_meanings() {
    for language in with_words() {
        let listed = BTreeSet::from_iter(everyday(language).unwrap().lines());
        let defined = BTreeSet::from_iter(
            meanings(language).lines().map(|line| line.split('\t').next().unwrap()),
        );
        let word = |thing: &Thing| thing.term(language).unwrap().word.clone();
        let mut kept = things();
        assert_eq!(kept.iter().find(|thing| !defined.contains(&*word(thing))), None);
        kept.retain(|thing| listed.contains(&*word(thing)));
        assert!(kept.len() >= 1200, "{language}");
        assert!(kept.iter().filter(|thing| thing.picture.is_some()).count() >= 600, "{language}");
    }
}

#[test]
fn a_word_of_two_things_is_marked_as_ambiguous() {
    for (thing, language) in
        things().into_iter().flat_map(|thing| with_words().map(move |one| (thing, one)))
    {
        let term = thing.term(language).unwrap();
        assert!(term.is_ambiguous || thing.owns_its_word(language), "{term:?}");
    }
}

#[test]
fn a_noun_has_its_article_in_every_language() {
    let has_article = |(_, term): (Language, &Term)| term.article.is_some();
    let is_noun = |thing: &&Thing| thing.term(Language::ENGLISH).unwrap().article == Some("the");
    let nouns = Vec::from_iter(things().into_iter().filter(is_noun));
    assert!(nouns.len() >= 1200);
    assert_eq!(nouns.iter().find(|thing| !thing.terms().all(has_article)), None);
    assert_eq!(
        (term("abeille", "fr").article, term("agua", "es").article),
        (Some("l'"), Some("el"))
    );
}

#[test]
fn syllables_are_divided_as_a_school_does() {
    for (language, divided) in [
        ("pt", "car ro"),
        ("pt", "pás sa ro"),
        ("pt", "ba lei a"),
        ("pt", "co e lho"),
        ("pt", "guar da- chu va"),
        ("es", "pe rro"),
        ("es", "a vión"),
        ("es", "rí o"),
    ] {
        assert_eq!(term(&divided.replace(' ', ""), language).syllables().join(" "), divided);
    }
    for (language, term) in things().into_iter().flat_map(Thing::terms) {
        let wanted = if ["pt", "es"].contains(&language.code()) { &*term.word } else { "" };
        assert_eq!(term.syllables().concat(), wanted);
    }
}

#[test]
fn a_word_is_in_one_group_of_homophones() {
    for language in with_words() {
        let text = std::fs::read_to_string(format!("data/{language}/homophones.tsv")).unwrap();
        let mut groups = BTreeMap::new();
        for (line, word) in
            text.lines().flat_map(|line| line.split('\t').map(move |word| (line, word)))
        {
            assert!(line.contains('\t') && word == word.to_lowercase(), "{line}");
            assert_eq!(groups.insert(word, line), None, "{line}");
        }
    }
    assert_eq!(homophones("cela", Language::PORTUGUESE), ["sela"]);
}
