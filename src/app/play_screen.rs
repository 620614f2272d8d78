//! The layout of a game.

use super::{
    Action, App, boards,
    canvas::{Canvas, KeyHint, middle},
    play::Play,
};
use crate::wording;
use letrado_locales::msg;
use letrado_rules::{Status, View};
use ratatui::{
    layout::{Constraint, Layout, Margin, Rect},
    style::Stylize,
    text::{Line, Text},
};

impl App {
    pub(super) fn game_title(&self, play: &Play) -> String {
        let title = wording::title(&play.view, &self.messages);
        if play.view.board.setup.hard { self.messages.get(msg::TitleHard { title }) } else { title }
    }

    pub(super) fn game_hints(&self, play: &Play) -> Vec<KeyHint> {
        let view = &play.view;
        let step = view.step.map(|step| {
            let (key, action) =
                if play.is_over() { ("Enter", Action::Confirm) } else { ("^T", Action::Step) };
            KeyHint { key: self.key_name(key), label: wording::step(step, &self.messages), action }
        });
        let can_review = view.ending.as_ref().is_some_and(|ending| ending.can_review);
        let others = [
            (view.can_hint, "Tab", msg::HintButton, Action::Hint),
            (view.has_clue, "!", msg::GameClue, Action::Clue),
            (view.can_discard, "^N", msg::GameNew, Action::NewWord { confirmed: false }),
            (can_review, "R", msg::ReviewTitle, Action::Review),
            (play.is_over(), "C", msg::ShareCopy, Action::Copy),
        ];
        let offered = others.into_iter().filter(|&(is_offered, ..)| is_offered);
        let others = offered.map(|(_, key, message, action)| self.key_hint(key, message, action));
        step.into_iter().chain(others).collect()
    }

    pub(super) fn draw_game(&self, canvas: &mut Canvas, area: Rect, play: &Play) {
        // The keyboard and the result must not give the marks away before the row has turned over.
        let shown = play.revealing().map_or(&play.view.board, |(_, before)| before);
        let [field, message, dock] = if fits_side_by_side(area, shown) {
            side_by_side(area)
        } else {
            stacked(area, shown, canvas.plain_tiles())
        };
        if let Some(grid) = &play.view.board.grid {
            boards::grid(canvas, field, play, grid);
        }
        if let Some(hangman) = &play.view.board.hangman {
            boards::gallows(canvas, field, play, hangman);
        }
        let message = message.inner(Margin::new(1, 0));
        if shown.status == Status::Playing {
            canvas.say(message, self.message_in_play(play));
            boards::keyboard(canvas, dock, shown);
        } else {
            canvas.say(Rect { height: dock.bottom() - message.y, ..message }, self.result(play));
        }
    }

    fn message_in_play(&self, play: &Play) -> Text<'static> {
        let view = &play.view;
        let thinking = view.thinking.then(|| self.messages.get(msg::HintThinking));
        let hint = view.hint.as_ref().map(|hint| wording::outcomes::hint(hint, &self.messages));
        let clue = view.clue.as_ref().map(|clue| self.messages.get(msg::GameClueIs { clue }));
        let warning = self.warning.clone().filter(|_| clue.is_none());
        let said = self.notice.clone().or(thinking).or(hint).or(warning);
        said.map(|said| Line::from(said).bold()).into_iter().chain(clue.map(Line::from)).collect()
    }

    fn result(&self, play: &Play) -> Text<'static> {
        let said = self.notice.clone().or(self.warning.clone());
        let mut text =
            Text::from(Line::from(wording::ending(&play.view.board, &self.messages)).bold());
        text.push_line(said.or(wording::streak(&play.view, &self.messages)).unwrap_or_default());
        text.extend(wording::meanings(&play.view));
        text
    }
}

/// Whether to put the keyboard beside the board, as is done for one small board in a low window.
fn fits_side_by_side(area: Rect, view: &View) -> bool {
    area.height < 28
        && view.grid.as_ref().is_some_and(|grid| grid.boards.len() == 1 && grid.length <= 5)
        && view.keyboard.len() <= 3
        && view.keyboard.iter().all(|row| row.chars().count() <= 10)
}

/// The areas of the field, the message and the keyboard.
fn side_by_side(area: Rect) -> [Rect; 3] {
    use Constraint::{Fill, Length};
    let [field, side] =
        Layout::horizontal([Fill(1), Length(42)]).areas(middle(area, 78, area.height));
    let [_, message, dock, _] =
        Layout::vertical([Fill(1), Length(5), Length(7), Fill(1)]).areas(side);
    [field, message, dock]
}

fn stacked(area: Rect, view: &View, plain_tiles: bool) -> [Rect; 3] {
    use Constraint::{Fill, Length};
    let (rows, boards) = (view.keyboard.len() as u16, view.setup.mode.secrets());
    let spaces_keys = boards > 1 || area.height >= 28;
    // The row below the last keys is for their signs, which plain tiles do not need. Only Dueto is
    // short enough of height to drop that row.
    let spaced = 2 * rows - u16::from(plain_tiles && boards == 2);
    let (least, most) = match &view.grid {
        Some(grid) => (grid.attempts as u16 + 1, 3 * grid.attempts as u16 + 1),
        None => (15, 16),
    };
    let dock = if spaces_keys { spaced } else { rows.max(4) }.min(area.height - least - 2);
    Layout::vertical([Fill(1), Length(2), Length(dock)]).areas(middle(
        area,
        area.width,
        most + 2 + dock,
    ))
}
