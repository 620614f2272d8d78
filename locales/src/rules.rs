//! The message for each outcome of the rules, shared by the terminal and the server.

use crate::{Message, Messages, msg};
use letrado_rules::{Mode, Refusal, SetupError};

impl Message for Mode {
    fn text(self, messages: &Messages) -> String {
        messages.get(match self {
            Mode::Termo => msg::ModeTermo,
            Mode::Dueto => msg::ModeDueto,
            Mode::Quarteto => msg::ModeQuarteto,
            Mode::Hangman => msg::ModeHangman,
        })
    }
}

impl Message for &Refusal {
    fn text(self, messages: &Messages) -> String {
        match self {
            Refusal::GameOver => messages.get(msg::RefusalGameOver),
            Refusal::NotLetters => messages.get(msg::RefusalNotLetters),
            Refusal::SeveralLetters => messages.get(msg::RefusalSeveralLetters),
            Refusal::RepeatedHit => messages.get(msg::RefusalRepeatedHit),
            Refusal::RepeatedMiss => messages.get(msg::RefusalRepeatedMiss),
            Refusal::Incomplete => messages.get(msg::RefusalIncomplete),
            Refusal::TooLong { length } => messages.get(msg::RefusalTooLong { length }),
            Refusal::NotInList => messages.get(msg::RefusalNotInList),
            Refusal::GreenMoved { letter, place } => {
                messages.get(msg::RefusalGreenMoved { letter, place })
            }
            Refusal::LetterUnused { letter, n } => {
                messages.get(msg::RefusalLetterUnused { letter, n })
            }
        }
    }
}

impl Message for &SetupError {
    fn text(self, messages: &Messages) -> String {
        match self {
            SetupError::NoList => messages.get(msg::SetupNoList),
            SetupError::TooFew { n } => messages.get(msg::SetupTooFew { n }),
            SetupError::NoWords { sizes } => messages.get(msg::SetupNoWords { sizes }),
            SetupError::Lives => messages.get(msg::SetupLives),
            SetupError::SecretCount { n } => messages.get(msg::SetupSecretCount { n }),
            SetupError::NotAWord => messages.get(msg::SetupNotAWord),
            SetupError::Unplayable { word } => messages.get(msg::SetupUnplayable { word }),
            SetupError::MixedSizes => messages.get(msg::SetupMixedSizes),
        }
    }
}
