//! The keys that a list is spelled with.

use super::letters::{letters_of, without_optional_marks};
use crate::Assignment;
use letrado_rules::is_separator;
use std::collections::BTreeSet;

/// With more letters than this, as in Chinese, the device's own keyboard serves better.
const MOST_KEYS: usize = 60;

impl Assignment {
    /// Rows of keys that can spell every word of the list. The first row has what the language's
    /// keyboard lacks, such as accented letters, and may be empty. If there would be too many keys,
    /// no rows are returned.
    pub fn spelling_keys(&self) -> Vec<Vec<String>> {
        let small = |letter: char| match (letter, letrado_rules::fold('i', self.lang)) {
            ('I', Some('İ')) => "ı".into(),
            ('İ', _) => "i".into(),
            _ => letter.to_lowercase().to_string(),
        };
        let layout = self.shelf().keyboard(&[]);
        let mut rows =
            Vec::from_iter(layout.iter().map(|row| Vec::from_iter(row.chars().map(small))));
        let letters = self.whole_list().flat_map(|entry| entry.others.iter().chain([&entry.word]));
        let letters = letters.flat_map(|word| letters_of(&without_optional_marks(word)));
        let mut extra =
            BTreeSet::from_iter(letters.map(|l| l.chars().map(small).collect::<String>()));
        for key in rows.iter().flatten() {
            extra.remove(key);
        }
        let mut extra = Vec::from_iter(extra);
        extra.sort_by_key(|key| {
            (
                key.starts_with(is_separator),
                key.chars().next().and_then(|c| letrado_rules::fold(c, self.lang)),
            )
        });
        rows.insert(0, extra);
        if rows.iter().flatten().count() > MOST_KEYS { Vec::new() } else { rows }
    }
}
