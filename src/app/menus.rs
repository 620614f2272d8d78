//! The screens that are menus: the main menu, a day's puzzles, past games, practice and settings.

use super::{Action, App, Screen, help::rules_of};
use crate::{store::clock, wording};
use letrado_locales::msg;
use letrado_rules::{Mode, Puzzle};

pub struct MenuItem {
    pub label: String,
    pub value: String,
    /// An explanation, shown at the foot of the screen while this item has the focus.
    pub note: String,
    pub action: Action,
}

impl App {
    pub(super) fn rows(&self) -> Vec<MenuItem> {
        let row = |label: String, value: String, action| MenuItem {
            label,
            value,
            note: String::new(),
            action,
        };
        let name = |mode: Mode| self.messages.get(mode);
        let modes = [Mode::Hangman, Mode::Termo, Mode::Dueto, Mode::Quarteto];
        match &self.screen {
            Screen::Menu => {
                let game = |mode: Mode| MenuItem {
                    label: name(mode),
                    value: self.messages.get(match mode {
                        Mode::Termo => msg::GamesTermo,
                        Mode::Dueto => msg::GamesDueto,
                        Mode::Quarteto => msg::GamesQuarteto,
                        Mode::Hangman => msg::GamesHangman,
                    }),
                    note: self.messages.get(rules_of(mode)),
                    action: Action::Start(mode, None),
                };
                let others = [
                    (msg::AppToday, msg::HelpDaily, Action::ShowDay(clock::today())),
                    (msg::StatsTitle, msg::AboutStats, Action::ShowStats(0)),
                    (msg::SettingsTitle, msg::AboutSettings, Action::ShowSettings),
                    (msg::AppBrowser, msg::AboutBrowser, Action::OpenBrowser),
                    (msg::PastTitle, msg::AboutPast, Action::ShowPast(0)),
                    (msg::ExternalTitle, msg::AboutExternal, Action::ShowExternalGame),
                    (msg::PracticeTitle, msg::AboutPractice, Action::ShowDecks),
                    (msg::HostTitle, msg::AboutHost, Action::HostClass),
                ];
                let other = |(label, note, action)| {
                    let value =
                        if action == Action::ShowDecks { self.due_label() } else { String::new() };
                    MenuItem {
                        note: self.messages.get(note),
                        ..row(self.messages.get(label), value, action)
                    }
                };
                modes.map(game).into_iter().chain(others.map(other)).collect()
            }
            Screen::Day(puzzle) => {
                let game = |mode: Mode| {
                    let result = match self.player.solo.results(mode, clock::now()).get(puzzle) {
                        Some(true) => msg::AppWon,
                        Some(false) => msg::AppLost,
                        None => msg::AppOpen,
                    };
                    row(name(mode), self.messages.get(result), Action::Start(mode, Some(*puzzle)))
                };
                let has_due_words = *puzzle == clock::today() && !self.due.is_empty();
                let practice =
                    row(self.messages.get(msg::PracticeTitle), self.due_label(), Action::ShowDecks);
                modes.map(game).into_iter().chain(has_due_words.then_some(practice)).collect()
            }
            Screen::Past { games, .. } => {
                let past = |(index, game)| {
                    let [label, value] = wording::past_game(game, &self.messages);
                    row(label, value, Action::ReviewPast(index))
                };
                games.iter().enumerate().map(past).collect()
            }
            Screen::Decks => self.deck_rows(),
            Screen::Settings => self.setting_rows(),
            _ => Vec::new(),
        }
    }

    /// What the left or right arrow does on this screen.
    pub(super) fn sideways(&self, forward: bool) -> Option<Action> {
        let step = if forward { 1 } else { -1 };
        match &self.screen {
            Screen::Day(puzzle) => Puzzle::on(puzzle.day() + step)
                .filter(|&day| day <= clock::today())
                .map(Action::ShowDay),
            Screen::Decks => self.next_language(forward).map(Action::Learn),
            Screen::Past { page, has_more, .. } if forward => {
                has_more.then_some(Action::ShowPast(page + 1))
            }
            Screen::Past { page, .. } => page.checked_sub(1).map(Action::ShowPast),
            Screen::Host(shown) => {
                let count = self.network_urls().len() as i64;
                (count > 1)
                    .then(|| Action::ShowNetwork((*shown as i64 + step).rem_euclid(count) as usize))
            }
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
}
