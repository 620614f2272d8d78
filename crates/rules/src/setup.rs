//! The setup of a game: everything that is settled before the first move.

use crate::{Language, List, Puzzle, Word};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The game modes. Their order seeds the daily shuffles, so it must never change.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    /// One board, six attempts.
    Termo,
    /// Two boards, seven attempts.
    Dueto,
    /// Four boards, nine attempts.
    Quarteto,
    /// One word, guessed a letter at a time.
    Hangman,
}

impl Mode {
    /// Every mode, in the order of a menu.
    pub const ALL: [Self; 4] = [Self::Termo, Self::Dueto, Self::Quarteto, Self::Hangman];

    /// How many secrets a game has.
    pub fn secrets(self) -> usize {
        match self {
            Self::Termo | Self::Hangman => 1,
            Self::Dueto => 2,
            Self::Quarteto => 4,
        }
    }

    /// How many guesses a grid allows.
    pub fn attempts(self) -> usize {
        Self::attempts_on(self.secrets())
    }

    /// How many guesses a grid of so many `boards` allows.
    pub fn attempts_on(boards: usize) -> usize {
        boards + 5
    }

    /// Whether `word` can be a secret.
    pub fn suits(self, word: &Word) -> bool {
        self == Self::Hangman || (word.is_plain() && Setup::GRID_SIZES.contains(&word.size()))
    }

    /// `word` as this game would play it, if it can. A grid leaves an article off.
    ///
    /// ```
    /// # use letrado_rules::{Mode, Word};
    /// let secret = Mode::Termo.fit(Word::new("la ciudad", "es".parse()?)?).unwrap();
    /// assert_eq!(secret.spelling(), "ciudad");
    /// assert_eq!(secret.with_article().spelling(), "la ciudad");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fit(self, word: Word) -> Option<Word> {
        let word = if self == Self::Hangman { word } else { word.without_article() };
        self.suits(&word).then_some(word)
    }

    /// The bundled list that the mode's daily words are scheduled from.
    pub fn daily_list(self) -> List {
        if self == Self::Hangman { List::Everyday } else { List::Answers }
    }

    /// The name that records and addresses use.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What to play. Start from [`Setup::new`] and change the fields that matter.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    /// The game mode.
    pub mode: Mode,
    /// The language of the words.
    pub lang: Language,
    /// Where the secrets come from; `None` when somebody chose them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub list: Option<List>,
    /// The size of the secrets; `None` for any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub length: Option<usize>,
    /// Hangman: the number of misses that loses the game.
    #[serde(default = "default_lives", skip_serializing_if = "is_default_lives")]
    pub lives: u8,
    /// Grid: greens stay, and letters found are reused.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hard: bool,
    /// Grid: a guess need not be in a list.
    #[serde(default, skip_serializing_if = "is_default")]
    pub any_word: bool,
    /// Evil mode: the secret changes to dodge each move, but always agrees with what was shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub evil: bool,
    /// The daily puzzle that this game is, if any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<Puzzle>,
    /// Whether this is an archive game: a puzzle that was not played on its day with the usual
    /// rules, and so does not affect the streak.
    #[serde(default, skip_serializing_if = "is_default")]
    pub archive: bool,
    /// The id of the [theme](crate::Theme) that narrows the list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
}

impl Setup {
    /// The lives that Hangman can be played with.
    pub const LIVES: RangeInclusive<u8> = 1..=10;
    /// The sizes that a grid can have.
    pub const GRID_SIZES: RangeInclusive<usize> = 3..=12;
    /// The word sizes for which a bundled language has a list of accepted guesses.
    pub const DICTIONARY_SIZES: RangeInclusive<usize> = 4..=7;
    /// The size of the answers, and so of the daily grids.
    pub const USUAL_SIZE: usize = 5;

    /// The usual game: five-letter answers for a grid, the full list and seven lives for Hangman.
    pub fn new(mode: Mode, lang: Language) -> Self {
        Self {
            mode,
            lang,
            list: Some(if mode == Mode::Hangman { List::Full } else { List::Answers }),
            length: None,
            lives: default_lives(),
            hard: false,
            any_word: false,
            evil: false,
            puzzle: None,
            archive: false,
            theme: None,
        }
    }

    /// Turns this into the setup of a daily puzzle, started `today`. Everyone gets the same words,
    /// so the choices that would change them are dropped.
    pub fn make_daily(&mut self, puzzle: Puzzle, today: Option<Puzzle>) {
        self.puzzle = Some(puzzle);
        self.archive = Some(puzzle) != today;
        self.evil = false;
        self.theme = None;
        if self.list != Some(List::Own) {
            self.list = Some(self.mode.daily_list());
            self.length = None;
        }
    }

    /// The list that secrets are drawn from. The answers all have five letters, so another
    /// length falls back on the everyday words.
    pub fn source(&self) -> Option<List> {
        match (self.list, self.length) {
            (Some(List::Answers), Some(length)) if length != Self::USUAL_SIZE => {
                Some(List::Everyday)
            }
            (list, _) => list,
        }
    }

    /// The lists to load for this game. A language may lack some of them.
    pub fn lists(&self) -> Vec<List> {
        self.lists_for(self.length.unwrap_or(Self::USUAL_SIZE))
    }

    /// The lists to load for this game, once its secrets are known to have this size.
    pub(crate) fn lists_for(&self, size: usize) -> Vec<List> {
        let is_own = self.list == Some(List::Own);
        let secrets = match self.puzzle {
            Some(_) if !is_own => Some(List::schedule(self.mode)),
            _ if self.theme.is_some() => Some(List::Themes),
            _ => self.source(),
        };
        secrets.into_iter().chain(self.dictionary(size, is_own)).collect()
    }

    /// The list that judges guesses of `size` letters. A game of the player's own words uses only
    /// the five-letter dictionary, so at any other size it accepts any guess.
    pub(crate) fn dictionary(&self, size: usize, is_own: bool) -> Option<List> {
        match self.mode {
            Mode::Hangman => None,
            _ if is_own => Some(List::Accepted),
            _ => List::accepted(size).or(Some(List::Accepted)),
        }
    }

    /// Whether `word` may be drawn.
    pub(crate) fn admits(&self, word: &Word) -> bool {
        self.mode.suits(word) && self.length.is_none_or(|length| word.size() == length)
    }
}

fn default_lives() -> u8 {
    7
}

fn is_default_lives(lives: &u8) -> bool {
    *lives == default_lives()
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
