//! The release's settings and half-played games, as the full-screen app shows them.

use super::{desk_at, text};
use crate::{Desk, pty::Pty};
use chrono::NaiveDate;

const LEFT: &str = "\x1b[D";
const CTRL_C: &str = "\x03";

/// Opens the app where the locale is English. The stored settings ask for Portuguese menus.
fn open(desk: &Desk, arguments: &str) -> Pty {
    let mut app = Pty::start(&desk.command(arguments));
    app.sees("Configurações");
    app
}

/// Goes from the menu to today's puzzles, and back from there to a day of January 2026.
fn go_to_january(app: &mut Pty, day: u32) -> &mut Pty {
    let screen = app.types("5").sees("Dia anterior").text();
    let mut shown: NaiveDate =
        screen.split_whitespace().find_map(|word| word.parse().ok()).unwrap();
    while shown > NaiveDate::from_ymd_opt(2026, 1, day).unwrap() {
        shown = shown.pred_opt().unwrap();
        app.types(LEFT).sees(&shown.to_string());
    }
    app
}

/// Finishes the game on the screen, and checks that it is won and counts once.
#[track_caller]
fn assert_wins(desk: &Desk, app: &mut Pty, keys: &str) {
    let before = desk.played();
    app.types(keys).sees("Parabéns").types(CTRL_C).ends(0);
    assert_eq!(desk.played(), before + 1);
}

/// The data folder whose settings name a word file, with that file's place brought up to date.
fn desk_with_own_words() -> Desk {
    let desk = desk_at("home-own");
    let place = serde_json::to_string(&desk.path("fruit.csv")).unwrap();
    let settings = text("home-own/settings.json").replace(r#""/tmp/fruit.csv""#, &place);
    desk.with("home/settings.json", settings)
}

#[test]
fn the_settings_are_the_same() {
    let desk = desk_at("home");
    let mut app = open(&desk, "");
    app.clicks("Configurações");
    for setting in [
        "Idioma das palavras English",
        "Modo difícil sim",
        "Modo do mal sim",
        "Qualquer palavra sim",
        "Revelar peça por peça não",
        "Alto contraste sim",
        "tamanho da palavra 6",
        "vidas 5",
        "Dicionário todo",
    ] {
        app.sees(setting);
    }
}

#[test]
fn free_games_resume() {
    let desk = desk_at("home");
    for (game, board, winning) in [
        ("1", "_ A _ _ _ _ A", "cnti"),
        ("2", "c a (R) t a", "fedor\r"),
        ("4", "[P] e d r [A]", "sitio\rfisco\rpampa\rfilho\r"),
    ] {
        assert_wins(&desk, open(&desk, "--lang pt").types(game).sees(board), winning);
    }
    open(&desk, "").types("3").sees("Dueto do mal · difícil").sees("c r a n e c r a n e");
}

#[test]
fn a_daily_puzzle_and_one_from_the_archive_resume() {
    let desk = desk_at("home");
    for (day, game, board, winning) in
        [(7, "2", "p e d [R] a", "jorro\r"), (5, "1", "_ _ _ _ _ O _ O", "cheirs")]
    {
        let mut app = open(&desk, "--lang pt");
        assert_wins(&desk, go_to_january(&mut app, day).types(game).sees(board), winning);
    }
}

#[test]
fn games_on_the_players_own_words_resume() {
    let desk = desk_with_own_words();
    assert_wins(&desk, open(&desk, "").types("1").sees("Á _ _ A _ _ _ _ _ _"), "gudeco");
    assert_wins(&desk, open(&desk, "").types("2").sees("c [A] r t (A)"), "mamao\r");
    let mut app = open(&desk, "");
    go_to_january(&mut app, 7).types("3").sees("p e d r (A) p e d r (A)");
    assert_wins(&desk, &mut app, "caqui\rmamao\r");
}
