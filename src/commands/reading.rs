//! The commands' messages about a word file. Unlike those in `wording::files`, they name the flag
//! that settles each doubt.

use super::{
    failure::Usage,
    voice::{phrase, voice},
};
use crate::wording::files;
use anyhow::anyhow;
use letrado_locales::{Messages, msg};
use letrado_words::{Doubt, FileKind, ReadError, Reason};

/// Says what the reader guessed about the file, and which flag overrides that guess.
pub fn doubt(doubt: &Doubt, messages: &Messages) -> String {
    match doubt {
        Doubt::Column { taken, others, .. } => messages.get(msg::UnsureColumn { taken, others }),
        Doubt::Header { line, text } => messages.get(msg::UnsureHeader { line, text }),
        Doubt::Sheet { taken, others } => messages.get(msg::UnsureSheet { taken, others }),
        Doubt::Encoding { taken } => messages.get(msg::UnsureEncoding { taken }),
        Doubt::ClueColumn { taken, others, .. } => {
            messages.get(msg::UnsureClueColumn { taken, others })
        }
        Doubt::FirstRow { line, text } => messages.get(msg::UnsureFirstRow { line, text }),
        Doubt::Layout { taken, other: flag } => {
            let [taken, other] = [taken, flag].map(|&one| files::layout(one, messages));
            messages.get(msg::UnsureLayout { taken, other, flag: flag.to_string() })
        }
        Doubt::Boolean { .. }
        | Doubt::OddEntries { .. }
        | Doubt::UnreadPages { .. }
        | Doubt::OpenQuote { .. } => files::doubt(doubt, messages),
        Doubt::LoneLine { line, text } => messages.get(msg::UnsureLoneLine { line, text }),
        Doubt::JoinedLine { line, text } => messages.get(msg::UnsureJoinedLine { line, text }),
        Doubt::Language { lang } => messages.get(msg::UnsureLanguage { lang }),
    }
}

/// Says why the file gave no words. A flag that matches nothing in the file is a usage error.
pub fn failure(error: ReadError) -> anyhow::Error {
    anyhow!(match &error {
        ReadError::NoSuch { flag: "--encoding", wanted, choices } =>
            return Usage(phrase(msg::ReadingNoEncoding { wanted, choices })).into(),
        ReadError::NoSuch { flag, wanted, choices } =>
            return Usage(phrase(msg::ReadingNoSuch { flag, wanted, choices })).into(),
        ReadError::Empty => phrase(msg::ReadingEmpty),
        ReadError::TooMany => phrase(msg::ReadingTooMany),
        ReadError::NoWords { line, text, reason: Reason::Header } =>
            phrase(msg::ReadingNoWords { line, text, why: phrase(msg::ReadingHeaderAlone) }),
        ReadError::NoWords { line, text, reason } =>
            phrase(msg::ReadingNoWords { line, text, why: files::reason(reason, voice()) }),
        ReadError::Unsupported { what } => unsupported(*what),
        _ => files::refusal(&error, voice()),
    })
}

fn unsupported(kind: FileKind) -> String {
    let what = match kind {
        FileKind::Binary => return phrase(msg::ReadingBinary),
        FileKind::Database => msg::ReadingDatabase,
        FileKind::Picture => msg::ReadingPicture,
        FileKind::Recording => msg::ReadingRecording,
        FileKind::Archive => msg::ReadingArchive,
        FileKind::OtherMarkup => msg::ReadingOtherMarkup,
        FileKind::OldOffice => msg::ReadingOldOffice,
        FileKind::OtherDocument => msg::ReadingOtherDocument,
    };
    phrase(msg::ReadingUnsupported { what: phrase(what) })
}
