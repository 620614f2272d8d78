//! The one reader of users' word files.
//!
//! Every file goes through the same steps. `formats` turns the bytes into rows of cells, and
//! `reshape` gives each entry a row of its own. `profile` describes the cells and columns, from
//! which `choice` scores the header, the words and the clues. Then `entries` checks each row.

mod cell_rows;
mod choice;
mod entries;
mod error;
mod formats;
mod headings;
mod languages;
mod notation;
mod profile;
mod reshape;
mod syllables;
mod tidy;

pub use error::{FileKind, ReadError};
pub(crate) use tidy::is_combining_mark;

use crate::{Doubt, Reading, Vocabulary};
use letrado_rules::Language;
use serde::Deserialize;
use std::{fs::File, io::Read, path::Path};

/// The most bytes that a file may hold, packed or unpacked.
pub const MAX_BYTES: usize = 50_000_000;
/// The most rows that a file may hold below its header.
const MAX_ENTRIES: usize = 1_000_000;

/// What the user said about a file. Whatever is left out is worked out from the content.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Options {
    /// The words' language, which hints at their column and at an old encoding.
    pub lang: Option<Language>,
    /// The column of the words: a header, or a number from 1.
    pub column: Option<String>,
    /// The column of the clues: a header, a number from 1, or `none`.
    pub clue_column: Option<String>,
    /// The sheet of a workbook: a name, or a number from 1.
    pub sheet: Option<String>,
    /// The label of a text file's encoding, such as `windows-1251`.
    pub encoding: Option<String>,
    /// Whether the first row is a header.
    pub header: Option<bool>,
}

/// How a file is being understood. Each step adds to it.
#[derive(Default)]
struct Findings {
    reading: Reading,
    doubts: Vec<Doubt>,
}

impl Vocabulary {
    /// Reads a file, or a pipe, of any supported format.
    pub fn open(path: &Path, options: &Options) -> Result<Self, ReadError> {
        let file = File::open(path)?;
        if file.metadata()?.len() > MAX_BYTES as u64 {
            return Err(ReadError::TooLarge);
        }
        let mut bytes = Vec::new();
        file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Self::read(&bytes, options)
    }

    /// Reads the content of a file of any supported format.
    ///
    /// ```
    /// # use letrado_words::{Options, Vocabulary};
    /// let list = Vocabulary::read(b"whisk (verb) - to beat eggs", &Options::default())?;
    /// assert_eq!(list.words[0].word, "whisk");
    /// assert_eq!(list.words[0].clue.as_deref(), Some("to beat eggs"));
    /// # Ok::<(), letrado_words::ReadError>(())
    /// ```
    pub fn read(bytes: &[u8], options: &Options) -> Result<Self, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let mut findings = Findings::default();
        let mut tables = Vec::new();
        for table in formats::read(bytes, options, &mut findings)? {
            tables.push(reshape::one_entry_a_row(table, options, &mut findings)?);
        }
        let layouts = choice::layouts(&tables, options, &mut findings)?;
        entries::collect(&layouts, options, findings)
    }
}

/// The word that a cell plays as: `whisk` for `whisk (verb)`, and `cavalo` for `ca-va-lo`.
pub fn first_form(cell: &str, lang: Language) -> String {
    syllables::joined(notation::first_form(&tidy::word(cell)), lang)
}

/// The language that `words` seem to be in, judging by their letters and by the common words among
/// them. It is `assumed`, unless another is clearly likelier.
///
/// ```
/// # use letrado_rules::Language;
/// let likely = letrado_words::likely_language(["house", "bread"], Language::PORTUGUESE);
/// assert_eq!(likely, Language::ENGLISH);
/// ```
pub fn likely_language<'a>(
    words: impl IntoIterator<Item = &'a str>,
    assumed: Language,
) -> Language {
    let cells = Vec::from_iter(words.into_iter().take(profile::SAMPLE).map(profile::Cell::new));
    profile::likely_language(&Vec::from_iter(&cells), assumed)
}
