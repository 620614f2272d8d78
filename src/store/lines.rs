//! Files with one record on each line. They are only ever appended to, so a write that is cut short
//! spoils no earlier line.

use super::{Store, Trouble, is_absent, open, shown};
use letrado_rules::RecordError;
use letrado_solo::slots;
use memchr::memmem::Finder;
use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

/// How many bytes at each end of a file are checked for a later release's records.
const END: u64 = 4096;

/// A callback that accepts a record, or says why it cannot be read.
type Take<'a> = &'a mut dyn FnMut(&str) -> Result<(), RecordError>;

impl Store {
    /// Adds records to `NAME.jsonl`, and returns whether they were saved. If `check` finds that a
    /// later release wrote the file, the records go to a spare instead.
    pub(super) fn append_lines(&mut self, name: &str, records: &[String], check: Take) -> bool {
        self.write(|store, folder| {
            for path in with_spares(folder, name) {
                let mut file = File::options().read(true).append(true).create(true).open(&path)?;
                // A failure to lock is ignored. Some network drives have no locks, and a line is
                // appended whole there too.
                _ = file.lock();
                let (head, tail) = ends(&mut file)?;
                let is_newer = |line| check(line) == Err(RecordError::Newer);
                if head.lines().take(1).chain(tail.lines().next_back()).any(is_newer) {
                    store.note(Trouble::Newer { path: shown(&path) });
                    continue;
                }
                // A line that was cut short must not run into the next.
                let start = if tail.is_empty() || tail.ends_with('\n') { "" } else { "\n" };
                file.write_all(format!("{start}{}\n", records.join("\n")).as_bytes())?;
                return file.sync_data();
            }
            Err(io::Error::other(format!("every {name} file is from a newer version")))
        })
    }

    /// Calls `take` with each record of `NAME.jsonl` and its spares that has `containing` in it.
    pub(super) fn read_lines(&mut self, name: &str, containing: &str, take: Take) {
        let Some(folder) = self.folder.clone() else { return };
        let wanted = Finder::new(containing);
        for path in with_spares(&folder, name) {
            match self.read_file(&path, &wanted, take) {
                Ok(()) => {}
                Err(error) if is_absent(&error) => break,
                Err(error) => self.note(Trouble::of_io(&path, &error)),
            }
        }
    }

    fn read_file(&mut self, path: &Path, wanted: &Finder, take: Take) -> io::Result<()> {
        let mut file = BufReader::with_capacity(1 << 16, open(path)?);
        let (mut line, mut damaged) = (Vec::new(), Vec::new());
        for number in 1.. {
            line.clear();
            if file.read_until(b'\n', &mut line)? == 0 {
                break;
            }
            if wanted.find(&line).is_none() || line.trim_ascii().is_empty() {
                continue;
            }
            match take(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}')) {
                Ok(()) => {}
                Err(RecordError::Newer) => self.note(Trouble::Newer { path: shown(path) }),
                Err(_) => damaged.push(number),
            }
        }
        if let Some(&line) = damaged.first() {
            self.note(Trouble::Damaged { path: shown(path), line, n: damaged.len() });
        }
        Ok(())
    }
}

pub(super) fn with_spares(folder: &Path, name: &str) -> impl Iterator<Item = PathBuf> {
    slots::names(name).map(|slot| folder.join(format!("{slot}.jsonl")))
}

fn ends(file: &mut File) -> io::Result<(String, String)> {
    let size = file.metadata()?.len();
    let mut from = |offset| -> io::Result<String> {
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(offset))?;
        Read::take(&mut *file, END.min(size)).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    };
    Ok((from(0)?, from(size.saturating_sub(END))?))
}
