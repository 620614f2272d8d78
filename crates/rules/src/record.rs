//! The one stored form of a game, described in `docs/formats.md`.

use crate::{Game, List, Mode, Setup, Word, setup::is_default};
use serde::{Deserialize, Serialize, de::value::StrDeserializer};

/// Raised whenever an older release would misread a record.
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    setup: Setup,
    secrets: Vec<String>,
    moves: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    hints: u32,
    time: i64,
}

/// Why stored text cannot be opened. Whoever stored it must leave it as it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RecordError {
    /// It was written by a later release: its version, its game or its list is unknown.
    #[error("written by a newer version")]
    Newer,
    /// It is not a record, or not one that the rules allow.
    #[error("damaged")]
    Damaged,
}

impl Game {
    /// The game as one line of JSON.
    pub fn to_record(&self) -> String {
        let spellings = |words: &[Word]| words.iter().map(|w| w.spelling().to_owned()).collect();
        let record = Record {
            version: VERSION,
            setup: self.setup.clone(),
            secrets: spellings(&self.secrets),
            moves: spellings(&self.moves),
            hints: self.hints,
            time: self.time,
        };
        serde_json::to_string(&record).expect("strings and numbers always serialise")
    }

    /// Replays a record. No word list is consulted, so a record outlives any edit of the lists.
    pub fn from_record(text: &str) -> Result<Self, RecordError> {
        match serde_json::from_str::<Record>(text) {
            Ok(record) if record.version == VERSION => replay(record).ok_or(RecordError::Damaged),
            _ if has_unknown_name(text) => Err(RecordError::Newer),
            _ => Err(unreadable(text, VERSION)),
        }
    }
}

fn replay(record: Record) -> Option<Game> {
    let lang = record.setup.lang;
    let secrets = record.secrets.iter().map(|secret| Word::new(secret, lang).ok());
    let mut game = Game::new(record.setup, secrets.collect::<Option<_>>()?).ok()?;
    for input in &record.moves {
        game.moves.push(game.read(input).ok()?);
    }
    game.hints = record.hints;
    game.time = record.time;
    Some(game)
}

/// Whether `text` is a record of a game or a list that this release does not have.
fn has_unknown_name(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Named {
        version: u32,
        setup: Names,
    }
    #[derive(Deserialize)]
    struct Names {
        mode: String,
        list: Option<String>,
    }
    let Ok(Named { version: VERSION, setup }) = serde_json::from_str(text) else { return false };
    let name = StrDeserializer::<serde_json::Error>::new;
    Mode::deserialize(name(&setup.mode)).is_err()
        || setup.list.as_deref().is_some_and(|list| List::deserialize(name(list)).is_err())
}

/// Tells JSON from a later release, whatever its shape, from damage.
pub(crate) fn unreadable(text: &str, known: u32) -> RecordError {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    match serde_json::from_str(text) {
        Ok(Versioned { version }) if version > known => RecordError::Newer,
        _ => RecordError::Damaged,
    }
}
