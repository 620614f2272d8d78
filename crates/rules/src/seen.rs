//! Which entries of a list are repeats.

use crate::Word;
use std::collections::HashMap;

/// The entries of a list so far, each with a note of where it stands.
///
/// Words are compared by their capitals and not by their keys, because avó and avô are two words. A
/// word that is written just as before, but with a clue of its own, has another meaning and is no
/// repeat.
#[derive(Default)]
pub struct Seen<Place> {
    /// How and where each word was first written, by its capitals.
    words: HashMap<String, (String, Place)>,
    /// Where each word first had each of its clues.
    meanings: HashMap<(String, String), Place>,
}

impl<Place: Copy> Seen<Place> {
    /// Notes an entry, and returns the place of the one that it repeats, if any. A picture's code
    /// counts among its `clues`.
    pub fn add<'a>(
        &mut self,
        word: &Word,
        clues: impl IntoIterator<Item = &'a str>,
        place: Place,
    ) -> Option<Place> {
        let count = self.words.len();
        let first = self.words.entry(word.capitals());
        let (spelling, first) = first.or_insert_with(|| (word.spelling().into(), place));
        let mut repeated = Some(*first);
        if spelling != word.spelling() {
            return repeated;
        }
        for clue in clues.into_iter().map(clue_key).filter(|clue| !clue.is_empty()) {
            let count = self.meanings.len();
            let earlier = *self.meanings.entry((word.spelling().into(), clue)).or_insert(place);
            repeated = repeated.and(Some(earlier)).filter(|_| self.meanings.len() == count);
        }
        repeated.filter(|_| self.words.len() == count)
    }
}

/// A clue in the form that clues are compared in.
pub fn clue_key(clue: &str) -> String {
    clue.trim_end_matches('.').to_lowercase()
}
