//! A word chosen for a friend, packed for a link.

use crate::{Game, Language, Mode, RecordError, Setup, SetupError, Word, random::Random};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};

const VERSION: u8 = 1;

/// A new game with a chosen secret, and its clue.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Challenge {
    /// The game, before its first move.
    pub game: Game,
    /// One line, which may be empty.
    pub clue: String,
}

impl Challenge {
    /// The most characters in a clue.
    pub const MAX_CLUE: usize = 140;

    /// A challenge to find `text`, in Termo or Hangman.
    pub fn new(mode: Mode, lang: Language, text: &str, clue: &str) -> Result<Self, SetupError> {
        let word = Word::new(text, lang).map_err(|_| SetupError::NotAWord)?;
        let game = Game::new(Setup { list: None, ..Setup::new(mode, lang) }, vec![word])?;
        let clue = clue.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
        Ok(Self { game, clue: clue.take(Self::MAX_CLUE).collect() })
    }

    /// A version, a checksum and the scrambled content. It hides the word from a glance, not
    /// from a programmer.
    pub fn to_token(&self) -> String {
        let Setup { mode, lang, .. } = self.game.setup;
        let fields = [mode.name(), lang.code(), self.game.secrets[0].spelling(), &self.clue];
        let mut content = fields.join("\n").into_bytes();
        let checksum = adler2::adler32_slice(&content);
        scramble(&mut content, checksum);
        format!("{VERSION}{}", BASE64.encode([&checksum.to_le_bytes(), &content[..]].concat()))
    }

    /// Opens what [`Self::to_token`] made.
    pub fn from_token(token: &str) -> Result<Self, RecordError> {
        let (version, rest) = token.split_at_checked(1).ok_or(RecordError::Damaged)?;
        match version.parse::<u8>() {
            Ok(VERSION) => unpack(rest).ok_or(RecordError::Damaged),
            Ok(version) if version > VERSION => Err(RecordError::Newer),
            _ => Err(RecordError::Damaged),
        }
    }
}

fn unpack(encoded: &str) -> Option<Challenge> {
    let mut bytes = BASE64.decode(encoded).ok()?;
    let (checksum, content) = bytes.split_first_chunk_mut()?;
    let checksum = u32::from_le_bytes(*checksum);
    scramble(content, checksum);
    let text =
        str::from_utf8(content).ok().filter(|_| adler2::adler32_slice(content) == checksum)?;
    let [mode, lang, word, clue] = text.split('\n').collect::<Vec<_>>()[..] else { return None };
    let mode = Mode::ALL.into_iter().find(|known| known.name() == mode)?;
    Challenge::new(mode, lang.parse().ok()?, word, clue).ok()
}

/// Its own inverse.
fn scramble(bytes: &mut [u8], seed: u32) {
    let mut random = Random::new(seed.into());
    bytes.iter_mut().for_each(|byte| *byte ^= random.below(256) as u8);
}
