//! How the program ends when something stops it.

use crate::commands::console::{note, printable};
use std::{io, process::ExitCode};

/// A wrong call, as against a failure: exit status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

/// The player has left, by closing the input. It unwinds a dialogue from any prompt.
#[derive(Debug, thiserror::Error)]
#[error("end of input")]
pub struct EndOfInput;

/// Tells the user, if there is anything to tell, and gives the exit status.
pub fn report(error: &anyhow::Error) -> ExitCode {
    let closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    if error.is::<EndOfInput>() || error.downcast_ref().is_some_and(closed_pipe) {
        return ExitCode::SUCCESS;
    }
    note(format_args!("letrado: {}", printable(&format!("{error:#}"))));
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}
