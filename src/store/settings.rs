//! The player's choices in the full-screen app.

use super::Words;
use letrado_rules::{Language, Mode, RecordError, Setup};
use letrado_solo::Preferences;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

const VERSION: u32 = 1;

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    version: u32,
    /// The language chosen for the menus. `None` means that of the locale.
    pub interface: Option<Language>,
    /// The language of `--interface`, which overrides `interface` for this run and is not saved.
    #[serde(skip)]
    pub interface_for_now: Option<Language>,
    /// The language chosen for the words. `None` means that of the menus.
    pub words: Option<Language>,
    /// The player's own list.
    pub file: Option<PathBuf>,
    pub hard: bool,
    pub evil: bool,
    pub any_word: bool,
    /// Whether the coach may advise words that few people know.
    pub every_word: bool,
    /// Whether tiles turn one by one.
    pub reveal: bool,
    /// Whether marks get brackets as well as colours.
    pub contrast: bool,
    /// The length of the words on a grid.
    pub grid_size: usize,
    /// The id of Hangman's theme.
    #[serde(rename = "topic")]
    pub theme: Option<String>,
    /// The length of Hangman's words.
    pub size: Option<usize>,
    pub lives: u8,
    /// Whether Hangman uses the whole dictionary.
    pub full: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            interface: None,
            interface_for_now: None,
            words: None,
            file: None,
            hard: false,
            evil: false,
            any_word: false,
            every_word: false,
            reveal: true,
            contrast: false,
            grid_size: Setup::USUAL_SIZE,
            theme: None,
            size: None,
            lives: Setup::new(Mode::Hangman, Language::ENGLISH).lives,
            full: false,
        }
    }
}

impl Settings {
    pub(super) fn parse(text: &str) -> Result<Self, RecordError> {
        let value: serde_json::Value = text.parse().map_err(|_| RecordError::Damaged)?;
        match value["version"].as_u64() {
            Some(version) if version == u64::from(VERSION) => {
                let settings = serde_json::from_value::<Self>(value).ok();
                settings
                    .filter(|settings| Setup::LIVES.contains(&settings.lives))
                    .filter(|settings| Setup::DICTIONARY_SIZES.contains(&settings.grid_size))
                    .ok_or(RecordError::Damaged)
            }
            Some(version) if version > VERSION.into() => Err(RecordError::Newer),
            _ => Err(RecordError::Damaged),
        }
    }

    /// The language of the menus.
    pub fn interface(&self) -> Language {
        // On every platform, try the variables in POSIX's order, and then the system's own setting.
        let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
        let posix =
            variables.filter_map(|name| std::env::var(name).ok()).find(|tag| !tag.is_empty());
        let locale = || posix.or_else(sys_locale::get_locale)?.split('.').next()?.parse().ok();
        self.interface_for_now
            .or(self.interface)
            .or_else(locale)
            .map_or(Language::ENGLISH, letrado_locales::spoken)
    }

    /// The choices that bear on a game with these words.
    pub fn preferences(&self, words: &Words) -> Preferences {
        let mut preferences = words.preferences();
        preferences.hard = self.hard;
        preferences.any_word = self.any_word;
        preferences.evil = self.evil;
        preferences.grid_size = self.grid_size;
        preferences.theme.clone_from(&self.theme);
        preferences.size = self.size;
        preferences.lives = self.lives;
        preferences.full = self.full;
        preferences
    }
}
