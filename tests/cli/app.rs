//! The full-screen app, through a real pseudo-terminal.

use crate::{Desk, has, pty::Pty};
use std::{fs, io::Write, net::TcpStream};
use vt100::Color;

const ESC: &str = "\x1b";
const CTRL_C: &str = "\x03";

fn open(desk: &Desk, arguments: &str, locale: &str) -> Pty {
    let mut pty = Pty::start(desk.command(arguments).env("LANG", locale));
    pty.sees("Quarteto").sees("Esc");
    pty
}

fn lemon() -> Desk {
    Desk::new().with("w.csv", "word,clue\nlimão,a sour fruit\n")
}

#[test]
fn termo_takes_mouse_paste_and_accents_and_is_reviewed_copied_and_kept() {
    let desk = lemon();
    let mut app = open(&desk, "--words w.csv --lang pt", "en_GB.UTF-8");
    app.clicks("Termo").sees("Termo, free play").sees("↵");
    app.types("ca\r").sees("Not enough letters!").types("ж").sees("letters of this alphabet");
    app.clicks("R   T").sees("C A R _").types("tx\x7fa").clicks("↵").sees("C A R T A");
    app.types("\t").sees("Only 1 word");
    app.pastes("MELA\u{303}O\n").types("\r").sees("M E L Ã O");
    app.types("LIMão\r").sees("Well done").sees("LIMÃO: a sour fruit");

    let (row, column) = app.find("L     I");
    let tile = app.emulator.screen().cell(row, column).unwrap();
    assert_eq!((tile.fgcolor(), tile.bgcolor()), (Color::Idx(0), Color::Idx(10)));

    app.types("r").sees("1. CARTA").sees("Skill:").types(ESC).sees("Play again");
    app.types("c").sees("Copied").types(ESC).sees("Statistics").types("6").sees("1 played · 1 win");
    app.types("q")
        .sees("Quit")
        .clicks("Past games")
        .sees("✓ 3/6 LIMÃO")
        .types("\r")
        .sees("1. CARTA");
    app.types(ESC).sees("✓ 3/6 LIMÃO");
    app.types("q").sees("Quit").types("q").ends(0).sees("Letrado · Termo, free play 3/6");
    let sent = String::from_utf8_lossy(&app.bytes);
    // "Letrad", in Base64.
    has(&sent, "\x1b]52;c;TGV0cmFk");
    assert!(!sent.contains("8;5;") && !sent.contains("8;2;"), "more than sixteen colours");
    has(&desk.ok("stats --json", ""), r#""hinted":1"#);
}

#[test]
fn a_game_resumes_and_the_terminal_is_restored_however_the_app_ends() {
    let desk = lemon();
    let resume = |shown: &str| {
        let mut app = open(&desk, "--words w.csv", "pt_BR.UTF-8");
        app.types("\r").sees("Forca").sees(shown);
        app
    };
    let mut app = resume("_ _ _ _ _");
    app.pastes("limao").sees("uma letra").types("a\r").sees("_ _ _ Ã _").types(CTRL_C).ends(0);
    resume("_ _ _ Ã _").types("l").sees("L _ _ Ã _").signal("TERM").ends(0);
    resume("L _ _ Ã _").types("i").sees("L I _ Ã _").signal("KILL");
    resume("L I _ Ã _").types("mo").sees("Parabéns").types(CTRL_C).ends(0);
    resume("_ _ _ _ _").types(CTRL_C).ends(0);
    assert_eq!(desk.played(), 1);
}

#[test]
fn quarteto_follows_a_resize_without_colour() {
    let desk = Desk::new().with("w.txt", "книга\nшкола\nручка\nлампа\n");
    let mut command = desk.command("--words w.txt --lang ru");
    let mut app = Pty::start(command.env("LANG", "C").env("NO_COLOR", "1"));
    app.sees("Quit").types("4книга\r").sees("[К][Н][И][Г][А]");
    app.resize(60, 20).sees("The window is 60x20");
    app.resize(120, 40).sees("[К] [Н] [И] [Г] [А]");
    app.types("школа\rручка\rлампа\r").sees("Well done").types(CTRL_C).ends(0).sees("4/9");
    let sent = String::from_utf8_lossy(&app.bytes);
    let styles = sent.split("\x1b[").filter_map(|code| code.split_once('m')?.0.parse::<u8>().ok());
    assert_eq!(styles.max(), Some(7), "only bold, dim, underline and reverse");
}

#[test]
fn settings_last_and_a_daily_puzzle_is_played_once() {
    let desk = lemon();
    let mut app = open(&desk, "", "pt_BR.UTF-8");
    app.types("7\r")
        .sees("Language of the menus")
        .types("3nowhere\r")
        .sees("nowhere (it does not exist)");
    app.types(&"\x7f".repeat(7)).pastes("'w.csv'").types("\r").sees("Your own words 1 word ");
    app.types("q52limao\r").sees("Well done").types(CTRL_C).ends(0);

    let mut app = open(&desk, "", "pt_BR.UTF-8");
    app.types("5").sees("Termo ✓ won").types("2").sees("Well done").types(CTRL_C).ends(0);
    assert_eq!(desk.played(), 1);
}

#[test]
fn a_copy_that_finishes_leaves_the_game_of_another() {
    let desk = lemon().with("x.txt", "pera\n");
    let mut first = open(&desk, "--words w.csv", "C");
    first.types("1lima").sees("L I M Ã _");
    open(&desk, "--words x.txt", "C").types("1p").sees("P _ _ _").types(CTRL_C).ends(0);
    first.types("o").sees("Well done");
    open(&desk, "--words x.txt", "C").types("1").sees("P _ _ _").types("era").sees("Well done");
    assert_eq!(desk.played(), 2);
}

#[test]
fn unreadable_files_are_told_of_once_and_left_alone() {
    let desk = lemon();
    let files = [("game-hangman-en-free-own.json", "{oops"), ("settings.json", r#"{"version":9}"#)];
    fs::create_dir(desk.path("home")).unwrap();
    files.iter().for_each(|(name, text)| fs::write(desk.path("home").join(name), text).unwrap());
    let mut app = open(&desk, "--words w.csv", "C");
    app.sees("newer version").types("74q1").sees("is damaged").types("limao").sees("Well done");
    app.types(CTRL_C).ends(0);

    let mut app = open(&desk, "--words w.csv", "C");
    app.types("1").sees("_ _ _ _ _").types(CTRL_C).ends(0);
    let sent = String::from_utf8_lossy(&app.bytes);
    assert!(!sent.contains("damaged") && !sent.contains("newer"));
    for (name, text) in files {
        assert_eq!(fs::read_to_string(desk.path("home").join(name)).unwrap(), text);
    }
}

#[test]
fn with_nowhere_to_save_the_app_plays_and_says_so_once() {
    let desk = lemon().with("home", "a file in the folder's place");
    let mut app = open(&desk, "--words w.csv", "C");
    app.types("1l").sees("Cannot save").types("imao").sees("Well done");
    app.types("\r").sees("_ _ _ _ _").types("l").sees("L _ _ _ _");
    assert!(!app.text().contains("Cannot save"));
    app.types(CTRL_C).ends(0);
}

#[test]
fn two_copies_play_on_in_one_game_and_a_restart_keeps_the_row_and_the_hint() {
    let desk = lemon();
    let start = || open(&desk, "--words w.csv --lang pt", "C");
    let mut first = start();
    first.types("2carta\r").sees("C A R T A");
    start().types("2peixe\r").sees("P E I X E").types(CTRL_C).ends(0);
    first.types("\t").sees("Only 1 word").sees("P E I X E").types("li").sees("L I _ _ _");
    first.types(CTRL_C).ends(0);
    let mut again = start();
    again.types("2").sees("L I _ _ _").sees("Only 1 word").types("mao\r").sees("Well done");
    again.types(CTRL_C).ends(0).sees("3/6 💡").sees("1");
}

#[test]
fn a_new_word_is_asked_about_first() {
    const CTRL_N: &str = "\x0e";
    let desk = lemon();
    let mut app = open(&desk, "--words w.csv", "C");
    app.types("1l")
        .sees("L _ _ _ _")
        .types(CTRL_N)
        .sees("thrown away")
        .types(ESC)
        .sees("L _ _ _ _");
    app.types(CTRL_N).sees("thrown away").types("\r").sees("_ _ _ _ _").types(CTRL_C).ends(0);
}

#[test]
fn the_dialogue_goes_on_with_a_puzzle_that_the_app_began() {
    let desk = lemon();
    let mut app = open(&desk, "--words w.csv --lang pt", "C");
    app.types("52carta\r").sees("C A R T A").types(CTRL_C).ends(0);
    let said = desk.ok("termo --words w.csv --daily", "limao");
    has(&said, "CARTA -Y---");
    has(&said, "Tentativa 2 de 6");
    has(&desk.ok("stats", ""), " 1 │ 0\n 2 │█");
}

#[test]
fn hosting_a_class_opens_the_page_to_the_network_until_it_is_stopped() {
    let (desk, _, port) = crate::serve::desk_with_a_port(21_400);
    let get = |host: &str, path: &str| {
        let mut stream = TcpStream::connect((host, port)).ok()?;
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        std::io::read_to_string(stream).ok()
    };
    fs::copy("tests/released/rooms.sqlite", desk.path("home/rooms.sqlite")).unwrap();
    let mut pty = open(&desk, "", "C");
    pty.clicks("Open in the browser").sees(&format!("The page is at http://127.0.0.1:{port}/"));
    // On Linux, only a server that listens on every address answers at this one.
    let other = "127.0.0.2";
    assert_eq!(get(other, "/"), None);

    pty.clicks("Host a class").sees("Stop hosting");
    has(
        &get(if cfg!(target_os = "linux") { other } else { "127.0.0.1" }, "/healthz").unwrap(),
        "200 OK",
    );
    pty.types(ESC).sees("will be disconnected").types(ESC).sees("Esc Stop hosting");
    pty.types("?").sees("hotspot, and connect").types(ESC).sees("Esc Stop hosting");
    pty.types(CTRL_C).sees("will be disconnected").types("\r\r").sees("can no longer connect");
    // The second Enter began no game.
    pty.types("k").sees("› Practice");
    assert_eq!(get(other, "/"), None);
    has(&get("127.0.0.1", "/healthz").unwrap(), "200 OK");
    pty.types(CTRL_C).ends(0);
}

#[test]
fn a_game_from_another_site_gets_a_hint_and_then_a_review() {
    let desk = Desk::new();
    let mut app = open(&desk, "", "C");
    app.clicks("Game from another site").sees("· English").sees("Type a guess");
    app.types("cra\r").sees("“CRA” is not a word of 5 letters");
    app.types("ne355\r").sees("Best guess:").sees("words are still possible");
    // Leaving the screen loses neither the row in the menu nor the game.
    app.types(ESC).sees("› Game from another site").types("\r").sees("C R A N E");
    app.types("aisle1122334455\r").sees("1. CRANE --Y-G").sees("2. AISLE GGGGG");
}

#[test]
fn a_long_paste_with_no_brackets_plays_no_move() {
    let desk = lemon();
    let mut app = open(&desk, "--words w.csv", "C");
    app.types("1").sees("♥ ♥ ♥ ♥ ♥ ♥ ♥").types(&"the quick brown fox\r".repeat(100));
    app.sees("Only one letter at a time").sees("♥ ♥ ♥ ♥ ♥ ♥ ♥");
}

#[test]
fn ctrl_z_gives_the_terminal_to_the_shell_until_the_app_is_resumed() {
    let desk = Desk::new();
    let mut shell = std::process::Command::new("/bin/sh");
    shell.arg("-i").current_dir(desk.path("")).env("LETRADO_HOME", "home").env("LANG", "C");
    let mut pty = Pty::start(shell.env("LETRADO", env!("CARGO_BIN_EXE_letrado")));
    pty.types("$LETRADO\r").sees("Quit").types("2").sees("↵").types("ca").sees("C A _");
    pty.types("\x1a").sees("Stopped");
    let screen = pty.emulator.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor());
    pty.types("fg\r").sees("C A _").types("r").sees("C A R _");
}
