//! The file of the settings, and the spare that takes over when it cannot be read.

use super::{Settings, Store, Trouble, is_absent, read_text, replace, with_spares};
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

    /// The first of the files that is readable or vacant.
    fn find_settings(&mut self, folder: &Path) -> Option<(PathBuf, Settings)> {
        let mut passed = None;
        for path in with_spares(folder, "settings", "json") {
            let trouble = match read_text(&path) {
                Ok(text) if text.is_empty() => return Some((path, Settings::default())),
                Ok(text) => match Settings::parse(&text) {
                    Ok(settings) => return Some((path, settings)),
                    Err(error) => Trouble::of_record(&path, error),
                },
                Err(error) if is_absent(&error) => {
                    // Said only until the spare exists, or it would be said at every start.
                    if let Some(trouble) = passed {
                        self.note(trouble);
                    }
                    return Some((path, Settings::default()));
                }
                Err(error) => Trouble::of_io(&path, &error),
            };
            passed.get_or_insert(trouble);
        }
        None
    }
}
