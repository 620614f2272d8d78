//! The word lists at hand for one language, and what they decide.

use crate::{Language, Mode, Word, WordList, word::is_separator};
use serde::{Deserialize, Serialize};
use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

/// The part that a list plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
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
    /// Dueto's.
    DailyDueto,
    /// Quarteto's.
    DailyQuarteto,
    /// Hangman's.
    DailyHangman,
}

impl List {
    /// The name that records, flags and files use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Answers => "answers",
            Self::Accepted => "accepted",
            Self::Everyday => "everyday",
            Self::Full => "full",
            Self::Own => "own",
            Self::DailyTermo => "daily-termo",
            Self::DailyDueto => "daily-dueto",
            Self::DailyQuarteto => "daily-quarteto",
            Self::DailyHangman => "daily-hangman",
        }
    }

    /// The schedule of a mode.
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
    language: Language,
    lists: BTreeMap<List, WordList>,
    own_letters: BTreeSet<char>,
}

impl Shelf {
    /// An empty shelf.
    pub fn new(language: Language) -> Self {
        Self { language, lists: BTreeMap::new(), own_letters: BTreeSet::new() }
    }

    /// Adds or replaces a list, given as for [`WordList::new`].
    pub fn put(&mut self, list: List, text: impl Into<Cow<'static, str>>) {
        let words = WordList::new(text, self.language);
        if list == List::Own {
            self.own_letters = words.letters();
        }
        self.lists.insert(list, words);
    }

    /// The list, if it is loaded.
    pub fn get(&self, list: List) -> Option<&WordList> {
        self.lists.get(&list)
    }

    /// The language of its lists.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Rows of keys that can type every word on the shelf, and `secrets`.
    pub(crate) fn keyboard(&self, secrets: &[Word]) -> Vec<String> {
        let mut letters = self.own_letters.clone();
        letters.extend(secrets.iter().flat_map(Word::key).filter(|&&c| !is_separator(c)));
        self.language.keyboard(&letters)
    }

    /// The listed spelling of a guess.
    pub(crate) fn spelling(&self, guess: &Word) -> Option<Word> {
        [List::Accepted, List::Own].iter().find_map(|&list| self.get(list)?.find(guess.key()))
    }

    /// Whether a dictionary can judge guesses at `secret`: one of its size and alphabet.
    pub(crate) fn covers(&self, secret: &Word) -> bool {
        let sample = self.get(List::Accepted).and_then(|accepted| accepted.words().next());
        sample.is_some_and(|word| word.size() == secret.size())
            && secret.key().iter().all(|&letter| self.language.has_letter(letter))
    }
}
