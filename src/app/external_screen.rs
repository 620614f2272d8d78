//! Drawing an external game: its grid, and beside it the instructions or the coach's advice.

use super::{
    Action, App,
    canvas::{Canvas, KeyHint, middle, row},
    external::{GUESSES, WIDTH},
};
use crate::wording;
use letrado_locales::msg;
use ratatui::{
    layout::{Constraint, Layout, Rect},
    style::Stylize,
    text::{Line, Text},
    widgets::{Paragraph, Wrap},
};

/// The width of a tile, in columns. One blank column follows each tile.
const TILE: u16 = 5;

impl App {
    /// Draws the screen's body, and gives its title and key hints.
    pub(super) fn draw_external_game(
        &self,
        canvas: &mut Canvas,
        body: Rect,
    ) -> (String, Vec<KeyHint>) {
        let columns = [Constraint::Length((TILE + 1) * WIDTH as u16), Constraint::Fill(1)];
        let [grid, side] = Layout::horizontal(columns).spacing(3).areas(middle(body, 74, 16));
        self.draw_typed_tiles(canvas, grid);

        let mut text = Text::from_iter(self.external.advice.iter().map(String::as_str));
        match text.lines.first_mut() {
            Some(first) => *first = first.clone().bold(),
            None => text = self.messages.get(msg::ExternalHow).into(),
        }
        canvas.draw(side, Paragraph::new(text).wrap(Wrap { trim: true }));

        let language = wording::language(self.external_language());
        let hints = vec![
            self.key_hint("1-5", msg::ExternalColour, Action::Type(" ".into())),
            self.key_hint("Enter", msg::ExternalAsk, Action::Confirm),
            self.key_hint("Tab", msg::ExternalLanguage, Action::Hint),
        ];
        (format!("{} · {language}", self.messages.get(msg::ExternalTitle)), hints)
    }

    fn draw_typed_tiles(&self, canvas: &mut Canvas, grid: Rect) {
        let tiles = &self.external.tiles;
        let rows = GUESSES + usize::from(tiles.len() >= WIDTH * GUESSES);
        if rows > GUESSES {
            canvas.draw(row(grid, 2 * GUESSES + 1), self.messages.get(msg::ExternalLostAnswer));
        }
        for place in 0..rows * WIDTH {
            let (index, column) = (place / WIDTH, (place % WIDTH) as u16);
            let line = row(grid, 2 * index + if index == GUESSES { 2 } else { 0 });
            let spot = Rect { x: line.x + column * (TILE + 1), width: TILE, ..line };
            let Some(&(letter, mark)) = tiles.get(place) else {
                canvas.draw(spot, Line::from("·").centered().dim());
                continue;
            };
            canvas.tile(spot, &letter.to_string(), mark);
            canvas.clickable(spot, Action::Cursor(place));
            if place == self.external.cursor {
                canvas.draw(Rect { y: spot.y + 1, ..spot }, Line::from("▔▔▔").centered());
            }
        }
    }
}
