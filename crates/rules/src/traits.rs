//! What the rules know of each language, from the two generated tables in `data/`.

use crate::{Language, grammar::Grammar};
use std::sync::LazyLock;

/// From CLDR, by `cargo xtask words`: a code and its letters on each line.
const ALPHABETS: &str = include_str!("../data/alphabets.tsv");
/// From the language folders, by `cargo xtask languages`. Its first line names the columns.
const LANGUAGES: &str = include_str!("../data/languages.tsv");
/// In place of a language's letters: those of CLDR.
const AS_IN_CLDR: &str = "*";

/// Sorted. A map would add to the page's download.
static KNOWN: LazyLock<Vec<(Language, Traits)>> = LazyLock::new(read_tables);
static UNKNOWN: Traits = Traits::NONE;

/// One language's letters, keyboard and grammar. All but the articles are in capitals.
#[derive(Debug)]
pub(crate) struct Traits {
    /// Its letters besides A to Z. Any other Latin or Greek accent folds away.
    pub letters: &'static str,
    /// Characters that stand for two letters, as in `Œ>OE Æ>AE`.
    pub ligatures: &'static str,
    /// Rows of keys, between spaces; empty if it has no keyboard of its own.
    pub keyboard: &'static str,
    /// In lower case, between spaces: `le la l'`.
    pub articles: &'static str,
    pub grammar: Grammar,
}

impl Traits {
    const NONE: Self =
        Self { letters: "", ligatures: "", keyboard: "", articles: "", grammar: Grammar::UNKNOWN };

    pub fn of(language: Language) -> &'static Self {
        place_of(language, &KNOWN).map_or(&UNKNOWN, |place| &KNOWN[place].1)
    }

    /// Every language's keyboard, in the order of their codes.
    pub fn keyboards() -> impl Iterator<Item = &'static str> {
        KNOWN.iter().map(|(_, traits)| traits.keyboard)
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

fn read_tables() -> Vec<(Language, Traits)> {
    let mut known = Vec::new();
    for (language, letters) in rows(ALPHABETS) {
        entry(language, &mut known).letters = letters;
    }
    for (language, row) in rows(LANGUAGES) {
        let traits = entry(language, &mut known);
        let mut columns = row.split('\t');
        let mut column = || columns.next().unwrap_or_default();
        let letters = column();
        if letters != AS_IN_CLDR {
            traits.letters = letters;
        }
        traits.ligatures = column();
        traits.keyboard = column();
        traits.articles = column();
        let grammar = Grammar {
            plurals: column(),
            inflections: column(),
            suffixes: column(),
            function_words: column(),
            doubles: column() == "true",
        };
        if !grammar.plurals.is_empty() {
            traits.grammar = grammar;
        }
    }
    known
}

/// The lines that start with a language, and the rest of each.
fn rows(table: &'static str) -> impl Iterator<Item = (Language, &'static str)> {
    table.lines().filter_map(|line| {
        let (code, rest) = line.split_once('\t')?;
        Some((code.parse().ok()?, rest))
    })
}
