//! The words that the player is using: the bundled ones, and the user's own.

use letrado_lesson::{Assignment, Choices, Entry, ListError};
use letrado_rules::{Language, List, Setup, Shelf, Theme};
use letrado_solo::{Preferences, WordFile};
use letrado_solver::Advisable;
use letrado_words::Vocabulary;
use std::{borrow::Cow, collections::HashMap};

pub struct Words {
    pub lang: Language,
    pub own: Option<Vocabulary>,
}

impl Words {
    /// The default preferences for playing with these words.
    pub fn preferences(&self) -> Preferences {
        Preferences { own: self.own.is_some(), ..Preferences::new(self.lang) }
    }

    /// The guesses that the coach may name.
    pub fn advisable(lang: Language, is_familiar: bool) -> Advisable<'static> {
        match is_familiar {
            true => Advisable::Familiar(letrado_languages::familiar(lang)),
            false => Advisable::AllBut(letrado_languages::blocked(lang)),
        }
    }

    /// Every list of the language.
    pub fn shelf(&self) -> Shelf {
        let mut shelf = letrado_words::shelf(self.lang);
        if let Some(own) = &self.own {
            shelf.put(List::Own, own.list());
        }
        shelf
    }

    /// Adds to `shelf` the lists that `setup` needs and it lacks. No other list is loaded.
    pub fn stock(&self, shelf: &mut Shelf, setup: &Setup) {
        for list in setup.lists() {
            if shelf.get(list).is_none()
                && let Some(text) = self.file(self.lang, WordFile::List(list))
            {
                shelf.put(list, text);
            }
        }
    }

    /// The user's own words with their clues, or else a theme's with their meanings.
    pub fn list(&self, title: &str, theme: &str) -> Result<Assignment, ListError> {
        let own = |entry: &letrado_words::FileWord| {
            Entry::new(&entry.word, entry.clue.as_deref().unwrap_or_default())
        };
        let meanings =
            letrado_languages::meanings(self.lang).lines().filter_map(|line| line.split_once('\t'));
        let meanings: HashMap<_, _> = meanings.collect();
        let bundled = |word| Entry::new(word, meanings.get(word).copied().unwrap_or_default());
        let themes =
            letrado_words::themes(self.lang).filter(|t| t.id == theme || theme == Theme::ANY);
        let entries = match &self.own {
            Some(vocabulary) => vocabulary.words.iter().map(own).collect(),
            None => themes.flat_map(|theme| theme.words.lines()).map(bundled).collect(),
        };
        // A theme's words are stored in alphabetical order, so they are shuffled.
        let choices = Choices { shuffled: self.own.is_none(), ..Choices::default() };
        Assignment::new(title, self.lang, entries, choices)
    }

    pub(super) fn file(&self, lang: Language, file: WordFile) -> Option<Cow<'static, str>> {
        let own = self.own.as_ref().filter(|_| lang == self.lang);
        match file {
            WordFile::List(List::Own) => Some(own?.list().into()),
            WordFile::List(list) => Some(letrado_words::list(lang, list)?.into()),
            WordFile::Clues => Some(own?.clues().into()),
            WordFile::Meanings => Some(letrado_languages::meanings(lang).into()),
            WordFile::Emoji => Some(letrado_languages::emoji(lang).into()),
        }
    }
}
