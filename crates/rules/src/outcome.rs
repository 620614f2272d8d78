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

/// Why a move was not made. A refusal costs nothing.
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
        /// How many there should be.
        length: usize,
    },
    /// Grid: no list has the word.
    NotInList,
    /// Hard mode: a green was not kept.
    GreenMoved {
        /// The green letter.
        letter: char,
        /// Its place, from 1.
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
        /// How many of one size it takes.
        n: usize,
    },
    /// The list has too few words of the size asked for.
    NoWords {
        /// The sizes that it has enough of.
        sizes: Vec<usize>,
    },
    /// Lives outside [`Setup::LIVES`](crate::Setup::LIVES).
    Lives,
    /// Another number of secrets than the mode has.
    SecretCount {
        /// How many it has.
        n: usize,
    },
    /// A chosen secret that is no word or phrase.
    NotAWord,
    /// A secret that does not fit a grid.
    Unplayable {
        /// Its spelling.
        word: String,
    },
    /// Boards of different sizes.
    MixedSizes,
}
