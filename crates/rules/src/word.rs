//! A word or phrase, checked once.

use crate::{Language, language::is_accent};
use icu_normalizer::ComposingNormalizerBorrowed;

pub(crate) const NFC: ComposingNormalizerBorrowed = ComposingNormalizerBorrowed::new_nfc();

/// A word or phrase with its spelling, which players see, and its key, which rules compare.
///
/// ```
/// # use letrado_rules::{Language, Word};
/// let word = Word::new(" lima\u{303}o ", Language::PORTUGUESE)?;
/// assert_eq!(word.spelling(), "limão");
/// assert_eq!(word.key(), ['L', 'I', 'M', 'A', 'O']);
/// assert_eq!(word.capitals(), "LIMÃO");
/// # Ok::<(), letrado_rules::WordError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Word {
    spelling: String,
    key: Vec<char>,
    language: Language,
}

/// Why a text is no word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WordError {
    /// Empty, or nothing but hyphens and the like.
    #[error("it has no letters")]
    NoLetters,
    /// Something other than a letter, space, hyphen or apostrophe.
    #[error("{0:?} is not a letter")]
    NotALetter(char),
    /// Longer than [`Word::MAX_SIZE`].
    #[error("it is longer than {} characters", Word::MAX_SIZE)]
    TooLong,
}

impl Word {
    /// The most characters in a word or phrase.
    pub const MAX_SIZE: usize = 60;

    /// Reads `text`, tidying its spaces and composing its accents.
    pub fn new(text: &str, language: Language) -> Result<Self, WordError> {
        let mut word = Self { spelling: String::new(), key: Vec::new(), language };
        for part in text.split_whitespace() {
            if !word.key.is_empty() {
                word.push(' ')?;
            }
            if part.is_ascii() {
                part.chars().try_for_each(|c| word.push(c))?;
            } else {
                NFC.normalize_iter(part.chars()).try_for_each(|c| word.push(c))?;
            }
        }
        if word.key.iter().all(|&c| is_separator(c)) {
            return Err(WordError::NoLetters);
        }
        Ok(word)
    }

    fn push(&mut self, c: char) -> Result<(), WordError> {
        let c = match c {
            '’' | '‘' | 'ʼ' | '´' => '\'',
            '‐' | '‑' => '-',
            _ => c,
        };
        let follows_letter = self.key.last().is_some_and(|&last| !is_separator(last));
        if is_separator(c) {
            self.key.push(c);
        } else if !(is_accent(c) && follows_letter) {
            self.key.push(self.language.fold(c).ok_or(WordError::NotALetter(c))?);
        }
        self.spelling.push(c);
        // The second bound stops an endless pile of accents on one letter.
        if self.key.len() > Self::MAX_SIZE || self.spelling.len() > Self::MAX_SIZE * 8 {
            return Err(WordError::TooLong);
        }
        Ok(())
    }

    /// As written in a dictionary: `limão`.
    pub fn spelling(&self) -> &str {
        &self.spelling
    }

    /// Folded capitals, with spaces, hyphens and apostrophes in their places: `LIMAO`.
    pub fn key(&self) -> &[char] {
        &self.key
    }

    /// The spelling in capitals: `LIMÃO`.
    pub fn capitals(&self) -> String {
        self.spelling.chars().map(|c| self.language.capital(c)).collect()
    }

    /// The number of characters, separators included.
    pub fn size(&self) -> usize {
        self.key.len()
    }

    /// Whether it is letters alone, with no space, hyphen or apostrophe.
    pub fn is_plain(&self) -> bool {
        !self.key.iter().any(|&c| is_separator(c))
    }

    /// The language that it was read in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The capitals, one string for each character of the key.
    pub(crate) fn cells(&self) -> Vec<String> {
        let mut cells: Vec<String> = Vec::with_capacity(self.size());
        for c in self.capitals().chars() {
            match cells.last_mut() {
                Some(cell) if is_accent(c) => cell.push(c),
                _ => cells.push(c.into()),
            }
        }
        cells
    }
}

/// What a phrase may hold besides letters. Hangman shows these from the start.
pub fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '-' | '\'')
}

/// The key of a spelling that [`Word::new`] has already tidied, without allocating.
pub(crate) fn key_of(spelling: &str, language: Language) -> impl Iterator<Item = char> {
    spelling.chars().filter_map(move |c| if is_separator(c) { Some(c) } else { language.fold(c) })
}
