//! From keys to moves: the row being typed, which can be filled in any order.

use letrado_rules::{Language, Refusal, Word, is_separator};
use serde::{Deserialize, Serialize};

/// A key that a game takes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Key {
    /// Letters as they were typed, composed or pasted.
    Text(String),
    /// Sends the row.
    Enter,
    /// Erases a letter.
    Backspace,
    /// Moves the cursor back.
    Left,
    /// Moves the cursor on.
    Right,
    /// Puts the cursor on a tile, from 0.
    Tile(usize),
}

/// The result of pressing a key.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Pressed {
    /// No move was made, though the row or its cursor may have changed.
    Edited,
    /// A move for the rules to judge.
    Move {
        /// The guess or the letter.
        input: String,
    },
    /// The row holds an earlier guess. Another Enter sends it all the same.
    Repeated,
    /// The text cannot be typed.
    Refused {
        /// What is wrong with the text.
        refusal: Refusal,
    },
}

/// The row being typed. In Hangman the row has no tiles, and each letter typed is a move.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TypedRow {
    /// A letter or a gap for each tile.
    pub letters: Vec<Option<char>>,
    /// Where the next letter goes; past the end when the row is full.
    pub cursor: usize,
    #[serde(skip)]
    questioned: bool,
}

impl TypedRow {
    /// An empty row of `length` tiles.
    pub fn new(length: usize) -> Self {
        Self { letters: vec![None; length], ..Self::default() }
    }

    /// Handles a key press. `keyboard` holds the letters that the game allows, and `earlier` the
    /// guesses made so far.
    pub fn press(
        &mut self,
        key: &Key,
        lang: Language,
        keyboard: &str,
        earlier: &[Word],
    ) -> Pressed {
        let questioned = std::mem::take(&mut self.questioned);
        match key {
            Key::Text(text) => return self.type_text(&letters_of(text, lang, keyboard), keyboard),
            _ if self.letters.is_empty() => {}
            Key::Enter => return self.send(earlier, questioned),
            Key::Backspace => self.erase(),
            Key::Left => self.move_to(self.cursor.saturating_sub(1)),
            Key::Right => self.move_to(self.cursor.saturating_add(1)),
            Key::Tile(place) => self.move_to(*place),
        }
        Pressed::Edited
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.letters.iter().all(Option::is_none)
    }

    fn type_text(&mut self, letters: &[char], keyboard: &str) -> Pressed {
        if !letters.iter().all(|&letter| keyboard.contains(letter)) {
            // Most likely the keyboard is set to another alphabet.
            return Pressed::Refused { refusal: Refusal::NotLetters };
        }
        match (letters, self.letters.is_empty()) {
            ([letter], true) => Pressed::Move { input: letter.to_string() },
            // A pasted word must not spend Hangman's lives.
            ([_, ..], true) => Pressed::Refused { refusal: Refusal::SeveralLetters },
            _ => {
                for &letter in letters {
                    self.put(letter);
                }
                Pressed::Edited
            }
        }
    }

    fn put(&mut self, letter: char) {
        let length = self.letters.len();
        let Some(tile) = self.letters.get_mut(self.cursor) else { return };
        *tile = Some(letter);
        let mut places = (self.cursor..length).chain(0..self.cursor);
        self.cursor = places.find(|&place| self.letters[place].is_none()).unwrap_or(length);
    }

    fn erase(&mut self) {
        if self.letters.get(self.cursor).is_none_or(Option::is_none) {
            self.move_to(self.cursor.saturating_sub(1));
        }
        self.letters[self.cursor] = None;
    }

    fn move_to(&mut self, place: usize) {
        self.cursor = place.min(self.letters.len() - 1);
    }

    fn send(&mut self, earlier: &[Word], questioned: bool) -> Pressed {
        let key: Vec<char> = self.letters.iter().flatten().copied().collect();
        if !questioned && earlier.iter().any(|guess| guess.key() == key) {
            self.questioned = true;
            return Pressed::Repeated;
        }
        Pressed::Move { input: key.into_iter().collect() }
    }
}

/// The letters that typing `text` presses: `ã` is A, and anything but a letter presses none.
fn letters_of(text: &str, lang: Language, keyboard: &str) -> Vec<char> {
    // A game from an old record may have keys, such as Œ, that are no letters in today's alphabet.
    let capitals = Vec::from_iter(text.chars().flat_map(char::to_uppercase));
    if !text.is_ascii() && matches!(capitals[..], [capital] if keyboard.contains(capital)) {
        return capitals;
    }
    match Word::new(text, lang) {
        Ok(word) => word.key().iter().copied().filter(|&c| !is_separator(c)).collect(),
        Err(_) => {
            text.chars().filter_map(|c| letrado_rules::fold(c, lang)).take(Word::MAX_SIZE).collect()
        }
    }
}
