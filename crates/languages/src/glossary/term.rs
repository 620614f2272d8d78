//! One language's word for a thing, as a cell of the glossary writes it.

use crate::{Folder, Language};

/// The word for a [`Thing`](super::Thing) in one language.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Term {
    /// The word, without its article.
    pub word: String,
    /// A noun's definite article, or the `to` of an English verb.
    pub article: Option<&'static str>,
    /// Other right answers, without their articles: `colour` beside `color`.
    pub others: Vec<&'static str>,
    /// Whether the spelling has another common meaning, as `bat` has.
    pub is_ambiguous: bool,
    /// The word with a dot between its syllables, if its language is divided in the glossary.
    divided: Option<&'static str>,
}

impl Term {
    /// Reads a cell such as `o mor.ce.go` or `the bat* / club`.
    pub(super) fn read(cell: &'static str, language: Language, is_divided: bool) -> Self {
        let mut forms = cell.split(" / ");
        let first = forms.next().unwrap_or_default();
        let written = first.trim_end_matches('*');
        let split = Folder::of(language).and_then(|folder| folder.split_article(written));
        let bare = split.map_or(written, |(_, bare)| bare);
        Self {
            word: bare.replace('.', ""),
            article: split.map(|(article, _)| article),
            others: forms.collect(),
            is_ambiguous: first.ends_with('*'),
            divided: is_divided.then_some(bare),
        }
    }

    /// The syllables, as a school divides them. A space or a hyphen stays with the syllable before
    /// it, so together they spell the word. There are none in a language that is not divided.
    pub fn syllables(&self) -> Vec<&'static str> {
        let pieces = self.divided.unwrap_or_default().split_inclusive(['.', '-', ' ']);
        pieces.map(|piece| piece.trim_end_matches('.')).collect()
    }
}
