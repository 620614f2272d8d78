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
        Doubt::Column { taken, others } => messages.get(msg::UnsureColumn { taken, others }),
        Doubt::Header { line, text } => messages.get(msg::UnsureHeader { line, text }),
        Doubt::Sheet { taken, others } => messages.get(msg::UnsureSheet { taken, others }),
        Doubt::Encoding { taken } => messages.get(msg::UnsureEncoding { taken }),
        Doubt::ClueColumn { taken, others } => {
            messages.get(msg::UnsureClueColumn { taken, others })
        }
        Doubt::FirstRow { line, text } => messages.get(msg::UnsureFirstRow { line, text }),
        Doubt::Pairs => messages.get(msg::UnsurePairs),
        Doubt::LoneLine { line, text } => messages.get(msg::UnsureLoneLine { line, text }),
        Doubt::NoPairs => messages.get(msg::UnsureNoPairs),
        Doubt::JoinedLine { line, text } => messages.get(msg::UnsureJoinedLine { line, text }),
        Doubt::Language { lang } => messages.get(msg::UnsureLanguage { lang }),
    }
}

/// Why a row was skipped.
pub fn reason(reason: &Reason, messages: &Messages) -> String {
    match reason {
        Reason::Header => messages.get(msg::ReadingHeaderAlone),
        _ => files::reason(reason, messages),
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
        ReadError::NoWords { line, text, reason: why } =>
            phrase(msg::ReadingNoWords { line, text, why: reason(why, voice()) }),
        ReadError::Unsupported { what } => unsupported(*what),
        _ => files::refusal(&error, voice()),
    })
}

fn unsupported(kind: FileKind) -> String {
    let what = match kind {
        FileKind::Binary => return phrase(msg::ReadingBinary),
        FileKind::Pdf => msg::ReadingPdf,
        FileKind::RichText => msg::ReadingRichText,
        FileKind::Database => msg::ReadingDatabase,
        FileKind::Picture => msg::ReadingPicture,
        FileKind::Recording => msg::ReadingRecording,
        FileKind::Archive => msg::ReadingArchive,
        FileKind::WebPage => msg::ReadingWebPage,
        FileKind::OldOffice => msg::ReadingOldOffice,
        FileKind::OtherDocument => msg::ReadingOtherDocument,
    };
    phrase(msg::ReadingUnsupported { what: phrase(what) })
}
