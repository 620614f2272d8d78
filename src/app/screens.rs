//! The frame around every screen, and the screens that are not a game.

use super::{
    Action, App, Overlay, Screen,
    canvas::{Canvas, KeyHint, middle, row},
};
use crate::{commands::console::printable, store::clock, wording};
use letrado_locales::msg::{self, Plain};
use letrado_rules::{Mark, Stats};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    style::Stylize,
    text::{Line, Text},
    widgets::{Block, BorderType, Padding, Paragraph, Wrap},
};

/// The smallest window that the app draws in, in columns and rows. Every game fits in it.
const SMALLEST: (u16, u16) = (80, 24);

impl App {
    pub(super) fn draw(&mut self, buffer: &mut Buffer) {
        let area = buffer.area;
        let mut canvas = Canvas {
            buffer,
            zones: Vec::new(),
            colour: self.colour,
            brackets: self.settings.contrast,
        };
        self.cramped = area.width < SMALLEST.0 || area.height < SMALLEST.1;
        if self.cramped {
            let notice =
                self.messages.get(msg::AppTooSmall { width: area.width, height: area.height });
            canvas.say(middle(area, area.width, 6), notice);
            return self.zones.clear();
        }
        let [top, body, bottom] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)])
                .areas(area);
        let (title, mut hints) = self.draw_screen(&mut canvas, body);
        canvas.draw(top, Line::from(title).centered().bold());
        let back = match self.screen {
            Screen::Menu => msg::AppQuit,
            Screen::Host(_) => msg::HostStop,
            _ => msg::AppBack,
        };
        if !matches!(self.screen, Screen::Host(_)) {
            hints.push(self.key_hint(self.help_key(), msg::AppHelp, Action::Help));
        }
        hints.push(self.key_hint("Esc", back, Action::Back));
        if let Some(overlay) = &self.overlay {
            hints = self.overlay_hints(overlay);
            canvas.zones.clear();
            canvas.clickable(body, Action::Back);
        }
        canvas.key_hints(bottom, hints);
        if let Some(overlay) = &mut self.overlay {
            draw_overlay(&mut canvas, body, overlay);
        }
        self.zones = canvas.zones;
    }

    /// A key, with the message that says what it does.
    pub(super) fn key_hint(&self, key: &str, message: Plain, action: Action) -> KeyHint {
        KeyHint { key: self.key_name(key), label: self.messages.get(message), action }
    }

    /// What a key is called in the player's language.
    pub(super) fn key_name(&self, key: &str) -> String {
        match key {
            "Enter" => self.messages.get(msg::AppKeyEnter),
            "Esc" => self.messages.get(msg::AppKeyEscape),
            _ => key.into(),
        }
    }

    fn overlay_hints(&self, overlay: &Overlay) -> Vec<KeyHint> {
        let cancel =
            if matches!(self.screen, Screen::Host(_)) { msg::AppBack } else { msg::DiscardCancel };
        match overlay.on_enter {
            Some((message, _)) => vec![
                self.key_hint("Enter", message, Action::Confirm),
                self.key_hint("Esc", cancel, Action::Back),
            ],
            None => vec![
                self.key_hint("↑↓", msg::AppScroll, Action::Move(1)),
                self.key_hint("Esc", msg::DialogClose, Action::Back),
            ],
        }
    }

    /// The hints for the left and right arrows, where they lead somewhere.
    fn arrow_hints(&self, back: Plain, forth: Plain) -> Vec<KeyHint> {
        let hint =
            |(key, message, forward)| Some(self.key_hint(key, message, self.sideways(forward)?));
        [("←", back, false), ("→", forth, true)].into_iter().filter_map(hint).collect()
    }

    /// Draws the screen's body, and gives its title and key hints.
    fn draw_screen(&self, canvas: &mut Canvas, body: Rect) -> (String, Vec<KeyHint>) {
        if let Screen::Play(play) = &self.screen {
            self.draw_game(canvas, body, play);
            return (self.game_title(play), self.game_hints(play));
        }
        let [body, foot] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(3)]).areas(body);
        self.draw_foot(canvas, foot);
        let title = |key| self.messages.get(key);
        let moves = self.key_hint("↑↓", msg::AppMove, Action::Move(1));
        let chooses = self.key_hint("Enter", msg::AppChoose, Action::Confirm);
        match &self.screen {
            Screen::Day(puzzle) => {
                self.draw_rows(canvas, body);
                let mut hints = self.arrow_hints(msg::AppDayBefore, msg::AppDayAfter);
                hints.insert(0, chooses);
                (
                    self.messages.get(msg::AppDay {
                        number: puzzle.number(),
                        date: clock::date_of(*puzzle),
                    }),
                    hints,
                )
            }
            Screen::Stats(all, shown) => {
                self.draw_stats(canvas, body, all, *shown);
                let hints =
                    (all.len() > 1).then(|| self.arrow_hints(msg::AppPrevious, msg::AppNext));
                (title(msg::StatsTitle), hints.unwrap_or_default())
            }
            Screen::Past { .. } => {
                self.draw_rows(canvas, body);
                let review = self.key_hint("Enter", msg::ReviewTitle, Action::Confirm);
                let mut hints = self.arrow_hints(msg::AppNewer, msg::AppOlder);
                hints.insert(0, review);
                (title(msg::PastTitle), hints)
            }
            Screen::Decks => {
                self.draw_rows(canvas, body);
                let hints = [
                    vec![moves, chooses],
                    self.arrow_hints(msg::AppOtherLanguage, msg::AppOtherLanguage),
                ];
                (
                    format!(
                        "{} · {}",
                        title(msg::PracticeTitle),
                        super::decks::name_of(self.learning())
                    ),
                    hints.into_iter().flatten().collect(),
                )
            }
            Screen::Practice(sitting) => self.draw_practice(canvas, body, sitting),
            Screen::ExternalGame => self.draw_external_game(canvas, body),
            Screen::Host(network) => {
                (title(msg::HostTitle), self.draw_host(canvas, body, *network))
            }
            Screen::File(path) => {
                self.draw_path(canvas, body, path);
                (title(msg::AppFile), vec![chooses])
            }
            Screen::Settings => {
                self.draw_rows(canvas, body);
                (
                    title(msg::SettingsTitle),
                    vec![moves, self.key_hint("←→", msg::AppChange, Action::Confirm)],
                )
            }
            _ => {
                let area = middle(body, body.width, 16);
                draw_name(canvas, row(area, 1));
                self.draw_rows(canvas, Rect { y: area.y + 4, height: 12, ..area });
                (String::new(), vec![moves, chooses])
            }
        }
    }

    /// Draws the current notice or warning, or else the note of the menu item that has the focus.
    fn draw_foot(&self, canvas: &mut Canvas, area: Rect) {
        let note = self.rows().into_iter().nth(self.selected).map(|row| row.note);
        let said = self.notice.as_deref().or(self.warning.as_deref());
        let line = said.map(|notice| Line::from(notice).bold()).or(note.map(Line::from));
        canvas.say(area.inner(Margin::new(2, 0)), line.unwrap_or_default());
    }

    fn draw_path(&self, canvas: &mut Canvas, body: Rect, path: &str) {
        let area = middle(body, 72, 8);
        canvas.say(area, self.messages.get(msg::AppFilePrompt));
        let typed: Vec<char> = printable(path).chars().collect();
        let end = String::from_iter(&typed[typed.len().saturating_sub(68)..]);
        let input = Paragraph::new(Line::from(vec![end.into(), " ".reversed()]))
            .block(Block::bordered().border_type(BorderType::Rounded));
        canvas.draw(Rect { y: area.y + 4, height: 3, ..area }, input);
    }

    fn draw_rows(&self, canvas: &mut Canvas, area: Rect) {
        let rows = self.rows();
        let longest = |text: fn(&super::menus::MenuItem) -> &String| {
            rows.iter().map(|row| text(row).chars().count()).max().unwrap_or(0)
        };
        let (labels, values) = (longest(|row| &row.label) + 3, longest(|row| &row.value).max(16));
        let area = middle(area, (labels + values + 6) as u16, rows.len() as u16);
        // A long menu scrolls, with the focus in its middle.
        let height = usize::from(area.height);
        let first = self.selected.saturating_sub(height / 2).min(rows.len() - height);
        for (index, item) in rows.iter().enumerate().skip(first).take(height) {
            let pointer = if index == self.selected { '›' } else { ' ' };
            let line = Line::from(format!(" {pointer} {:labels$}{}", item.label, item.value));
            canvas.draw(
                row(area, index - first),
                if index == self.selected { line.reversed().bold() } else { line },
            );
            canvas.clickable(row(area, index - first), Action::Pick(index));
        }
    }

    fn draw_stats(&self, canvas: &mut Canvas, area: Rect, all: &[Stats], shown: usize) {
        let Some(stats) = all.get(shown) else {
            return canvas.say(middle(area, area.width, 2), self.messages.get(msg::StatsNone));
        };
        let heading =
            format!("{}  ({}/{})", wording::category(stats, &self.messages), shown + 1, all.len());
        let mut text = Text::from(Line::from(heading).bold());
        text.extend(wording::stats(stats, &self.messages).into_iter().map(Line::from));
        let trend = self.trends.get(&stats.category).and_then(Option::as_ref);
        let trend = trend.map(|trend| wording::review::trend(trend, &self.messages));
        // Two blank lines hold the trend's place, so that the text does not jump when it arrives.
        text.extend(trend.unwrap_or(vec![String::new(); 2]).into_iter().map(Line::from));
        text.extend([
            Line::default(),
            Line::from(format!(
                "{} {}",
                self.messages.get(msg::StatsNext),
                clock::until_midnight()
            )),
        ]);
        canvas.draw(middle(area, text.width() as u16, text.height() as u16), text);
    }
}

/// Draws the name LETRADO as a row of tiles.
fn draw_name(canvas: &mut Canvas, line: Rect) {
    use Mark::{Absent, Correct, Present};
    let line = middle(line, 7 * 6 - 1, 1);
    for (place, (letter, mark)) in (0..)
        .zip("LETRADO".chars().zip([Correct, Absent, Present, Correct, Absent, Present, Correct]))
    {
        let spot = Rect { x: line.x + 6 * place, width: 5, ..line };
        canvas.tile(spot, &letter.to_string(), if canvas.plain_tiles() { mark } else { Correct });
        if let Some(fill) = canvas.style(if canvas.brackets { Correct } else { mark }).bg {
            canvas.draw(Rect { y: spot.y - 1, ..spot }, Line::from("▄▄▄▄▄").fg(fill));
            canvas.draw(Rect { y: spot.y + 1, ..spot }, Line::from("▀▀▀▀▀").fg(fill));
        }
    }
}

fn draw_overlay(canvas: &mut Canvas, body: Rect, overlay: &mut Overlay) {
    const WIDTH: u16 = 78;
    let block = Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1));
    let text = Paragraph::new(Text::from_iter(overlay.lines.iter().map(String::as_str)))
        .wrap(Wrap { trim: false });
    let height = text.line_count(WIDTH - 4).min(9999) as u16 + 2;
    let area = middle(body, WIDTH, height);
    overlay.scroll = overlay.scroll.min(height - area.height);
    canvas.draw(body, ratatui::widgets::Clear);
    canvas.draw(
        area,
        text.scroll((overlay.scroll, 0)).block(block.title(format!(" {} ", overlay.title).bold())),
    );
}
