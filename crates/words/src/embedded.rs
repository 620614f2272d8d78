//! The files of `data/`, as `build.rs` puts them in the program.

use std::sync::OnceLock;

// `FILES`, sorted by folder and name.
include!(concat!(env!("OUT_DIR"), "/files.rs"));

#[derive(Debug)]
pub struct File {
    pub folder: &'static str,
    pub name: &'static str,
    content: Content,
    unpacked: OnceLock<String>,
}

#[derive(Debug)]
enum Content {
    Plain(&'static str),
    #[cfg_attr(not(feature = "lists"), allow(dead_code))]
    Deflated(&'static [u8]),
}

impl File {
    const fn new(folder: &'static str, name: &'static str, content: Content) -> Self {
        Self { folder, name, content, unpacked: OnceLock::new() }
    }

    pub fn text(&self) -> &str {
        match self.content {
            Content::Plain(text) => text,
            Content::Deflated(bytes) => self.unpacked.get_or_init(|| {
                let bytes = miniz_oxide::inflate::decompress_to_vec(bytes).ok();
                bytes.and_then(|bytes| String::from_utf8(bytes).ok()).expect("build.rs packed text")
            }),
        }
    }
}

pub fn files() -> impl Iterator<Item = &'static File> {
    FILES.iter()
}

pub fn files_in(folder: &str) -> impl Iterator<Item = &'static File> {
    files().filter(move |file| file.folder == folder)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_file_reads_as_it_is_on_disk() {
        for file in super::files() {
            let path = format!("data/{}/{}", file.folder, file.name);
            assert!(file.text() == std::fs::read_to_string(&path).unwrap(), "{path}");
        }
    }
}
