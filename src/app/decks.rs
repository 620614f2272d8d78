//! What there is to practise in the app: the words that are due, the user's own, and the themes.

use super::{Action, App, Screen, menus::MenuItem};
use crate::{
    store::{Words, clock},
    wording,
};
use letrado_lesson::{Assignment, Choices, Progress};
use letrado_locales::msg;
use letrado_rules::Language;

/// The words that a sitting is made of.
#[derive(Clone, Copy, PartialEq)]
pub enum Deck {
    /// The user's own file.
    Own,
    /// The theme with this id, in the language that is being learned.
    Theme(&'static str),
    /// All the words of a language that have been practised.
    Review(Language),
}

/// A language's name for itself, or else its code.
pub fn name_of(lang: Language) -> String {
    letrado_languages::Folder::of(lang).map_or(lang.to_string(), |folder| folder.name.clone())
}

impl App {
    /// Shows what there is to practise. If that is only the user's own words, it starts on those.
    pub(super) fn show_decks(&mut self) {
        self.count_due_words();
        let is_only_choice = self.due.iter().all(|&(lang, _)| lang == self.player.words.lang);
        match self.player.words.own {
            Some(_) if is_only_choice => self.start_practice(Deck::Own),
            _ => self.show(Screen::Decks),
        }
    }

    /// Works out how many words are due in each language that has any.
    pub(super) fn count_due_words(&mut self) {
        let progress = self.player.store.read_progress();
        let due_in = |lang| {
            Some((lang, progress.counts(&self.words_to_review(lang, &progress)?, clock::now()).due))
        };
        self.due =
            progress.languages().into_iter().filter_map(due_in).filter(|&(_, n)| n > 0).collect();
    }

    /// Says how many words are due. It is empty if none is.
    pub(super) fn due_label(&self) -> String {
        let n: usize = self.due.iter().map(|&(_, n)| n).sum();
        if n > 0 { self.messages.get(msg::LearnDue { n }) } else { String::new() }
    }

    /// The menu of the words that are due, the user's own words and the themes.
    pub(super) fn deck_rows(&self) -> Vec<MenuItem> {
        let (words, messages) = (&self.player.words, &self.messages);
        let row = |label, value, deck| MenuItem {
            label,
            value,
            note: String::new(),
            action: Action::Practise(deck),
        };
        let count = |n: usize| messages.get(msg::AppFileWords { n });
        let review = |&(lang, n): &(Language, usize)| {
            row(self.review_title(lang), messages.get(msg::LearnDue { n }), Deck::Review(lang))
        };
        let own = words
            .own
            .iter()
            .map(|own| row(messages.get(msg::AppFile), count(own.words.len()), Deck::Own));
        let theme = |(id, name): (&'static str, &str)| {
            row(name.into(), count(letrado_languages::Thing::of_theme(id).len()), Deck::Theme(id))
        };
        let themes =
            letrado_languages::theme_names(self.settings.interface()).into_iter().map(theme);
        self.due.iter().map(review).chain(own).chain(themes).collect()
    }

    /// The language of the themes. It is that of the games, until the learner chooses another.
    pub(super) fn learning(&self) -> Language {
        let usual = Some(self.player.words.lang).filter(|&lang| letrado_languages::has_words(lang));
        self.chosen_to_learn.or(usual).unwrap_or(Language::ENGLISH)
    }

    /// The language whose themes come after those on the screen, or before them.
    pub(super) fn next_language(&self, is_forward: bool) -> Option<Language> {
        let lang = self.learning();
        let mut all = Vec::from_iter(letrado_languages::with_a_glossary());
        if !is_forward {
            all.reverse();
        }
        all.iter().skip_while(|&&other| other != lang).nth(1).or(all.first()).copied()
    }

    fn review_title(&self, lang: Language) -> String {
        self.messages.get(msg::LearnReviewOf { language: name_of(lang) })
    }

    fn words_to_review(&self, lang: Language, progress: &Progress) -> Option<Assignment> {
        let own = Vec::from_iter(self.player.words.own_list(""));
        Words::course(lang, self.settings.interface()).review(
            &self.review_title(lang),
            &own,
            progress,
        )
    }

    pub(super) fn start_practice(&mut self, deck: Deck) {
        let words = &self.player.words;
        let list = match deck {
            Deck::Own => {
                let own = words.own_list(&self.messages.get(msg::AppFile));
                own.map(|own| own.assign_all(Choices::default()))
            }
            Deck::Theme(id) => {
                Some(Words::course(self.learning(), self.settings.interface()).theme(id))
            }
            Deck::Review(lang) => {
                let progress = self.player.store.read_progress();
                self.words_to_review(lang, &progress).map(Ok)
            }
        };
        match list {
            Some(Ok(list)) => self.begin_sitting(list),
            Some(Err(error)) => {
                self.notice = Some(wording::outcomes::list_error(&error, &self.messages))
            }
            None => {}
        }
    }
}
