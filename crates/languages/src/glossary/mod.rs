//! The glossary: things and actions, each with its word in every language that has words.
//! `docs/words.md` describes its two tables.

mod term;

pub use term::Term;

use crate::Language;
use std::{collections::BTreeMap, sync::LazyLock};

const THINGS: &str = include_str!("../../data/glossary/things.tsv");
const THEMES: &str = include_str!("../../data/glossary/themes.tsv");
/// The columns of a thing before its words: its themes, its level and its picture.
const COLUMNS_BEFORE_WORDS: usize = 3;
/// The id that stands for every theme.
const ANY_THEME: &str = "any";

static ALL: LazyLock<Vec<Thing>> = LazyLock::new(read_things);

/// The things that each spelling can mean, by language and in lower case.
static MEANINGS: LazyLock<BTreeMap<(Language, String), Vec<&Thing>>> = LazyLock::new(|| {
    let mut meanings: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for thing in ALL.iter() {
        for (language, term) in &thing.terms {
            for spelling in term.others.iter().copied().chain([&*term.word]) {
                meanings.entry((*language, spelling.to_lowercase())).or_default().push(thing);
            }
        }
    }
    meanings
});

/// One row of the glossary: a thing, an action or a quality.
///
/// ```
/// # use letrado_languages::{Language, Thing};
/// let owl = Thing::called("owl", Language::ENGLISH)[0];
/// let coruja = owl.term(Language::PORTUGUESE).unwrap();
/// assert_eq!((coruja.article, coruja.syllables()), (Some("a"), vec!["co", "ru", "ja"]));
/// assert_eq!(owl.picture, Some("1F989"));
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Thing {
    /// The ids of its themes, with the main one first.
    pub themes: Vec<&'static str>,
    /// 1 if a child of six or a beginner knows it, and up to 3 for the least common.
    pub level: u8,
    /// The code of the OpenMoji picture that shows it.
    pub picture: Option<&'static str>,
    terms: Vec<(Language, Term)>,
}

impl Thing {
    /// The things of a theme, or of all themes if `theme` is `any`. The easiest come first.
    pub fn of_theme(theme: &str) -> Vec<&'static Self> {
        let is_in_it = |thing: &&Self| theme == ANY_THEME || thing.themes.contains(&theme);
        let mut things = Vec::from_iter(ALL.iter().filter(is_in_it));
        things.sort_by_key(|thing| (thing.level, thing.themes[0] != theme));
        things
    }

    /// The things that `spelling` is a right word for, whatever its capitals.
    pub fn called(spelling: &str, language: Language) -> &'static [&'static Self] {
        MEANINGS.get(&(language, spelling.to_lowercase())).map_or(&[], Vec::as_slice)
    }

    /// Its word in `language`, if the glossary has that language.
    pub fn term(&self, language: Language) -> Option<&Term> {
        self.terms().find(|&(other, _)| other == language).map(|(_, term)| term)
    }

    /// Its word in each of the glossary's languages.
    pub fn terms(&self) -> impl Iterator<Item = (Language, &Term)> {
        self.terms.iter().map(|(language, term)| (*language, term))
    }

    /// Whether no other thing has its word in `language`. Only then is the word's bundled
    /// [meaning](crate::meanings) sure to be about this thing.
    pub fn owns_its_word(&self, language: Language) -> bool {
        let word = self.term(language).map_or("", |term| &term.word);
        let has_it = |other: &&&Self| other.term(language).is_some_and(|term| term.word == word);
        Self::called(word, language).iter().filter(has_it).count() == 1
    }
}

/// The languages that the glossary has.
pub fn with_a_glossary() -> impl Iterator<Item = Language> {
    ALL[0].terms().map(|(language, _)| language)
}

/// The code of the picture that stands for a theme.
pub fn theme_picture(id: &str) -> Option<&'static str> {
    table(THEMES).1.iter().find(|cells| cells[0] == id).map(|cells| cells[1])
}

/// The id and the name of each theme, if the glossary has `language`.
pub fn theme_names(language: Language) -> Vec<(&'static str, &'static str)> {
    let (header, rows) = table(THEMES);
    let column = header.iter().position(|&code| code == language.code());
    rows.iter().filter_map(|cells| Some((cells[0], cells[column?]))).collect()
}

fn read_things() -> Vec<Thing> {
    let (header, rows) = table(THINGS);
    let language_of = |column: usize| {
        let language = header[column].parse().expect("a column of words is headed by a code");
        (column, language, rows.iter().any(|cells| cells[column].contains('.')))
    };
    let languages = Vec::from_iter((COLUMNS_BEFORE_WORDS..header.len()).map(language_of));
    let thing = |cells: &Vec<&'static str>| Thing {
        themes: cells[0].split(' ').collect(),
        level: cells[1].parse().expect("a level is a number"),
        picture: Some(cells[2]).filter(|code| !code.is_empty()),
        terms: Vec::from_iter(languages.iter().map(|&(column, language, is_divided)| {
            (language, Term::read(cells[column], language, is_divided))
        })),
    };
    rows.iter().map(thing).collect()
}

/// The header and the other rows of a table with tabs between its cells.
fn table(text: &str) -> (Vec<&str>, Vec<Vec<&str>>) {
    let mut rows = text.lines().map(|line| line.split('\t').collect());
    (rows.next().unwrap_or_default(), rows.collect())
}
