//! The help, which describes the screen that it was opened on.

use super::{App, Screen, menus::Row};
use crate::wording::text;
use letrado_rules::{Mode, Setup};

/// The message that says how a game is played.
pub fn rules_of(mode: Mode) -> &'static str {
    match mode {
        Mode::Hangman => "help.hangman",
        Mode::Termo => "help.goal",
        _ => "help.boards",
    }
}

impl App {
    /// Where a question mark may be part of what is typed, only F1 opens the help.
    pub(super) fn help_key(&self) -> &'static str {
        if matches!(self.screen, Screen::File(_) | Screen::Practice(_)) { "F1" } else { "?" }
    }

    pub(super) fn show_help(&mut self) {
        let texts = |keys: &[&str]| Vec::from_iter(keys.iter().map(|key| self.paragraph(key)));
        let (title, mut paragraphs) = match &self.screen {
            Screen::Menu => ("help.title", self.about_rows(self.rows(), "keys.menu")),
            Screen::Settings => {
                ("settings.title", self.about_rows(self.every_setting(), "keys.settings"))
            }
            Screen::Play(play) => ("help.title", texts(&about_game(&play.view.board.setup))),
            Screen::Day(_) => ("help.daily-title", texts(&["help.daily", "keys.day"])),
            Screen::Stats(..) => ("stats.title", texts(&["about.figures", "keys.stats"])),
            Screen::Past { .. } => ("past.title", texts(&["about.scores", "keys.past"])),
            Screen::File(_) => ("app.file", texts(&["about.file", "app.file-prompt"])),
            Screen::Themes => ("practice.title", texts(&["about.stages", "keys.menu"])),
            Screen::Practice(_) => ("practice.title", texts(&["about.stages", "keys.practice"])),
            Screen::Host(_) => return self.show_overlay("host.title", texts(&["host.help"])),
            Screen::Elsewhere => {
                ("elsewhere.title", texts(&["typed.how", "app.help-marks", "keys.elsewhere"]))
            }
        };
        paragraphs.push(self.paragraph("keys.anywhere"));
        self.show_overlay(title, paragraphs.join("\n\n").lines().map(str::to_owned).collect());
    }

    fn paragraph(&self, key: &str) -> String {
        self.messages.get(key).to_owned()
    }

    /// What each row is for, and then the message `keys`.
    fn about_rows(&self, rows: Vec<Row>, keys: &str) -> Vec<String> {
        let line =
            |row: Row| text!(self.messages, "game.labelled", label = row.label, text = row.note);
        rows.into_iter().map(line).chain([self.paragraph(keys)]).collect()
    }
}

/// The messages that describe a game.
fn about_game(setup: &Setup) -> Vec<&'static str> {
    let mut keys = vec![rules_of(setup.mode)];
    if setup.mode != Mode::Hangman {
        keys.extend(["app.help-marks", "help.accents"]);
    }
    keys.extend(setup.puzzle.map(|_| "help.daily"));
    keys.push(if setup.mode == Mode::Hangman { "keys.hangman" } else { "keys.grid" });
    keys.push("keys.after-game");
    keys
}
