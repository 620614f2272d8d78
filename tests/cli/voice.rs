//! A command speaks one language: the locale's, or that of `--interface`.

use crate::{Desk, has};
use letrado_rules::Language;
use std::collections::BTreeSet;

/// Calls whose results, notes and errors are all sentences.
const CALLS: [&str; 21] = [
    "hint crane:--Y-G",
    "hint carta",
    "hint --hangman _at --words w.csv",
    "review cat hat cat --answers w.csv",
    "review",
    "solve --answers w.csv",
    "solve --answers w.csv --top 2",
    "solve --hangman --words w.csv",
    "arena --answers w.csv -- no-such-bot",
    "score carta cas4",
    "stats",
    "stats --export w.csv",
    "stats --import none.json",
    "words check w.csv",
    "words check a.png",
    "words check w.csv --encoding foo",
    "words link w.csv --site https://example.org --game termo",
    "words list --lang de",
    "practice --words w.csv --lang en --seed 1",
    "sheet crossword --words w.csv --seed 1 --out w.csv",
    "site x.html",
];

fn desk() -> Desk {
    let list = "word,clue\ncat,x\nhat,y\nyo-yo,z\nmp@,w\n";
    Desk::new().with("w.csv", list).with("a.png", b"\x89PNG\r\n")
}

fn said(desk: &Desk, call: &str, locale: &str) -> String {
    let output = desk.command(call).env("LANG", locale).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn words(text: &str) -> BTreeSet<String> {
    text.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase).collect()
}

/// Every word in the messages of a language, without their ids, values and plural forms.
fn vocabulary(lang: Language) -> BTreeSet<String> {
    let source = letrado_locales::excerpt(lang, |_| true);
    let texts = source.lines().map(|line| match line.trim_start().chars().next() {
        Some('[' | '*') => line.split_once(']').unwrap().1,
        _ if line.starts_with(' ') => line,
        _ => line.split_once('=').unwrap_or_default().1,
    });
    texts.flat_map(|text| words(&text.split(['{', '}']).step_by(2).collect::<String>())).collect()
}

#[test]
fn every_command_speaks_the_locales_language_and_no_english_beside_it() {
    let desk = desk();
    let english = &vocabulary(Language::ENGLISH) - &words("word clue such top hangman");
    for (locale, code) in [("pt_BR.UTF-8", "pt"), ("es_MX.UTF-8", "es"), ("fr_CA.UTF-8", "fr")] {
        let only_english = &english - &vocabulary(code.parse().unwrap());
        for call in CALLS {
            let text = said(&desk, call, locale);
            assert_eq!(said(&desk, &format!("--interface {code} {call}"), "C"), text);
            assert_ne!(said(&desk, call, "C"), text);
            // The words that a hint lists, and those that practice shows, are indented.
            let lists_words = call.starts_with("hint") || call.starts_with("practice");
            let sentences = text.lines().filter(|line| !lists_words || !line.starts_with(' '));
            let strays =
                &(&words(&sentences.collect::<Vec<_>>().join("\n")) & &only_english) - &words(call);
            assert!(strays.is_empty(), "{strays:?} in:\n{text}");
        }
    }
}

#[test]
fn the_two_first_games_keep_their_languages_in_any_locale() {
    for locale in ["C", "pt_BR.UTF-8", "fr_FR.UTF-8"] {
        has(&said(&desk(), "hangman", locale), "Welcome to Hangman!");
        has(&said(&desk(), "termo", locale), "Descubra a palavra");
    }
}
