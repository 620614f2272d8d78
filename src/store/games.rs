//! The games in hand: a file for each, `game-NAME.json`.

use super::{Store, Trouble, is_absent, read_text, replace};
use letrado_rules::RecordError;
use letrado_solo::{Storage, Stored};
use std::fs;

fn file_name(name: &str) -> String {
    format!("game-{name}.json")
}

impl Storage for Store {
    fn names(&mut self) -> Vec<String> {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let name = |entry: fs::DirEntry| {
            let file = entry.file_name().into_string().ok()?;
            let name = file.strip_prefix("game-")?.strip_suffix(".json")?;
            // A name with a dot is a copy that somebody made, such as
            // `game-termo-pt-free.old.json`.
            (!name.contains('.')).then(|| name.to_owned())
        };
        entries.filter_map(name).collect()
    }

    fn read(&mut self, name: &str) -> Stored {
        let Some(folder) = &self.folder else { return Stored::Nothing };
        let path = folder.join(file_name(name));
        match read_text(&path) {
            Ok(text) => Stored::Text(text),
            // If the folder cannot be entered, treat the file as absent. The next write will fail
            // and report the trouble.
            Err(error) if is_absent(&error) || path.symlink_metadata().is_err() => Stored::Nothing,
            Err(error) => {
                self.note(Trouble::of_io(&path, &error));
                Stored::Inaccessible
            }
        }
    }
}

impl Store {
    /// Replaces a game's file, or removes it if `text` is `None`. Returns whether that worked.
    pub(super) fn save_game(&mut self, name: &str, text: Option<&str>) -> bool {
        self.write(|_, folder| {
            let path = folder.join(file_name(name));
            text.map_or_else(|| fs::remove_file(&path), |text| replace(&path, text))
        })
    }

    pub(super) fn note_unreadable_game(&mut self, name: &str, error: RecordError) {
        let path = self.folder.clone().unwrap_or_default().join(file_name(name));
        self.note(Trouble::of_record(&path, error));
    }
}
