//! The word lists that are loaded for one language, from which a game gets its secrets, its
//! accepted guesses and its keyboard.

use crate::{
    Language, Mode, Setup, Word, WordList, alphabet::Alphabet, is_separator, sorted, theme,
};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// A word list, named by its role.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum List {
    /// Fair five-letter secrets.
    Answers,
    /// Five-letter guesses, commonest spelling first.
    Accepted,
    /// Well-known words of every size.
    Everyday,
    /// The whole dictionary.
    Full,
    /// The user's own words.
    Own,
    /// Termo's daily words, as [`Puzzle::scheduled`](crate::Puzzle::scheduled) reads them.
    DailyTermo,
    /// Dueto's daily words.
    DailyDueto,
    /// Quarteto's daily words.
    DailyQuarteto,
    /// Hangman's daily words.
    DailyHangman,
    /// Four-letter guesses.
    #[serde(rename = "accepted-4")]
    #[strum(serialize = "accepted-4")]
    Accepted4,
    /// Six-letter guesses.
    #[serde(rename = "accepted-6")]
    #[strum(serialize = "accepted-6")]
    Accepted6,
    /// Seven-letter guesses.
    #[serde(rename = "accepted-7")]
    #[strum(serialize = "accepted-7")]
    Accepted7,
    /// Everyday words by theme, as [`Theme::all`](crate::Theme::all) reads them.
    Themes,
}

impl List {
    /// The name that records, flags and files use.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The list of accepted guesses of one size. There is one for each of
    /// [`Setup::DICTIONARY_SIZES`].
    pub fn accepted(size: usize) -> Option<Self> {
        match size {
            4 => Some(Self::Accepted4),
            5 => Some(Self::Accepted),
            6 => Some(Self::Accepted6),
            7 => Some(Self::Accepted7),
            _ => None,
        }
    }

    /// The list that holds a mode's daily words.
    pub fn schedule(mode: Mode) -> Self {
        match mode {
            Mode::Termo => Self::DailyTermo,
            Mode::Dueto => Self::DailyDueto,
            Mode::Quarteto => Self::DailyQuarteto,
            Mode::Hangman => Self::DailyHangman,
        }
    }
}

/// The lists of one language that a front has loaded.
#[derive(Debug, Clone)]
pub struct Shelf {
    alphabet: Alphabet,
    lists: Vec<(List, WordList)>,
    own_letters: Vec<char>,
}

impl Shelf {
    /// An empty shelf.
    pub fn new(language: Language) -> Self {
        Self { alphabet: Alphabet::of(language), lists: Vec::new(), own_letters: Vec::new() }
    }

    /// Adds or replaces a list, given as for [`WordList::new`].
    pub fn put(&mut self, list: List, text: impl Into<Cow<'static, str>>) {
        let words = WordList::new(text, self.language());
        if list == List::Own {
            self.own_letters = words.letters();
        }
        self.lists.retain(|&(other, _)| other != list);
        self.lists.push((list, words));
    }

    /// The list, if it is loaded.
    pub fn get(&self, list: List) -> Option<&WordList> {
        self.lists.iter().find(|&&(other, _)| other == list).map(|(_, words)| words)
    }

    /// The language of its lists.
    pub fn language(&self) -> Language {
        self.alphabet.language
    }

    /// The words that a game's secrets are drawn from: its theme's, or its whole list.
    pub fn secrets(&self, setup: &Setup) -> Option<Cow<'_, WordList>> {
        match &setup.theme {
            Some(id) => theme::words(self.get(List::Themes)?, id).map(Cow::Owned),
            None if setup.list == Some(List::Own) => {
                Some(self.get(List::Own)?.for_mode(setup.mode))
            }
            None => self.get(setup.source()?).map(Cow::Borrowed),
        }
    }

    /// The dictionary of a game's guesses. It may have no word of the game's `size`.
    pub fn guesses(&self, setup: &Setup, size: usize) -> Option<&WordList> {
        let is_own = setup.list.map_or(self.get(List::Own).is_some(), |list| list == List::Own);
        let list = setup.dictionary(size, is_own)?;
        self.get(list).or(self.get(List::Accepted))
    }

    /// The same lists, read in the same edition of the alphabet as `word` was.
    pub(crate) fn read_as(&self, word: &Word) -> Cow<'_, Self> {
        if word.alphabet.edition.version() == self.alphabet.edition.version() {
            return Cow::Borrowed(self);
        }
        let mut shelf = Self { alphabet: word.alphabet, ..Self::new(self.language()) };
        for (list, words) in &self.lists {
            shelf.lists.push((*list, words.read_in(word.alphabet)));
        }
        shelf.own_letters = shelf.get(List::Own).map(WordList::letters).unwrap_or_default();
        Cow::Owned(shelf)
    }

    /// Rows of keys that can type every word on the shelf, and `secrets`.
    pub fn keyboard(&self, secrets: &[Word]) -> Vec<String> {
        let letters = secrets.iter().flat_map(Word::key).filter(|&&c| !is_separator(c));
        self.alphabet.keyboard(&sorted::distinct(letters.chain(&self.own_letters).copied()))
    }
}
