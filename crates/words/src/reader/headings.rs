//! The names that people give their columns and sections, in every language that has a data folder.

use super::{ReadError, blocks::Block, profile::MAX_COLUMNS, tidy};
use letrado_languages::{Folder, Headings};
use letrado_rules::Language;
use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

/// What a column holds. If a name has words of several roles, the role declared last here wins, so
/// `Example translation` is an `Example`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Words,
    Clues,
    Category,
    Example,
    /// Numbers, levels, pronunciation, plurals and the like.
    Other,
}

/// What a column's name says.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Heading {
    pub role: Option<Role>,
    pub language: Option<Language>,
    /// Whether all of the name was understood.
    pub is_whole: bool,
}

/// The heading words of all languages, in the form that [`tidy::folded_words`] gives.
#[derive(Default)]
struct Known {
    roles: HashMap<String, Role>,
    languages: HashMap<String, Language>,
    qualifiers: HashSet<String>,
    sections: HashSet<String>,
    lists: HashSet<String>,
    titles: HashSet<String>,
}

static KNOWN: LazyLock<Known> = LazyLock::new(|| {
    let mut known = Known::default();
    for folder in Folder::all() {
        let described = Headings::all().find(|(language, _)| *language == folder.language);
        let none = Headings::default();
        known.learn(folder.language, described.map_or(&none, |(_, headings)| headings));
    }
    known
});

impl Known {
    fn learn(&mut self, language: Language, headings: &Headings) {
        let names = |text: &str| Vec::from_iter(text.split(' ').flat_map(tidy::folded_words));
        for (role, text) in [
            (Role::Words, &headings.words),
            (Role::Clues, &headings.clues),
            (Role::Category, &headings.categories),
            (Role::Example, &headings.examples),
            (Role::Other, &headings.others),
            (Role::Other, &headings.sections),
        ] {
            self.roles.extend(names(text).into_iter().map(|name| (name, role)));
        }
        let own_names = names(&headings.language).into_iter().chain([language.to_string()]);
        self.languages.extend(own_names.map(|name| (name, language)));
        self.qualifiers.extend(names(&headings.qualifiers));
        self.sections.extend(names(&headings.sections));
        self.lists.extend(names(&headings.lists));
        self.titles.extend(headings.titles.iter().map(|title| tidy::folded_words(title).join(" ")));
    }
}

impl Heading {
    /// Interprets a column's name, such as `Word`, `English word`, `Dica 1` or `example_pl`.
    pub fn of(name: &str) -> Self {
        if name == "#" {
            return Self { role: Some(Role::Other), language: None, is_whole: true };
        }
        let words = tidy::folded_words(name);
        // The last word that names a language is taken, since the `en` of `Palabra en inglés` is
        // not a language code.
        let language = words.iter().rev().find_map(|word| KNOWN.languages.get(word)).copied();
        let is_qualifier = |word: &String| {
            KNOWN.qualifiers.contains(word)
                || KNOWN.languages.contains_key(word)
                || tidy::is_numeric(word)
        };
        let role = words.iter().filter_map(|word| KNOWN.roles.get(word)).max().copied();
        let is_understood =
            words.iter().all(|word| KNOWN.roles.contains_key(word) || is_qualifier(word));
        // Among unknown words, a short word is more likely an ordinary word than a language code.
        let is_named =
            words.iter().any(|word| word.len() > 3 && KNOWN.languages.contains_key(word));
        let language = language.filter(|_| is_understood || is_named);
        Self { role, language, is_whole: is_understood && (role.is_some() || language.is_some()) }
    }

    pub fn is_whole_name_of(self, role: Role) -> bool {
        self.is_whole && self.role == Some(role)
    }

    pub fn says_something(self) -> bool {
        self.role.is_some() || self.language.is_some()
    }
}

pub fn is_known(name: &str) -> bool {
    Heading::of(name).is_whole
}

/// How many cells of a row are familiar headings.
pub fn known(row: Block) -> usize {
    row.cells().take(MAX_COLUMNS).filter(|(_, cell)| is_known(cell)).count()
}

/// Whether a lone line says "these are the words" rather than being one. `termo` and `front` are
/// too likely to be words, and so is a language's name or code in lower case.
pub fn heads_a_list(text: &str) -> bool {
    let heading = Heading::of(text);
    let names_language = heading.language.is_some() && heading.role.is_none() && text.len() > 3;
    let is_list =
        heading.is_whole && (mentions_a_list(text) || names_language && !tidy::is_lower(text));
    is_list || KNOWN.titles.contains(&tidy::folded_words(text).join(" "))
}

/// Whether `text` has a word for a list, as `Kitchen vocabulary` does.
pub fn mentions_a_list(text: &str) -> bool {
    tidy::folded_words(text).iter().any(|word| KNOWN.lists.contains(word))
}

/// Whether `text` starts like the title of a section: `Unit 7`, `Lektion III: Essen`.
pub fn starts_a_section(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
    let Some((name, rest)) = text.find(|c: char| !c.is_alphabetic()).map(|at| text.split_at(at))
    else {
        return false;
    };
    let mut numbers = rest.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_number = |word: &str| {
        word.starts_with(|c: char| c.is_ascii_digit()) || word.chars().all(|c| "IVX".contains(c))
    };
    numbers.next().is_some_and(is_number)
        && tidy::folded_words(name).iter().any(|name| {
            KNOWN.sections.contains(name) || KNOWN.sections.contains(name.trim_end_matches('s'))
        })
}

/// Whether `text` only names a part of the list, and says nothing of its words.
pub fn is_a_title(text: &str) -> bool {
    starts_a_section(text) || mentions_a_list(text)
}

/// Whether `text` starts or ends in a plural, as the name of a category does in most of the languages
/// of western Europe.
pub fn is_plural(text: &str) -> bool {
    let words = tidy::folded_words(text);
    let is_one =
        |word: &String| word.len() > 3 && word.ends_with(['s', 'x']) && !word.ends_with("ss");
    words.first().into_iter().chain(words.last()).any(is_one)
}

/// Whether two names are the same but for case and accents.
pub fn same(a: &str, b: &str) -> bool {
    let folded = tidy::folded_words(a);
    a == b || (!folded.is_empty() && folded.concat() == tidy::folded_words(b).concat())
}

/// The index that `wanted` picks among `labels`, by one of `names` or by a number from 1.
pub fn choose(
    flag: &'static str,
    wanted: &str,
    names: &[String],
    labels: &[String],
) -> Result<usize, ReadError> {
    let number = wanted.trim().parse().ok().and_then(|n: usize| n.checked_sub(1));
    let by_name = || names.iter().position(|name| same(name, wanted));
    number.filter(|&index| index < labels.len()).or_else(by_name).ok_or_else(|| ReadError::NoSuch {
        flag,
        wanted: tidy::excerpt(wanted),
        choices: (0..labels.len()).map(|index| describe(index, labels)).collect(),
    })
}

/// A column or a sheet as messages name it, by number and label: `2 (espanol)`.
pub fn describe(index: usize, labels: &[String]) -> String {
    format!("{} ({})", index + 1, labels[index])
}
