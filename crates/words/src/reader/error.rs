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
    /// It could not be read at all.
    #[error(transparent)]
    Io(
        #[from]
        #[serde(skip)]
        io::Error,
    ),
    /// Past [`MAX_BYTES`](crate::MAX_BYTES).
    TooLarge,
    /// It has more than a million rows.
    TooMany,
    /// It is some other kind of file.
    Unsupported {
        /// What it looks like.
        what: FileKind,
    },
    /// A workbook or document that does not parse.
    Damaged {
        /// What the parser said.
        cause: String,
    },
    /// There is nothing in it.
    Empty,
    /// Every row was skipped.
    NoWords {
        /// The line of the first one.
        line: usize,
        /// Its text.
        text: String,
        /// Why it was skipped.
        reason: crate::Reason,
    },
    /// An option names something that is not there.
    NoSuch {
        /// The flag of the option.
        flag: &'static str,
        /// Its value.
        wanted: String,
        /// What it could be.
        choices: Vec<String>,
    },
    /// An Anki package, or an export of cards, whose answers repeat their questions.
    Anki,
    /// A workbook or a document of very many parts.
    TooManySheets,
    /// A small workbook that stands for a vast one.
    TooRepetitive,
    /// An old Excel workbook with cells very far apart.
    TooSparse,
}

/// The kinds of file that are told apart in order to refuse them by name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum FileKind {
    /// A file of no known kind. Text in UTF-16 looks like one if it has no byte-order mark.
    Binary,
    /// A PDF document.
    Pdf,
    /// An RTF document.
    RichText,
    /// An SQLite database.
    Database,
    /// An image.
    Picture,
    /// Sound or video.
    Recording,
    /// A compressed archive other than a zip.
    Archive,
    /// HTML, or XML that is no vocabulary.
    WebPage,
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
