//! The words of a sitting: the bundled ones, and the user's own.

use letrado_rules::{Language, List, Shelf};
use letrado_solo::{Preferences, WordFile};
use letrado_words::Vocabulary;
use std::borrow::Cow;

pub struct Words {
    pub lang: Language,
    pub own: Option<Vocabulary>,
}

impl Words {
    /// The usual choices, for these words.
    pub fn preferences(&self) -> Preferences {
        let mut preferences = Preferences::new(self.lang);
        preferences.own = self.own.is_some();
        preferences
    }

    /// Every list of the language.
    pub fn shelf(&self) -> Shelf {
        let mut shelf = letrado_words::shelf(self.lang);
        if let Some(own) = &self.own {
            shelf.put(List::Own, own.list());
        }
        shelf
    }

    pub(super) fn file(&self, lang: Language, file: WordFile) -> Option<Cow<'static, str>> {
        let own = self.own.as_ref().filter(|_| lang == self.lang);
        match file {
            WordFile::List(List::Own) => Some(own?.list().into()),
            WordFile::List(wanted) => {
                let mut lists = letrado_words::bundled(lang).iter();
                lists.find(|(list, _)| *list == wanted).map(|&(_, text)| text.into())
            }
            WordFile::Clues => Some(own?.clues().into()),
            WordFile::Meanings => Some(letrado_words::meanings(lang).into()),
            _ => None,
        }
    }
}
