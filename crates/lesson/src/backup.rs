//! All of a teacher's lists, classes and results in one file.

use crate::{Class, OwnList, Results, stored};
use letrado_rules::{RecordError, fingerprint};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const VERSION: u32 = 2;

/// The content of a backup.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    /// The lists, in the order that they are shown.
    pub lists: Vec<OwnList>,
    /// The classes.
    #[serde(default)]
    pub classes: Vec<Class>,
    /// The results of every assignment.
    #[serde(default)]
    pub results: Vec<Results>,
}

impl Backup {
    /// The text of the backup file.
    pub fn to_text(&self) -> String {
        stored::write(VERSION, self)
    }

    /// Opens what [`Self::to_text`] made.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        let backup: Self = stored::read(VERSION, text)?;
        let classes = backup.classes.iter().map(|class| &class.id);
        let is_sound =
            classes.chain(backup.results.iter().map(|one| &one.id)).all(|id| is_plain(id));
        is_sound.then_some(backup).ok_or(RecordError::Damaged)
    }

    /// The names of the classes and assignments that the backup and `present` both have, and disagree
    /// on. Restoring leaves those as they are in `present`.
    pub fn contradictions(&self, present: &Self) -> Vec<String> {
        let classes = present.classes.iter().filter(|class| {
            self.classes.iter().any(|saved| saved.id == class.id && saved.contradicts(class))
        });
        let results = present.results.iter().filter(|results| {
            self.results.iter().any(|saved| saved.id == results.id && saved.contradicts(results))
        });
        classes.map(|class| &class.name).chain(results.map(|one| &one.title)).cloned().collect()
    }

    /// Returns what must be stored so that `present` has all that the backup has. Restoring thus
    /// duplicates nothing and overwrites nothing. A list that has changed since the backup comes
    /// back as a copy, with `label` after its title.
    pub fn missing_from(self, present: Self, label: &str) -> Self {
        Self {
            lists: missing_lists(self.lists, &present.lists, label),
            classes: merged(self.classes, present.classes, |class| &class.id, Class::merge),
            results: merged(self.results, present.results, |results| &results.id, Results::merge),
        }
    }
}

/// Those of `restored` that are not `present`, and those `present` that gain from being merged.
fn merged<T>(
    restored: Vec<T>,
    mut present: Vec<T>,
    id: fn(&T) -> &String,
    merge: fn(&mut T, T) -> bool,
) -> Vec<T> {
    let changed = |item: T| match present.iter().position(|other| id(other) == id(&item)) {
        Some(at) => merge(&mut present[at], item).then(|| present.swap_remove(at)),
        None => Some(item),
    };
    restored.into_iter().filter_map(changed).collect()
}

fn missing_lists(restored: Vec<OwnList>, present: &[OwnList], label: &str) -> Vec<OwnList> {
    let shown = Vec::from_iter(present.iter().filter(|list| list.deleted.is_none()));
    let mut contents = BTreeSet::from_iter(shown.iter().map(|list| content_of(list)));
    let mut ids = BTreeSet::from_iter(present.iter().map(|list| list.id.clone()));
    let mut missing = Vec::new();
    for mut list in restored {
        // A copy's id is made from its original, so that the copy is recognised the next time.
        let content = content_of(&list);
        let id_of_copy = |id: &str| format!("{:016x}", fingerprint(id) ^ content);
        let was_copied = shown.iter().any(|other| other.id == id_of_copy(&list.id));
        if was_copied || !contents.insert(content) {
            continue;
        }
        if shown.iter().any(|other| other.title == list.title) {
            list.id = id_of_copy(&list.id);
            list.title = list.title_of_copy(label, shown.iter().copied());
        }
        while !is_plain(&list.id) || !ids.insert(list.id.clone()) {
            list.id = id_of_copy(&list.id);
        }
        missing.push(OwnList { deleted: None, ..list });
    }
    missing
}

fn content_of(list: &OwnList) -> u64 {
    let cells = list.rows.iter().flat_map(|row| ["\n", &row.word, "\t", &row.clue]);
    fingerprint(&[&list.title, list.lang.code()].into_iter().chain(cells).collect::<String>())
}

/// Whether an id is safe to use in addresses and storage keys.
fn is_plain(id: &str) -> bool {
    (1..=32).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
