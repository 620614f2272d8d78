//! The layout of a game.

use super::{
    Action, App, boards,
    canvas::{Canvas, middle},
    play::Play,
};
use crate::{messages::text, wording};
use letrado_rules::{Mode, Status};
use ratatui::{
    layout::{Constraint, Layout, Margin, Rect},
    style::Stylize,
    text::{Line, Text},
};

impl App {
    pub(super) fn game_title(&self, play: &Play) -> String {
        let title = wording::title(&play.view.setup, &self.messages);
        if play.view.setup.hard { text!(self.messages, "title.hard", title = title) } else { title }
    }

    pub(super) fn game_hints(&self, play: &Play) -> Vec<(&str, &str, Action)> {
        let (setup, playing) = (&play.view.setup, play.view.status == Status::Playing);
        let (hangman, free) = (setup.mode == Mode::Hangman, setup.puzzle.is_none());
        let hints = [
            (playing, "Tab", "hint.button", Action::Hint),
            (playing && hangman && !setup.evil, "!", "game.clue", Action::Clue),
            (playing && free, "^N", "game.new", Action::NewWord),
            (!playing, "Enter", if free { "game.again" } else { "game.free" }, Action::Confirm),
            (!playing && !hangman, "R", "review.title", Action::Review),
            (!playing, "C", "share.copy", Action::Copy),
        ];
        let offered = hints.into_iter().filter(|hint| hint.0);
        offered.map(|(_, key, label, action)| (key, self.messages.get(label), action)).collect()
    }

    pub(super) fn draw_game(&self, canvas: &mut Canvas, area: Rect, play: &Play) {
        // Until the row has turned, all else stays as it was.
        let shown = play.revealing().map_or(&play.view, |(_, before)| before);
        let (rows, boards) = (shown.keyboard.len() as u16, shown.setup.mode.secrets());
        let beside = boards == 1
            && area.height < 28
            && shown.grid.as_ref().is_some_and(|grid| grid.length <= 5)
            && rows <= 3
            && shown.keyboard.iter().all(|row| row.chars().count() <= 10);
        let [field, message, dock] = if beside {
            let area = middle(area, 78, area.height);
            let [field, side] =
                Layout::horizontal([Constraint::Fill(1), Constraint::Length(42)]).areas(area);
            let [_, message, dock, _] = Layout::vertical([
                Constraint::Fill(1),
                Constraint::Length(5),
                Constraint::Length(7),
                Constraint::Fill(1),
            ])
            .areas(side);
            [field, message, dock]
        } else {
            let roomy = boards > 1 || area.height >= 28;
            // The row below the last keys holds their signs, and only Dueto cannot spare it.
            let spaced = 2 * rows - u16::from(canvas.plain_tiles() && boards == 2);
            let (least, most) = match &shown.grid {
                Some(grid) => (grid.attempts as u16 + 1, 3 * grid.attempts as u16 + 1),
                None => (15, 16),
            };
            let dock = if roomy { spaced } else { rows.max(4) }.min(area.height - least - 2);
            let area = middle(area, area.width, most + 2 + dock);
            Layout::vertical([Constraint::Fill(1), Constraint::Length(2), Constraint::Length(dock)])
                .areas(area)
        };
        if let Some(grid) = &play.view.grid {
            boards::grid(canvas, field, play, grid);
        }
        if let Some(hangman) = &play.view.hangman {
            boards::gallows(canvas, field, play, hangman);
        }

        let message = message.inner(Margin::new(1, 0));
        let warning = self.warning.as_deref().filter(|_| play.clue.is_none());
        let said = self.notice.as_deref().or(play.hint()).or(warning);
        if shown.status == Status::Playing {
            let line =
                said.map(|text| Line::from(text).bold()).or(play.clue.as_deref().map(Line::from));
            canvas.say(message, line.unwrap_or_default());
            return boards::keyboard(canvas, dock, shown);
        }
        let mut lines = vec![
            Line::from(wording::ending(&play.game, &self.messages)).bold(),
            Line::from(said.or(self.warning.as_deref()).unwrap_or_default()),
        ];
        lines.extend(self.lexicon.meanings(&play.game).into_iter().map(Line::from));
        canvas.say(Rect { height: dock.bottom() - message.y, ..message }, Text::from(lines));
    }
}
