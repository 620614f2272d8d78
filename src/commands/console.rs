//! Printing and reading lines. Unlike `println!`, nothing here panics on a closed pipe.

use super::{failure::EndOfInput, input};
use anstream::ColorChoice;
use anyhow::Result;
use std::{
    fmt::Display,
    io::{self, BufRead, Read, Write},
};

/// The most bytes read from one line, far more than any answer needs. The rest is dropped.
const LINE_LIMIT: u64 = 4096;

/// Applies the value of `--color` to all later output.
pub fn choose_colour(choice: clap::ColorChoice) {
    match choice {
        clap::ColorChoice::Auto => {}
        clap::ColorChoice::Always => ColorChoice::Always.write_global(),
        clap::ColorChoice::Never => ColorChoice::Never.write_global(),
    }
}

/// Whether a terminal is to get colour: as `--color` says, or else unless `NO_COLOR` is set.
pub fn terminal_has_colour() -> bool {
    match ColorChoice::global() {
        ColorChoice::Auto => std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        choice => choice != ColorChoice::Never,
    }
}

/// Prints a line to standard output, and strips its colours if they are not wanted there.
pub fn say(line: impl Display) -> io::Result<()> {
    anstream::stdout().lock().write_all(format!("{line}\n").as_bytes())
}

/// Prints a line to standard error.
pub fn note(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}

/// Prints `prompt` as it is and reads a trimmed line, or fails with [`EndOfInput`].
pub fn ask(prompt: &str) -> Result<String> {
    let mut input = input::keyboard()?;
    let mut out = io::stdout();
    out.write_all(prompt.as_bytes())?;
    out.flush()?;

    let mut line = Vec::new();
    if (&mut input).take(LINE_LIMIT).read_until(b'\n', &mut line)? == 0 {
        if !prompt.ends_with('\n') {
            say("")?;
        }
        return Err(EndOfInput.into());
    }
    if line.len() as u64 == LINE_LIMIT && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(String::from_utf8_lossy(&line).trim().trim_start_matches('\u{feff}').to_owned())
}

/// `text` with its control characters spelled out, so that it cannot drive the terminal.
pub fn printable(text: &str) -> String {
    let shown = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    text.chars().map(shown).collect()
}
