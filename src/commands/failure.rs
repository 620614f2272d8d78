//! How the program ends when something stops it.

use super::{
    console::{note, printable},
    voice::{phrase, voice},
};
use crate::wording::files::cause;
use letrado_locales::msg;
use std::{io, process::ExitCode};

/// A mistake in the command line. It gives exit status 2, where other failures give 1.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

/// The player has left by closing the input. As an error, this ends a dialogue from any prompt.
#[derive(Debug, thiserror::Error)]
#[error("end of input")]
pub struct EndOfInput;

/// Prints the error and returns the exit status. The end of input and a closed pipe are normal
/// endings, so they print nothing and count as success.
pub fn report(error: &anyhow::Error) -> ExitCode {
    let closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    if error.is::<EndOfInput>() || error.downcast_ref().is_some_and(closed_pipe) {
        return ExitCode::SUCCESS;
    }
    let worded = error.chain().map(|link| match link.downcast_ref::<io::Error>() {
        Some(error) => cause(&error.into(), voice()),
        None => link.to_string(),
    });
    let sentence = worded.reduce(|label, text| phrase(msg::GameLabelled { label, text }));
    note(format_args!("letrado: {}", printable(&sentence.unwrap_or_default())));
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}
