//! What the app shows while it hosts a class: the pupils' address, and its QR code.

use super::{
    Action, App,
    canvas::{Canvas, KeyHint, middle},
    serving::Server,
};
use letrado_locales::msg;
use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};
use ratatui::{
    layout::{Constraint, Layout, Rect},
    style::{Color, Style, Stylize},
    text::{Line, Text},
};

impl App {
    /// Draws the hosting screen, and returns its key hints. The computer may be on several
    /// networks, and `network` is the index of the one whose address is shown.
    pub(super) fn draw_host(
        &self,
        canvas: &mut Canvas,
        body: Rect,
        network: usize,
    ) -> Vec<KeyHint> {
        let get = |key| self.messages.get(key);
        let urls = self.network_urls();
        let Some(base) = urls.get(network).or(urls.first()) else {
            canvas.say(middle(body, 60, 4), get(msg::HostNoNetwork));
            return vec![self.key_hint("Enter", msg::GameRetry, Action::HostClass)];
        };
        let join = format!("{base}r");
        let teacher = self.server.as_ref().map(Server::url).unwrap_or_default() + "class.html";
        let steps = Text::from(vec![
            Line::from(get(msg::HostTeacher)),
            Line::from(teacher).bold(),
            Line::default(),
            Line::from(get(msg::HostPupils)),
            Line::from(join.as_str()).bold(),
            Line::default(),
            Line::from(get(msg::HostKeepOpen)),
        ]);
        let code = qr_code(&join, canvas.colour);
        let columns =
            Layout::horizontal([Constraint::Length(code.width() as u16), Constraint::Fill(1)]);
        let [left, right] = columns.spacing(2).areas(middle(body, 78, code.height() as u16));
        canvas.draw(left, code);
        canvas.say(middle(right, right.width, 15), steps);

        let mut hints = vec![self.key_hint("Enter", msg::HostOpen, Action::HostClass)];
        hints.extend(self.sideways(true).map(|next| self.key_hint("→", msg::HostNetwork, next)));
        hints
    }

    pub(super) fn network_urls(&self) -> Vec<String> {
        self.server.as_ref().map(Server::network_urls).unwrap_or_default()
    }
}

/// Draws a QR code with two of its squares ("modules") in each character. The light squares are the
/// ones drawn, so that the code is also right on a dark terminal with colour turned off.
fn qr_code(url: &str, colour: bool) -> Text<'static> {
    let Ok(code) = QrCode::with_error_correction_level(url, EcLevel::L) else {
        return Text::default();
    };
    let drawing = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let style = if colour { Style::new().fg(Color::White).bg(Color::Black) } else { Style::new() };
    Text::styled(drawing, style)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_code_fits_the_smallest_window_and_has_the_modules_of_its_address() {
        let url = "http://192.168.100.200:50000/r";
        let drawn = qr_code(url, true);
        assert_eq!((drawn.width(), drawn.height()), (33, 17));
        let code = QrCode::with_error_correction_level(url, EcLevel::L).unwrap();
        for (place, module) in code.to_colors().into_iter().enumerate() {
            let (x, y) = (place % code.width() + 4, place / code.width() + 4);
            let cell = drawn.lines[y / 2].to_string().chars().nth(x).unwrap();
            assert_eq!(["█▀", "█▄"][y % 2].contains(cell), module == qrcode::Color::Light);
        }
    }
}
