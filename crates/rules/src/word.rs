//! A word or phrase, which is validated once, when it is created.

use crate::{
    Language,
    alphabet::{Alphabet, Sign, is_joiner, is_right_to_left, is_separator},
    normal_forms::composed,
};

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
#[derive(Debug, Clone)]
pub struct Word {
    spelling: String,
    key: Vec<char>,
    /// The article that was removed so that the word fits a grid, such as `der `. Usually empty.
    article: String,
    pub(crate) alphabet: Alphabet,
}

/// Two words of one language are equal if they are spelled alike, even if different editions of the
/// alphabet give them different keys.
impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        self.spelling == other.spelling && self.language() == other.language()
    }
}

impl Eq for Word {}

/// Why a text cannot be read as a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    /// Empty, or nothing but hyphens and the like.
    #[error("it has no letters")]
    NoLetters,
    /// Something other than a letter or a [separator](crate::is_separator).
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
        Self::read(text, Alphabet::of(language))
    }

    pub(crate) fn read(text: &str, alphabet: Alphabet) -> Result<Self, WordError> {
        let mut word =
            Self { spelling: String::new(), key: Vec::new(), article: String::new(), alphabet };
        for part in text.split_whitespace() {
            if !word.key.is_empty() {
                word.push(' ')?;
            }
            if part.is_ascii() {
                part.chars().try_for_each(|c| word.push(c))?;
            } else {
                composed(part).try_for_each(|c| word.push(c))?;
            }
        }
        if word.key.iter().all(|&c| is_separator(c)) {
            return Err(WordError::NoLetters);
        }
        word.check_no_joiner_is_last()?;
        Ok(word)
    }

    fn push(&mut self, c: char) -> Result<(), WordError> {
        let c = match c {
            '’' | '‘' | 'ʼ' | '´' | '׳' => '\'',
            '‐' | '‑' | '־' => '-',
            'ŀ' | 'Ŀ' if self.alphabet.sign('·') == Sign::Separator => {
                self.push(if c == 'ŀ' { 'l' } else { 'L' })?;
                '·'
            }
            _ => c,
        };
        if is_separator(c) {
            self.check_no_joiner_is_last()?;
        }
        let follows_letter = self.key.last().is_some_and(|&last| !is_separator(last));
        match self.alphabet.key_of_char(c) {
            [None, _] if follows_letter && self.alphabet.is_accent(c) => {}
            [Some(first), second] if follows_letter || !is_joiner(c) => {
                self.key.push(first);
                self.key.extend(second);
            }
            _ => return Err(WordError::NotALetter(c)),
        }
        self.spelling.push(c);
        // The second bound stops an endless pile of accents on one letter.
        if self.key.len() > Self::MAX_SIZE || self.spelling.len() > Self::MAX_SIZE * 8 {
            return Err(WordError::TooLong);
        }
        Ok(())
    }

    /// A joiner is allowed only between two letters, so `cat · gato` is refused.
    fn check_no_joiner_is_last(&self) -> Result<(), WordError> {
        match self.key.last() {
            Some(&last) if is_joiner(last) => Err(WordError::NotALetter(last)),
            _ => Ok(()),
        }
    }

    /// The word as a dictionary writes it: `limão`.
    pub fn spelling(&self) -> &str {
        &self.spelling
    }

    /// The word as the rules compare it, in capitals with accents folded away: `LIMAO`. Spaces and
    /// punctuation keep their places.
    pub fn key(&self) -> &[char] {
        &self.key
    }

    /// The spelling in capitals: `LIMÃO`.
    pub fn capitals(&self) -> String {
        self.spelling.chars().map(|c| self.alphabet.capital(c)).collect()
    }

    /// The number of characters, separators included.
    pub fn size(&self) -> usize {
        self.key.len()
    }

    /// Whether the word has only letters, with no space or punctuation.
    pub fn is_plain(&self) -> bool {
        !self.key.iter().any(|&c| is_separator(c))
    }

    /// Turns `der Arm` into `Arm`, and keeps the article for [`Self::with_article`]. A phrase that
    /// is not an article and one word stays as it is.
    pub(crate) fn without_article(self) -> Self {
        let noun = self.alphabet.split_article(&self.spelling).and_then(|(article, noun)| {
            Some(Self { article: article.into(), ..Self::read(noun, self.alphabet).ok()? })
        });
        noun.unwrap_or(self)
    }

    /// The word as its list has it, with any article that was removed for a grid put back.
    pub fn with_article(&self) -> Self {
        let whole = self.has_article().then(|| [&*self.article, &self.spelling].concat());
        whole.and_then(|text| Self::read(&text, self.alphabet).ok()).unwrap_or_else(|| self.clone())
    }

    pub(crate) fn has_article(&self) -> bool {
        !self.article.is_empty()
    }

    /// The language that the word was read in.
    pub fn language(&self) -> Language {
        self.alphabet.language
    }

    /// Whether the word is written from right to left, as in Hebrew.
    pub fn is_right_to_left(&self) -> bool {
        self.key.iter().copied().any(is_right_to_left)
    }

    /// The capitals, one string for each character of the key.
    pub fn cells(&self) -> Vec<String> {
        let mut cells: Vec<String> = Vec::with_capacity(self.size());
        for c in self.capitals().chars() {
            match (self.alphabet.key_of_char(c), cells.last_mut()) {
                ([None, _], Some(cell)) => cell.push(c),
                ([Some(first), Some(second)], _) => cells.extend([first.into(), second.into()]),
                _ => cells.push(c.into()),
            }
        }
        cells
    }
}
