//! The pictures that a teacher can choose among.

use super::sense::{telling_parts, things_called};
use letrado_languages::Thing;
use letrado_rules::{Language, Theme, fold};
use serde::Serialize;
use std::collections::BTreeSet;

/// The most pictures that are offered at once.
const MOST_CHOICES: usize = 48;

/// A picture to choose, and what it shows.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PictureChoice {
    /// The picture's code.
    pub picture: &'static str,
    /// The word for what it shows.
    pub name: String,
}

/// The pictures of the things whose word, in any language, starts with `search`. With nothing to
/// search for, they are those of the things that a row names, and then others of the same theme.
/// Each is named in `reader`'s language.
pub fn picture_choices(row: [&str; 2], search: &str, reader: Language) -> Vec<PictureChoice> {
    let things = if search.trim().is_empty() { suggested(row) } else { found(search, reader) };
    let mut seen = BTreeSet::new();
    let choice = |thing: &Thing| {
        let term = thing.term(reader).or(thing.term(Language::ENGLISH))?;
        let picture = thing.picture.filter(|&code| seen.insert(code))?;
        Some(PictureChoice { picture, name: term.word.clone() })
    };
    things.into_iter().filter_map(choice).take(MOST_CHOICES).collect()
}

fn suggested(row: [&str; 2]) -> Vec<&'static Thing> {
    let parts = row.into_iter().flat_map(|text| telling_parts(text.trim()));
    let named = Vec::from_iter(parts.flat_map(things_called));
    let theme = named.first().map_or(Theme::ANY, |thing| thing.themes[0]);
    [named, Thing::of_theme(theme)].concat()
}

/// The things with a word that starts with `search`. An exact match comes first, and then the
/// matches in the reader's own language.
fn found(search: &str, reader: Language) -> Vec<&'static Thing> {
    let search = plain(search.trim());
    let rank = |thing: &'static Thing| {
        let spellings = thing.terms().flat_map(|(lang, term)| {
            term.others.iter().copied().chain([&*term.word]).map(move |word| (lang, plain(word)))
        });
        let starts_so =
            |word: &str| word.starts_with(&search) || word.contains(&format!(" {search}"));
        let matches = spellings.filter(|(_, word)| starts_so(word));
        Some((matches.map(|(lang, word)| (word != search, lang != reader)).min()?, thing))
    };
    let pictured = Thing::of_theme(Theme::ANY).into_iter().filter(|thing| thing.picture.is_some());
    let mut ranked = Vec::from_iter(pictured.filter_map(rank));
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, thing)| thing).collect()
}

/// `text` in capitals, without its accents and hyphens.
fn plain(text: &str) -> String {
    text.chars().filter(|&c| c != '-').map(|c| fold(c, Language::ENGLISH).unwrap_or(c)).collect()
}
