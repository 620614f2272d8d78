//! What a list takes from Letrado's glossary: pictures, articles and syllables for its own words,
//! and whole themes.

mod course;
mod pictures;
mod sense;

pub use course::{Course, ThemeProgress};
pub use pictures::{PictureChoice, picture_choices};
pub(crate) use sense::Subjects;

use crate::{Entry, spelling::letters_of, word::split_article};
use letrado_languages::Thing;
use letrado_rules::Language;

/// The level of a word that the glossary lacks.
const USUAL_LEVEL: u8 = 2;

impl Entry {
    /// Adds what the glossary knows of the word and the entry lacks. The picture and the article
    /// are added only where it is clear which thing is meant.
    pub(crate) fn completed(mut self, lang: Language, subjects: &Subjects) -> Self {
        let (article, bare) = split_article(&self.word, lang);
        let thing = sense::of(&self, lang, subjects);
        let term =
            thing.and_then(|thing| thing.term(lang)).filter(|term| is_alike(&term.word, bare));
        // An English article would teach nothing, and would guess whether a noun or a verb is meant.
        if article.is_none() && self.article.is_none() && lang != Language::ENGLISH {
            self.article = term.and_then(|term| term.article).map(Into::into);
        }
        self.picture = self.picture.or(thing.and_then(|thing| thing.picture).map(Into::into));
        if self.syllables.is_empty() {
            self.syllables = known_syllables(&self.word, lang);
        }
        self
    }

    /// A value that sorts the entries which are easiest to read first.
    pub(crate) fn difficulty(&self, lang: Language) -> impl Ord + use<> {
        let level = sense::of(self, lang, &Subjects::default()).map(|thing| thing.level);
        let letters = letters_of(&self.word).len();
        let syllables = if self.syllables.is_empty() { letters / 2 } else { self.syllables.len() };
        (level.unwrap_or(USUAL_LEVEL), syllables, letters)
    }

    /// A name for the thing that is meant, if the glossary has several things for this word.
    pub(crate) fn sense_name(&self, lang: Language) -> Option<String> {
        let (_, bare) = split_article(&self.word, lang);
        Thing::called(bare, lang).get(1)?;
        let thing = sense::of(self, lang, &Subjects::default())?;
        Some(format!("{}/{}", thing.themes[0], thing.term(Language::ENGLISH)?.word))
    }
}

fn is_alike(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}

/// The glossary's syllables of `word`, in the capitals that it was written in. An article is a
/// syllable of its own.
fn known_syllables(word: &str, lang: Language) -> Vec<String> {
    let (_, bare) = split_article(word, lang);
    let mut terms = Thing::called(bare, lang).iter().filter_map(|thing| thing.term(lang));
    let known = terms.find(|term| is_alike(&term.word, bare)).map(|term| term.syllables());
    let Some(known) = known.filter(|known| !known.is_empty()) else { return Vec::new() };
    let mut letters = bare.chars();
    let own = known.iter().map(|one| letters.by_ref().take(one.chars().count()).collect());
    let article = Some(&word[..word.len() - bare.len()]).filter(|article| !article.is_empty());
    article.map(String::from).into_iter().chain(own).collect()
}
