//! A request for a room: an assignment in the form that the API takes, and the room's pace.

use super::{RoomError, limits};
use crate::{Activity, Assignment, Choices, Entry, ListError, Picture};
use letrado_rules::{Language, Mode, Random, Setup, SetupError, Shelf, Word, one_line};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// How many bundled words are drawn for a room that asks by clues. Those beyond its rounds stand in
/// for words that have no meaning, and keep the keys from giving a round's accents away.
const BUNDLED_WORDS: usize = 3 * limits::MAX_ROUNDS;

/// A request for a room. Its `mode` may be any activity but practice.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewRoom {
    /// The room's name. A name longer than 80 characters is cut.
    #[serde(default)]
    pub name: String,
    // A doc comment here would make the API's description call this field an object.
    #[cfg_attr(feature = "openapi", schema(inline))]
    pub(super) mode: Activity,
    /// The language of the words, such as `pt`.
    #[cfg_attr(feature = "openapi", schema(value_type = String, pattern = "^[A-Za-z]{2,3}([-_][\\s\\S]*)?$", examples("pt")))]
    pub lang: Language,
    /// The host's own words. If there are none, the bundled lists are used.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(max_items = 2000))]
    pub words: Vec<Entry>,
    /// Whether the host's words come in their order, and not at random.
    #[serde(default)]
    pub in_order: bool,
    /// How many words to play. No entry comes twice, so a short list gives fewer.
    #[cfg_attr(feature = "openapi", schema(maximum = 100))]
    pub rounds: usize,
    /// Hangman's lives, 7 by default.
    #[cfg_attr(feature = "openapi", schema(maximum = 10))]
    pub lives: Option<u8>,
    /// Hangman's picture: `balloons`, the default, or `gallows`.
    #[serde(default)]
    #[cfg_attr(feature = "openapi", schema(value_type = String, pattern = "^(balloons|gallows)$"))]
    pub picture: Picture,
    /// Whether players see each word's clue and picture. In spelling and choosing they always do.
    #[serde(default)]
    pub clues: bool,
    /// Whether the players are learning to read. They then get each word's picture and sound, and
    /// spell it by putting its syllables in order.
    #[serde(default)]
    pub early_readers: bool,
    /// Whether a word without a clue keeps none. By default it gets its bundled meaning.
    #[serde(default)]
    pub own_clues_only: bool,
    /// Whether a grid accepts guesses that are in no word list.
    #[serde(default)]
    pub any_word: bool,
    /// The seconds allowed for each round.
    #[cfg_attr(feature = "openapi", schema(maximum = 3600))]
    pub seconds: Option<usize>,
    /// Whether the host starts each round; if not, players go at their own pace.
    pub live: bool,
    /// When homework closes, in milliseconds since 1970.
    pub due: Option<i64>,
}

/// The bundled words of a room's language.
pub struct Bundled {
    /// The language's word lists.
    pub shelf: Shelf,
    /// Gives a word's meaning.
    pub meaning: fn(&Word) -> Option<&'static str>,
}

impl NewRoom {
    /// The request for a live room that plays exactly this assignment. `seed` should be random.
    pub fn of(assignment: &Assignment, seed: u64) -> Self {
        let Assignment { title, lang, choices, entries, unasked, .. } = assignment;
        let asked = assignment.order(&mut Random::new(seed)).into_iter().map(|at| &entries[at]);
        Self {
            name: title.clone(),
            mode: choices.activity,
            lang: *lang,
            words: asked.chain(unasked).cloned().collect(),
            in_order: true,
            rounds: entries.len(),
            lives: Some(choices.lives),
            picture: choices.picture,
            clues: choices.clues,
            early_readers: choices.early_readers,
            own_clues_only: true,
            any_word: true,
            seconds: None,
            live: true,
            due: None,
        }
    }

    /// The assignment that the request asks for, and the host's words that its activity cannot use.
    pub(super) fn assignment(
        &self,
        bundled: &Bundled,
        seed: u64,
    ) -> Result<(Assignment, Vec<String>), RoomError> {
        let entries = self.entries(bundled, &mut Random::new(seed))?;
        let lives = self.lives.unwrap_or(Choices::default().lives);
        let Self { mode: activity, clues, picture, early_readers, .. } = *self;
        let choices = Choices { activity, lives, clues, picture, early_readers, shuffled: false };
        let whole = Assignment::new(&self.name, self.lang, entries.clone(), choices);
        let mut assignment = whole.map_err(|error| match error {
            ListError::Lives => RoomError::NoGame { setup: SetupError::Lives },
            _ if activity.needs_clues() => RoomError::NoClues,
            _ => RoomError::NoGame { setup: SetupError::TooFew { n: 1 } },
        })?;
        let usable = BTreeSet::from_iter(assignment.entries.iter().map(|entry| &entry.word));
        let own = entries.iter().map(|entry| &entry.word).filter(|_| !self.words.is_empty());
        let left_out = own.filter(|word| !usable.contains(word)).cloned().collect();
        let unasked = assignment.entries.split_off(self.rounds.min(assignment.entries.len()));
        Ok((assignment.with_unasked(unasked), left_out))
    }

    /// The words that may become rounds, in their order and with their clues.
    fn entries(&self, bundled: &Bundled, random: &mut Random) -> Result<Vec<Entry>, RoomError> {
        let mut entries = match self.words.is_empty() {
            true => self.draw(&bundled.shelf, random)?,
            false => self.words.clone(),
        };
        if !self.in_order {
            random.shuffle(&mut entries);
        }
        for entry in &mut entries {
            let word = Word::new(&entry.word, self.lang)
                .map_err(|_| RoomError::BadWord { word: one_line(&entry.word, Word::MAX_SIZE) })?;
            entry.word = word.spelling().into();
            if entry.clue.trim().is_empty() && !self.own_clues_only {
                let played = self.mode.mode().and_then(|mode| mode.fit(word.clone()));
                entry.clue = (bundled.meaning)(&played.unwrap_or(word)).unwrap_or_default().into();
            }
        }
        Ok(entries)
    }

    /// Draws bundled words, for a host who gave none.
    fn draw(&self, shelf: &Shelf, random: &mut Random) -> Result<Vec<Entry>, RoomError> {
        let list = self.mode.mode().unwrap_or(Mode::Hangman).daily_list();
        let words = shelf.get(list).ok_or(RoomError::NoGame { setup: SetupError::NoList })?;
        let mut words = Vec::from_iter(words.text().lines());
        random.shuffle(&mut words);
        let count = if self.mode.needs_clues() { BUNDLED_WORDS } else { self.rounds };
        Ok(words.iter().take(count).map(|word| Entry::new(word, "")).collect())
    }

    /// The setup of each round's game, if the activity is a game.
    pub(super) fn setup(&self, assignment: &Assignment) -> Option<Setup> {
        let bundled = self.mode.mode()?.daily_list();
        let list = if self.words.is_empty() { bundled } else { letrado_rules::List::Own };
        Some(Setup { any_word: self.any_word, ..assignment.setup(Some(list))? })
    }
}
