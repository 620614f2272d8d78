//! One player's games, with the data folder and the words that they need.

use super::{Settings, Store, Words, clock};
use letrado_solo::{Effect, Event, Preferences, Solo, View};
use std::collections::VecDeque;

pub struct Player {
    pub solo: Solo,
    pub store: Store,
    pub words: Words,
    /// The text that the history was last searched for, and the history's size at that time. The
    /// history only grows, so the same search at the same size can be skipped.
    last_read: Option<(String, u64)>,
}

impl Player {
    /// `seed` decides which words the free games get.
    pub fn new(preferences: Preferences, words: Words, store: Store, seed: u64) -> Self {
        Self { solo: Solo::new(preferences, seed), store, words, last_read: None }
    }

    /// Makes a player with the whole history loaded, for commands that play no game.
    pub fn with_history(mut store: Store) -> (Self, Settings) {
        let settings = store.load_settings();
        let words = Words { lang: settings.interface(), own: None };
        let mut player = Self::new(words.preferences(), words, store, 0);
        player.send(Event::NeedHistory(None));
        (player, settings)
    }

    /// Starts over with other words.
    pub fn restart(&mut self, preferences: Preferences, words: Words, seed: u64) {
        self.solo = Solo::new(preferences, seed);
        self.words = words;
        self.last_read = None;
    }

    /// Sends an event to `Solo`, and does all the loading and storing that follows from it. Returns
    /// the remaining effects, which the front must carry out.
    pub fn send(&mut self, event: Event) -> Vec<Effect> {
        let mut events = VecDeque::from([event]);
        let mut for_screen = Vec::new();
        while let Some(event) = events.pop_front() {
            for effect in self.solo.handle(event, clock::now(), &mut self.store) {
                for_screen.extend(self.carry_out(effect, &mut events));
            }
        }
        for_screen
    }

    pub fn view(&self) -> View {
        self.solo.view(clock::now())
    }

    fn carry_out(&mut self, effect: Effect, answers: &mut VecDeque<Event>) -> Option<Effect> {
        match effect {
            Effect::Load { lang, file } => {
                answers.push_back(Event::Loaded { lang, file, text: self.words.file(lang, file) });
            }
            Effect::Save { name, text } => {
                answers
                    .extend(self.store.save_game(&name, text.as_deref()).then_some(Event::Saved));
            }
            Effect::Record { records } => {
                answers.extend(self.store.append(&records).then_some(Event::Recorded(records)));
            }
            Effect::ReadHistory { containing, starting } => {
                let read = Some((containing.clone(), self.store.history_size()));
                if self.last_read != read {
                    self.last_read = read;
                    answers.extend(self.store.read_history(&containing));
                }
                answers.push_back(Event::HistoryRead { containing, starting });
            }
            Effect::Unreadable { name, error } => self.store.note_unreadable_game(&name, error),
            _ => return Some(effect),
        }
        None
    }
}
