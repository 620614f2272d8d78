//! The candidate words of one board, as the letters that they hide.

use letrado_rules::Word;
use std::collections::BTreeMap;

/// A letter's rank in the pool's alphabet, so that a lower one comes first alphabetically.
pub(super) type Letter = u32;

/// A word's number in the pool.
pub(super) type Id = u32;

/// The cells that a letter fills in a word, one bit each.
pub(super) type Places = u64;

const _: () = assert!(Word::MAX_SIZE <= Places::BITS as usize);

/// The hidden letters of each candidate word, with their places. Each word lists only its own
/// letters, so the alphabet may have any size.
pub(super) struct Pool {
    pub alphabet: Vec<char>,
    starts: Vec<usize>,
    letters: Vec<Letter>,
    places: Vec<Places>,
}

impl Pool {
    /// The pool of `words`, which have different keys that all fit `cells`.
    pub fn new(words: &[Word], cells: &[Option<char>]) -> Self {
        let hidden: Vec<usize> = (0..cells.len()).filter(|&at| cells[at].is_none()).collect();
        let mut ranks: BTreeMap<char, Letter> = BTreeMap::new();
        for word in words {
            ranks.extend(hidden.iter().map(|&at| (word.key()[at], 0)));
        }
        ranks.values_mut().zip(0..).for_each(|(rank, next)| *rank = next);
        let (mut starts, mut letters, mut places) = (vec![0], Vec::new(), Vec::new());
        for word in words {
            let start = letters.len();
            for &at in &hidden {
                let letter = ranks[&word.key()[at]];
                if let Some(seen) = letters[start..].iter().position(|&other| other == letter) {
                    places[start + seen] |= 1 << at;
                } else {
                    letters.push(letter);
                    places.push(1 << at);
                }
            }
            starts.push(letters.len());
        }
        Self { alphabet: ranks.into_keys().collect(), starts, letters, places }
    }

    /// Every word.
    pub fn all(&self) -> Vec<Id> {
        (0..self.starts.len() as Id - 1).collect()
    }

    /// The letters that `word` hides, each once.
    pub fn letters(&self, word: Id) -> &[Letter] {
        &self.letters[self.starts[word as usize]..self.starts[word as usize + 1]]
    }

    /// The places where `word` has `letter`, or 0 if it has none.
    pub fn places(&self, word: Id, letter: Letter) -> Places {
        let found = self.letters(word).iter().position(|&other| other == letter);
        found.map_or(0, |at| self.places[self.starts[word as usize] + at])
    }
}

/// What a player sees of `word` before the first move: its separators.
pub(super) fn blank(word: &Word) -> Vec<Option<char>> {
    word.key().iter().map(|&c| (!is_letter(c)).then_some(c)).collect()
}

/// Whether this character of a key is hidden at the start.
pub(super) fn is_letter(c: char) -> bool {
    !letrado_rules::is_separator(c)
}

/// Keeps the first word of each key, and puts them in the order of their keys.
pub(super) fn dedup(words: &mut Vec<Word>) {
    words.sort_by(|a, b| a.key().cmp(b.key()));
    words.dedup_by(|a, b| a.key() == b.key());
}
