//! The zip archive around a workbook or a document, and the limit on its unpacked size.

use super::xml::{self, Node};
use crate::reader::{MAX_BYTES, ReadError, tidy};
use std::{
    cell::Cell,
    collections::{HashMap, HashSet},
    io::{self, Cursor, Read, Seek, SeekFrom},
};
use zip::ZipArchive;

/// An archive that is known to unpack to no more than [`MAX_BYTES`].
pub struct Archive<'a> {
    bytes: &'a [u8],
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// Each part's unpacked size, by where its data starts.
    sizes: HashMap<u64, u64>,
    /// The names of the parts that have been read.
    read: HashSet<String>,
}

/// What one part of an Office file says of another.
pub struct Link {
    pub id: String,
    /// The last word of the link's type, such as `styles`.
    pub kind: String,
    /// The other part's name in the archive.
    pub part: String,
}

impl<'a> Archive<'a> {
    /// Opens an archive, and measures each part by unpacking it and discarding the output, since
    /// the sizes that an archive declares may be false.
    pub fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(ReadError::damaged)?;
        let mut sizes = HashMap::new();
        let mut room = MAX_BYTES as u64;
        for index in 0..zip.len() {
            let part = zip.by_index(index).map_err(ReadError::damaged)?;
            let start = part.data_start().unwrap_or_default();
            let size =
                io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(ReadError::damaged)?;
            room = room.checked_sub(size).ok_or(ReadError::TooLarge)?;
            sizes.insert(start, size);
        }
        Ok(Self { bytes, zip, sizes, read: HashSet::new() })
    }

    pub fn has(&mut self, is_named: impl Fn(&str) -> bool) -> bool {
        self.zip.file_names().flatten().any(|name| is_named(&name))
    }

    /// A part's text. Each part is given only once, so that a file gains nothing by linking to one
    /// part many times.
    pub fn text(&mut self, name: &str) -> Option<String> {
        let part = self.zip.by_name(name).ok().filter(|_| self.read.insert(name.into()))?;
        io::read_to_string(part).ok()
    }

    /// The links from a part or, for an empty name, from the archive itself.
    pub fn links(&mut self, name: &str) -> Result<Vec<Link>, ReadError> {
        let (folder, file) = name.split_at(name.rfind('/').map_or(0, |at| at + 1));
        let content = self.text(&format!("{folder}_rels/{file}.rels")).unwrap_or_default();
        let mut links = Vec::new();
        xml::walk(&content, |node, _| {
            if let Node::Open("Relationship", tag) = node {
                let [id, kind, target] = ["Id", "Type", "Target"]
                    .map(|key| xml::attribute(tag, key).unwrap_or_default());
                let kind = kind.rsplit('/').next().unwrap_or_default().into();
                links.push(Link { id, kind, part: resolved(folder, &target) });
            }
            Ok(())
        })?;
        Ok(links)
    }

    pub fn unpacked_size(&self) -> u64 {
        self.sizes.values().sum()
    }

    /// A reader of the archive's bytes, for a library that unpacks them itself. Each part that the
    /// library opens adds its size to `unpacked`, so the count reveals a part that is opened again
    /// and again.
    pub fn metered(self, unpacked: &'a Cell<u64>) -> impl Read + Seek {
        Metered { cursor: Cursor::new(self.bytes), sizes: self.sizes, unpacked }
    }
}

/// The name of the part that `target` leads to from `folder`.
fn resolved(folder: &str, target: &str) -> String {
    let folder = if target.starts_with('/') { "" } else { tidy::start(folder, 300) };
    let mut path = Vec::new();
    for step in folder.split('/').chain(target.split('/')) {
        match step {
            "" | "." => {}
            ".." => _ = path.pop(),
            _ => path.push(step),
        }
    }
    path.join("/")
}

struct Metered<'a> {
    cursor: Cursor<&'a [u8]>,
    sizes: HashMap<u64, u64>,
    unpacked: &'a Cell<u64>,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.sizes.get(&self.cursor.position()).unwrap_or(&0);
        self.unpacked.update(|total| total + size);
        self.cursor.read(buffer)
    }
}

impl Seek for Metered<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.cursor.seek(to)
    }
}
