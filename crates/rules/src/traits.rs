//! What the rules know of each language: its folder's description, and CLDR's alphabet.

use crate::{Language, grammar::WordForms, sorted};
use letrado_languages::{Folder, cldr};
use std::sync::LazyLock;

/// The traits of each known language, sorted by language.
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
        let place = KNOWN.binary_search_by_key(&language, |&(other, _)| other);
        place.map_or(&UNKNOWN, |place| &KNOWN[place].1)
    }
}

impl Default for Traits {
    fn default() -> Self {
        Self::NONE
    }
}

fn gather() -> Vec<(Language, Traits)> {
    let mut known: Vec<(Language, Traits)> = Vec::new();
    for (language, letters) in cldr::alphabets() {
        sorted::entry(&mut known, language).letters = letters;
    }
    for folder in Folder::all() {
        let traits = sorted::entry(&mut known, folder.language);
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
