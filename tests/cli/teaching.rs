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
