//! A word chosen for a friend, packed for a link.

use crate::{Game, Language, Mode, RecordError, Setup, SetupError, Word, random::Random};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};

const VERSION: u8 = 1;
/// What follows the mode's name in a token, for each version of the record that its game may need. A
/// release that lacks the version then sees an unknown mode, and reports the link as newer, not as
/// damaged.
const VERSION_MARKS: [&str; 3] = ["", " 2", " 3"];

/// A new game with a chosen secret, and its clue.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Challenge {
    /// The game, before its first move.
    pub game: Game,
    /// The clue, as one line. It may be empty.
    pub clue: String,
}

impl Challenge {
    /// The most characters in a clue.
    pub const MAX_CLUE: usize = 140;

    /// A challenge to find `text`, in Termo or Hangman.
    pub fn new(mode: Mode, lang: Language, text: &str, clue: &str) -> Result<Self, SetupError> {
        let word = Word::new(text, lang).map_err(|_| SetupError::NotAWord)?;
        let game = Game::new(Setup { list: None, ..Setup::new(mode, lang) }, vec![word])?;
        Ok(Self::with_clue(game, clue))
    }

    fn with_clue(game: Game, clue: &str) -> Self {
        let clue = clue.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
        Self { game, clue: clue.take(Self::MAX_CLUE).collect() }
    }

    /// The token for a link: a version, a checksum and the scrambled content. Scrambling hides the
    /// word from a glance, not from a programmer.
    pub fn to_token(&self) -> String {
        let Setup { mode, lang, .. } = self.game.setup;
        let word = self.game.secrets[0].with_article();
        let name = [mode.name(), VERSION_MARKS[self.game.version() as usize - 1]].concat();
        pack([&name, lang.code(), word.spelling(), &self.clue].join("\n"))
    }

    /// Opens what [`Self::to_token`] made.
    pub fn from_token(token: &str) -> Result<Self, RecordError> {
        let (version, rest) = token.split_at_checked(1).ok_or(RecordError::Damaged)?;
        match version.parse::<u8>() {
            Ok(VERSION) => read(&unpack(rest).ok_or(RecordError::Damaged)?),
            Ok(version) if version > VERSION => Err(RecordError::Newer),
            _ => Err(RecordError::Damaged),
        }
    }
}

fn pack(content: String) -> String {
    let mut content = content.into_bytes();
    let checksum = adler2::adler32_slice(&content);
    scramble(&mut content, checksum);
    format!("{VERSION}{}", BASE64.encode([&checksum.to_le_bytes(), &content[..]].concat()))
}

/// The content of a token, if its checksum holds.
fn unpack(encoded: &str) -> Option<String> {
    let mut bytes = BASE64.decode(encoded).ok()?;
    let (checksum, content) = bytes.split_first_chunk_mut()?;
    let checksum = u32::from_le_bytes(*checksum);
    scramble(content, checksum);
    let text = str::from_utf8(content).ok()?;
    (adler2::adler32_slice(content) == checksum).then(|| text.to_owned())
}

fn read(content: &str) -> Result<Challenge, RecordError> {
    let (mode, rest) = content.split_once('\n').ok_or(RecordError::Damaged)?;
    let marked =
        |version: u32| Some((mode.strip_suffix(VERSION_MARKS[version as usize - 1])?, version));
    let (mode, version) = Game::VERSIONS.rev().find_map(marked).unwrap_or((mode, 1));
    // The mode is read first, since a mode from a later release may have other fields.
    let mode: Mode = mode.parse().map_err(|_| RecordError::Newer)?;
    let [lang, word, clue] = rest.split('\n').collect::<Vec<_>>()[..] else {
        return Err(RecordError::Damaged);
    };
    let lang = lang.parse().map_err(|_| RecordError::Damaged)?;
    let game = Game::as_of(version, &Setup { list: None, ..Setup::new(mode, lang) }, &[word]);
    Ok(Challenge::with_clue(game.map_err(|_| RecordError::Damaged)?, clue))
}

/// XORs `bytes` with a stream made from `seed`, so a second call with the same seed restores them.
fn scramble(bytes: &mut [u8], seed: u32) {
    let mut random = Random::new(seed.into());
    bytes.iter_mut().for_each(|byte| *byte ^= random.below(256) as u8);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sound_token_of_an_unknown_game_is_from_a_later_release() {
        let error = |content: &str| Challenge::from_token(&pack(content.into())).unwrap_err();
        assert_eq!(error("octeto\npt\ncarta\n"), RecordError::Newer);
        assert_eq!(error("crossword\nother fields"), RecordError::Newer);
        assert_eq!(error("termo\npt\nr@d2\n"), RecordError::Damaged);
        assert_eq!(error(""), RecordError::Damaged);
    }
}
