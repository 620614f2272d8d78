//! All that release 0.1.1 stored on a computer still works. Its own files are in
//! `tests/released/0.1.1`.

use super::{copy_files, includes, json, path, text};
use crate::{Desk, has};
use serde_json::Value;

/// A desk with the word files that the release was played with.
fn desk() -> Desk {
    let desk = Desk::new();
    copy_files(&path("0.1.1/words"), &desk.path(""));
    desk
}

/// The same, with a copy of one of the release's data folders.
fn desk_at(home: &str) -> Desk {
    let desk = desk();
    copy_files(&path("0.1.1").join(home), &desk.path("home"));
    desk
}

/// Imports one of the release's exports, and gives what the program said of it.
fn import(desk: &Desk, name: &str) -> String {
    let export = text(&format!("0.1.1/{name}"));
    std::fs::write(desk.path("import.json"), export).unwrap();
    let outcome = desk.run("stats --import import.json", "");
    assert_eq!(outcome.status, 0, "{}", outcome.err);
    outcome.err
}

#[track_caller]
fn assert_released_figures(desk: &Desk) {
    let now: Value = desk.ok("stats --json", "").parse().unwrap();
    let mut released = json("0.1.1/stats.json");
    for category in released["categories"].as_array_mut().unwrap() {
        // A daily streak lapses, so it depends on today's date.
        if category["series"] == "daily" {
            category.as_object_mut().unwrap().remove("currentStreak");
        }
        let mut all = now["categories"].as_array().unwrap().iter();
        // A bar is a pair in order, which `includes` would not hold it to.
        let is_same = |now: &Value| includes(now, category) && now["chart"] == category["chart"];
        assert!(all.any(is_same), "no {category} in:\n{now}");
    }
    assert_eq!([&now["played"], &now["wins"]], [&released["played"], &released["wins"]]);
}

/// Checks that two words of a list are known, and that the third is being learned.
#[track_caller]
fn assert_two_words_are_known(desk: &Desk, file: &str, lang: &str) {
    let out = desk.ok(&format!("practice --words {file} --lang {lang} --interface en"), "");
    has(&out, "0 new · 1 being learned · 2 known");
}

#[test]
fn the_history_gives_the_same_figures_with_those_that_were_carried() {
    assert_released_figures(&desk_at("home"));
}

#[test]
fn practice_knows_the_same_words() {
    let desk = desk_at("home");
    assert_two_words_are_known(&desk, "fr.csv", "fr");
    assert_two_words_are_known(&desk, "frutas.csv", "pt");
}

#[test]
fn a_word_that_was_being_learned_goes_on_at_its_stage() {
    // With one word, the sitting is the same whichever words are due today.
    let desk = desk_at("home").with("one.csv", "Word;Clue\ndjeun;un ado\n");
    let out = desk.ok("practice --words one.csv --lang fr --interface en", "djeun");
    has(&out, "[0/1] Spell it");
    has(&out, "Spelled at the first try: 1 of 1.");
}

#[test]
fn the_export_imports_whole() {
    let desk = desk();
    has(&import(&desk, "export.json"), "Practice answers imported: 28.");
    assert_released_figures(&desk);
    assert_two_words_are_known(&desk, "fr.csv", "fr");
}

#[test]
fn the_export_adds_nothing_to_the_folder_that_made_it() {
    let desk = desk_at("home");
    has(&import(&desk, "export.json"), "Games imported: 0. Already here: 3.");
    assert_released_figures(&desk);
}

#[test]
fn the_export_of_the_page_imports_whole() {
    let desk = desk();
    has(&import(&desk, "browser/export.json"), "Practice answers imported: 14.");
    assert_eq!(desk.played(), 402);
    assert_two_words_are_known(&desk, "frutas.csv", "pt");
}

#[test]
fn the_history_is_exported_as_the_release_can_read_it() {
    let desk = desk_at("home");
    desk.ok("stats --export export.json", "");
    let export = std::fs::read_to_string(desk.path("export.json")).unwrap();
    assert_eq!(export.parse::<Value>().unwrap(), json("0.1.1/export.json"));
}

#[cfg(unix)]
mod on_a_terminal {
    use super::desk_at;
    use crate::{Desk, pty::Pty};

    const DOWN: &str = "\x1b[B";
    const BACKSPACE: &str = "\x7f";
    const CTRL_C: &str = "\x03";

    /// Opens the app and chooses a row of its menu. Without colour, the marks show as brackets.
    fn open(desk: &Desk, arguments: &str, row: &str) -> Pty {
        let mut app = Pty::start(desk.command(arguments).env("NO_COLOR", "1"));
        app.sees("Settings").clicks(row);
        app
    }

    /// Finishes the game on the screen, and checks that it is won and counts once.
    #[track_caller]
    fn assert_wins(desk: &Desk, app: &mut Pty, keys: &str) {
        let before = desk.played();
        app.types(keys).sees("Well done").types(CTRL_C).ends(0);
        assert_eq!(desk.played(), before + 1);
    }

    /// Checks the turns in the review of a past game. The latest game has place 0.
    #[track_caller]
    fn assert_replays(desk: &Desk, arguments: &str, place: usize, turns: &[&str]) {
        let mut app = open(desk, arguments, "Past games");
        app.sees("2026-02-09").types(&DOWN.repeat(place)).types("\r");
        for (number, turn) in (1..).zip(turns) {
            app.sees(&format!("{number}. {turn}"));
        }
    }

    #[test]
    fn the_settings_are_the_same() {
        open(&desk_at("home"), "", "Settings")
            .sees("Language of the words Español")
            .sees("Hints with rare words on")
            .sees("letters in a word 6")
            .sees("theme of the words Animales");
    }

    #[test]
    fn the_port_is_remembered() {
        // If another program has the port, the message that says so names it too.
        Pty::start(&desk_at("home").command("serve")).sees("5012");
    }

    #[test]
    fn a_grid_with_a_ligature_resumes_with_its_typed_row() {
        let desk = desk_at("home");
        let mut app = open(&desk, "--lang fr", "Termo");
        app.sees("(C) [O] (E) u (R) s M A _ I _ _");
        // The cursor was left after the I.
        app.types(BACKSPACE).sees("M A _ _ _ _");
        assert_wins(&desk, app.types(&BACKSPACE.repeat(3)), "torche\r");
    }

    #[test]
    fn hangman_resumes_with_its_theme_and_clue() {
        let desk = desk_at("home");
        let mut app = open(&desk, "--lang pt", "Hangman");
        app.sees("♥ ♥ ♥ ♥ ♥ ♥ · _ _ _ _ _ _").sees("Clue: Animais · bichinho de seis patas");
        assert_wins(&desk, &mut app, "inseto");
    }

    #[test]
    fn a_past_game_with_a_ligature_replays() {
        assert_replays(&desk_at("home"), "", 1, &["CŒUR --Y-Y", "TERME GGGGG"]);
    }

    /// The release took any letters as a guess on these lists.
    #[test]
    fn finished_games_on_own_words_replay_with_guesses_that_are_no_words() {
        let desk = desk_at("home-own");
        let (french, spanish) = ("--words fr.csv --lang fr", "--words es.csv --lang es");
        assert_replays(&desk, french, 0, &["OEUPM YY-YY", "AEIOU -Y-Y-", "POMME GGGGG"]);
        assert_replays(&desk, french, 1, &["OEUPM YYY--", "AEIOU -Y-YY", "CŒUR GGGGG"]);
        assert_replays(&desk, spanish, 2, &["AEIOU Y---G", "LMNÑT --GY-", "ÑANDÚ GGGGG"]);
        assert_replays(&desk, spanish, 3, &["AEIOU --YG-", "LMNÑT GYY--", "LIMÓN GGGGG"]);
    }

    /// Neither secret is in a bundled dictionary.
    #[test]
    fn games_on_own_words_resume_with_guesses_that_are_no_words() {
        let desk = desk_at("home-own");
        for (lang, rows, secret) in [
            ("es", ["(A) e (I) o (U)", "l m (N) ñ (T)"], "tuani\r"),
            ("fr", ["o (E) (U) p m", "a (E) i o (U)"], "djeun\r"),
        ] {
            let mut app = open(&desk, &format!("--words {lang}.csv --lang {lang}"), "Termo");
            assert_wins(&desk, app.sees(rows[0]).sees(rows[1]), secret);
        }
    }
}
