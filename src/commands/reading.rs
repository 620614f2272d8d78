//! What a command says of a word file, with the flag that settles each doubt.

use super::{
    failure::Usage,
    voice::{phrase, voice},
};
use anyhow::anyhow;
use letrado_words::{Doubt, ReadError, Reason};

/// What was guessed, and how to say otherwise.
pub fn doubt(doubt: &Doubt) -> String {
    voice().explain("unsure", doubt)
}

/// Why a row was skipped.
pub fn reason(reason: &Reason) -> String {
    match reason {
        Reason::Header => phrase!("reading.header-alone"),
        _ => voice().explain("skip", reason),
    }
}

/// Why the file gave no words. A flag that matches nothing in it is a wrong call.
pub fn failure(error: ReadError) -> anyhow::Error {
    anyhow!(match &error {
        ReadError::NoSuch { .. } => return Usage(voice().explain("reading", &error)).into(),
        ReadError::Empty | ReadError::TooMany => voice().explain("reading", &error),
        ReadError::NoWords { line, text, reason: why } => {
            phrase!("reading.no-words", line = line, text = text, why = reason(why))
        }
        ReadError::Unsupported { what } => unsupported(what),
        _ => voice().explain("file", &error),
    })
}

fn unsupported(what: &str) -> String {
    let key = match what {
        "binary data" => return phrase!("reading.binary"),
        "a PDF document" => "reading.pdf",
        "a database" => "reading.database",
        "a picture" => "reading.picture",
        "a recording" => "reading.recording",
        "a compressed archive" => "reading.archive",
        "a web page or an XML document" => "reading.web-page",
        "an old Word document or a password-protected Office file" => "reading.old-office",
        _ => "reading.other-document",
    };
    phrase!("reading.unsupported", what = phrase!(key))
}
