//! The player's choices in the full-screen app.

use crate::store::Store;
use letrado_rules::{Language, List, Mode, RecordError, Setup};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

const VERSION: u32 = 1;
const NAME: &str = "settings";

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    version: u32,
    /// Of the menus; the locale's until it is set.
    pub interface: Option<Language>,
    /// Of the words; the menus' until it is set.
    pub words: Option<Language>,
    /// The player's own list.
    pub file: Option<PathBuf>,
    pub hard: bool,
    pub evil: bool,
    pub any_word: bool,
    /// Whether tiles turn one by one.
    pub reveal: bool,
    /// Whether marks get brackets as well as colours.
    pub contrast: bool,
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
            words: None,
            file: None,
            hard: false,
            evil: false,
            any_word: false,
            reveal: true,
            contrast: false,
            size: None,
            lives: Setup::new(Mode::Hangman, Language::ENGLISH).lives,
            full: false,
        }
    }
}

impl Settings {
    pub fn load(store: &mut Store) -> Self {
        store.load(NAME, Self::parse).unwrap_or_default()
    }

    pub fn save(&self, store: &mut Store) {
        if let Ok(text) = serde_json::to_string_pretty(self) {
            store.save(NAME, Self::parse, &text);
        }
    }

    fn parse(text: &str) -> Result<Self, RecordError> {
        let value: serde_json::Value = text.parse().map_err(|_| RecordError::Damaged)?;
        match value["version"].as_u64() {
            Some(version) if version == u64::from(VERSION) => {
                let settings = serde_json::from_value::<Self>(value).ok();
                settings
                    .filter(|settings| Setup::LIVES.contains(&settings.lives))
                    .ok_or(RecordError::Damaged)
            }
            Some(version) if version > VERSION.into() => Err(RecordError::Newer),
            _ => Err(RecordError::Damaged),
        }
    }

    /// The language of the menus: Portuguese or English.
    pub fn interface(&self) -> Language {
        // POSIX's order, on every platform; then the system's own setting.
        let variables = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter();
        let posix =
            variables.filter_map(|name| std::env::var(name).ok()).find(|tag| !tag.is_empty());
        let locale = || posix.or_else(sys_locale::get_locale)?.split('.').next()?.parse().ok();
        self.interface
            .or_else(locale)
            .filter(|&lang| lang == Language::PORTUGUESE)
            .unwrap_or(Language::ENGLISH)
    }

    /// A free game by these choices.
    pub fn setup(&self, mode: Mode, lang: Language, own: bool) -> Setup {
        let mut setup = Setup::new(mode, lang);
        setup.evil = self.evil;
        if mode == Mode::Hangman {
            (setup.lives, setup.length) = (self.lives, self.size);
            setup.list = Some(if self.full { List::Full } else { List::Everyday });
        } else {
            (setup.hard, setup.any_word) = (self.hard, self.any_word);
        }
        if own {
            (setup.list, setup.length) = (Some(List::Own), None);
        }
        setup
    }
}
