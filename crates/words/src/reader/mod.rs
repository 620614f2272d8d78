//! The one reader of users' word files.
//!
//! Content decides the format, never the name. Each format becomes [`cell_rows::CellRows`];
//! `layout` finds the header and the columns in it, and `entries` checks each row.

mod anki;
mod cell_rows;
mod decode;
mod delimited;
mod entries;
mod headings;
mod kvtml;
mod layout;
mod ods;
mod preamble;
mod text;
mod tidy;
mod workbook;
mod xml;

use crate::{Reading, Vocabulary};
use letrado_rules::Language;
use serde::Serialize;
use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

/// The most that a file may hold, packed or unpacked.
pub const MAX_BYTES: usize = 50_000_000;
/// The most rows that a file may hold below its header.
pub const MAX_ENTRIES: usize = 1_000_000;

/// What the user said about a file. Whatever is left out is worked out from the content.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Options {
    /// The words' language, which hints at their column and at an old encoding.
    pub lang: Option<Language>,
    /// The column of the words: a header, or a number from 1.
    pub column: Option<String>,
    /// The column of the clues likewise, or `none`.
    pub clue_column: Option<String>,
    /// The sheet of a workbook: a name, or a number from 1.
    pub sheet: Option<String>,
    /// The label of a text file's encoding, such as `windows-1251`.
    pub encoding: Option<String>,
    /// Whether the first row is a header.
    pub header: Option<bool>,
}

/// Why a file gave no words.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ReadError {
    /// It could not be read at all.
    #[error(transparent)]
    Io(
        #[from]
        #[serde(skip)]
        io::Error,
    ),
    /// Past [`MAX_BYTES`].
    #[error("it holds more than 50 MB, counting its unpacked size")]
    TooLarge,
    /// Past [`MAX_ENTRIES`].
    #[error("it has more than 1,000,000 entries")]
    TooMany,
    /// It is some other kind of file.
    #[error("it is {what}, not a word list. Save the words as text, CSV, xlsx or ods")]
    Unsupported {
        /// What it looks like.
        what: &'static str,
    },
    /// A workbook or kvtml file that does not parse.
    #[error("it is damaged ({cause}). Try saving it again")]
    Damaged {
        /// What the parser said.
        cause: String,
    },
    /// There is nothing in it.
    #[error("it is empty: there are no words in it")]
    Empty,
    /// Every row was skipped.
    #[error("there are no words in it. Line {line} ({text}): {reason}")]
    NoWords {
        /// The line of the first one.
        line: usize,
        /// Its text.
        text: String,
        /// Why it was skipped.
        reason: crate::Reason,
    },
    /// An option names something that is not there.
    #[error("{flag} '{wanted}' matches nothing. There are: {}", .choices.join(", "))]
    NoSuch {
        /// The flag of the option.
        flag: &'static str,
        /// Its value.
        wanted: String,
        /// What it could be.
        choices: Vec<String>,
    },
}

impl ReadError {
    fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Damaged { cause: tidy::excerpt(&cause.to_string()) }
    }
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
    pub fn read(bytes: &[u8], options: &Options) -> Result<Self, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let (mut reading, mut doubts) = (Reading::default(), Vec::new());
        let sheet = if workbook::is_zip(bytes) {
            workbook::read(bytes, options, &mut reading, &mut doubts)?
        } else {
            let (text, encoding) = decode::decode(bytes, options)?;
            reading.encoding = Some(encoding);
            text::read(&text, options, &mut reading)?
        };
        let sheet = layout::upright(sheet, options, &reading)?;
        let layout = layout::find(&sheet, options, &mut reading, &mut doubts)?;
        let (words, skipped) = entries::collect(&sheet, &layout, reading.separator, options)?;
        Ok(Self { words, skipped, reading, doubts })
    }
}
