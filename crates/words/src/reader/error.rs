//! Why a file gave no words.

use super::tidy;
use serde::Serialize;
use std::io;

/// Why a file gave no words. The fronts have a sentence for each kind.
#[derive(Debug, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[error("the word file cannot be used: {self:?}")]
pub enum ReadError {
    /// The file could not be opened or read.
    #[error(transparent)]
    Io(
        #[from]
        #[serde(skip)]
        io::Error,
    ),
    /// The file, or what it unpacks to, is larger than [`MAX_BYTES`](crate::MAX_BYTES).
    TooLarge,
    /// The file has more than a million entries.
    TooMany,
    /// The file is of a kind that the reader does not support.
    Unsupported {
        /// The kind of file that it seems to be.
        what: FileKind,
    },
    /// The file is a workbook, a document, JSON or XML, but it cannot be parsed.
    Damaged {
        /// The start of the parser's error message.
        cause: String,
    },
    /// The file has no row with any content.
    Empty,
    /// The file has rows, but every one was skipped. The fields describe the first skipped row that
    /// is not a title or, failing that, the header or the first title.
    NoWords {
        /// The row's line, from 1.
        line: usize,
        /// The start of the row's text.
        text: String,
        /// Why the row was skipped.
        reason: crate::Reason,
    },
    /// An option names a column, a sheet or an encoding that does not exist.
    NoSuch {
        /// The option's command-line flag, such as `--column`.
        flag: &'static str,
        /// The value that was given.
        wanted: String,
        /// The values that the option could take.
        choices: Vec<String>,
    },
    /// The file is an Anki package, or an export of cards, whose answers repeat their questions.
    /// Only Anki's export of notes as text can be read.
    Anki,
    /// A workbook has more than 1,000 sheets, or a document more than 1,000 different tables.
    TooManySheets,
    /// A small file would expand to a vast one, by repeating its sheets, cells or drawings.
    TooRepetitive,
    /// An xls workbook has cells so far apart that reading it would take too much memory.
    TooSparse,
    /// A PDF has no text that can be read: its pages are scanned, or its fonts do not say which letters
    /// they draw.
    Scanned,
    /// A PDF opens only with a password.
    Locked,
    /// A web page has no text of its own, since a script writes it once the page is open.
    Scripted,
}

/// The unsupported kinds of file that are recognised, so that the error can name them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum FileKind {
    /// A file of no known kind. Text in UTF-16 looks like one if it has no byte-order mark.
    Binary,
    /// An SQLite database.
    Database,
    /// An image.
    Picture,
    /// Sound or video.
    Recording,
    /// A compressed archive other than a zip.
    Archive,
    /// XML other than kvtml.
    OtherMarkup,
    /// An old Word document, or an Office file with a password.
    OldOffice,
    /// A zip that holds no supported format.
    OtherDocument,
}

impl ReadError {
    pub(super) fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Damaged { cause: tidy::excerpt(&cause.to_string()) }
    }
}
