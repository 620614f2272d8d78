//! The settings screen: its rows, and what changing each one does.

use super::{Action, App, Screen, menus::MenuItem};
use crate::wording;
use letrado_languages::Folder;
use letrado_locales::{
    Messages,
    msg::{self, Plain},
};
use letrado_rules::{Setup, Theme};
use letrado_solo::Event;
use std::path::PathBuf;

/// One of the settings that the player can change.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Interface,
    Words,
    File,
    Hard,
    Evil,
    AnyWord,
    EveryWord,
    Reveal,
    Contrast,
    GridSize,
    Theme,
    Size,
    Lives,
    List,
}

impl Choice {
    /// Every setting in the order of the screen, with the messages for its label and its note.
    const ALL: [(Self, Plain, Plain); 14] = [
        (Self::Interface, msg::SettingsInterface, msg::AboutInterface),
        (Self::Words, msg::SettingsWords, msg::SettingsWordsNote),
        (Self::File, msg::AppFile, msg::AppFileNote),
        (Self::Hard, msg::SettingsHard, msg::SettingsHardNote),
        (Self::Evil, msg::SettingsEvil, msg::SettingsEvilNote),
        (Self::AnyWord, msg::SettingsAnyWord, msg::SettingsAnyWordNote),
        (Self::Reveal, msg::AppReveal, msg::AboutReveal),
        (Self::Contrast, msg::SettingsContrast, msg::AppContrastNote),
        (Self::EveryWord, msg::SettingsEveryWord, msg::SettingsEveryWordNote),
        (Self::GridSize, msg::SettingsGridSize, msg::SettingsGridSizeNote),
        (Self::Theme, msg::SettingsTopic, msg::SettingsTopicNote),
        (Self::Size, msg::SettingsSize, msg::AboutSize),
        (Self::Lives, msg::SettingsLives, msg::AboutLives),
        (Self::List, msg::SettingsList, msg::AboutList),
    ];

    /// The message that names the games this setting applies to, or `None` if it applies to all.
    fn games(self) -> Option<Plain> {
        match self {
            Self::GridSize => Some(msg::AppGrids),
            Self::Theme | Self::Size | Self::Lives | Self::List => Some(msg::ModeHangman),
            _ => None,
        }
    }
}

impl App {
    /// The settings to list. Hangman's size and list are hidden while a theme is chosen, because a
    /// theme brings its own words, of every size.
    pub(super) fn setting_rows(&self) -> Vec<MenuItem> {
        let has_theme = self.settings.theme.is_some();
        let is_idle = |row: &MenuItem| {
            has_theme && matches!(row.action, Action::Change(Choice::Size | Choice::List, _))
        };
        self.every_setting().into_iter().filter(|row| !is_idle(row)).collect()
    }

    pub(super) fn every_setting(&self) -> Vec<MenuItem> {
        let get = |key| self.messages.get(key);
        let row = |(choice, label, note): (Choice, _, _)| MenuItem {
            label: match choice.games() {
                Some(games) => {
                    let text = get(label).to_lowercase();
                    self.messages.get(msg::GameLabelled { label: get(games), text })
                }
                None => get(label),
            },
            value: self.value_of(choice),
            note: get(note),
            action: Action::Change(choice, true),
        };
        Choice::ALL.map(row).into()
    }

    fn value_of(&self, choice: Choice) -> String {
        let (settings, words) = (&self.settings, &self.player.words);
        let get = |key: Plain| self.messages.get(key);
        let flag = |on| get(if on { msg::AppOn } else { msg::AppOff });
        match choice {
            Choice::Interface => wording::language(settings.interface()),
            Choice::Words => wording::language(words.lang),
            Choice::File => match &words.own {
                Some(own) => self.messages.get(msg::AppFileWords { n: own.words.len() }),
                None => get(msg::AppNoFile),
            },
            Choice::Hard => flag(settings.hard),
            Choice::Evil => flag(settings.evil),
            Choice::AnyWord => flag(settings.any_word),
            Choice::EveryWord => flag(settings.every_word),
            Choice::Reveal => flag(settings.reveal),
            Choice::Contrast => flag(settings.contrast),
            Choice::GridSize => settings.grid_size.to_string(),
            Choice::Theme => match settings.theme.as_deref() {
                None => get(msg::SettingsNoTopic),
                Some(Theme::ANY) => get(msg::SettingsAnyTopic),
                Some(id) => {
                    let mut themes = letrado_words::themes(words.lang);
                    themes.find(|theme| theme.id == id).map_or(id, |theme| theme.name).into()
                }
            },
            Choice::Size => settings.size.map_or(get(msg::SettingsAnySize), |n| n.to_string()),
            Choice::Lives => settings.lives.to_string(),
            Choice::List => get(if settings.full { msg::ListFull } else { msg::ListEveryday }),
        }
    }

    pub(super) fn change(&mut self, choice: Choice, forward: bool) {
        let (settings, lang) = (&mut self.settings, self.player.words.lang);
        match choice {
            Choice::Interface => {
                settings.interface =
                    Some(cycle(letrado_locales::languages(), settings.interface(), forward));
                settings.interface_for_now = None;
                self.messages = Messages::new(settings.interface());
            }
            Choice::Words => {
                let offered = Folder::all().filter(|f| {
                    letrado_languages::has_words(f.language) || settings.file.is_some()
                });
                settings.words = Some(cycle(offered.map(|folder| folder.language), lang, forward));
            }
            Choice::File => {
                let path = settings.file.as_ref().map(|path| path.display().to_string());
                return self.show(Screen::File(path.unwrap_or_default()));
            }
            Choice::Hard => settings.hard ^= true,
            Choice::Evil => settings.evil ^= true,
            Choice::AnyWord => settings.any_word ^= true,
            Choice::EveryWord => settings.every_word ^= true,
            Choice::Reveal => settings.reveal ^= true,
            Choice::Contrast => settings.contrast ^= true,
            Choice::GridSize => {
                settings.grid_size = cycle(Setup::DICTIONARY_SIZES, settings.grid_size, forward);
            }
            Choice::Theme => {
                let ids = letrado_words::themes(lang).map(|theme| Some(theme.id));
                let themes = [None, Some(Theme::ANY)].into_iter().chain(ids);
                settings.theme = cycle(themes, settings.theme.as_deref(), forward).map(Into::into);
            }
            Choice::Size => {
                let sizes = [None].into_iter().chain(Setup::GRID_SIZES.map(Some));
                settings.size = cycle(sizes, settings.size, forward);
            }
            Choice::Lives => settings.lives = cycle(Setup::LIVES, settings.lives, forward),
            Choice::List => settings.full ^= true,
        }
        let words_follow_menus = self.settings.words.is_none() && self.player.words.own.is_none();
        if choice == Choice::Words || (choice == Choice::Interface && words_follow_menus) {
            self.load_words();
        }
        self.player.send(Event::Prefer(self.settings.preferences(&self.player.words)));
        self.player.store.save_settings(&self.settings);
    }

    /// Switches to the word file at `typed`, and keeps the earlier words if it cannot be read. The
    /// path may be quoted or escaped, as a terminal writes it when a file is dropped on it.
    pub(super) fn use_file(&mut self, typed: &str) {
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
        self.return_to(Screen::Settings);
        let Some(own) = &self.player.words.own else { return };
        let lines = wording::files::report(own, &self.messages);
        if !lines.is_empty() {
            self.show_overlay(msg::AppFile, lines);
        }
    }
}

/// The value after `current`, or before it, wrapping around at either end.
pub fn cycle<T: Copy + PartialEq>(
    values: impl IntoIterator<Item = T>,
    current: T,
    forward: bool,
) -> T {
    let values: Vec<T> = values.into_iter().collect();
    let at = values.iter().position(|&value| value == current).unwrap_or(0);
    values[(at + if forward { 1 } else { values.len() - 1 }) % values.len()]
}
