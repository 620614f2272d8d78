//! The help, which describes the screen that it was opened on.

use super::{App, Screen, menus::MenuItem};
use letrado_locales::msg::{self, Plain};
use letrado_rules::{Mode, Setup};

/// The message that says how a game is played.
pub fn rules_of(mode: Mode) -> Plain {
    match mode {
        Mode::Hangman => msg::HelpHangman,
        Mode::Termo => msg::HelpGoal,
        _ => msg::HelpBoards,
    }
}

impl App {
    /// Where a question mark may be part of what is typed, only F1 opens the help.
    pub(super) fn help_key(&self) -> &'static str {
        if matches!(self.screen, Screen::File(_) | Screen::Practice(_)) { "F1" } else { "?" }
    }

    pub(super) fn show_help(&mut self) {
        let texts = |keys: &[Plain]| Vec::from_iter(keys.iter().map(|&key| self.messages.get(key)));
        let (title, mut paragraphs) = match &self.screen {
            Screen::Menu => (msg::HelpTitle, self.about_rows(self.rows(), msg::KeysMenu)),
            Screen::Settings => {
                (msg::SettingsTitle, self.about_rows(self.every_setting(), msg::KeysSettings))
            }
            Screen::Play(play) => (msg::HelpTitle, texts(&about_game(&play.view.board.setup))),
            Screen::Day(_) => (msg::HelpDailyTitle, texts(&[msg::HelpDaily, msg::KeysDay])),
            Screen::Stats(..) => (msg::StatsTitle, texts(&[msg::AboutFigures, msg::KeysStats])),
            Screen::Past { .. } => (msg::PastTitle, texts(&[msg::AboutScores, msg::KeysPast])),
            Screen::File(_) => (msg::AppFile, texts(&[msg::AboutFile, msg::AppFilePrompt])),
            Screen::Decks => (msg::PracticeTitle, texts(&[msg::AboutStages, msg::KeysMenu])),
            Screen::Practice(_) => {
                (msg::PracticeTitle, texts(&[msg::AboutStages, msg::KeysPractice]))
            }
            Screen::Host(_) => return self.show_overlay(msg::HostTitle, texts(&[msg::HostHelp])),
            Screen::ExternalGame => (
                msg::ExternalTitle,
                texts(&[msg::ExternalHow, msg::AppHelpMarks, msg::KeysExternal]),
            ),
        };
        paragraphs.push(self.messages.get(msg::KeysAnywhere));
        self.show_overlay(title, paragraphs.join("\n\n").lines().map(str::to_owned).collect());
    }

    /// The help for a menu: a paragraph on what each item is for, and then the message `keys`.
    fn about_rows(&self, rows: Vec<MenuItem>, keys: Plain) -> Vec<String> {
        let line = |row: MenuItem| {
            self.messages.get(msg::GameLabelled { label: row.label, text: row.note })
        };
        rows.into_iter().map(line).chain([self.messages.get(keys)]).collect()
    }
}

/// The messages that describe a game.
fn about_game(setup: &Setup) -> Vec<Plain> {
    let mut keys = vec![rules_of(setup.mode)];
    if setup.mode != Mode::Hangman {
        keys.extend([msg::AppHelpMarks, msg::HelpAccents]);
    }
    keys.extend(setup.puzzle.map(|_| msg::HelpDaily));
    keys.push(if setup.mode == Mode::Hangman { msg::KeysHangman } else { msg::KeysGrid });
    keys.push(msg::KeysAfterGame);
    keys
}
