//! Turning keys, clicks and pastes into actions.

use super::{Action, App, Screen};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use std::{
    mem::{Discriminant, discriminant},
    time::{Duration, Instant},
};

/// A second press that comes sooner than this counts as an accidental repeat of the first.
pub const DOUBLE_PRESS: Duration = Duration::from_millis(400);
/// A paste is cut to this many characters. No guess or path is longer, so the rest is an accident.
const LONGEST_PASTE: usize = 1024;
/// How many lines Page Up and Page Down scroll by: one page of text in the smallest window.
const PAGE: isize = 18;

/// The last key or click that did something.
#[derive(Default)]
pub struct LastPress {
    input: Option<Event>,
    held_since: Option<Instant>,
}

impl LastPress {
    /// Makes the app ignore a repeat of this press for the next [`DOUBLE_PRESS`].
    pub fn hold(&mut self) {
        self.held_since = Some(Instant::now());
    }

    fn is_doubled_by(&self, input: &Event) -> bool {
        self.input.as_ref() == Some(input)
            && self.held_since.is_some_and(|time| time.elapsed() < DOUBLE_PRESS)
    }
}

impl App {
    pub(super) fn take_input(&mut self, input: Event) {
        if self.last_press.is_doubled_by(&input) {
            return;
        }
        let Some(action) = self.action_for(&input) else { return };
        let (is_click, before) = (matches!(input, Event::Mouse(_)), self.scene());
        self.last_press = LastPress { input: Some(input), held_since: None };
        self.notice = None;
        self.act(action);
        // The click changed the screen, so the second half of a double click would land on
        // something else. Repeated keys are still accepted, because some players type ahead.
        if is_click && self.scene() != before {
            self.last_press.hold();
        }
    }

    /// Which screen shows, and whether there is text over it.
    fn scene(&self) -> (Discriminant<Screen>, bool) {
        (discriminant(&self.screen), self.overlay.is_some())
    }

    fn action_for(&self, event: &Event) -> Option<Action> {
        match event {
            Event::Key(key) => self.for_key(*key),
            Event::Paste(text) if self.takes_text() => {
                let text = text.trim().chars().filter(|c| !c.is_control());
                Some(Action::Type(text.take(LONGEST_PASTE).collect()))
            }
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    let spot = (mouse.column, mouse.row).into();
                    let hit = self.zones.iter().rfind(|zone| zone.area.contains(spot));
                    hit.map(|zone| zone.action.clone())
                }
                MouseEventKind::ScrollUp if !self.takes_text() => Some(Action::Move(-1)),
                MouseEventKind::ScrollDown if !self.takes_text() => Some(Action::Move(1)),
                _ => None,
            },
            _ => None,
        }
    }

    fn takes_text(&self) -> bool {
        match &self.screen {
            _ if self.overlay.is_some() => false,
            Screen::Play(play) => !play.is_over(),
            screen => {
                matches!(screen, Screen::File(_) | Screen::Practice(_) | Screen::ExternalGame)
            }
        }
    }

    fn for_key(&self, key: KeyEvent) -> Option<Action> {
        let (typing, playing) = (self.takes_text(), matches!(self.screen, Screen::Play(_)));
        // Control with Alt is AltGr, which types a letter.
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        if control != key.modifiers.contains(KeyModifiers::ALT) {
            return match key.code {
                KeyCode::Char('c' | 'd') if control => Some(Action::Quit),
                KeyCode::Char('z') if control => Some(Action::Suspend),
                KeyCode::Char('n') if control => Some(Action::NewWord { confirmed: false }),
                KeyCode::Char('t') if control => Some(Action::Step),
                KeyCode::Char('h') if control => Some(Action::Erase),
                KeyCode::Char('j') if control => Some(Action::Confirm),
                _ => None,
            };
        }
        Some(match key.code {
            KeyCode::Esc => Action::Back,
            KeyCode::Enter => Action::Confirm,
            KeyCode::Backspace | KeyCode::Delete => Action::Erase,
            KeyCode::F(1) => Action::Help,
            KeyCode::Char('?') if self.help_key() == "?" || !typing => Action::Help,
            KeyCode::Char('!') if playing => Action::Clue,
            KeyCode::Tab if playing || typing => Action::Hint,
            KeyCode::Char(c) if typing => Action::Type(c.into()),
            KeyCode::Left if typing => Action::Move(-1),
            KeyCode::Right if typing => Action::Move(1),
            KeyCode::Up | KeyCode::Down if typing => return None,
            KeyCode::Up | KeyCode::BackTab | KeyCode::Char('k') => Action::Move(-1),
            KeyCode::Down | KeyCode::Tab | KeyCode::Char('j') => Action::Move(1),
            KeyCode::PageUp if self.overlay.is_some() => Action::Move(-PAGE),
            KeyCode::PageDown | KeyCode::Char(' ') if self.overlay.is_some() => Action::Move(PAGE),
            KeyCode::Home if self.overlay.is_some() => Action::Move(i16::MIN.into()),
            KeyCode::End if self.overlay.is_some() => Action::Move(i16::MAX.into()),
            KeyCode::Left => return self.sideways(false),
            KeyCode::Right => return self.sideways(true),
            KeyCode::Char('r' | 'R') if playing => Action::Review,
            KeyCode::Char('c' | 'C') if playing => Action::Copy,
            KeyCode::Char('q' | 'Q') if !playing => Action::Back,
            KeyCode::Char(' ') if !playing => Action::Confirm,
            KeyCode::Char(c @ '1'..='9') if !playing => Action::Pick(c as usize - '1' as usize),
            _ => return None,
        })
    }
}
