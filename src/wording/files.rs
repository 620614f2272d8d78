//! Messages on what is wrong or doubtful about a file. They name no command-line flags, so the app
//! can use them too.

use crate::store::{Cause, Trouble};
use letrado_locales::{Messages, msg};
use letrado_words::{Doubt, Layout, Limit, ReadError, Reason, Vocabulary};
use std::io::ErrorKind;

/// The most skipped rows that a report lists.
const MOST_ROWS: usize = 500;

pub fn trouble(trouble: &Trouble, messages: &Messages) -> String {
    match trouble {
        Trouble::Unwritable { path, cause: why } => {
            messages.get(msg::StoreUnwritable { path, cause: cause(why, messages) })
        }
        Trouble::Unreadable { path, cause: why } => {
            messages.get(msg::StoreUnreadable { path, cause: cause(why, messages) })
        }
        Trouble::Damaged { path, line, n } => messages.get(msg::StoreDamaged { path, line, n }),
        Trouble::Newer { path } => messages.get(msg::StoreNewer { path }),
    }
}

/// Why the word file at `path` gave no words.
pub fn read_error(path: &str, error: &ReadError, messages: &Messages) -> String {
    match error {
        ReadError::Io(error) => {
            messages.get(msg::StoreUnreadable { path, cause: cause(&error.into(), messages) })
        }
        ReadError::NoWords { reason: why, .. } => {
            format!("{path}: {} ({})", refusal(error, messages), reason(why, messages))
        }
        _ => format!("{path}: {}", refusal(error, messages)),
    }
}

/// Why a word file gave no words.
pub fn refusal(error: &ReadError, messages: &Messages) -> String {
    match error {
        ReadError::Io(_) => messages.get(msg::FileIo),
        ReadError::Unsupported { .. } => messages.get(msg::FileUnsupported),
        ReadError::Damaged { .. } => messages.get(msg::FileDamaged),
        ReadError::NoWords { line, text, .. } => messages.get(msg::FileNoWords { line, text }),
        ReadError::NoSuch { wanted, .. } => messages.get(msg::FileNoSuch { wanted }),
        ReadError::TooLarge => messages.get(msg::FileTooLarge),
        ReadError::TooMany => messages.get(msg::FileTooMany),
        ReadError::Empty => messages.get(msg::FileEmpty),
        ReadError::Anki => messages.get(msg::FileAnki),
        ReadError::TooManySheets => messages.get(msg::FileTooManySheets),
        ReadError::TooRepetitive => messages.get(msg::FileTooRepetitive),
        ReadError::Locked => messages.get(msg::FileLocked),
        ReadError::Scripted => messages.get(msg::FileScripted),
        ReadError::Scanned => messages.get(msg::FileScanned),
        ReadError::TooSparse => messages.get(msg::FileTooSparse),
    }
}

/// Why a row was skipped, or some other text left out.
pub fn reason(reason: &Reason, messages: &Messages) -> String {
    match reason {
        Reason::Title => messages.get(msg::SkipTitle),
        Reason::NoWord => messages.get(msg::SkipNoWord),
        Reason::NotALetter { character } => messages.get(msg::SkipNotALetter { character }),
        Reason::TooLong => messages.get(msg::SkipTooLong),
        Reason::Duplicate { line } => messages.get(msg::SkipDuplicate { line }),
        Reason::Inactive => messages.get(msg::SkipInactive),
        Reason::Header => messages.get(msg::SkipHeader),
        Reason::Remark => messages.get(msg::SkipRemark),
        Reason::Prose => messages.get(msg::SkipProse),
        Reason::OtherColumn => messages.get(msg::SkipOtherColumn),
        Reason::OtherSheet { name } => messages.get(msg::SkipOtherSheet { name }),
        Reason::Margin => messages.get(msg::SkipMargin),
        Reason::Metadata => messages.get(msg::SkipMetadata),
        Reason::Numbering => messages.get(msg::SkipNumbering),
        Reason::Stamp => messages.get(msg::SkipStamp),
    }
}

/// Says what the reader guessed about a file, and what to change in it if the guess was wrong.
pub fn doubt(doubt: &Doubt, messages: &Messages) -> String {
    match doubt {
        Doubt::Column { taken, others, .. } => messages.get(msg::DoubtColumn { taken, others }),
        Doubt::Header { line, text } => messages.get(msg::DoubtHeader { line, text }),
        Doubt::Sheet { taken, others } => messages.get(msg::DoubtSheet { taken, others }),
        Doubt::Encoding { taken } => messages.get(msg::DoubtEncoding { taken }),
        Doubt::ClueColumn { taken, others, .. } => {
            messages.get(msg::DoubtClueColumn { taken, others })
        }
        Doubt::FirstRow { line, text } => messages.get(msg::DoubtFirstRow { line, text }),
        Doubt::Layout { taken, other } => {
            let [taken, other] = [taken, other].map(|&one| layout(one, messages));
            messages.get(msg::DoubtLayout { taken, other })
        }
        Doubt::Boolean { line, text } => messages.get(msg::DoubtBoolean { line, text }),
        Doubt::UnreadPages { page, n } => messages.get(msg::DoubtUnreadPages { page, n }),
        Doubt::OddEntries { n, text } => messages.get(msg::DoubtOddEntries { n, text }),
        Doubt::OpenQuote { line } => messages.get(msg::DoubtOpenQuote { line }),
        Doubt::LoneLine { line, text } => messages.get(msg::DoubtLoneLine { line, text }),
        Doubt::JoinedLine { line, text } => messages.get(msg::DoubtJoinedLine { line, text }),
        Doubt::Language { .. } => messages.get(msg::DoubtLanguage),
    }
}

pub fn layout(layout: Layout, messages: &Messages) -> String {
    messages.get(match layout {
        Layout::Rows => msg::LayoutRows,
        Layout::Pairs => msg::LayoutPairs,
        Layout::Words => msg::LayoutWords,
        Layout::Groups => msg::LayoutGroups,
        Layout::SideBySide => msg::LayoutSideBySide,
    })
}

pub fn limit(limit: &Limit, messages: &Messages) -> String {
    messages.get(match limit {
        Limit::Syllables => msg::LimitSyllables,
        Limit::VowelSigns => msg::LimitVowelSigns,
    })
}

/// The lines that report how a word file was read: doubts, limits of its script and skipped rows.
/// There are no lines if there is nothing to report.
pub fn report(own: &Vocabulary, messages: &Messages) -> Vec<String> {
    let doubts = own.doubts.iter().map(|each| doubt(each, messages));
    let script = own.limit().map(|found| limit(&found, messages));
    let skipped = own
        .skipped
        .iter()
        .take(MOST_ROWS)
        .map(|row| format!("{}: {}: {}", row.line, row.text, reason(&row.reason, messages)));
    let mut lines: Vec<String> = doubts.chain(script).chain(skipped).collect();
    if !lines.is_empty() {
        let (words, skipped) = (own.words.len(), own.skipped.len());
        lines.insert(0, messages.get(msg::AppFileReport { words, skipped }));
    }
    lines
}

/// Translates a common cause of failure. A rare one keeps the operating system's own text.
pub fn cause(cause: &Cause, messages: &Messages) -> String {
    messages.get(match cause.kind {
        ErrorKind::NotFound => msg::CauseNotFound,
        ErrorKind::PermissionDenied => msg::CausePermissionDenied,
        ErrorKind::IsADirectory => msg::CauseIsAFolder,
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => msg::CauseNotAFolder,
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg::CauseStorageFull,
        ErrorKind::ReadOnlyFilesystem => msg::CauseReadOnly,
        ErrorKind::InvalidData => msg::CauseNotText,
        ErrorKind::FileTooLarge => msg::CauseTooLarge,
        ErrorKind::AddrInUse => msg::CausePortTaken,
        ErrorKind::AddrNotAvailable => msg::CauseOtherAddress,
        _ => return cause.text.clone(),
    })
}
