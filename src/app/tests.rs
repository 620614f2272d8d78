//! Tests of the screens, many by snapshot. The test of a panic is here too, because the real
//! program cannot be made to panic from outside.

use super::{Action, App, Event, Screen, menus::MenuItem};
use crate::store::{Store, Words};
use crossterm::event::{self, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use letrado_rules::{Game, Language, Mode, Puzzle, Setup, Word};
use ratatui::{Terminal, backend::TestBackend};
use std::{fs, sync::mpsc};
use tempfile::TempDir;

#[cfg(unix)]
#[allow(dead_code)]
#[path = "../../tests/cli/pty.rs"]
mod pty;

/// An app without colour, so that a snapshot shows the marks.
struct Bench {
    app: App,
    home: TempDir,
}

impl Bench {
    fn new(interface: &str) -> Self {
        let home = TempDir::new().unwrap();
        let settings = format!(r#"{{"version":1,"interface":"{interface}","reveal":false}}"#);
        fs::write(home.path().join("settings.json"), settings).unwrap();
        let store = Store::new(Some(home.path().into()));
        Self { app: App::new(store, 1, false, mpsc::channel().0), home }
    }

    fn playing(lang: &str, mode: Mode, secrets: &str) -> Self {
        let mut bench = Self::new(lang);
        let lang: Language = lang.parse().unwrap();
        let secrets = secrets.split(',').map(|word| Word::new(word, lang).unwrap()).collect();
        let setup = Setup { list: Some(mode.daily_list()), ..Setup::new(mode, lang) };
        let mut game = Game::new(setup, secrets).unwrap();
        // A saved game resumes only if it has begun.
        game.take_hint();
        let file = bench.home.path().join(format!("game-{}-{lang}-free.json", mode.name()));
        fs::write(file, game.to_record()).unwrap();
        bench.app.settings.any_word = true;
        bench.app.use_words(Words { lang, own: None });
        bench.app.act(Action::Start(mode, None));
        bench
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '\x1b' => KeyCode::Esc,
                _ => KeyCode::Char(key),
            };
            self.app.handle(Event::Input(event::Event::Key(code.into())));
        }
        self
    }

    fn at(&mut self, width: u16, height: u16) -> String {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| self.app.draw(frame.buffer_mut())).unwrap();
        terminal.backend().to_string()
    }

    fn screen(&mut self) -> String {
        self.at(80, 24)
    }
}

#[test]
fn what_is_wrong_with_a_file_is_said_in_the_players_language() {
    let mut bench = Bench::new("pt");
    let mut load = |name: &str, content: Option<&[u8]>| {
        let path = bench.home.path().join(name);
        if let Some(content) = content {
            fs::write(&path, content).unwrap();
        }
        bench.app.use_file(path.to_str().unwrap());
        let overlay = bench.app.overlay.take().map(|overlay| overlay.lines.join("\n"));
        overlay.or(bench.app.notice.take()).unwrap()
    };
    assert!(load("none.txt", None).ends_with("(não existe)."));
    assert!(load("a.png", Some(b"\x89PNG\r\n\x1a\n")).contains("lista de palavras"));
    let report = load("a.csv", Some(b"cat,gato,chat\ndog,perro,chien\nr@d2,x,y\n"));
    assert!(report.contains("Foi lida a coluna 1") && report.contains("“@” não é"), "{report}");
    assert!(!report.contains("--"));
}

#[test]
fn hebrew_tiles_run_from_the_right() {
    let mut bench = Bench::playing("he", Mode::Termo, "שלום");
    let screen = bench.keys("אב").screen().replace(' ', "");
    assert!(screen.contains("__בא"), "{screen}");
}

#[test]
fn the_second_click_of_a_pair_does_nothing_on_the_new_screen() {
    let mut bench = Bench::new("en");
    let mut click_twice = |action: Action| {
        bench.screen();
        let spot = bench.app.zones.iter().find(|zone| zone.action == action).unwrap().area;
        let (kind, modifiers) = (MouseEventKind::Down(MouseButton::Left), KeyModifiers::NONE);
        let click = MouseEvent { kind, column: spot.x, row: spot.y, modifiers };
        bench.app.handle(Event::Input(event::Event::Mouse(click)));
        let after_one = bench.screen();
        bench.app.handle(Event::Input(event::Event::Mouse(click)));
        assert_eq!(bench.screen(), after_one);
        after_one
    };
    assert!(click_twice(Action::Pick(6)).contains("Settings"));
    assert!(click_twice(Action::Help).contains("Each language keeps"));
}

const LONG: &str = "refrigerator,conversation,neighborhood,relationship";
const PHRASE: &str = "the quick brown fox jumps over the lazy dog once again";

#[test]
fn menus() {
    insta::assert_snapshot!("menu", Bench::new("pt").screen());
    insta::assert_snapshot!("settings", Bench::new("pt").keys("7jjj").screen());
    insta::assert_snapshot!("help", Bench::new("pt").keys("?").screen());
    let mut bench = Bench::new("en");
    bench.app.act(Action::ShowDay(Puzzle::on(20_454).unwrap()));
    insta::assert_snapshot!("day", bench.screen());
}

#[test]
fn games() {
    for (name, lang, mode, secrets, keys) in [
        ("termo", "pt", Mode::Termo, "limão", "carta\nmelao\nli"),
        ("termo-won", "pt", Mode::Termo, "limão", "carta\nlimao\n"),
        ("dueto-russian", "ru", Mode::Dueto, "книга,школа", "кошка\nшк\n"),
        ("quarteto", "pt", Mode::Quarteto, "limão,carta,pulso,verde", "termo\ncarta\npu"),
        ("quarteto-long", "en", Mode::Quarteto, LONG, "construction\nrelationship\n"),
        ("hangman-phrase", "en", Mode::Hangman, PHRASE, "eoa"),
        ("hangman-lost", "en", Mode::Hangman, "lemon", "eabcdfgh"),
    ] {
        insta::assert_snapshot!(name, Bench::playing(lang, mode, secrets).keys(keys).screen());
    }
}

#[test]
fn every_size_draws_and_keeps_each_key_within_reach() {
    for (lang, mode, secrets) in [
        ("pt", Mode::Termo, "limão"),
        ("en", Mode::Quarteto, LONG),
        ("ru", Mode::Dueto, "книга,школа"),
        ("en", Mode::Hangman, PHRASE),
        ("en", Mode::Hangman, "книга book βιβλίο"),
    ] {
        let mut bench = Bench::playing(lang, mode, secrets);
        for (width, height) in [(80, 24), (81, 29), (80, 30), (100, 33), (250, 70)] {
            bench.app.colour ^= true;
            bench.at(width, height);
            let Screen::Play(play) = &bench.app.screen else { panic!("not a game") };
            for letter in play.view.board.keyboard.concat().chars() {
                let key =
                    bench.app.zones.iter().find(|zone| zone.action == Action::Type(letter.into()));
                let area = key.unwrap().area;
                assert!(area.right() <= width && area.y < height - 1, "{secrets}: {letter}");
            }
        }
    }
}

#[test]
fn a_small_window_gets_a_notice_and_takes_no_blind_move() {
    let mut bench = Bench::playing("en", Mode::Hangman, "lemon");
    let before = bench.screen();
    for (width, height) in [(1, 0), (1, 1), (79, 24)] {
        bench.at(width, height);
    }
    assert!(bench.at(80, 23).contains("The window is 80x23"));
    assert_eq!(bench.keys("xyz").screen(), before);
}

/// Runs itself again on a pseudo-terminal, where it opens the app and panics on another thread.
#[test]
#[cfg(unix)]
fn a_panic_restores_the_terminal() {
    use std::{env, process::Command, thread};
    if let Some(cue) = env::var_os("PANIC_ONCE_THIS_EXISTS") {
        thread::spawn(move || {
            while !std::path::Path::new(&cue).exists() {
                thread::sleep(std::time::Duration::from_millis(5));
            }
            panic!("on purpose");
        });
        let (sender, events) = mpsc::channel();
        let app = App::new(Store::new(None), 1, true, sender.clone());
        return super::terminal::run(app, sender, &events).unwrap();
    }
    let folder = TempDir::new().unwrap();
    let cue = folder.path().join("cue");
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["a_panic_restores_the_terminal", "--nocapture"]).current_dir(&folder);
    let mut pty = pty::Pty::start(command.env("PANIC_ONCE_THIS_EXISTS", &cue).env("LANG", "C"));
    assert!(pty.sees("Quit").emulator.screen().alternate_screen());
    fs::write(cue, "").unwrap();
    pty.ends(101).sees("on purpose");
}

#[test]
fn practice_asks_a_themes_words_and_keeps_the_answers() {
    let mut bench = Bench::new("en");
    assert!(bench.keys("kk\nk").at(80, 24).contains('›'), "the last theme is scrolled into sight");
    assert!(bench.keys("\n").screen().contains("A new word"));
    assert!(bench.keys("\n\n\n\n").screen().contains("Which word is it?"));
    assert!(bench.keys("1\n").screen().contains("Continue"), "a second key skips no correction");
    let log = fs::read_to_string(bench.home.path().join("practice.jsonl")).unwrap();
    assert_eq!(log.lines().count(), 1);

    // A word that was left halfway is due at once.
    assert!(bench.keys("\x1b").screen().contains("1 to review"));
    bench.app.act(Action::ShowDay(crate::store::clock::today()));
    assert!(bench.screen().contains("1 to review"));
    assert!(bench.keys("k\n").screen().contains("Review · English"));
    assert!(bench.keys("\n").screen().contains("0/1"));
}

#[test]
fn going_back_keeps_the_row() {
    let mut bench = Bench::new("en");
    for (keys, row) in [
        ("3\x1b", "› Dueto"),
        ("73\x1b", "› Your own words"),
        ("\x1b", "› Settings"),
        ("54\x1b", "› Quarteto"),
        ("\x1b", "› Today's puzzles"),
    ] {
        assert!(bench.keys(keys).screen().contains(row), "{row}");
    }
}

#[test]
fn the_help_is_about_its_screen_and_every_setting() {
    let help = |keys: &str| {
        let mut bench = Bench::new("en");
        bench.keys(keys).app.act(Action::Help);
        bench.app.overlay.unwrap().lines.join("\n")
    };
    for (keys, about) in [
        ("", "Host a class: Pupils"),
        ("1", "shows the clue"),
        ("2", "Yellow or (A)"),
        ("3", "every board"),
        ("5", "go to other days"),
        ("6", "The chart counts"),
        ("73", "one word on each line"),
        ("9", "X/6 is a loss"),
        ("kkk\n", "twice for green"),
        ("kk\n\n", "Tab means"),
    ] {
        assert!(help(keys).contains(about), "{keys}: {}", help(keys));
    }
    assert!(!help("1").contains("Yellow") && !help("2").contains("costs a life"));
    for MenuItem { label, note, .. } in Bench::new("en").app.every_setting() {
        assert!(note.ends_with('.') && help("7").contains(&format!("{label}: {note}")), "{label}");
    }
}

#[test]
fn a_game_from_another_site() {
    let mut bench = Bench::new("pt");
    bench.keys("kkk\ncarta2pulso55verdemanhafichujogou2255li");
    insta::assert_snapshot!("elsewhere", bench.screen());

    bench.app.act(Action::NewWord { confirmed: false });
    assert_eq!(bench.keys("\x1b").app.external.tiles.len(), 32);
    bench.app.act(Action::NewWord { confirmed: false });
    bench.keys("\n").app.handle(Event::Input(event::Event::Paste("carta ⬛🟨⬛🟩⬛".into())));
    assert!(bench.screen().contains("c    (A)    r    [T]    a"));
    assert_eq!(bench.app.external.tiles.len(), 5);
}
