//! Sending the cells that changed to the terminal.
//!
//! ratatui's own back end writes even the basic colours as 256-colour codes, which a terminal
//! with sixteen does not know.

use anstyle::{AnsiColor, Effects};
use crossterm::{
    cursor::MoveTo,
    queue,
    terminal::{self, Clear, ClearType},
};
use ratatui::{
    buffer::{Buffer, Cell},
    layout::Rect,
    style::{Color, Modifier},
};
use std::io::{self, Write};

#[derive(Default)]
pub struct Painter {
    shown: Buffer,
}

impl Painter {
    pub fn paint(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let (width, height) = terminal::size()?;
        let mut next = Buffer::empty(Rect::new(0, 0, width, height));
        let mut codes = Vec::new();
        if next.area != self.shown.area {
            self.shown = next.clone();
            queue!(codes, Clear(ClearType::All))?;
        }
        draw(&mut next);
        let (mut cursor, mut pen) = (None, anstyle::Style::new());
        for (x, y, cell) in self.shown.diff(&next) {
            if cursor.replace((x + 1, y)) != Some((x, y)) {
                queue!(codes, MoveTo(x, y))?;
            }
            let wanted = style(cell);
            if wanted != pen {
                write!(codes, "{pen:#}{wanted}")?;
                pen = wanted;
            }
            codes.extend(cell.symbol().as_bytes());
        }
        write!(codes, "{pen:#}")?;
        self.shown = next;
        io::stdout().write_all(&codes)?;
        io::stdout().flush()
    }
}

fn style(cell: &Cell) -> anstyle::Style {
    let effects = [
        (Modifier::BOLD, Effects::BOLD),
        (Modifier::DIM, Effects::DIMMED),
        (Modifier::UNDERLINED, Effects::UNDERLINE),
        (Modifier::REVERSED, Effects::INVERT),
    ];
    let plain = anstyle::Style::new().fg_color(colour(cell.fg)).bg_color(colour(cell.bg));
    let set = effects.into_iter().filter(|&(modifier, _)| cell.modifier.contains(modifier));
    set.fold(plain, |style, (_, effect)| style | effect)
}

/// The app's palette. Anything else is the terminal's own colour.
fn colour(colour: Color) -> Option<anstyle::Color> {
    Some(anstyle::Color::Ansi(match colour {
        Color::Black => AnsiColor::Black,
        Color::Red => AnsiColor::Red,
        Color::DarkGray => AnsiColor::BrightBlack,
        Color::LightGreen => AnsiColor::BrightGreen,
        Color::LightYellow => AnsiColor::BrightYellow,
        Color::White => AnsiColor::BrightWhite,
        _ => return None,
    }))
}
