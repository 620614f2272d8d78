//! All of a person's lists in one file.

use crate::{OwnList, stored};
use letrado_rules::{RecordError, fingerprint};
use serde::{Deserialize, Serialize};

/// The content of a backup.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    /// The lists, in the order that they are shown.
    pub lists: Vec<OwnList>,
}

impl Backup {
    /// The text of the backup file.
    pub fn to_text(&self) -> String {
        stored::write(self)
    }

    /// Opens what [`Self::to_text`] made.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        stored::read(text)
    }

    /// Returns the backup's lists that `present` lacks, so that restoring duplicates nothing and
    /// overwrites nothing. A list that has changed since the backup is restored as a copy.
    pub fn missing_from(self, present: &[OwnList]) -> Vec<OwnList> {
        let content = |list: &OwnList| {
            let cells = list.rows.iter().flat_map(|row| ["\n", &row.word, "\t", &row.clue]);
            fingerprint(
                &[&list.title, list.lang.code()].into_iter().chain(cells).collect::<String>(),
            )
        };
        let shown = present.iter().filter(|list| list.deleted.is_none());
        let mut known = Vec::from_iter(shown.map(content));
        let mut ids = Vec::from_iter(present.iter().map(|list| list.id.clone()));
        let mut missing = Vec::new();
        for mut list in self.lists {
            let content = content(&list);
            if known.contains(&content) {
                continue;
            }
            while ids.contains(&list.id) || !is_plain(&list.id) {
                list.id = format!("{:016x}", fingerprint(&list.id) ^ content);
            }
            known.push(content);
            ids.push(list.id.clone());
            missing.push(OwnList { deleted: None, ..list });
        }
        missing
    }
}

/// Whether an id is safe to use in addresses and storage keys.
fn is_plain(id: &str) -> bool {
    (1..=32).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
