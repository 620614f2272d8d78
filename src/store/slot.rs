//! Small files that are replaced whole: the settings, and each game in hand.

use super::{Store, Trouble, is_absent, open, replace, shown, with_spares};
use letrado_rules::RecordError;
use std::{
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

type Parse<T> = fn(&str) -> Result<T, RecordError>;

impl Store {
    pub fn load<T>(&mut self, name: &str, parse: Parse<T>) -> Option<T> {
        let folder = self.folder.clone()?;
        self.find(&folder, name, parse)?.1
    }

    /// `parse` tells whether what is there now may be replaced.
    pub fn save<T>(&mut self, name: &str, parse: Parse<T>, content: &str) {
        self.write(|store, folder| match store.find(folder, name, parse) {
            Some((path, _)) => replace(&path, &format!("{content}\n")),
            None => Err(io::Error::other("its files cannot be read")),
        });
    }

    /// Removes what [`Self::save`] saved, unless another copy has saved over it since.
    pub fn clear<T>(&mut self, name: &str, parse: Parse<T>, is_ours: impl Fn(&T) -> bool) {
        self.write(|store, folder| match store.find(folder, name, parse) {
            Some((path, Some(value))) if is_ours(&value) => {
                // A spare stays, empty, as the sign that the player has heard why it exists.
                let is_spare = with_spares(folder, name, "json").next().as_ref() != Some(&path);
                if is_spare { replace(&path, "") } else { fs::remove_file(path) }
            }
            _ => Ok(()),
        });
    }

    /// The first of a name's files that is readable or vacant.
    fn find<T>(
        &mut self,
        folder: &Path,
        name: &str,
        parse: Parse<T>,
    ) -> Option<(PathBuf, Option<T>)> {
        let mut passed = None;
        for file in with_spares(folder, name, "json") {
            let path = shown(&file);
            let mut bytes = Vec::new();
            let read = open(&file).and_then(|mut file| file.read_to_end(&mut bytes));
            let trouble = match read.map(|_| parse(&String::from_utf8_lossy(&bytes))) {
                Ok(_) if bytes.is_empty() => return Some((file, None)),
                Ok(Ok(value)) => return Some((file, Some(value))),
                Err(error) if is_absent(&error) => {
                    // Said only until the spare exists, or it would be said at every start.
                    passed.into_iter().for_each(|trouble| self.note(trouble));
                    return Some((file, None));
                }
                Ok(Err(RecordError::Newer)) => Trouble::Newer { path },
                Ok(Err(_)) => Trouble::Damaged { path, line: 1, n: 1 },
                Err(error) => Trouble::Unreadable { path, cause: error.to_string() },
            };
            passed.get_or_insert(trouble);
        }
        None
    }
}
