//! Languages, themes, grid sizes and alphabets, from the command line.

use crate::{Desk, has, ok};
use letrado_languages::Folder;
use serde_json::Value;

fn bundled() -> impl Iterator<Item = String> {
    Folder::all()
        .filter(|folder| letrado_languages::has_words(folder.language))
        .map(|folder| folder.language.to_string())
}

fn json(call: &str) -> Value {
    ok(call, "").parse().unwrap()
}

#[test]
fn every_language_and_size_has_a_proved_opener_that_is_fit_to_advise() {
    let table = std::fs::read_to_string("crates/solver/data/openings.tsv").unwrap();
    for (lang, size) in bundled().flat_map(|lang| (4..=7).map(move |size| (lang.clone(), size))) {
        // With no time to search, only the table has the proof.
        let report = json(&format!("hint --lang {lang} --length {size} --seconds 0 --json"));
        assert_eq!(report["grade"], "proved", "{lang} {size}: run `cargo xtask openings {lang}`");
        let opener = report["guess"].as_str().unwrap();
        assert!(table.contains(&format!("\tnormal\t{opener}\t")), "{lang} {size}");
        let blocked =
            std::fs::read_to_string(format!("xtask/verdicts/{lang}/blocked.txt")).unwrap();
        assert!(blocked.lines().all(|word| word != opener), "{opener}");
    }
}

#[test]
fn a_grid_of_each_size_takes_words_and_refuses_the_rest() {
    for (size, word) in [(4, "pães"), (6, "cantou"), (7, "falamos")] {
        let junk = "z".repeat(size);
        let out = ok(&format!("termo --length {size} --seed 1"), &format!("{junk}\n{word}\n"));
        assert_eq!(out.matches("não está na lista").count(), 1, "{out}");
        has(&out, &word.to_uppercase());
    }
    has(&ok("termo --word banana", "zzzzzz\n"), "não está na lista");
    has(&ok("hint banana:-G---G --json", ""), "\"remaining\"");
}

#[test]
fn own_words_of_five_letters_meet_their_dictionary_and_are_played_in_english() {
    let desk = Desk::new().with("six.txt", "banana\n").with("five.txt", "perro\n");
    has(&desk.ok("termo --words six.txt", "zzzzzz\n"), "ZZZZZZ ------");
    has(&desk.ok("termo --words five.txt --lang es", "gatos\n"), "Attempt 2 of 6");
    has(&desk.ok("termo --words five.txt --lang es", "zzzzz\n"), "not in the list");
    has(&desk.ok("termo --words five.txt --lang es --any-word", "zzzzz\n"), "Attempt 2 of 6");
    has(&desk.ok("termo --words five.txt --lang es --interface pt", "gatos\n"), "Tentativa 2 de 6");
    has(&desk.ok("termo --words five.txt --lang pt", "zzzzz\n"), "não está na lista");
    has(&desk.ok("termo --words five.txt --lang de", "zzzzz\n"), "Attempt 2 of 6");
}

#[test]
fn a_theme_is_listed_dealt_and_named_as_the_clue() {
    let animals = ok("words list --theme animals", "");
    let themes = json("words themes --lang pt --json");
    assert_eq!(
        themes["themes"][0],
        serde_json::json!({ "id": "animals", "name": "Animais", "words": animals.lines().count() })
    );
    let short = ok("words list --theme animals --length 4", "");
    assert!(short.contains("gato\n") && short.lines().all(|word| word.chars().count() == 4));

    let alphabet: String = ('a'..='z').flat_map(|letter| [letter, '\n']).collect();
    for style in ["gallows", "lives --length 5"] {
        let out =
            ok(&format!("hangman --lang pt --theme animals --lives 1 --style {style}"), &alphabet);
        has(&out, "Dica: Animais\n");
        assert!(animals.lines().any(|word| out.contains(&word.to_uppercase())), "{out}");
    }
    has(&ok("termo --theme animals", ""), "Dica: Animais\n");
    let wrong = Desk::new().run("hangman --theme cars", "");
    assert_eq!(wrong.status, 2);
    has(&wrong.err, "animals, fruit");
}

#[test]
fn words_check_names_the_limit_of_a_script() {
    for (words, limit) in [
        ("학교\n사과\n", "In this script each syllable"),
        ("किताब\nपानी\n", "In this script each vowel sign"),
    ] {
        has(
            &Desk::new().with("w.txt", words).ok("words check w.txt", ""),
            &format!("Limit:    {limit}"),
        );
    }
    let out = Desk::new()
        .with("w.txt", "goril·la\nمی\u{200c}روم\u{200c}\nكَتَبَ\n")
        .ok("words check w.txt", "");
    has(&out, "Hangman:  3 of the 3 words");
    assert!(!out.contains("Limit:"));
}
