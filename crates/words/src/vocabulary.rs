//! What a user's file turned out to hold.

use letrado_rules::Word;
use serde::Serialize;

/// The words of a user's file, and an account of everything else in it. No text in here holds a
/// control character.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Vocabulary {
    /// At least one, in the file's order, each once.
    pub words: Vec<Entry>,
    /// Every row that is neither empty, nor the header, nor one of the words.
    pub skipped: Vec<Skipped>,
    /// How the file was understood.
    pub reading: Reading,
    /// The guesses that could have gone another way.
    pub doubts: Vec<Doubt>,
}

/// A word and its clue.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Entry {
    /// A [`Word::spelling`].
    pub word: String,
    /// One line of text.
    pub clue: Option<String>,
}

/// A row that gave no word.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Skipped {
    /// Its line, or its row in a workbook, from 1.
    pub line: usize,
    /// The start of its text.
    pub text: String,
    /// Why.
    pub reason: Reason,
}

/// Why a row gave no word.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// It stands above the list.
    #[error("a title above the words")]
    Title,
    /// Its word cell has no letter.
    #[error("no word in the word column")]
    NoWord,
    /// Its word cell holds something that cannot be guessed.
    #[error("'{character}' is not a letter, space, hyphen or apostrophe")]
    NotALetter {
        /// The first such character.
        character: String,
    },
    /// Its word cell is longer than [`Word::MAX_SIZE`].
    #[error("longer than {} characters", Word::MAX_SIZE)]
    TooLong,
    /// An earlier row has the same word, in any case.
    #[error("a duplicate of line {line}")]
    Duplicate {
        /// That row.
        line: usize,
    },
    /// The file marks it as switched off.
    #[error("marked inactive")]
    Inactive,
}

/// How a file was understood. Columns count from 1.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Reading {
    /// `list`, `csv`, `anki`, `kvtml`, `xlsx` or `ods`.
    pub format: &'static str,
    /// The encoding, unless it is a workbook.
    pub encoding: Option<&'static str>,
    /// The separator, if it is CSV.
    pub separator: Option<char>,
    /// The sheet, if it is a workbook.
    pub sheet: Option<String>,
    /// The line of the header, if there is one.
    pub header: Option<usize>,
    /// Each column's header, or else its first cell.
    pub columns: Vec<String>,
    /// The column of the words.
    pub word_column: usize,
    /// The column of the clues.
    pub clue_column: Option<usize>,
}

/// A guess that could have gone another way, and the flag that settles it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Doubt {
    /// Several columns look like words.
    #[error("the words could be in {}; took {taken}. Choose with --column.", .others.join(" or "))]
    Column {
        /// The column that was read.
        taken: String,
        /// All the candidates.
        others: Vec<String>,
    },
    /// A first row could be a header or a word.
    #[error("took line {line} ({text}) for a header. If it is a word, give --no-header.")]
    Header {
        /// Its line.
        line: usize,
        /// Its text.
        text: String,
    },
    /// Several sheets have content.
    #[error("read the sheet {taken}, not {}. Choose with --sheet.", .others.join(" or "))]
    Sheet {
        /// The sheet that was read.
        taken: String,
        /// The others.
        others: Vec<String>,
    },
}

impl Vocabulary {
    /// One spelling a line, as a shelf takes them.
    pub fn list(&self) -> String {
        self.words.iter().flat_map(|entry| [&entry.word, "\n"]).collect()
    }

    /// A line of word, tab and clue for each word that has one, like the bundled meanings.
    pub fn clues(&self) -> String {
        let clued = self.words.iter().filter_map(|entry| Some((&entry.word, entry.clue.as_ref()?)));
        clued.flat_map(|(word, clue)| [word, "\t", clue, "\n"]).collect()
    }

    /// The clue of one of its words.
    pub fn clue(&self, word: &Word) -> Option<&str> {
        let entries = self.words.iter().map(|entry| (&*entry.word, entry.clue.as_deref()));
        look_up(entries, word)?
    }
}

/// The value for `word`'s own spelling or, failing that, for one with the same key.
pub(crate) fn look_up<'a, T>(
    mut entries: impl Iterator<Item = (&'a str, T)> + Clone,
    word: &Word,
) -> Option<T> {
    let same_key = |text| Word::new(text, word.language()).is_ok_and(|w| w.key() == word.key());
    let exact = entries.clone().find(|&(spelling, _)| spelling == word.spelling());
    exact.or_else(|| entries.find(|&(spelling, _)| same_key(spelling))).map(|(_, value)| value)
}
