//! A sitting of practice in the app: taking its keys, and drawing it.

use super::{
    Action, App, Screen,
    canvas::{Canvas, KeyHint, middle},
};
use crate::{store::Sitting, wording::practice as words};
use letrado_lesson::{Assignment, Cue, Retry, Stage};
use letrado_locales::msg;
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

impl App {
    pub(super) fn begin_sitting(&mut self, list: Assignment) {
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
