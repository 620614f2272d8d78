//! A list as it is played and sent: its playable words, and the teacher's choices.

use crate::{LinkError, token};
use letrado_rules::{
    Game, Language, List, Mode, Random, Setup, Shelf, Word, fingerprint, one_line,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A word and its clue.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Entry {
    /// The word, spelled as players see it.
    pub word: String,
    /// The clue, which is one line and may be empty.
    pub clue: String,
}

impl Entry {
    /// The most characters in a clue. A longer one is cut.
    pub const MAX_CLUE: usize = Word::MAX_CLUE;

    /// An entry, with its clue made one line.
    pub fn new(word: &str, clue: &str) -> Self {
        Self { word: word.into(), clue: one_line(clue, Self::MAX_CLUE) }
    }
}

/// What is done with each word.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Activity {
    /// Hangman.
    #[default]
    Hangman,
    /// Termo's grid.
    Termo,
    /// [Practice](crate::Practice). Code that needs a game mode treats this as Hangman, which
    /// accepts any word.
    Practice,
}

/// The picture that shows how many lives are left in Hangman.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Picture {
    /// A balloon for each life.
    #[default]
    Balloons,
    /// The hanged man.
    Gallows,
}

impl Activity {
    pub(crate) fn mode(self) -> Mode {
        if self == Self::Termo { Mode::Termo } else { Mode::Hangman }
    }
}

/// How a list is played. To make one, change fields of the default value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Choices {
    /// What is done with each word.
    pub activity: Activity,
    /// Hangman's lives.
    pub lives: u8,
    /// Whether each word's clue is shown.
    pub clues: bool,
    /// Whether the words are shuffled anew for each run.
    pub shuffled: bool,
    /// Hangman's picture.
    pub picture: Picture,
}

impl Default for Choices {
    fn default() -> Self {
        let lives = Setup::new(Mode::Hangman, Language::ENGLISH).lives;
        let (activity, picture) = Default::default();
        Self { activity, lives, clues: true, shuffled: false, picture }
    }
}

/// Why a list cannot be played or sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ListError {
    /// None of the list's words suits the game.
    #[error("none of the words suits this game")]
    NoWords,
    /// The list has more than [`Assignment::MAX_WORDS`] words.
    #[error("a list may have 5,000 words")]
    TooMany,
    /// The list's link would be longer than 16,000 characters.
    #[error("the list is too long for a link, which may have 16,000 characters. Split it in parts")]
    TooLong,
    /// The number of lives is outside [`Setup::LIVES`].
    #[error("lives go from 1 to 10")]
    Lives,
}

/// A list that can be played as its choices say. It has at least one word, and none twice.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(try_from = "Unchecked")]
pub struct Assignment {
    pub(crate) title: String,
    pub(crate) lang: Language,
    pub(crate) choices: Choices,
    pub(crate) entries: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Unchecked {
    title: String,
    lang: Language,
    choices: Choices,
    #[serde(default, skip_serializing)]
    entries: Vec<Entry>,
}

impl TryFrom<Unchecked> for Assignment {
    type Error = ListError;

    fn try_from(Unchecked { title, lang, choices, entries }: Unchecked) -> Result<Self, ListError> {
        Self::new(&title, lang, entries, choices)
    }
}

impl Assignment {
    /// The most words in a list.
    pub const MAX_WORDS: usize = 5_000;
    /// The most characters in a title.
    pub(crate) const MAX_TITLE: usize = 80;
    /// The most characters in a link that [`Self::link`] makes.
    pub(crate) const MAX_LINK: usize = 16_000;
    /// The longest link that is safe to share. A longer one makes a QR code too fine for a phone,
    /// and some chat apps cut it.
    pub const SAFE_LINK: usize = 2_000;

    /// Makes an assignment of `entries`, leaving out repeats and words that the game cannot play.
    pub fn new(
        title: &str,
        lang: Language,
        entries: Vec<Entry>,
        choices: Choices,
    ) -> Result<Self, ListError> {
        if entries.len() > Self::MAX_WORDS {
            return Err(ListError::TooMany);
        }
        if !Setup::LIVES.contains(&choices.lives) {
            return Err(ListError::Lives);
        }
        let mut seen = BTreeSet::new();
        let playable = |entry: Entry| {
            let word = Word::new(&entry.word, lang).ok()?;
            choices.activity.mode().fit(word.clone())?;
            seen.insert(word.capitals()).then(|| Entry::new(word.spelling(), &entry.clue))
        };
        let entries: Vec<Entry> = entries.into_iter().filter_map(playable).collect();
        if entries.is_empty() {
            return Err(ListError::NoWords);
        }
        Ok(Self { title: one_line(title, Self::MAX_TITLE), lang, choices, entries })
    }

    /// The words and their clues, in the list's order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The word of the entry at `index`.
    pub(crate) fn word(&self, index: usize) -> Word {
        Word::new(&self.entries[index].word, self.lang).expect("entries were read as words")
    }

    /// The clue of the entry at `index`, with the word blanked out. Returns `None` if clues are
    /// off, or if the blanked clue says nothing.
    pub(crate) fn clue(&self, index: usize) -> Option<String> {
        self.word(index).clue(&self.entries[index].clue).filter(|_| self.choices.clues)
    }

    /// A new game for the entry at `index`. If `list` is `None`, the game has no coach.
    pub(crate) fn game(&self, index: usize, list: Option<List>) -> Game {
        let usual = Setup::new(self.choices.activity.mode(), self.lang);
        // Any guess is accepted, because a learner's best guess may be in no dictionary.
        let setup = Setup { lives: self.choices.lives, any_word: true, list, ..usual };
        Game::new(setup, vec![self.word(index)]).expect("entries suit their game")
    }

    /// A shelf of the assignment's words. Its keyboard has the letters of all the words, so the
    /// keys do not give away which word is being played.
    pub(crate) fn shelf(&self) -> Shelf {
        let mut shelf = Shelf::new(self.lang);
        let lines = self.entries.iter().flat_map(|entry| [&entry.word, "\n"]);
        shelf.put(List::Own, lines.collect::<String>());
        shelf
    }

    /// The indexes of the entries, in the order of play.
    pub(crate) fn order(&self, random: &mut Random) -> Vec<usize> {
        let mut order = Vec::from_iter(0..self.entries.len());
        if self.choices.shuffled {
            random.shuffle(&mut order);
        }
        order
    }

    /// An id computed from the content, so that every copy of the assignment has the same one.
    pub fn id(&self) -> String {
        format!("{:016x}", fingerprint(&self.content()))
    }

    /// A link that plays the assignment on the copy of Letrado at `site`.
    pub fn link(&self, site: &str) -> Result<String, ListError> {
        let content = self.content();
        let link = token::link(site, &format!("l/{}", token::pack(&content)));
        let fits = link.len() <= Self::MAX_LINK && content.len() <= token::MAX_BYTES;
        fits.then_some(link).ok_or(ListError::TooLong)
    }

    /// Opens what follows `#l/` in a link.
    pub fn from_token(token: &str) -> Result<Self, LinkError> {
        let content = token::unpack(token)?;
        let mut lines = content.split('\n');
        let heading = lines.next().unwrap_or_default();
        // The checksum matched, so a heading that is valid JSON but cannot be read here must come
        // from a later release.
        let is_json = || serde_json::from_str::<serde::de::IgnoredAny>(heading).is_ok();
        let mut list: Unchecked = serde_json::from_str(heading)
            .map_err(|_| if is_json() { LinkError::Newer } else { LinkError::Damaged })?;
        let entry = |line: &str| {
            let (word, clue) = line.split_once('\t').unwrap_or((line, ""));
            Entry::new(word, clue)
        };
        list.entries = lines.take(Self::MAX_WORDS + 1).map(entry).collect();
        list.try_into().map_err(|error| match error {
            ListError::TooMany => LinkError::TooLarge,
            _ => LinkError::Damaged,
        })
    }

    /// The text that a link carries: a line of JSON, then a line for each entry with its word, a
    /// tab and its clue.
    fn content(&self) -> String {
        let Self { lang, choices, .. } = *self;
        let heading = Unchecked { title: self.title.clone(), lang, choices, entries: Vec::new() };
        let mut content = serde_json::to_string(&heading).expect("strings and numbers serialise");
        content
            .extend(self.entries.iter().flat_map(|entry| ["\n", &entry.word, "\t", &entry.clue]));
        content
    }
}
