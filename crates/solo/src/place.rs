//! Where the player is, and the address that names it.

use letrado_rules::{Game, Language, Mode, Puzzle};

/// A game that the player can go to.
///
/// | Address | Place |
/// |---|---|
/// | `dueto` | free play |
/// | `dueto/daily` | today's puzzle |
/// | `dueto/312` | a puzzle by its number |
/// | `dueto/312/en` | a puzzle in this language, whichever the player has chosen |
/// | `c/TOKEN` | a challenge |
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Place {
    /// No place was asked for: free Termo, or Hangman if the list has nothing for a grid.
    Anywhere,
    /// Free play.
    Free(Mode),
    /// A daily puzzle.
    Daily {
        /// The game mode.
        mode: Mode,
        /// `None` for today's, whichever day it is.
        puzzle: Option<Puzzle>,
        /// `None` for the language that the player has chosen.
        lang: Option<Language>,
    },
    /// A challenge, by its token.
    Challenge(String),
    /// A game that a lesson has dealt. It has no address.
    Assigned(Box<Assigned>),
}

/// A game of a lesson. It is kept in hand like any other, and stays out of the history.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Assigned {
    /// The game, before its first move.
    pub game: Game,
    /// The clue, which is shown from the start unless it is empty.
    pub clue: String,
    /// The name to save the game under, which all the games of a lesson share.
    pub kind: String,
    /// A text that distinguishes this game from the others of its kind.
    pub turn: String,
}

impl Place {
    /// Reads an address, with or without its `#`. Any text gives some place.
    pub fn from_address(address: &str) -> Self {
        // A chat app may include the sentence's closing punctuation in the link.
        let is_foreign = |c: char| !c.is_ascii_alphanumeric() && !"/-_".contains(c);
        let address = address.trim_start_matches('#').split(is_foreign).next().unwrap_or_default();
        let mut parts = address.split('/');
        let name = parts.next().unwrap_or_default();
        let detail = parts.next().unwrap_or_default();
        if name == "c" {
            return Self::Challenge(detail.to_owned());
        }
        let Some(mode) = Mode::ALL.into_iter().find(|mode| mode.name() == name) else {
            return Self::Anywhere;
        };
        let puzzle = detail.parse().ok().and_then(Puzzle::numbered);
        if puzzle.is_none() && detail != "daily" {
            return Self::Free(mode);
        }
        Self::Daily { mode, puzzle, lang: parts.next().and_then(|code| code.parse().ok()) }
    }

    /// The address, without a `#`.
    pub fn address(&self) -> String {
        match self {
            Self::Anywhere | Self::Assigned(_) => String::new(),
            Self::Free(mode) => mode.name().to_owned(),
            Self::Daily { mode, puzzle, lang } => {
                let day = puzzle.map_or("daily".to_owned(), |puzzle| puzzle.number().to_string());
                let lang = lang.map(|lang| format!("/{lang}")).unwrap_or_default();
                format!("{}/{day}{lang}", mode.name())
            }
            Self::Challenge(token) => format!("c/{token}"),
        }
    }

    /// Whether the place is worth remembering as the one to open on another day.
    pub(crate) fn is_lasting(&self) -> bool {
        matches!(self, Self::Free(_) | Self::Daily { puzzle: None, lang: None, .. })
    }

    pub(crate) fn mode(&self) -> Mode {
        match self {
            Self::Free(mode) | Self::Daily { mode, .. } => *mode,
            Self::Assigned(assigned) => assigned.game.setup().mode,
            Self::Anywhere | Self::Challenge(_) => Mode::Termo,
        }
    }

    /// The language that the address asks for.
    pub(crate) fn lang(&self) -> Option<Language> {
        match self {
            Self::Daily { lang, .. } => *lang,
            _ => None,
        }
    }
}
