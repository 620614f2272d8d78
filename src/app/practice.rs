//! Practice in the app: choosing its words, taking its keys and drawing it.

use super::{
    Action, App, Screen,
    canvas::{Canvas, KeyHint, middle},
};
use crate::wording;
use crate::{store::Sitting, wording::practice as words};
use letrado_lesson::{Cue, Stage};
use letrado_locales::msg;
use ratatui::{
    layout::Rect,
    style::Stylize,
    text::{Line, Text},
    widgets::{Paragraph, Wrap},
};

impl App {
    /// Starts practice on the user's own words if there are any, or else on `theme`. With neither,
    /// it shows the themes to choose from.
    pub(super) fn start_practice(&mut self, theme: Option<(&str, &str)>) {
        let own_title = self.messages.get(msg::AppFile);
        let own = self.player.words.own.as_ref().map(|_| ("", &*own_title));
        let Some((theme, title)) = own.or(theme) else { return self.show(Screen::Themes) };
        match self.player.words.list(title, theme) {
            Ok(list) => {
                self.seed = self.seed.wrapping_add(1);
                let sitting = Sitting::new(list, &mut self.player.store, self.seed);
                self.show(Screen::Practice(Box::new(sitting)));
            }
            Err(error) => self.notice = Some(wording::outcomes::list_error(&error, &self.messages)),
        }
    }

    pub(super) fn act_in_practice(&mut self, action: Action) {
        let Screen::Practice(sitting) = &mut self.screen else { return };
        let mut view = sitting.view();
        let Some(question) = view.question else {
            if action == Action::Confirm {
                self.seed = self.seed.wrapping_add(1);
                let list = sitting.practice.assignment().clone();
                **sitting = Sitting::new(list, &mut self.player.store, self.seed);
            }
            return;
        };
        let is_asking = view.correction.is_none() && question.cue != Cue::Shown;
        match action {
            Action::Confirm if !is_asking => sitting.practice.advance(),
            _ if !is_asking => {}
            // An empty answer is ignored, so that a double Enter does not give up on the next word.
            Action::Confirm if !view.typed.trim().is_empty() => {
                sitting.answer(&mut self.player.store)
            }
            Action::Hint => {
                sitting.practice.type_text("");
                sitting.answer(&mut self.player.store);
            }
            Action::Type(text) if question.stage == Stage::Choose => {
                if matches!(&*text, "1" | "2" | "3" | "4") {
                    sitting.practice.type_text(&text);
                    sitting.answer(&mut self.player.store);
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
