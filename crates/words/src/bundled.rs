//! The lists that ship with the program. `cargo xtask words` generates them.

use crate::{
    Folder,
    embedded::{File, files_in},
    vocabulary::look_up,
};
use letrado_rules::{Language, List, Shelf, Theme, Word};

/// A language's lists and daily schedules, one spelling a line. Most languages have none.
pub fn bundled(language: Language) -> &'static [(List, &'static str)] {
    Folder::of(language).map_or(&[], Folder::lists)
}

/// A shelf with all of a language's bundled lists. The first call unpacks the large ones, and none is parsed.
pub fn shelf(language: Language) -> Shelf {
    let mut shelf = Shelf::new(language);
    for &(list, text) in bundled(language) {
        shelf.put(list, text);
    }
    shelf
}

/// A language's themes.
pub fn themes(language: Language) -> impl Iterator<Item = Theme<'static>> {
    Theme::all(file(language, "themes.txt"))
}

/// A line of word, tab and meaning for each of a language's answers and everyday words.
pub fn meanings(language: Language) -> &'static str {
    file(language, "meanings.tsv")
}

/// A line of word, tab and emoji for each everyday word that an emoji depicts.
pub fn emoji(language: Language) -> &'static str {
    file(language, "emoji.tsv")
}

/// The guesses of 4 to 7 letters that any adult knows, one spelling a line.
pub fn familiar(language: Language) -> &'static str {
    file(language, "familiar.txt")
}

/// The slurs and obscenities that are never a secret and never advised, one spelling a line.
pub fn blocked(language: Language) -> &'static str {
    file(language, "blocked.txt")
}

/// The bundled meaning of `word`, if it has one.
pub fn meaning(word: &Word) -> Option<&'static str> {
    look_up(meanings(word.language()).lines().filter_map(|line| line.split_once('\t')), word)
}

/// The credits and licences of the word data, as one text.
pub fn notices() -> String {
    let notice = |file: &File| format!("===== {} =====\n\n{}\n", file.name, file.text().trim_end());
    files_in("notices").map(notice).collect::<Vec<_>>().join("\n")
}

fn file(language: Language, name: &str) -> &'static str {
    Folder::of(language).and_then(|folder| folder.file(name)).unwrap_or_default()
}
