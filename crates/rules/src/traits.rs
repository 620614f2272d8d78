//! What the rules know of each language: its folder's description, and CLDR's alphabet.

use crate::{Language, grammar::WordForms};
use letrado_languages::{Folder, cldr};
use std::sync::LazyLock;

/// The traits of each known language, sorted by language. A map would add to the page's download.
static KNOWN: LazyLock<Vec<(Language, Traits)>> = LazyLock::new(gather);
static UNKNOWN: Traits = Traits::NONE;

/// One language's letters, keyboard and grammar, as the fields of a [`Folder`] describe them.
#[derive(Debug)]
pub(crate) struct Traits {
    pub letters: &'static str,
    pub ligatures: &'static str,
    pub keyboard: &'static str,
    pub articles: &'static str,
    pub grammar: WordForms,
}

impl Traits {
    const NONE: Self = Self {
        letters: "",
        ligatures: "",
        keyboard: "",
        articles: "",
        grammar: WordForms::UNKNOWN,
    };

    pub fn of(language: Language) -> &'static Self {
        place_of(language, &KNOWN).map_or(&UNKNOWN, |place| &KNOWN[place].1)
    }
}

fn place_of(language: Language, known: &[(Language, Traits)]) -> Result<usize, usize> {
    known.binary_search_by_key(&language, |&(other, _)| other)
}

fn entry(language: Language, known: &mut Vec<(Language, Traits)>) -> &mut Traits {
    let place = place_of(language, known).unwrap_or_else(|place| {
        known.insert(place, (language, Traits::NONE));
        place
    });
    &mut known[place].1
}

fn gather() -> Vec<(Language, Traits)> {
    let mut known = Vec::new();
    for (language, letters) in cldr::alphabets() {
        entry(language, &mut known).letters = letters;
    }
    for folder in Folder::all() {
        let traits = entry(folder.language, &mut known);
        *traits = Traits {
            letters: folder.letters.as_deref().unwrap_or(traits.letters),
            ligatures: &folder.ligatures,
            keyboard: &folder.keyboard,
            articles: &folder.articles,
            grammar: folder.grammar.as_ref().map_or(WordForms::UNKNOWN, WordForms::new),
        };
    }
    known
}
