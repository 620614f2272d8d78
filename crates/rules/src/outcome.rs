//! What can come of a move, or of setting a game up. Fronts put these into words.

use serde::Serialize;

/// Where a game stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Waiting for a move.
    Playing,
    /// Every secret was found.
    Won,
    /// Out of attempts or lives.
    Lost,
}

/// Why a move was not made. A refused move costs no attempt or life.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[error("{self:?}")]
pub enum Refusal {
    /// The game has ended.
    GameOver,
    /// Something other than letters of the game's alphabet.
    NotLetters,
    /// Hangman: more than one letter.
    SeveralLetters,
    /// Hangman: a letter that is already showing.
    RepeatedHit,
    /// Hangman: a letter that already missed.
    RepeatedMiss,
    /// Grid: too few letters.
    Incomplete,
    /// Grid: too many letters.
    TooLong {
        /// How many letters a guess must have.
        length: usize,
    },
    /// Grid: no list has the word.
    NotInList,
    /// Hard mode: a green was not kept.
    GreenMoved {
        /// The green letter.
        letter: char,
        /// The place where the letter must stay, counted from 1.
        place: usize,
    },
    /// Hard mode: a letter that was found is not reused often enough.
    LetterUnused {
        /// The letter.
        letter: char,
        /// Which of its occurrences is the first one missing, from 1.
        n: usize,
    },
}

/// Why a game cannot start.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[error("{self:?}")]
pub enum SetupError {
    /// The shelf lacks the list to draw from.
    NoList,
    /// The list has too few words that suit the game, at any size.
    TooFew {
        /// How many words of one size the game needs.
        n: usize,
    },
    /// The list has too few words of the size asked for.
    NoWords {
        /// The sizes at which the list has enough words.
        sizes: Vec<usize>,
    },
    /// The number of lives is outside [`Setup::LIVES`](crate::Setup::LIVES).
    Lives,
    /// The number of secrets is wrong for the mode.
    SecretCount {
        /// How many secrets the mode needs.
        n: usize,
    },
    /// A chosen secret is not a valid word or phrase.
    NotAWord,
    /// A secret does not fit a grid, or is in another language than the game.
    Unplayable {
        /// The secret's spelling.
        word: String,
    },
    /// The secrets are not all of one size.
    MixedSizes,
}
