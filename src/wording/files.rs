//! What is wrong or doubtful about a file, in the player's language and with no talk of flags.

use super::{Messages, text};
use crate::store::{Cause, Trouble};
use letrado_words::{ReadError, Vocabulary};
use std::io::ErrorKind;

/// The most skipped rows that a report lists.
const MOST_ROWS: usize = 500;

pub fn trouble(trouble: &Trouble, messages: &Messages) -> String {
    let (key, path, why) = match trouble {
        Trouble::Unwritable { path, cause } => ("store.unwritable", path, cause),
        Trouble::Unreadable { path, cause } => ("store.unreadable", path, cause),
        _ => return messages.explain("store", trouble),
    };
    text!(messages, key, path = path, cause = cause(why, messages))
}

/// Why the word file at `path` gave no words.
pub fn read_error(path: &str, error: &ReadError, messages: &Messages) -> String {
    match error {
        ReadError::Io(error) => {
            text!(messages, "store.unreadable", path = path, cause = cause(&error.into(), messages))
        }
        ReadError::NoWords { reason, .. } => {
            let reason = messages.explain("skip", reason);
            format!("{path}: {} ({reason})", messages.explain("file", error))
        }
        _ => format!("{path}: {}", messages.explain("file", error)),
    }
}

/// All that a player should know of how a word file was read; nothing if it was read whole.
pub fn report(own: &Vocabulary, messages: &Messages) -> Vec<String> {
    let doubts = own.doubts.iter().map(|doubt| messages.explain("doubt", doubt));
    let limit = own.limit().map(|limit| messages.explain("limit", &limit));
    let skipped = own.skipped.iter().take(MOST_ROWS).map(|row| {
        format!("{}: {}: {}", row.line, row.text, messages.explain("skip", &row.reason))
    });
    let mut lines: Vec<String> = doubts.chain(limit).chain(skipped).collect();
    if !lines.is_empty() {
        let (words, skipped) = (own.words.len(), own.skipped.len());
        lines.insert(0, text!(messages, "app.file-report", words = words, skipped = skipped));
    }
    lines
}

/// A rare cause stays in the system's words.
pub fn cause<'a>(cause: &'a Cause, messages: &'a Messages) -> &'a str {
    messages.get(match cause.kind {
        ErrorKind::NotFound => "cause.not-found",
        ErrorKind::PermissionDenied => "cause.permission-denied",
        ErrorKind::IsADirectory => "cause.is-a-folder",
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "cause.not-a-folder",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "cause.storage-full",
        ErrorKind::ReadOnlyFilesystem => "cause.read-only",
        ErrorKind::InvalidData => "cause.not-text",
        ErrorKind::FileTooLarge => "cause.too-large",
        ErrorKind::AddrInUse => "cause.port-taken",
        ErrorKind::AddrNotAvailable => "cause.other-address",
        _ => return &cause.text,
    })
}
