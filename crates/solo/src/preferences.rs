//! The player's choices, and the setup that they make.

use crate::{Now, Place, daily::make_daily};
use letrado_rules::{Language, List, Mode, Puzzle, Setup};
use serde::Deserialize;

/// The choices that bear on a game. Start from [`Preferences::new`].
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Preferences {
    /// The language of the words.
    pub lang: Language,
    /// Whether secrets come from the player's own list.
    pub own: bool,
    /// Hard mode, on a grid.
    pub hard: bool,
    /// Whether a grid takes any letters as a guess.
    pub any_word: bool,
    /// Evil mode, in free play.
    pub evil: bool,
    /// The size of the words on a free grid.
    pub grid_size: usize,
    /// The size of the word in free Hangman, unless it has a theme.
    pub size: Option<usize>,
    /// The id of the theme that free Hangman draws from.
    pub theme: Option<String>,
    /// The lives in free Hangman.
    pub lives: u8,
    /// Whether free Hangman draws from the whole dictionary.
    pub full: bool,
    /// Whether a bundled meaning serves as the clue of a word that has none of its own.
    pub meanings_as_clues: bool,
}

impl Preferences {
    /// The usual choices.
    pub fn new(lang: Language) -> Self {
        Self {
            lang,
            own: false,
            hard: false,
            any_word: false,
            evil: false,
            grid_size: Setup::USUAL_SIZE,
            size: None,
            theme: None,
            lives: Setup::new(Mode::Hangman, lang).lives,
            full: false,
            meanings_as_clues: true,
        }
    }

    /// The setup that a new game at `place` would have.
    pub(crate) fn setup(&self, place: &Place, now: Now) -> Setup {
        match *place {
            Place::Daily { mode, puzzle, lang } => {
                self.daily(mode, lang, puzzle.unwrap_or(now.today()), now)
            }
            _ => self.free(place.mode()),
        }
    }

    pub(crate) fn free(&self, mode: Mode) -> Setup {
        let mut setup = Setup::new(mode, self.lang);
        setup.evil = self.evil;
        if mode == Mode::Hangman {
            setup.lives = self.lives;
            setup.theme = self.theme.clone().filter(|_| !self.own);
            setup.length = self.size.filter(|_| setup.theme.is_none());
            let is_full = self.full && setup.theme.is_none();
            setup.list = Some(if is_full { List::Full } else { List::Everyday });
        } else {
            setup.length = Some(self.grid_size).filter(|&size| size != Setup::USUAL_SIZE);
            setup.hard = self.hard;
            setup.any_word = self.any_word;
        }
        if self.own {
            setup.list = Some(List::Own);
            setup.length = None;
        }
        setup
    }

    /// The setup of a daily puzzle. `lang` overrides the chosen language, except when the words
    /// come from the player's own list, which has only one language.
    pub(crate) fn daily(
        &self,
        mode: Mode,
        lang: Option<Language>,
        puzzle: Puzzle,
        now: Now,
    ) -> Setup {
        let mut setup = self.free(mode);
        setup.lang = lang.filter(|_| !self.own).unwrap_or(self.lang);
        setup.lives = Setup::new(mode, setup.lang).lives;
        make_daily(&mut setup, puzzle, now);
        setup
    }
}

/// Whether two setups deal the same kind of game. `hard` and `any_word` are ignored, since they can
/// be changed without dealing again.
pub(crate) fn deal_alike(a: &Setup, b: &Setup) -> bool {
    let mut b = b.clone();
    b.hard = a.hard;
    b.any_word = a.any_word;
    *a == b
}
