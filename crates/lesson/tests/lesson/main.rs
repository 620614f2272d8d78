//! Lists, forms, links, runs, contests, practice, worksheets and classes.

mod classes;
mod contests;
mod entries;
mod exercises;
mod forms;
mod learning;
mod links;
mod lists;
mod paper;
mod practice;
mod runs;
mod sheets;

use letrado_lesson::*;
use letrado_rules::{Language, Shelf, Status};

const PT: Language = Language::PORTUGUESE;
const EN: Language = Language::ENGLISH;
const SITE: &str = "https://example.org/letrado/";

fn assignment(words: &str, change: impl FnOnce(&mut Choices)) -> Assignment {
    let mut choices = Choices::default();
    change(&mut choices);
    let entries = words.split(',').map(|word| Entry::new(word, &format!("dica {}", word.len())));
    Assignment::new("Bichos", PT, entries.collect(), choices).unwrap()
}

/// Everyday words with their meanings.
fn everyday() -> impl Iterator<Item = Entry> {
    let lines = letrado_languages::meanings(PT).lines().filter_map(|line| line.split_once('\t'));
    lines.map(|(word, meaning)| Entry::new(word, meaning))
}

fn list(rows: &[(&str, &str)]) -> OwnList {
    let mut list = OwnList::new("a1", "Bichos", PT);
    list.rows = (1..).zip(rows).map(|(id, (word, clue))| ListRow::new(id, word, clue)).collect();
    list
}

fn worksheet(list: Assignment, kind: WorksheetKind, seed: u64) -> Worksheet {
    Worksheet::new(list, SheetChoices { kind, ..SheetChoices::default() }, "", seed)
}

/// A worksheet's HTML, with each label's name for its text.
fn printed(sheet: &Worksheet) -> String {
    sheet.to_html(Printer {
        label: &|label| format!("{label:?}"),
        outline: &|_| Some("<svg/>".into()),
    })
}

/// Plays a round, missing these words, and gives the order of play.
fn play(run: &mut Run, missed: &[&str]) -> Vec<String> {
    let mut order = Vec::new();
    while let Some(mut game) = run.game() {
        let word = game.secrets()[0].spelling().to_owned();
        for letter in if missed.contains(&&*word) { "kwyzxjq" } else { &word }.chars() {
            _ = game.play(&letter.to_string(), &Shelf::new(PT), 0);
        }
        assert_ne!(game.status(), Status::Playing);
        // As after a reload.
        for _ in 0..2 {
            run.finish(&game);
            *run = Run::from_text(&run.to_text()).unwrap();
        }
        run.advance();
        order.push(word);
    }
    order
}
