//! Drawing on the screen, and noting what can be clicked.
//!
//! Text keeps the terminal's own colours. A tile sets both its foreground and its background, from
//! the basic sixteen colours. Everything is therefore legible on light and dark terminals alike.

use super::Action;
use letrado_rules::Mark;
use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Color, Style, Stylize},
    text::{Line, Span, Text},
    widgets::{Paragraph, Widget, Wrap},
};

pub struct Zone {
    pub area: Rect,
    pub action: Action,
}

/// A key and what it does, for the bottom line.
pub struct KeyHint {
    pub key: String,
    pub label: String,
    pub action: Action,
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub zones: Vec<Zone>,
    pub colour: bool,
    /// Whether marks get brackets even where there is colour.
    pub brackets: bool,
}

impl Canvas<'_> {
    pub fn draw(&mut self, area: Rect, widget: impl Widget) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Draws text centred and wrapped to the area. An ellipsis shows that some of it did not fit.
    pub fn say<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>) {
        let text = Paragraph::new(text).centered().wrap(Wrap { trim: true });
        let cut = text.line_count(area.width) > area.height.into();
        self.draw(area, text);
        if cut && !area.is_empty() {
            self.draw(Rect::new(area.right() - 1, area.bottom() - 1, 1, 1), "…");
        }
    }

    /// Whether colour alone shows the marks.
    pub fn plain_tiles(&self) -> bool {
        self.colour && !self.brackets
    }

    pub fn clickable(&mut self, area: Rect, action: Action) {
        self.zones.push(Zone { area, action });
    }

    /// Draws a centred row of keys and what each does. Each of them can also be clicked.
    pub fn key_hints(&mut self, area: Rect, hints: Vec<KeyHint>) {
        let line = |KeyHint { key, label, .. }: &KeyHint| {
            Line::from(vec![
                Span::from(format!(" {key} ")).reversed(),
                Span::from(format!(" {label}")),
            ])
        };
        let lines: Vec<Line> = hints.iter().map(line).collect();
        let width: usize = lines.iter().map(|line| line.width() + 2).sum();
        let mut x = area.x + (area.width + 2).saturating_sub(width as u16) / 2;
        for (line, KeyHint { action, .. }) in lines.into_iter().zip(hints) {
            let spot = Rect::new(x, area.y, line.width() as u16, 1);
            self.draw(spot, line);
            self.clickable(spot, action);
            x += spot.width + 2;
        }
    }

    pub fn style(&self, mark: Mark) -> Style {
        match (mark, self.colour) {
            (Mark::Correct, true) => Style::new().fg(Color::Black).bg(Color::LightGreen),
            (Mark::Present, true) => Style::new().fg(Color::Black).bg(Color::LightYellow),
            (Mark::Absent, true) => Style::new().fg(Color::White).bg(Color::DarkGray),
            (Mark::Correct, false) => Style::new().reversed().bold(),
            (Mark::Present, false) => Style::new().underlined().bold(),
            (Mark::Absent, false) => Style::new().dim(),
        }
    }

    /// Draws a letter with its mark, one row high. Without colour, brackets distinguish the marks.
    pub fn tile(&mut self, area: Rect, letter: &str, mark: Mark) {
        let text = match mark {
            _ if self.plain_tiles() => letter.to_owned(),
            Mark::Absent => letter.to_lowercase(),
            _ if area.width < 3 => letter.to_owned(),
            Mark::Correct => format!("[{letter}]"),
            Mark::Present => format!("({letter})"),
        };
        // With no room for brackets, an underline distinguishes `Present` from `Correct`.
        let narrow = area.width < 3 && self.brackets && mark == Mark::Present;
        let style = if narrow { self.style(mark).underlined() } else { self.style(mark) };
        self.draw(area, Line::from(text).centered().style(style));
    }
}

/// An area of this size in the middle of `area`.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The row of `area` with this index.
pub fn row(area: Rect, index: usize) -> Rect {
    Rect::new(area.x, area.y.saturating_add(index as u16), area.width, 1).intersection(area)
}
