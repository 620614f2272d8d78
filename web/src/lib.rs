//! The page's files, embedded so that the program and its packages carry them.

use std::borrow::Cow;

include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The path of every file, relative to the site's root.
pub fn paths() -> impl Iterator<Item = Cow<'static, str>> {
    FILES.iter().map(|&(path, _)| path.into())
}

/// The content of one file.
pub fn file(path: &str) -> Option<Cow<'static, [u8]>> {
    let (_, packed) = FILES.iter().find(|(name, _)| *name == path)?;
    Some(miniz_oxide::inflate::decompress_to_vec(packed).expect("build.rs packed it").into())
}
