//! A game: its setup, its secrets and its moves.

use crate::{
    GridView, HangmanView, List, Mode, Refusal, Setup, SetupError, Shelf, Status, Theme, Word,
    grid::Grid, hangman::Hangman,
};
use serde::Serialize;
use std::borrow::Cow;

/// A game of any mode, always in a state that the rules allow.
///
/// ```
/// # use letrado_rules::*;
/// let lang = Language::PORTUGUESE;
/// let mut game = Game::new(Setup::new(Mode::Termo, lang), vec![Word::new("limão", lang)?])?;
/// game.play("limao", &Shelf::new(lang), 0)?;
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    pub(crate) setup: Setup,
    pub(crate) secrets: Vec<Word>,
    pub(crate) moves: Vec<Word>,
    pub(crate) hints: u32,
    pub(crate) time: i64,
}

/// All that a player may know of a game, and all that a front needs to draw it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "BoardView"))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The game's setup.
    pub setup: Setup,
    /// Whether the game is in play, won or lost.
    pub status: Status,
    /// How many moves were made.
    pub moves: usize,
    /// How many hints were taken.
    pub hints: u32,
    /// The secret words. This is empty until the game is over.
    pub secrets: Vec<Secret>,
    /// Rows of letter keys that can type every secret.
    pub keyboard: Vec<String>,
    /// Whether tiles run from the right, as in Hebrew.
    pub right_to_left: bool,
    /// The name of the secrets' theme, which is their clue.
    pub theme: Option<String>,
    /// The boards, unless this is Hangman.
    pub grid: Option<GridView>,
    /// The gallows, if this is Hangman.
    pub hangman: Option<HangmanView>,
}

/// A secret word, shown once the game is over.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Secret {
    /// The word as a dictionary writes it: `limão`.
    pub spelling: String,
    /// The word in capitals: `LIMÃO`.
    pub capitals: String,
    /// The capital on each tile.
    pub cells: Vec<String>,
    /// Whether the spelling and the capitals start with an article that the tiles leave off.
    pub article: bool,
}

enum Rules<'a> {
    Grid(Grid<'a>),
    Hangman(Hangman<'a>),
}

impl Game {
    /// Starts a game with these secrets. A [`Dealer`](crate::Dealer) draws them from a list.
    pub fn new(setup: Setup, secrets: Vec<Word>) -> Result<Self, SetupError> {
        if !Setup::LIVES.contains(&setup.lives) {
            return Err(SetupError::Lives);
        }
        if secrets.len() != setup.mode.secrets() {
            return Err(SetupError::SecretCount { n: setup.mode.secrets() });
        }
        let fit = |word: Word| {
            let unplayable = SetupError::Unplayable { word: word.spelling().to_owned() };
            setup.mode.fit(word).filter(|word| word.language() == setup.lang).ok_or(unplayable)
        };
        let secrets = secrets.into_iter().map(fit).collect::<Result<Vec<_>, _>>()?;
        if secrets.iter().any(|word| word.size() != secrets[0].size()) {
            return Err(SetupError::MixedSizes);
        }
        Ok(Self { setup, secrets, moves: Vec::new(), hints: 0, time: 0 })
    }

    /// Makes the move that the player typed, a word or a letter, at `time` in milliseconds since
    /// 1970.
    pub fn play(&mut self, input: &str, shelf: &Shelf, time: i64) -> Result<(), Refusal> {
        let mut word = self.read(input)?;
        let shelf = &self.shelf(shelf);
        let keys = shelf.keyboard(&self.secrets).concat();
        if !word.key().iter().all(|&letter| keys.contains(letter)) {
            return Err(Refusal::NotLetters);
        }
        if let Rules::Grid(grid) = self.rules() {
            word = grid.admit(word, shelf)?;
        }
        if self.setup.evil
            && let Some(list) = shelf.secrets(&self.setup)
        {
            crate::evil::dodge(self.setup.mode, &mut self.secrets, &self.moves, &word, &list);
        }
        self.moves.push(word);
        self.time = time;
        Ok(())
    }

    /// Copies the `hard` and `any_word` options from `wanted`, as far as is fair: hard mode can be
    /// left at any time, but entered only before the first move. A finished game stays as it is.
    pub fn adjust(&mut self, wanted: &Setup) {
        if self.status() == Status::Playing {
            self.setup.any_word = wanted.any_word;
            let on_a_grid = self.setup.mode != Mode::Hangman;
            self.setup.hard =
                on_a_grid && wanted.hard && (self.setup.hard || self.moves.is_empty());
        }
    }

    /// Parses a move, and checks only the rules that need no word list.
    pub(crate) fn read(&self, input: &str) -> Result<Word, Refusal> {
        if self.status() != Status::Playing {
            return Err(Refusal::GameOver);
        }
        match self.rules() {
            Rules::Grid(grid) => grid.read(input),
            Rules::Hangman(hangman) => hangman.read(input),
        }
    }

    /// Whether the game is in play, won or lost.
    pub fn status(&self) -> Status {
        match self.rules() {
            Rules::Grid(grid) => grid.status(),
            Rules::Hangman(hangman) => hangman.status(),
        }
    }

    /// What the player may see.
    pub fn view(&self, shelf: &Shelf) -> View {
        let status = self.status();
        let (grid, hangman) = match self.rules() {
            Rules::Grid(grid) => (Some(grid.view()), None),
            Rules::Hangman(hangman) => (None, Some(hangman.view())),
        };
        View {
            setup: self.setup.clone(),
            status,
            moves: self.moves.len(),
            hints: self.hints,
            secrets: if status == Status::Playing { Vec::new() } else { self.revealed_secrets() },
            keyboard: self.shelf(shelf).keyboard(&self.secrets),
            right_to_left: self.secrets[0].is_right_to_left(),
            theme: self.theme_name(shelf).map(str::to_owned),
            grid,
            hangman,
        }
    }

    /// The name of the theme to show as a clue. A game dealt from [`Theme::ANY`] shows its secret's
    /// theme only if it has one secret and evil mode cannot change that secret.
    fn theme_name<'a>(&self, shelf: &'a Shelf) -> Option<&'a str> {
        let id = self.setup.theme.as_deref()?;
        let is_settled = id != Theme::ANY || (self.secrets.len() == 1 && !self.setup.evil);
        crate::theme::name_for(
            shelf.get(List::Themes).filter(|_| is_settled)?,
            id,
            &self.secrets[0],
        )
    }

    /// The lists to load for this game. A language may lack some of them.
    pub fn lists(&self) -> Vec<List> {
        self.setup.lists_for(self.secrets[0].size())
    }

    /// `shelf` with its words read in this game's alphabet. A game from an old record may use an
    /// earlier edition of the alphabet than the shelf does.
    pub fn shelf<'a>(&self, shelf: &'a Shelf) -> Cow<'a, Shelf> {
        shelf.read_as(&self.secrets[0])
    }

    /// The secrets, in the form that a view shows once the game is over.
    pub fn revealed_secrets(&self) -> Vec<Secret> {
        let secret = |word: &Word| Secret {
            spelling: word.with_article().spelling().into(),
            capitals: word.with_article().capitals(),
            cells: word.cells(),
            article: word.has_article(),
        };
        self.secrets.iter().map(secret).collect()
    }

    /// What the game scores in a race: nothing unless it is won, and then the lives left, or on a
    /// grid one more than the attempts left.
    pub fn points(&self) -> u32 {
        let (used, allowed) = self.tally();
        let spare = allowed - used + u32::from(self.setup.mode != Mode::Hangman);
        if self.status() == Status::Won { spare } else { 0 }
    }

    /// The attempts, or in Hangman the lives, that were used and that were allowed.
    pub fn tally(&self) -> (u32, u32) {
        match self.rules() {
            Rules::Grid(_) => (self.moves.len() as u32, self.setup.mode.attempts() as u32),
            Rules::Hangman(hangman) => (hangman.misses().into(), self.setup.lives.into()),
        }
    }

    /// Notes that the player took a hint, which the statistics and the share text then show.
    pub fn take_hint(&mut self) {
        if self.status() == Status::Playing {
            self.hints = self.hints.saturating_add(1);
        }
    }

    /// Marks a daily puzzle as an archive game, which does not affect the streak.
    pub fn move_to_archive(&mut self) {
        self.setup.archive = self.setup.puzzle.is_some();
    }

    /// How many hints were taken.
    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// When the last move was made, in milliseconds since 1970; 0 before the first.
    pub fn time(&self) -> i64 {
        self.time
    }

    /// The game's setup.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The secret words, which a front must hide from the player.
    pub fn secrets(&self) -> &[Word] {
        &self.secrets
    }

    /// The guesses or letters played, in order.
    pub fn moves(&self) -> &[Word] {
        &self.moves
    }

    fn rules(&self) -> Rules<'_> {
        let (setup, secrets, moves) = (&self.setup, &self.secrets[..], &self.moves[..]);
        match setup.mode {
            Mode::Hangman => Rules::Hangman(Hangman { setup, secret: &secrets[0], moves }),
            _ => Rules::Grid(Grid { setup, secrets, guesses: moves }),
        }
    }
}
