//! Where games in hand are stored, so that none overwrites another.
//!
//! Each kind of game has a name, such as `termo-pt-free` or `termo-pt-312`, and its [`slots`]. A
//! game takes the first slot whose content can safely be replaced. So a text that cannot be read
//! stays where it is, and so does a game that another tab has half played.

use crate::{Effect, event::Context, in_hand::InHand, slots};
use letrado_rules::{Game, List, RecordError, Setup};
use std::collections::BTreeMap;

/// How long a finished puzzle stays in its slot, for an older tab to catch up with.
const LINGER_MS: i64 = 2 * 24 * 60 * 60 * 1000;

/// The texts of [`Effect::Save`], as they are stored at this moment.
pub trait Storage {
    /// The names of all the stored texts.
    fn names(&mut self) -> Vec<String>;
    /// Reads what is stored under `name`.
    fn read(&mut self, name: &str) -> Stored;
}

/// What is stored under a name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Stored {
    /// Nothing is stored under the name.
    Nothing,
    /// The stored text.
    Text(String),
    /// Something is stored but cannot be opened. The front reports this to the player itself.
    Inaccessible,
}

impl From<Option<String>> for Stored {
    fn from(text: Option<String>) -> Self {
        text.map_or(Self::Nothing, Self::Text)
    }
}

impl Storage for BTreeMap<String, String> {
    fn names(&mut self) -> Vec<String> {
        self.keys().cloned().collect()
    }

    fn read(&mut self, name: &str) -> Stored {
        self.get(name).cloned().into()
    }
}

/// The name that games with this setup are saved under, such as `termo-pt-free`.
pub(crate) fn kind_of(setup: &Setup) -> String {
    let series = setup.puzzle.map_or("free".to_owned(), |puzzle| puzzle.number().to_string());
    let own = if setup.list == Some(List::Own) { "-own" } else { "" };
    format!("{}-{}-{series}{own}", setup.mode.name(), setup.lang)
}

struct Slot {
    name: String,
    /// The game in the slot, or `None` if the slot is free.
    game: Option<InHand>,
}

/// A write that has yet to show in storage. Reads return its text for as long as storage still
/// holds `replaces`. So a game survives a failed write, but a later write by another tab wins.
#[derive(Debug)]
struct Write {
    name: String,
    text: Option<String>,
    replaces: Stored,
}

#[derive(Debug, Default)]
pub(crate) struct Saves {
    writes: Vec<Write>,
    /// Whether the event being handled has added to `writes`.
    written: bool,
    /// The text of the last game saved, and that game. Every key press reads the game's slot, and
    /// this cache avoids replaying the record each time.
    last: Option<(String, InHand)>,
}

impl Saves {
    /// The games of one kind.
    pub fn games(&self, kind: &str, context: &mut Context) -> Vec<InHand> {
        self.slots(kind, context).into_iter().filter_map(|slot| slot.game).collect()
    }

    /// The saved copy of `in_hand`, found by its id.
    pub fn find(&self, kind: &str, in_hand: &InHand, context: &mut Context) -> Option<InHand> {
        self.games(kind, context).into_iter().find(|saved| saved.screen.id == in_hand.screen.id)
    }

    /// Saves a game in its own slot or in a free one. Returns false if every slot is taken.
    pub fn save(&mut self, kind: &str, in_hand: &InHand, context: &mut Context) -> bool {
        let slots = self.slots(kind, context);
        let has_nothing_to_lose =
            |game: &InHand| !game.is_half_played() && !game.awaits_recording();
        let free = || slots.iter().find(|slot| slot.game.as_ref().is_none_or(has_nothing_to_lose));
        let Some(slot) = slot_of(&slots, in_hand).or_else(free) else { return false };
        let text = in_hand.to_text();
        self.last = Some((text.clone(), in_hand.clone()));
        self.write(&slot.name, Some(text), context);
        true
    }

    /// Throws a game away. Its slot is emptied but not removed, since a gap would hide later slots.
    pub fn discard(&mut self, kind: &str, in_hand: &InHand, context: &mut Context) {
        if let Some(slot) = slot_of(&self.slots(kind, context), in_hand) {
            self.write(&slot.name, Some(String::new()), context);
        }
    }

    /// Every game that can be read, with the name of its slot.
    pub fn all(&self, context: &mut Context) -> Vec<(String, InHand)> {
        let mut names = context.storage.names();
        let unstored = self.writes.iter().filter(|write| write.replaces == Stored::Nothing);
        names.extend(unstored.map(|write| write.name.clone()));
        let game = |name: String| match self.read(&name, context) {
            Stored::Text(text) => Some((name, InHand::from_text(&text).ok()?)),
            _ => None,
        };
        names.into_iter().filter_map(game).collect()
    }

    /// Notes which games are safe in the history, and removes the old puzzles among those.
    pub fn tidy(&mut self, is_recorded: impl Fn(&Game) -> bool, context: &mut Context) {
        for (name, mut in_hand) in self.all(context) {
            let is_old = context.now.time.saturating_sub(in_hand.screen.touched) > LINGER_MS;
            if in_hand.awaits_recording() && is_recorded(&in_hand.game) {
                in_hand.screen.recorded = true;
                self.write(&name, Some(in_hand.to_text()), context);
            } else if in_hand.screen.recorded && is_old && in_hand.game.setup().puzzle.is_some() {
                self.remove(&name, context);
            }
        }
    }

    /// Removes a slot if it is the only one of its kind. Removing one of several could leave a gap,
    /// which would hide the later slots.
    fn remove(&mut self, name: &str, context: &mut Context) {
        let has_no_spare = |spare: String| self.read(&spare, context) == Stored::Nothing;
        if slots::owner(name) == name && slots::names(name).nth(1).is_some_and(has_no_spare) {
            self.write(name, None, context);
        }
    }

    /// Forgets the pending writes that have reached storage, or that another tab has written over.
    pub fn settle(&mut self, context: &mut Context) {
        self.writes.retain(|write| context.storage.read(&write.name) == write.replaces);
    }

    /// Whether no write is still pending.
    pub fn is_settled(&self) -> bool {
        self.writes.is_empty()
    }

    /// If this event wrote anything, asks the front to store every pending write, including those
    /// that failed before.
    pub fn flush(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.written) {
            let save =
                |write: &Write| Effect::Save { name: write.name.clone(), text: write.text.clone() };
            context.effects.extend(self.writes.iter().map(save));
        }
    }

    /// The slots that may be used, up to the first that does not exist yet.
    fn slots(&self, kind: &str, context: &mut Context) -> Vec<Slot> {
        let found = slots::open(kind, |name| match self.read(name, context) {
            Stored::Nothing => None,
            Stored::Text(text) if text.trim().is_empty() => Some(Ok(None)),
            Stored::Text(text) => Some(self.parse(&text).map(Some).map_err(Some)),
            // The front has already reported this slot to the player.
            Stored::Inaccessible => Some(Err(None)),
        });
        if let Some((name, Some(error))) = found.unreadable {
            context.effects.push(Effect::Unreadable { name, error });
        }
        let usable = found.readable.into_iter().chain(found.vacant.map(|name| (name, None)));
        usable.map(|(name, game)| Slot { name, game }).collect()
    }

    fn parse(&self, text: &str) -> Result<InHand, RecordError> {
        match &self.last {
            Some((last, in_hand)) if last == text => Ok(in_hand.clone()),
            _ => InHand::from_text(text),
        }
    }

    fn read(&self, name: &str, context: &mut Context) -> Stored {
        match self.writes.iter().find(|write| write.name == name) {
            Some(write) => write.text.clone().into(),
            None => context.storage.read(name),
        }
    }

    /// Queues a write of `text` under `name`. `None` removes what is stored there.
    pub fn write(&mut self, name: &str, text: Option<String>, context: &mut Context) {
        self.writes.retain(|write| write.name != name);
        let replaces = context.storage.read(name);
        if replaces != text.clone().into() {
            self.writes.push(Write { name: name.to_owned(), text, replaces });
            self.written = true;
        }
    }
}

fn slot_of<'a>(slots: &'a [Slot], in_hand: &InHand) -> Option<&'a Slot> {
    let is_same = |game: &InHand| game.screen.id == in_hand.screen.id;
    slots.iter().find(|slot| slot.game.as_ref().is_some_and(is_same))
}
