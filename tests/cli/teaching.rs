//! `letrado practice` and `letrado sheet`

use super::{Desk, has};
use serde_json::{Value, json};
use std::fs;

const PRACTICE: &str = "practice --words fruit.txt --lang pt --interface en";

fn desk() -> Desk {
    Desk::new().with("fruit.txt", "Palavra;Dica\nmaçã;apple\n")
}

#[test]
fn practice_shows_the_wrong_letter_and_goes_on_where_it_was_left() {
    let desk = desk();
    let out = desk.ok(PRACTICE, "9 maçã ma21 macã");
    has(&out, "1 new · 0 being learned · 0 known");
    has(&out, "Type the number of one of the words.");
    has(&out, "look at the accents.\n  m a c ã  yours\n  m a ç ã  right\n      ^\n");
    let out = desk.ok(PRACTICE, "MAÇÃ");
    has(&out, "[0/1] Spell it, accents and all.\nClue: apple");
    has(&out, "0 new · 1 being learned · 0 known\nThe next review is tomorrow.");
}

#[test]
fn answers_travel_in_the_export() {
    let (here, there) = (desk(), desk());
    here.ok(PRACTICE, "maçã maçã maçã");
    let file = there.path("all.json");
    here.ok(&format!("stats --export {}", file.display()), "");
    has(&there.run("stats --import all.json", "").err, "Practice answers imported: 3.");
    there.run("stats --import all.json", "");
    let log = |desk: &Desk| fs::read_to_string(desk.path("home/practice.jsonl")).unwrap();
    assert_eq!((log(&there).lines().count(), log(&there).len()), (3, log(&here).len()));
}

#[test]
fn a_sheet_is_json_or_a_page_and_never_replaces_a_list() {
    let desk = Desk::new().with("pets.txt", "Palavra;Dica\ncão;late\nboi;muge\nzum;voa\n");
    let sheet = desk.run("sheet crossword --words pets.txt --seed 1 --json", "");
    let layout: Value = sheet.out.parse().unwrap();
    assert_eq!((&layout["leftOut"], &*sheet.err), (&json!(["zum"]), "no place for: zum\n"));
    assert_eq!(layout["words"][0]["word"], "cão");
    assert_eq!(layout["grid"].as_array().unwrap().len(), 3);

    desk.ok("sheet wordsearch --words pets.txt --interface pt --out pets.html", "");
    has(&fs::read_to_string(desk.path("pets.html")).unwrap(), "Caça-palavras · Gabarito");
    desk.fails("sheet gaps --words pets.txt --out pets.txt", 1, "not Letrado's");
    desk.fails("sheet gaps --theme dragons --json", 2, "is none of: ");
}

#[test]
fn a_theme_is_listed_with_all_that_is_known_of_its_words() {
    let words = |flags: &str| {
        Desk::new().ok(&format!("words list --json {flags}"), "").parse::<Value>().unwrap()["words"]
            .take()
    };
    let all = words("--list everyday --theme any --translate en");
    let owl = json!({ "word": "coruja", "article": "a", "level": 1, "picture": "1F989", "syllables": ["co", "ru", "ja"], "translation": "owl" });
    assert!(all.as_array().unwrap().contains(&owl) && all.as_array().unwrap().len() >= 1200);

    let easy = words("--theme actions --lang en --level 1");
    let is_plain = |word: &Value| {
        word["level"] == 1 && word["syllables"].is_null() && word["translation"].is_null()
    };
    assert!(easy[0].is_object() && easy.as_array().unwrap().iter().all(is_plain));
    has(
        &Desk::new().ok("words list --list glossary --theme fruit --lang fr --translate en", ""),
        "pomme de terre\tpotato\n",
    );
    Desk::new().fails("words list --theme food --translate de", 2, "de");
}

#[test]
fn a_theme_is_learned_from_the_interfaces_language_and_each_word_is_shown_first() {
    let out = Desk::new().ok("practice --theme animals --lang es --interface pt", "");
    has(&out, "Uma palavra nova\n  el perro\n  o cachorro\n");
    has(&out, "Qual é a palavra?\nDica: o cachorro\n");
}

#[test]
fn other_spellings_and_synonyms_hold_in_the_terminal() {
    let desk = Desk::new().with("a.csv", "word;clue\nsofa / couch;sofá\n");
    has(
        &desk.ok("practice --words a.csv --lang en", "sofa sofa couch"),
        "Spelled at the first try: 1 of 1.",
    );

    let desk = Desk::new().with("a.csv", "word;clue\nbegin;começar\nstart;começar\n");
    let out = desk.ok("practice --words a.csv --lang en", "begin start start begin");
    has(&out, "It is not a miss.\n> Right!");
}

#[test]
fn a_second_enter_is_no_answer() {
    let desk = desk();
    has(&desk.run(PRACTICE, "maçã\n\nmaçã\n\nmaçã\n").out, "Spelled at the first try: 1 of 1.");
    has(&desk.run(PRACTICE, "\n\n").out, "The word is: a maçã");
}

#[test]
fn a_sheet_for_early_readers_prints_pictures_and_names_the_words_without_one() {
    let desk = Desk::new().with("a.txt", "ca-va-lo\nsaudade\nbola\n");
    let sheet =
        desk.run("sheet gaps --words a.txt --early-readers --out a.html --interface en", "");
    assert_eq!(sheet.err, "left out for lack of a picture: saudade\n");
    let page = fs::read_to_string(desk.path("a.html")).unwrap();
    for part in ["id=\"picture-26BD\"><svg", "font-family:'Andika'", "OpenMoji", "missing syllable"]
    {
        has(&page, part);
    }
    desk.fails("sheet cards --words a.txt --out a.pdf", 2, "web page");
    desk.fails("sheet bingo --words a.txt --json", 1, "at least 5 words");
    desk.fails("sheet test --words a.txt --lang de --early-readers --json", 1, "has a picture");
}
