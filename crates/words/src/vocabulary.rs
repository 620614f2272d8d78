//! What a user's file turned out to hold.

use letrado_rules::{Language, Word};
use serde::Serialize;

/// The words of a user's file, and an account of everything else in it. No text in here holds a
/// control character.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Vocabulary {
    /// At least one, in the file's order, each once.
    pub words: Vec<FileWord>,
    /// Every row that is neither empty, nor the header, nor one of the words.
    pub skipped: Vec<Skipped>,
    /// The words that were cut down to their first form.
    pub trimmed: Vec<Trimmed>,
    /// How the file was understood.
    pub reading: Reading,
    /// The guesses that could have gone another way.
    pub doubts: Vec<Doubt>,
}

/// A word and its clue.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FileWord {
    /// A [`Word::spelling`].
    pub word: String,
    /// One line of text.
    pub clue: Option<String>,
}

/// A row that gave no word.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Skipped {
    /// Its line, or its row in a workbook, from 1.
    pub line: usize,
    /// The start of its text.
    pub text: String,
    /// Why.
    pub reason: Reason,
    /// Its word and its clue as they stand, and how many words came before it.
    #[serde(skip)]
    pub(crate) cell: String,
    #[serde(skip)]
    pub(crate) clue: String,
    #[serde(skip)]
    pub(crate) words_before: usize,
}

/// A word that stood amid notation, as `whisk` does in `whisk (verb)`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Trimmed {
    /// Its line, or its row in a workbook, from 1.
    pub line: usize,
    /// The start of its cell.
    pub text: String,
    /// What is played.
    pub word: String,
}

/// Why a row gave no word.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Reason {
    /// It stands above the list, or above a part of it.
    Title,
    /// Its word cell has no letter.
    NoWord,
    /// Its word cell holds something that cannot be guessed.
    NotALetter {
        /// The first such character.
        character: String,
    },
    /// Its word cell is longer than [`Word::MAX_SIZE`].
    TooLong,
    /// An earlier row has the same word, in any case.
    Duplicate {
        /// That row.
        line: usize,
    },
    /// The file marks it as switched off.
    Inactive,
    /// It is all that the file has.
    Header,
    /// It starts with a label that many rows have, such as `Example`.
    Remark,
}

/// How a file was understood. Columns count from 1.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    /// `list`, `csv`, `anki`, `kvtml`, `markdown`, `json`, `xlsx`, `xls`, `ods` or `docx`.
    pub format: &'static str,
    /// The encoding, if it is text.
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
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Doubt {
    /// Several columns look like words.
    Column {
        /// The column that was read.
        taken: String,
        /// All the candidates.
        others: Vec<String>,
    },
    /// A first row could be a header or a word.
    Header {
        /// Its line.
        line: usize,
        /// Its text.
        text: String,
    },
    /// Several sheets have content.
    Sheet {
        /// The sheet that was read.
        taken: String,
        /// The others.
        others: Vec<String>,
    },
    /// The text is not Unicode, and old encodings look much alike.
    Encoding {
        /// The encoding that was used.
        taken: &'static str,
    },
    /// Several columns look like clues.
    ClueColumn {
        /// The column that was read.
        taken: String,
        /// All the candidates.
        others: Vec<String>,
    },
    /// A first word could be a header or a title.
    FirstRow {
        /// Its line.
        line: usize,
        /// Its text.
        text: String,
    },
    /// One column seems to hold words and clues by turns.
    Pairs,
    /// A line with no separator could be a word, or the rest of a clue.
    LoneLine {
        /// The first such line.
        line: usize,
        /// Its text.
        text: String,
    },
    /// One column could hold words and clues by turns.
    NoPairs,
    /// A line with no separator looks like the rest of a clue.
    JoinedLine {
        /// The first such line.
        line: usize,
        /// Its text.
        text: String,
    },
    /// The words have letters that their language lacks, or are common words of another.
    Language {
        /// The language that was asked for.
        lang: Language,
    },
}

impl Vocabulary {
    /// One spelling a line, as a shelf takes them.
    pub fn list(&self) -> String {
        self.words.iter().flat_map(|entry| [&entry.word, "\n"]).collect()
    }

    /// A line of word, tab and clue for each word that has one, like the bundled meanings. Each
    /// clue is cut to [`Word::MAX_CLUE`].
    pub fn clues(&self) -> String {
        let clued = self.words.iter().filter_map(|entry| Some((&entry.word, entry.clue.as_ref()?)));
        let line = |(word, clue): (&String, &String)| {
            format!("{word}\t{}\n", letrado_rules::one_line(clue, Word::MAX_CLUE))
        };
        clued.map(line).collect()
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
