//! From keys, clicks and pastes to actions.

use super::{Action, App, Screen};
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use letrado_rules::Status;

/// More than any guess or path; the rest of a longer paste is an accident.
const LONGEST_PASTE: usize = 1024;

impl App {
    pub(super) fn actions(&self, event: Event) -> Vec<Action> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                self.for_key(key).into_iter().collect()
            }
            Event::Paste(text) if self.takes_text() => {
                let text = unicode_normalization::UnicodeNormalization::nfc(text.trim());
                // In Hangman each letter would be a move, so a pasted word must not spend them.
                let hangman =
                    matches!(&self.screen, Screen::Play(play) if play.view.hangman.is_some());
                let typed: Vec<_> = text
                    .filter(|c| !c.is_control())
                    .take(LONGEST_PASTE)
                    .map(Action::Type)
                    .collect();
                if hangman && typed.len() > 1 { vec![Action::TypeSeveral] } else { typed }
            }
            Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    let hit = self
                        .zones
                        .iter()
                        .rfind(|zone| zone.area.contains((mouse.column, mouse.row).into()));
                    hit.map(|zone| zone.action).into_iter().collect()
                }
                MouseEventKind::ScrollUp if !self.takes_text() => vec![Action::Move(-1)],
                MouseEventKind::ScrollDown if !self.takes_text() => vec![Action::Move(1)],
                _ => Vec::new(),
            },
            _ => Vec::new(),
        }
    }

    fn takes_text(&self) -> bool {
        match &self.screen {
            _ if self.sheet.is_some() => false,
            Screen::Play(play) => play.view.status == Status::Playing,
            screen => matches!(screen, Screen::File(_)),
        }
    }

    fn for_key(&self, key: KeyEvent) -> Option<Action> {
        let (typing, playing) = (self.takes_text(), matches!(self.screen, Screen::Play(_)));
        // Control with Alt is AltGr, which types a letter.
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        if control != key.modifiers.contains(KeyModifiers::ALT) {
            return match key.code {
                KeyCode::Char('c' | 'd') if control => Some(Action::Quit),
                KeyCode::Char('n') if control => Some(Action::NewWord),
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
            KeyCode::Char('?') if playing || !typing => Action::Help,
            KeyCode::Char('!') if playing => Action::Clue,
            KeyCode::Tab if playing => Action::Hint,
            KeyCode::Char(c) if typing => Action::Type(c),
            KeyCode::Left if typing => Action::Move(-1),
            KeyCode::Right if typing => Action::Move(1),
            KeyCode::Up | KeyCode::Down if typing => return None,
            KeyCode::Up | KeyCode::BackTab | KeyCode::Char('k') => Action::Move(-1),
            KeyCode::Down | KeyCode::Tab | KeyCode::Char('j') => Action::Move(1),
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
