//! A user's own word file.

use letrado_rules::{Language, Word};
use std::{collections::HashSet, fs, io, path::Path};

/// The words of a user's file, each once.
#[derive(Debug)]
pub struct Vocabulary {
    words: Vec<Word>,
}

/// Why a file gave no words.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It holds no word.
    #[error("there are no words in it")]
    Empty,
}

impl Vocabulary {
    /// Reads one word a line.
    pub fn open(path: &Path, language: Language) -> Result<Self, ReadError> {
        let text = fs::read_to_string(path)?;
        let mut seen = HashSet::new();
        let lines = text.trim_start_matches('\u{feff}').split(['\r', '\n']);
        let words = lines.filter_map(|line| Word::new(line, language).ok());
        let words: Vec<Word> = words.filter(|word| seen.insert(word.key().to_vec())).collect();
        if words.is_empty() { Err(ReadError::Empty) } else { Ok(Self { words }) }
    }

    /// One spelling a line, as a shelf takes them.
    pub fn list(&self) -> String {
        self.words.iter().flat_map(|word| [word.spelling(), "\n"]).collect()
    }
}
