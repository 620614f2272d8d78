//! Practice in the app: choosing its words, taking its keys and drawing it.

use super::{
    Action, App, Screen,
    canvas::{Canvas, KeyHint, middle},
    menus::MenuItem,
};
use crate::wording;
use crate::{
    store::{Sitting, Words, clock},
    wording::practice as words,
};
use letrado_lesson::{Assignment, Choices, Cue, Progress, Retry, Stage};
use letrado_locales::msg;
use letrado_rules::Language;
use ratatui::{
    layout::Rect,
    style::Stylize,
    text::{Line, Text},
    widgets::{Paragraph, Wrap},
};
use std::time::{Duration, Instant};

/// Enter goes on only after a correction has been in sight this long, as an earlier one was meant
/// for the answer.
const READING_TIME: Duration = Duration::from_millis(500);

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

    fn begin_sitting(&mut self, list: Assignment) {
        self.seed = self.seed.wrapping_add(1);
        let sitting = Sitting::new(list, &mut self.player.store, self.seed);
        self.show(Screen::Practice(Box::new(sitting)));
    }

    pub(super) fn act_in_practice(&mut self, action: Action) {
        let is_too_soon = self.answered_at.is_some_and(|time| time.elapsed() < READING_TIME);
        let Screen::Practice(sitting) = &mut self.screen else { return };
        let mut view = sitting.view();
        let Some(question) = view.question else {
            let list = sitting.practice.assignment().clone();
            return if action == Action::Confirm {
                self.begin_sitting(list)
            };
        };
        let is_asking = view.correction.is_none() && question.cue != Cue::Shown;
        match action {
            Action::Confirm if !is_asking && !is_too_soon => sitting.practice.advance(),
            _ if !is_asking => {}
            // An empty answer is ignored, so that a double Enter does not give up on the next word.
            Action::Confirm if !view.typed.trim().is_empty() => self.answer(&view.typed),
            Action::Hint => self.answer(""),
            Action::Type(text) if question.stage == Stage::Choose => {
                if matches!(&*text, "1" | "2" | "3" | "4") {
                    self.answer(&text);
                }
            }
            Action::Type(text) => sitting.practice.type_text(&(view.typed + &text)),
            Action::Erase => {
                view.typed.pop();
                sitting.practice.type_text(&view.typed);
            }
            _ => {}
        }
    }

    fn answer(&mut self, typed: &str) {
        let Screen::Practice(sitting) = &mut self.screen else { return };
        sitting.practice.type_text(typed);
        match sitting.answer(&mut self.player.store) {
            Ok(()) => self.answered_at = Some(Instant::now()),
            Err(Retry::OtherWord) => self.notice = Some(self.messages.get(msg::RetryOtherWord)),
            Err(_) => {}
        }
    }

    /// Draws the screen's body, and gives its title and key hints.
    pub(super) fn draw_practice(
        &self,
        canvas: &mut Canvas,
        body: Rect,
        sitting: &Sitting,
    ) -> (String, Vec<KeyHint>) {
        let (view, messages) = (sitting.view(), &self.messages);
        let enter = |message| self.key_hint("Enter", message, Action::Confirm);
        let give_up = self.key_hint("Tab", msg::PracticeGiveUp, Action::Hint);
        let mut lines = words::question(sitting, messages);
        let typed = [
            "".into(),
            format!("> {}{}", view.typed, if view.correction.is_none() { "▏" } else { "" }),
        ];
        let hints = match (&view.question, &view.correction) {
            (None, _) => {
                lines = words::ending(sitting, messages);
                vec![enter(msg::PracticeMore)]
            }
            (_, Some(correction)) => {
                lines.extend(
                    typed
                        .into_iter()
                        .chain([String::new()])
                        .chain(words::correction(correction, messages)),
                );
                vec![enter(msg::PracticeNext)]
            }
            (Some(question), _) if question.stage == Stage::Meet => vec![enter(msg::PracticeNext)],
            (Some(question), _) if question.cue == Cue::Shown => {
                lines = vec![
                    messages.get(msg::PracticeLook),
                    String::new(),
                    format!("  {}", question.word),
                ];
                vec![enter(msg::PracticeHide)]
            }
            (Some(question), _) if question.stage == Stage::Choose => {
                vec![self.key_hint("1-4", msg::AppChoose, Action::Move(0)), give_up]
            }
            _ => {
                lines.extend(typed);
                vec![enter(msg::PracticeCheck), give_up]
            }
        };
        let mut text = Text::from_iter(lines.into_iter().map(Line::from));
        text.lines[0] = text.lines[0].clone().bold();
        canvas.draw(middle(body, 70, 16), Paragraph::new(text).wrap(Wrap { trim: false }));
        (format!("{} · {}/{}", view.title, view.done, view.total), hints)
    }
}
