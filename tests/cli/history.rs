//! The history's promises.

use crate::{Desk, has, ok};
use serde_json::Value;
use std::{fs, thread};

const HISTORY: &str = "home/history.jsonl";

impl Desk {
    pub fn played(&self) -> u64 {
        let stats: Value = self.run("stats --json", "").out.parse().unwrap();
        stats["played"].as_u64().unwrap()
    }

    /// Wins some games, and gives what was said on standard error.
    fn win(&self, games: usize) -> String {
        let outcome = self.run("termo --lang en --words w.txt", "lemon\ny\n".repeat(games));
        assert_eq!((outcome.status, outcome.out.matches("Well done").count()), (0, games));
        outcome.err
    }

    fn history(&self) -> String {
        fs::read_to_string(self.path(HISTORY)).unwrap()
    }
}

fn desk() -> Desk {
    let desk = Desk::new().with("w.txt", "lemon\n");
    fs::create_dir(desk.path("home")).unwrap();
    desk
}

#[test]
fn games_count_unless_their_word_was_given() {
    let desk = desk();
    desk.ok("termo --word limão", "limao");
    desk.ok("hangman --word a", "a");
    has(&desk.ok("stats", ""), "No finished game yet.");
    desk.win(2);
    let stats = desk.ok("stats", "");
    has(&stats, "Termo · Free · English · own words\n2 played · 2 wins · 2 current streak");
    has(&stats, &format!(" 1 │{} 2\n 2 │ 0", "█".repeat(36)));
}

#[test]
fn copies_running_at_once_all_keep_their_games() {
    let desk = &desk();
    thread::scope(|scope| {
        for word in ["apple", "lemon", "mango", "peach"] {
            fs::write(desk.path(word), word).unwrap();
            let call = format!("termo --lang en --words {word}");
            scope.spawn(move || desk.ok(&call, &format!("{word} y ").repeat(15)));
        }
    });
    assert_eq!((desk.played(), desk.history().lines().count()), (60, 60));
}

#[test]
fn a_cut_off_or_damaged_record_is_reported_and_kept_and_spoils_no_other() {
    let desk = desk();
    desk.win(2);
    let whole = desk.history();
    let spoilt = format!("\0\0junk\n{}", &whole[..whole.len() - 20]);
    let desk = desk.with(HISTORY, &spoilt);
    desk.win(1);
    assert_eq!(desk.played(), 2);
    has(&desk.run("stats", "").err, "2 damaged records, the first on line 1");
    assert!(desk.history().starts_with(&spoilt));
}

#[test]
fn a_newer_history_is_left_untouched() {
    let newer = "{\"version\":99,\"shape\":\"unknown\"}\n";
    let desk = desk().with(HISTORY, newer);
    assert_eq!(desk.win(2).matches("newer version").count(), 1);
    assert_eq!((desk.played(), &*desk.history()), (2, newer));
}

#[test]
#[cfg(target_os = "linux")]
fn on_a_full_disk_games_go_on_and_it_is_said_once() {
    let desk = desk();
    std::os::unix::fs::symlink("/dev/full", desk.path(HISTORY)).unwrap();
    let said = desk.win(3);
    has(&said, "the disk is full");
    assert_eq!((said.lines().count(), desk.played()), (1, 0));
}

#[test]
fn an_export_of_the_page_imports_once_and_its_streak_goes_on() {
    let record = |puzzle: u32| {
        let setup = format!(r#"{{"mode":"termo","lang":"pt","list":"answers","puzzle":{puzzle}}}"#);
        let rest = format!(r#""secrets":["limão"],"moves":["carta","limão"],"time":{puzzle}"#);
        format!(r#"{{"version":1,"setup":{setup},{rest}}}"#)
    };
    let export = format!("{{\"version\":1,\"games\":[\n{},\n{}\n]}}\n", record(1), record(2));
    let later = format!(r#"{{"version":1,"games":[{},{{}}]}}"#, record(3));
    let desk = desk().with("page.json", &export).with("later.json", later);
    has(&desk.run("stats --import page.json", "").err, "imported: 2. Already here: 0");
    has(&desk.run("stats --import page.json", "").err, "imported: 0. Already here: 2");
    desk.ok("stats --export home/history.json", "");
    assert_eq!(fs::read_to_string(desk.path("home/history.json")).unwrap(), export);
    let said = desk.run("stats --import later.json", "").err;
    has(&said, "Could not be read: 1");
    has(&said, "Termo · Daily · Português: played 2 → 3, wins 2 → 3");
    has(&desk.ok("stats", ""), "3 best streak");

    let desk = desk.with("newer.json", r#"{"version":2}"#);
    desk.fails("stats --import newer.json", 1, "newer Letrado");
    desk.fails("stats --import w.txt", 1, "not a Letrado history");
    for own in [HISTORY, "home/../home/settings.json", "home/history~1.jsonl"] {
        desk.fails(&format!("stats --export {own}"), 1, "its own data");
    }
    assert_eq!(desk.played(), 3);
}

#[test]
fn completions_and_man_pages_cover_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        has(&ok(&format!("completions {shell}"), ""), "export");
    }
    has(&ok("man", ""), ".TH letrado 1");
    let desk = Desk::new();
    desk.ok("man pages", "");
    has(&fs::read_to_string(desk.path("pages/letrado-stats.1")).unwrap(), "import");
}

#[test]
fn a_daily_played_early_or_with_other_lives_leaves_the_streak_alone() {
    let desk = desk();
    let tomorrow = chrono::Local::now().date_naive().succ_opt().unwrap();
    desk.ok("hangman --words w.txt --daily --lives 10", "l e m o n");
    desk.ok(&format!("termo --lang en --words w.txt --daily {tomorrow}"), "lemon");
    let streaks = || {
        let stats: Value = desk.ok("stats --json", "").parse().unwrap();
        let categories = stats["categories"].as_array().unwrap().clone();
        Vec::from_iter(categories.iter().map(|c| (c["wins"].as_u64(), c["bestStreak"].as_u64())))
    };
    assert_eq!(streaks(), [(Some(1), Some(0)); 2]);
    desk.ok("hangman --words w.txt --daily", "l e m o n");
    assert_eq!(streaks()[1], (Some(1), Some(1)));
}

#[test]
fn a_clue_in_a_dialogue_hides_its_word_and_marks_the_game() {
    let desk = desk().with("dogs.csv", "word,clue\ndog,Dogs bark\n");
    for style in ["gallows", "lives --length 3"] {
        let said =
            desk.ok(&format!("hangman --words dogs.csv --lives 5 --style {style}"), "? ? d o g");
        assert_eq!(said.matches("Clue: ___ bark").count(), 2, "{said}");
    }
    has(&desk.ok("stats --json", ""), r#""hinted":2"#);
    let desk = desk.with("bare.csv", "word,clue\ndog,Dog!\n");
    assert!(!desk.ok("hangman --words bare.csv", "d o g").contains("clue"));
}

#[test]
fn carried_figures_are_imported_once_and_exported_again() {
    let carried = r#"{"version":1,"carried":{"time":5,"mode":"termo","lang":"pt","puzzle":1,"played":40,"wins":30,"streak":9,"best":12}}"#;
    let desk =
        desk().with("in.json", format!(r#"{{"version":1,"games":[],"carried":[{carried}]}}"#));
    for _ in 0..2 {
        assert_eq!(desk.run("stats --import in.json", "").status, 0);
    }
    assert_eq!(desk.history().lines().count(), 1);
    has(&desk.ok("stats", ""), "40 played · 30 wins · 0 current streak · 12 best streak");
    desk.ok("stats --export out.json", "");
    has(&fs::read_to_string(desk.path("out.json")).unwrap(), carried);
}

#[test]
fn a_daily_dialogue_saves_each_move_and_goes_on() {
    let desk = Desk::new();
    let puzzle = "termo --daily 2026-01-01";
    desk.ok(puzzle, "carta corte pulso");
    desk.ok(puzzle, "verde manhã");
    let out = desk.ok(puzzle, "alibi");
    has(&out, "VERDE");
    has(&out, "Tentativa 6 de 6");
    has(&desk.ok("review", ""), "✓ 6/6 ÁLIBI");
    // It can be played again, and counts as it first ended.
    has(&desk.ok(puzzle, "alibi"), "Tentativa 1 de 6");
    has(&desk.ok("stats", ""), " 6 │████████████████████████████████████ 1");
    has(&desk.ok("stats", ""), "Skill in the last game:");
}

#[test]
fn a_daily_hangman_goes_on_in_either_style_and_other_lives_are_kept_apart() {
    let desk = Desk::new().with("w.txt", "lemon");
    let lives = |n| format!("hangman --words w.txt --daily --style lives --length 5 --lives {n}");
    desk.ok("hangman --words w.txt --daily", "l x y");
    desk.ok(&lives(10), "z e");
    has(&desk.ok(&lives(7), ""), "Letters chosen: L, X, Y\n");
    has(&desk.ok(&lives(10), ""), "Letters chosen: Z, E\n");
    has(&desk.ok("hangman --words w.txt --daily", "a b c d f"), "You lost!");
    has(&desk.ok("review --answers w.txt", ""), "✗ X/7 LEMON");
}

#[test]
fn a_daily_move_that_cannot_be_saved_is_told_at_once() {
    let desk = Desk::new().with("home", "a file in the folder's place");
    has(&desk.run("wordle --daily", "crane\n").err, "nothing will be kept");
    has(&desk.run("hangman --daily", "e\n").err, "nothing will be kept");
}
