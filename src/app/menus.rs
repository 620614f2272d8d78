//! The screens that are lists of rows: the menu, a day's puzzles and the settings.

use super::{Action, App, Screen};
use crate::{
    store::clock,
    wording::{Messages, text},
};
use letrado_rules::{Language, Mode, Puzzle, Setup};
use letrado_solo::Event;
use std::path::PathBuf;

/// The languages on offer for a list of one's own, besides the bundled ones.
const OTHER_LANGUAGES: [&str; 8] = ["es", "fr", "de", "it", "pl", "tr", "ru", "el"];

pub struct Row {
    pub label: String,
    pub value: String,
    /// Shown while it has the focus.
    pub note: String,
    pub action: Action,
}

/// A setting.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Interface,
    Words,
    File,
    Hard,
    Evil,
    AnyWord,
    Reveal,
    Contrast,
    Size,
    Lives,
    List,
}

impl App {
    pub(super) fn rows(&self) -> Vec<Row> {
        let row = |label: String, value: String, action| Row {
            label,
            value,
            note: String::new(),
            action,
        };
        let name = |mode: Mode| self.messages.get_in("mode", mode.name());
        let modes = [Mode::Hangman, Mode::Termo, Mode::Dueto, Mode::Quarteto];
        match &self.screen {
            Screen::Menu => {
                let game = |mode: Mode| {
                    row(
                        name(mode),
                        self.messages.get_in("games", mode.name()),
                        Action::Start(mode, None),
                    )
                };
                let others = [
                    ("app.today", Action::ShowDay(clock::today())),
                    ("stats.title", Action::ShowStats(0)),
                    ("settings.title", Action::ShowSettings),
                    ("app.browser", Action::OpenBrowser),
                ];
                let other =
                    |(key, action)| row(self.messages.get(key).into(), String::new(), action);
                modes.map(game).into_iter().chain(others.map(other)).collect()
            }
            Screen::Day(puzzle) => {
                let game = |mode: Mode| {
                    let result = match self.player.solo.results(mode, clock::now()).get(puzzle) {
                        Some(true) => "app.won",
                        Some(false) => "app.lost",
                        None => "app.open",
                    };
                    row(
                        name(mode),
                        self.messages.get(result).into(),
                        Action::Start(mode, Some(*puzzle)),
                    )
                };
                modes.map(game).into()
            }
            Screen::Settings => self.setting_rows(),
            _ => Vec::new(),
        }
    }

    fn setting_rows(&self) -> Vec<Row> {
        let (settings, messages) = (&self.settings, &self.messages);
        let get = |key: &str| messages.get(key).to_owned();
        let flag = |on| get(if on { "app.on" } else { "app.off" });
        let file = match &self.player.words.own {
            Some(own) => text!(messages, "app.file-words", n = own.words.len()),
            None => get("app.no-file"),
        };
        let hangman = |key| format!("{}: {}", get("mode.hangman"), get(key).to_lowercase());
        let rows = [
            (
                Choice::Interface,
                get("settings.interface"),
                messages.language(settings.interface()),
                "",
            ),
            (
                Choice::Words,
                get("settings.words"),
                messages.language(self.player.words.lang),
                "settings.words-note",
            ),
            (Choice::File, get("app.file"), file, "app.file-note"),
            (Choice::Hard, get("settings.hard"), flag(settings.hard), "settings.hard-note"),
            (Choice::Evil, get("settings.evil"), flag(settings.evil), "settings.evil-note"),
            (
                Choice::AnyWord,
                get("settings.anyWord"),
                flag(settings.any_word),
                "settings.anyWord-note",
            ),
            (Choice::Reveal, get("app.reveal"), flag(settings.reveal), ""),
            (
                Choice::Contrast,
                get("settings.contrast"),
                flag(settings.contrast),
                "app.contrast-note",
            ),
            (
                Choice::Size,
                hangman("settings.size"),
                settings.size.map_or(get("settings.any-size"), |n| n.to_string()),
                "",
            ),
            (Choice::Lives, hangman("settings.lives"), settings.lives.to_string(), ""),
            (
                Choice::List,
                hangman("settings.list"),
                get(if settings.full { "list.full" } else { "list.everyday" }),
                "",
            ),
        ];
        rows.map(|(choice, label, value, note)| Row {
            label,
            value,
            note: get(note),
            action: Action::Change(choice, true),
        })
        .into()
    }

    /// What the left or right arrow does on this screen.
    pub(super) fn sideways(&self, forward: bool) -> Option<Action> {
        let step = if forward { 1 } else { -1 };
        match &self.screen {
            Screen::Day(puzzle) => Puzzle::on(puzzle.day() + step)
                .filter(|&day| day <= clock::today())
                .map(Action::ShowDay),
            Screen::Stats(all, shown) => (*shown as i64 + step)
                .checked_rem_euclid(all.len() as i64)
                .map(|i| Action::ShowStats(i as usize)),
            _ => match self.rows().get(self.selected)?.action {
                Action::Change(choice, _) => Some(Action::Change(choice, forward)),
                _ => None,
            },
        }
    }

    pub(super) fn act_in_menu(&mut self, action: Action) {
        if let Screen::File(path) = &mut self.screen {
            match action {
                Action::Type(text) => path.push_str(&text),
                Action::Erase => _ = path.pop(),
                Action::Confirm => {
                    let path = path.clone();
                    self.use_file(&path);
                }
                _ => {}
            }
            return;
        }
        let rows = self.rows();
        match action {
            Action::Move(by) => {
                self.selected =
                    (self.selected as isize + by).rem_euclid(rows.len().max(1) as isize) as usize
            }
            Action::Pick(index) if index < rows.len() => {
                self.selected = index;
                self.act(rows[index].action.clone());
            }
            Action::Confirm if self.selected < rows.len() => {
                self.act(rows[self.selected].action.clone())
            }
            _ => {}
        }
    }

    pub(super) fn change(&mut self, choice: Choice, forward: bool) {
        let settings = &mut self.settings;
        let bundled = letrado_words::LANGUAGES.into_iter();
        match choice {
            Choice::Interface => {
                settings.interface = Some(cycle(bundled, settings.interface(), forward));
                self.messages = Messages::new(settings.interface());
            }
            Choice::Words => {
                let others = OTHER_LANGUAGES.iter().filter(|_| settings.file.is_some());
                let all = bundled.chain(others.filter_map(|code| code.parse::<Language>().ok()));
                settings.words = Some(cycle(all, self.player.words.lang, forward));
            }
            Choice::File => {
                let path = settings.file.as_ref().map(|path| path.display().to_string());
                return self.show(Screen::File(path.unwrap_or_default()));
            }
            Choice::Hard => settings.hard ^= true,
            Choice::Evil => settings.evil ^= true,
            Choice::AnyWord => settings.any_word ^= true,
            Choice::Reveal => settings.reveal ^= true,
            Choice::Contrast => settings.contrast ^= true,
            Choice::Size => {
                settings.size = cycle(
                    [None].into_iter().chain(Setup::GRID_SIZES.map(Some)),
                    settings.size,
                    forward,
                )
            }
            Choice::Lives => settings.lives = cycle(Setup::LIVES, settings.lives, forward),
            Choice::List => settings.full ^= true,
        }
        if choice == Choice::Words
            || (choice == Choice::Interface
                && self.settings.words.is_none()
                && self.player.words.own.is_none())
        {
            self.load_words();
        }
        self.player.send(Event::Prefer(self.settings.preferences(&self.player.words)));
        self.player.store.save_settings(&self.settings);
    }

    /// Takes a path as typed, or as a terminal writes a file that is dropped on it.
    fn use_file(&mut self, typed: &str) {
        let path = typed.trim().trim_matches(['\'', '"']).replace("\\ ", " ");
        let path = match path.strip_prefix("~/").zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => PathBuf::from(path),
        };
        // An empty path has no absolute form, and so means no file.
        let earlier = std::mem::replace(&mut self.settings.file, std::path::absolute(path).ok());
        if !self.load_words() {
            let cause = self.notice.take();
            self.settings.file = earlier;
            self.load_words();
            self.notice = cause;
            return;
        }
        self.player.store.save_settings(&self.settings);
        self.show(Screen::Settings);
        let Some(own) = &self.player.words.own else { return };
        let skipped =
            own.skipped.iter().map(|row| format!("{}: {}: {}", row.line, row.text, row.reason));
        let mut lines: Vec<String> =
            own.doubts.iter().map(ToString::to_string).chain(skipped.take(500)).collect();
        if !lines.is_empty() {
            lines.insert(
                0,
                text!(
                    self.messages,
                    "app.file-report",
                    words = own.words.len(),
                    skipped = own.skipped.len()
                ),
            );
            self.show_overlay("app.file", lines);
        }
    }
}

/// The value after `current`, or before it, going round.
fn cycle<T: Copy + PartialEq>(values: impl IntoIterator<Item = T>, current: T, forward: bool) -> T {
    let values: Vec<T> = values.into_iter().collect();
    let at = values.iter().position(|&value| value == current).unwrap_or(0);
    values[(at + if forward { 1 } else { values.len() - 1 }) % values.len()]
}
