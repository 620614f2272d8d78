//! The words that the player is using: the bundled ones, and the user's own.

use letrado_lesson::{Course, ListRow, OwnList};
use letrado_rules::{Language, List, Setup, Shelf};
use letrado_solo::{Preferences, WordFile};
use letrado_solver::Advisable;
use letrado_words::Vocabulary;
use std::borrow::Cow;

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
        Advisable {
            familiar: letrado_languages::familiar(lang),
            blocked: letrado_languages::blocked(lang),
            is_familiar_only: is_familiar,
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

    /// The user's own words as a list, if there are any.
    pub fn own_list(&self, title: &str) -> Option<OwnList> {
        let words = self.own.as_ref()?.rows().filter(|row| row.reason.is_none());
        let row = |(id, row): (u32, letrado_words::FileRow)| ListRow {
            written: row.written.map(Into::into),
            ..ListRow::new(id, row.word, row.clue)
        };
        Some(OwnList {
            rows: (1..).zip(words).map(row).collect(),
            ..OwnList::new("", title, self.lang)
        })
    }

    /// The glossary's words of `lang`, with clues in `clue_lang`.
    pub fn course(lang: Language, clue_lang: Language) -> Course<'static> {
        Course { lang, clue_lang, meanings: letrado_languages::meanings(lang) }
    }

    pub(super) fn file(&self, lang: Language, file: WordFile) -> Option<Cow<'static, str>> {
        let own = self.own.as_ref().filter(|_| lang == self.lang);
        match file {
            WordFile::List(List::Own) => Some(own?.list().into()),
            WordFile::List(list) => Some(letrado_words::list(lang, list)?.into()),
            WordFile::Clues => Some(own?.clues().into()),
            WordFile::Meanings => Some(letrado_languages::meanings(lang).into()),
            // A terminal shows no pictures.
            WordFile::Pictures => None,
        }
    }
}
