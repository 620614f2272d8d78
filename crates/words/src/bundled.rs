//! The lists that ship with the program, as the rules take them.

use crate::vocabulary::look_up;
use letrado_rules::{Language, List, Shelf, Theme, Word};
use strum::IntoEnumIterator;

/// One of a language's bundled lists, with one spelling on each line.
pub fn list(language: Language, list: List) -> Option<&'static str> {
    letrado_languages::list(language, list.name())
}

/// All of a language's lists and daily schedules. Most languages have none.
pub fn lists(language: Language) -> impl Iterator<Item = (List, &'static str)> {
    List::iter().filter_map(move |name| Some((name, list(language, name)?)))
}

/// A shelf with all of a language's bundled lists, none of which is parsed until it is used.
pub fn shelf(language: Language) -> Shelf {
    let mut shelf = Shelf::new(language);
    for (list, text) in lists(language) {
        shelf.put(list, text);
    }
    shelf
}

/// A language's themes.
pub fn themes(language: Language) -> impl Iterator<Item = Theme<'static>> {
    Theme::all(list(language, List::Themes).unwrap_or_default())
}

/// The bundled meaning of `word`, if it has one.
pub fn meaning(word: &Word) -> Option<&'static str> {
    let lines = letrado_languages::meanings(word.language()).lines();
    look_up(lines.filter_map(|line| line.split_once('\t')), word)
}
