//! Reading the terminal's input, and mending what terminals report oddly.

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use std::{collections::BTreeSet, io, time::Duration};

/// Nobody types more characters than this without a pause, so a longer run is taken for a paste.
const LONGEST_TYPING: usize = 256;
/// The longest pause that is expected between two characters of a paste.
const PAUSE: Duration = Duration::from_millis(2);

#[derive(Default)]
pub struct Keyboard {
    /// The characters whose keys have been pressed and not yet released, in lower case.
    held: BTreeSet<char>,
    /// Whether the last key pressed was a digit or a symbol that needed Shift or AltGr.
    is_shifted: bool,
}

impl Keyboard {
    /// Waits for input, and returns all the events that arrived together. A terminal without
    /// bracketed paste sends a paste as separate keys, each of which would be played and saved, so
    /// a long run of keys is joined into one paste event.
    pub fn read(&mut self) -> io::Result<Vec<Event>> {
        let mut typed = Vec::new();
        loop {
            match self.pressed(event::read()?) {
                Some(event) if character(&event).is_some() => typed.push(event),
                Some(other) => return Ok(typed_or_pasted(typed).chain([other]).collect()),
                None => {}
            }
            if !event::poll(PAUSE)? {
                return Ok(typed_or_pasted(typed).collect());
            }
        }
    }

    /// Filters out key releases, which only Windows reports. Windows also reports a letter typed by
    /// its Alt code as a release with no press before it, so such a release becomes a press.
    fn pressed(&mut self, event: Event) -> Option<Event> {
        let Event::Key(key) = event else { return Some(event) };
        let is_release = key.kind == KeyEventKind::Release;
        let KeyCode::Char(c) = key.code else { return (!is_release).then_some(event) };
        let caseless = c.to_lowercase().next().unwrap_or(c);
        if !is_release {
            self.held.insert(caseless);
            self.is_shifted = !c.is_alphabetic() && !key.modifiers.is_empty();
            return Some(event);
        }
        // A key's release may report another character than its press did: `á` is released as `a`,
        // and on a French keyboard `2` is released as `é`.
        let was_pressed = self.held.remove(&caseless) | std::mem::take(&mut self.is_shifted);
        (!was_pressed && !c.is_ascii()).then(|| Event::Key(key.code.into()))
    }
}

/// The character that this key would be in a pasted text.
fn character(event: &Event) -> Option<char> {
    let Event::Key(key) = event else { return None };
    match (key.code, key.modifiers) {
        (KeyCode::Enter, _) | (KeyCode::Char('j'), KeyModifiers::CONTROL) => Some('\n'),
        (KeyCode::Tab, _) => Some('\t'),
        (KeyCode::Char(c), KeyModifiers::NONE | KeyModifiers::SHIFT) => Some(c),
        _ => None,
    }
}

fn typed_or_pasted(mut keys: Vec<Event>) -> impl Iterator<Item = Event> {
    if keys.len() > LONGEST_TYPING {
        keys = vec![Event::Paste(keys.iter().filter_map(character).collect())];
    }
    keys.into_iter()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crossterm::event::KeyEvent;

    /// The text that a series of key events types. In `keys`, `+a` is a press, `^2` is a press with
    /// Shift, and `-a` is a release.
    fn typed(keys: &str) -> String {
        let mut keyboard = Keyboard::default();
        let event = |key: &str| {
            let (kind, modifiers) = match &key[..1] {
                "+" => (KeyEventKind::Press, KeyModifiers::NONE),
                "^" => (KeyEventKind::Press, KeyModifiers::SHIFT),
                _ => (KeyEventKind::Release, KeyModifiers::NONE),
            };
            let code = KeyCode::Char(key.chars().nth(1).unwrap());
            Event::Key(KeyEvent::new_with_kind(code, modifiers, kind))
        };
        let pressed = keys.split(' ').filter_map(|key| keyboard.pressed(event(key)));
        pressed.filter_map(|event| character(&event)).collect()
    }

    #[test]
    fn an_alt_code_types_its_letter_and_no_other_release_does() {
        assert_eq!(typed("+p -p -ã +o -o"), "pão");
        assert_eq!(typed("-ñ -ñ +ñ -ñ -ñ"), "ññññ");
        assert_eq!(typed("+a +ç -a -ç"), "aç");
        assert_eq!(typed("+ç +ç -ç"), "çç");
        assert_eq!(typed("^Ç -ç +á -a ^2 -é"), "Çá2");
    }
}
