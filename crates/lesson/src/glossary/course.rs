//! The glossary's themes, as lists to teach and to learn.

use crate::{Activity, Assignment, Choices, Counts, Entry, ListError, ListRow, OwnList, Progress};
use letrado_languages::{Thing, theme_names};
use letrado_rules::{Language, Theme};
use letrado_solo::Now;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// One language's words, for somebody who reads another language or the same one.
///
/// ```
/// # use letrado_lesson::Course;
/// # use letrado_rules::Language;
/// let course = Course { lang: Language::ENGLISH, clue_lang: Language::PORTUGUESE, meanings: "" };
/// let owl = course.entries("animals").into_iter().find(|entry| entry.word == "owl").unwrap();
/// assert_eq!(owl.clue, "a coruja");
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Course<'a> {
    /// The language of the words.
    pub lang: Language,
    /// The language of the clues. If it is another than `lang`, each clue is a translation.
    pub clue_lang: Language,
    /// The bundled meanings of `lang`, which are the clues where there is no translation.
    pub meanings: &'a str,
}

/// A theme, and how far a learner has come in it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ThemeProgress {
    /// The theme's id.
    pub id: &'static str,
    /// The theme's name, in the language of the clues.
    pub name: &'static str,
    /// The code of a picture that stands for it.
    pub picture: Option<&'static str>,
    /// How its words stand.
    pub counts: Counts,
}

impl Course<'_> {
    /// The entries of a theme, or of all themes if `theme` is `any`. The easiest come first.
    pub fn entries(&self, theme: &str) -> Vec<Entry> {
        let meanings = self.meanings.lines().filter_map(|line| line.split_once('\t'));
        let meanings = BTreeMap::from_iter(meanings.filter(|_| !self.translates()));
        Thing::of_theme(theme)
            .into_iter()
            .filter_map(|thing| self.entry(thing, &meanings))
            .collect()
    }

    /// A theme as a list that its owner can edit.
    pub fn list(&self, id: &str, theme: &str) -> OwnList {
        let row = |(id, entry)| ListRow {
            is_meaning: !self.translates(),
            ..ListRow::of_entry(id, entry, self.lang)
        };
        let rows = (1..).zip(self.entries(theme)).map(row).collect();
        OwnList { rows, ..OwnList::new(id, self.name_of(theme, self.lang), self.lang) }
    }

    /// A theme to practise.
    pub fn theme(&self, theme: &str) -> Result<Assignment, ListError> {
        self.for_practice(self.name_of(theme, self.clue_lang), self.entries(theme))
    }

    /// Every theme, with the learner's progress in it.
    pub fn themes(&self, progress: &Progress, now: Now) -> Vec<ThemeProgress> {
        let theme = |(id, _)| {
            let counts = progress.counts(&self.theme(id).ok()?, now);
            let name = self.name_of(id, self.clue_lang);
            Some(ThemeProgress { id, name, picture: letrado_languages::theme_picture(id), counts })
        };
        theme_names(self.lang).into_iter().filter_map(theme).collect()
    }

    /// All the words of the language that the learner has practised, from their own `lists` and
    /// from the themes. A word that is in several of those is taken from the first.
    pub fn review(
        &self,
        title: &str,
        lists: &[OwnList],
        progress: &Progress,
    ) -> Option<Assignment> {
        let lists = lists.iter().filter(|list| list.lang == self.lang && list.deleted.is_none());
        let own = lists.map(|list| list.entries());
        let mut entries: Vec<Entry> = Vec::new();
        for more in own.chain([self.entries(Theme::ANY)]) {
            let taken = BTreeSet::from_iter(entries.iter().map(|entry| entry.word.to_lowercase()));
            let is_new = |entry: &Entry| !taken.contains(&entry.word.to_lowercase());
            let is_met = |entry: &Entry| progress.has_met(entry, self.lang);
            entries.extend(more.into_iter().filter(is_met).filter(is_new));
        }
        entries.truncate(Assignment::MAX_WORDS);
        self.for_practice(title, entries).ok()
    }

    fn for_practice(&self, title: &str, entries: Vec<Entry>) -> Result<Assignment, ListError> {
        let choices = Choices { activity: Activity::Practice, ..Choices::default() };
        Assignment::new(title, self.lang, entries, choices)
    }

    fn translates(&self) -> bool {
        self.clue_lang != self.lang
            && letrado_languages::with_a_glossary().any(|lang| lang == self.clue_lang)
    }

    /// A theme's name in `lang` or, failing that, in the language of its words.
    fn name_of(&self, theme: &str, lang: Language) -> &'static str {
        let mut names = [lang, self.lang].into_iter().flat_map(theme_names);
        names.find(|&(id, _)| id == theme).map_or("Letrado", |(_, name)| name)
    }

    fn entry(&self, thing: &Thing, meanings: &BTreeMap<&str, &str>) -> Option<Entry> {
        let term = thing.term(self.lang)?;
        let meaning = meanings.get(&*term.word).filter(|_| thing.owns_its_word(self.lang));
        let clue = match thing.term(self.clue_lang).filter(|_| self.translates()) {
            Some(translation) => crate::word::with_article(translation.article, &translation.word),
            None => meaning.copied().unwrap_or_default().into(),
        };
        Some(Entry {
            others: term.others.iter().map(|&other| other.into()).collect(),
            article: term.article.map(Into::into),
            picture: thing.picture.map(Into::into),
            syllables: term.syllables().into_iter().map(Into::into).collect(),
            ..Entry::new(&term.word, &clue)
        })
    }
}
