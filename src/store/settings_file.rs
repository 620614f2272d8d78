//! The file of the settings, and the spare that takes over when it cannot be read.

use super::{Settings, Store, Trouble, is_absent, read_text, replace};
use letrado_solo::slots;
use std::{
    io,
    path::{Path, PathBuf},
};

impl Store {
    pub fn load_settings(&mut self) -> Settings {
        let found = self.folder.clone().and_then(|folder| self.find_settings(&folder));
        found.map(|(_, settings)| settings).unwrap_or_default()
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        self.write(|store, folder| match store.find_settings(folder) {
            Some((path, _)) => replace(&path, &(serde_json::to_string_pretty(settings)? + "\n")),
            None => Err(io::Error::other("its files cannot be read")),
        });
    }

    /// The path and content of the first settings file that can be read. If there is none, it is
    /// the first unused name, with the default settings.
    fn find_settings(&mut self, folder: &Path) -> Option<(PathBuf, Settings)> {
        let path_of = |slot: &str| folder.join(format!("{slot}.json"));
        let found = slots::open("settings", |slot| read_settings(&path_of(slot)));
        if let Some((slot, settings)) = found.readable.into_iter().next() {
            return Some((path_of(&slot), settings));
        }
        if let Some((_, trouble)) = found.unreadable {
            self.note(trouble);
        }
        Some((path_of(&found.vacant?), Settings::default()))
    }
}

/// Gives `None` if there is no such file.
fn read_settings(path: &Path) -> Option<Result<Settings, Trouble>> {
    Some(match read_text(path) {
        Ok(text) if text.is_empty() => Ok(Settings::default()),
        Ok(text) => Settings::parse(&text).map_err(|error| Trouble::of_record(path, error)),
        Err(error) if is_absent(&error) => return None,
        Err(error) => Err(Trouble::of_io(path, &error)),
    })
}
