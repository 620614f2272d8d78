//! Reading a file that was named on the command line, where `-` is standard input.

use super::{console::printable, failure::Usage, voice::phrase};
use anyhow::Result;
use letrado_locales::msg;
use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

/// Whether standard input has been read as a file.
static IS_SPENT: AtomicBool = AtomicBool::new(false);

/// Whether `path` stands for standard input or output.
pub fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// The name to use for the file in a message.
pub fn name(path: &Path) -> String {
    if is_dash(path) { phrase(msg::InputStandard) } else { printable(&path.display().to_string()) }
}

/// The default title of a list that is read from the file.
pub fn title(path: &Path) -> String {
    let stem = path.file_stem().filter(|_| !is_dash(path));
    stem.map_or("Letrado".into(), |stem| stem.to_string_lossy().into())
}

/// The first `most` bytes of the file.
pub fn read(path: &Path, most: u64) -> Result<Vec<u8>> {
    let source: Box<dyn Read> = match is_dash(path) {
        true if IS_SPENT.swap(true, Relaxed) => return Err(Usage(phrase(msg::InputTwice)).into()),
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Where the player's lines come from: standard input or, once a file has used that up, the
/// terminal itself.
pub fn keyboard() -> Result<Box<dyn BufRead>, Usage> {
    if !IS_SPENT.load(Relaxed) {
        return Ok(Box::new(io::stdin().lock()));
    }
    let terminal = File::open(if cfg!(windows) { "CONIN$" } else { "/dev/tty" });
    // A terminal returns one line for each read, so dropping this buffer loses no later input.
    Ok(Box::new(BufReader::new(terminal.map_err(|_| Usage(phrase(msg::InputNoTerminal)))?)))
}
