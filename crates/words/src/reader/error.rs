//! Why a file gave no words.

use super::tidy;
use serde::Serialize;
use std::io;

/// Why a file gave no words.
#[derive(Debug, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum ReadError {
    /// It could not be read at all.
    #[error(transparent)]
    Io(
        #[from]
        #[serde(skip)]
        io::Error,
    ),
    /// Past [`MAX_BYTES`](crate::MAX_BYTES).
    #[error("it holds more than 50 MB, counting its unpacked size")]
    TooLarge,
    /// Past [`MAX_ENTRIES`](crate::MAX_ENTRIES).
    #[error("it has more than 1,000,000 entries")]
    TooMany,
    /// It is some other kind of file.
    #[error("it is {what}, not a word list. {}", way_out(.what))]
    Unsupported {
        /// What it looks like.
        what: &'static str,
    },
    /// A workbook or document that does not parse.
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
    /// An Anki package, or an export of cards, whose answers repeat their questions.
    #[error(
        "it is an Anki package or an export of cards. In Anki, choose File > Export, then \
         \"Notes in Plain Text (.txt)\", and use that file"
    )]
    Anki,
    /// A workbook or a document of very many parts.
    #[error(
        "it has more than 1,000 sheets or kinds of table. Save the words in a file of their own"
    )]
    TooManySheets,
    /// A small workbook that stands for a vast one.
    #[error("it repeats its sheets or cells too often. Save the words in a file of their own")]
    TooRepetitive,
    /// An old Excel workbook with cells very far apart.
    #[error("its cells are too far apart for an old Excel file. Save it as xlsx")]
    TooSparse,
}

/// What a file of no known kind is called. Text in UTF-16 looks so, if it has no byte-order mark.
pub(super) const BINARY_DATA: &str = "binary data";

fn way_out(what: &str) -> &'static str {
    match what {
        BINARY_DATA => "If it is text, name its encoding, as in --encoding utf-16le",
        _ => "Save the words as text, CSV, xlsx, ods or docx",
    }
}

impl ReadError {
    pub(super) fn damaged(cause: impl std::fmt::Display) -> Self {
        Self::Damaged { cause: tidy::excerpt(&cause.to_string()) }
    }
}
