//! The port that the page is served on. A browser keeps games, lists and rooms by address, so a
//! port that had to be changed is remembered.

use super::{Store, Trouble, is_absent, read_text, replace};
use letrado_rules::RecordError;
use letrado_server::Listener;
use serde::{Deserialize, Serialize};
use std::{
    fs::{self, File, TryLockError},
    io,
    num::NonZeroU16,
    path::Path,
};

const FIRST_PORT: u16 = 5000;
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Remembered {
    version: u32,
    port: Option<NonZeroU16>,
}

/// The port in use.
pub struct Port {
    pub number: u16,
    /// The port that was tried first.
    pub usual: u16,
    /// Whether another copy of the program is serving. If so, a change of port is not remembered.
    pub is_second_copy: bool,
    /// A lock that is held while serving, by which other copies of the program detect this one.
    _lock: Option<File>,
}

impl Store {
    /// Takes the usual port, or else the next free one, which becomes the usual one.
    pub fn take_port(&mut self, host: &str) -> io::Result<(Listener, Port)> {
        let path = self.folder.as_ref().map(|folder| folder.join("port.json"));
        let remembered = path.as_deref().map_or(Ok(FIRST_PORT), read);
        let usual = *remembered.as_ref().unwrap_or(&FIRST_PORT);
        let lock = path.as_deref().and_then(|path| open_lock(path).ok());
        let is_second_copy =
            matches!(lock.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));

        let listener = Listener::bind_from(host, usual)?;
        let number = listener.address()?.port();
        match remembered {
            Err(trouble) => self.note(trouble),
            Ok(_) if number == usual || is_second_copy => {}
            Ok(_) => self.remember_port(number),
        }
        Ok((listener, Port { number, usual, is_second_copy, _lock: lock }))
    }

    fn remember_port(&mut self, port: u16) {
        let remembered = Remembered { version: VERSION, port: NonZeroU16::new(port) };
        self.write(|_, folder| {
            replace(&folder.join("port.json"), &(serde_json::to_string(&remembered)? + "\n"))
        });
    }
}

fn read(path: &Path) -> Result<u16, Trouble> {
    let text = match read_text(path) {
        Err(error) if is_absent(&error) => return Ok(FIRST_PORT),
        text => text.map_err(|error| Trouble::of_io(path, &error))?,
    };
    match serde_json::from_str(&text) {
        Ok(Remembered { version: VERSION, port: Some(port) }) => Ok(port.get()),
        Ok(Remembered { version, .. }) if version > VERSION => {
            Err(Trouble::of_record(path, RecordError::Newer))
        }
        _ => Err(Trouble::of_record(path, RecordError::Damaged)),
    }
}

fn open_lock(beside: &Path) -> io::Result<File> {
    fs::create_dir_all(beside.parent().unwrap_or(beside))?;
    File::create(beside.with_extension("lock"))
}
