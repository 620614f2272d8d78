//! A game in hand: a game with what is on the screen around it, and its stored text.

use crate::{Hint, TypedRow, saves::kind_of};
use letrado_rules::{Game, Mode, RecordError, Status, Word, fingerprint};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone)]
pub(crate) struct InHand {
    pub game: Game,
    pub screen: ScreenState,
}

/// What a reload must bring back, besides the moves.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct ScreenState {
    /// An id that distinguishes this game from others of its kind. It stays the same when evil mode
    /// changes the secrets.
    pub id: u32,
    /// When the game was last saved, in milliseconds since 1970. Every save raises this value.
    pub touched: i64,
    pub row: TypedRow,
    /// This turn's hints, and how many of them were taken.
    pub hints: Vec<Hint>,
    pub taken: usize,
    /// Whether the clue was taken.
    pub clue: bool,
    /// Whether the finished game is safe in the history.
    pub recorded: bool,
}

impl InHand {
    /// Wraps a game with a blank screen. The id is derived from the game's kind and secrets, so
    /// every tab that deals the same puzzle gives it the same id.
    pub fn new(game: Game) -> Self {
        let secrets: String = game.secrets().iter().map(Word::spelling).collect();
        let screen = ScreenState {
            id: fingerprint(&(kind_of(game.setup()) + &secrets)) as u32,
            touched: game.time(),
            row: blank_row(&game),
            ..ScreenState::default()
        };
        Self { game, screen }
    }

    /// Wraps a game that must not be added to the history: one that is already there, or a
    /// lesson's.
    pub fn recorded(game: Game) -> Self {
        let mut in_hand = Self::new(game);
        in_hand.screen.recorded = true;
        in_hand
    }

    /// Opens what [`Self::to_text`] made, or a bare record.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        #[derive(Deserialize)]
        struct Beside {
            screen: ScreenState,
        }
        let mut in_hand = Self::new(Game::from_record(text)?);
        if let Ok(Beside { screen }) = serde_json::from_str(text)
            && screen.row.letters.len() == in_hand.screen.row.letters.len()
        {
            in_hand.screen = screen;
        }
        Ok(in_hand)
    }

    /// The game's record with one more field, which a reader of records ignores.
    pub fn to_text(&self) -> String {
        let mut text = self.game.to_record();
        let screen = serde_json::to_string(&self.screen).expect("strings and numbers serialise");
        text.insert_str(text.len() - 1, &format!(",\"screen\":{screen}"));
        text
    }

    /// Clears the row and the hints of the turn before.
    pub fn begin_turn(&mut self) {
        self.screen.row = blank_row(&self.game);
        self.screen.hints.clear();
        self.screen.taken = 0;
    }

    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Playing
    }

    /// Whether a move was made or a hint taken.
    pub fn is_begun(&self) -> bool {
        !self.game.moves().is_empty() || self.game.hints() > 0
    }

    pub fn is_half_played(&self) -> bool {
        self.is_begun() && !self.is_over()
    }

    /// Whether the game is over and has yet to reach the history.
    pub fn awaits_recording(&self) -> bool {
        self.game.counts() && !self.screen.recorded
    }

    /// Whether this game has all the moves and hints of `other`, and more.
    pub fn is_ahead_of(&self, other: &Self) -> bool {
        let progress = |game: &Game| (game.moves().len(), game.hints());
        self.game.moves().starts_with(other.game.moves())
            && progress(&self.game) > progress(&other.game)
    }
}

fn blank_row(game: &Game) -> TypedRow {
    TypedRow::new(if game.setup().mode == Mode::Hangman { 0 } else { game.secrets()[0].size() })
}
