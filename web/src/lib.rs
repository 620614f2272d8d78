//! The page's files, embedded so that the program and its packages carry them.

use rust_embed::Embed;
use std::borrow::Cow;

#[derive(Embed)]
#[folder = "site"]
struct Site;

/// The path of every file, relative to the site's root.
pub fn paths() -> impl Iterator<Item = Cow<'static, str>> {
    Site::iter()
}

/// The content of one file.
pub fn file(path: &str) -> Option<Cow<'static, [u8]>> {
    Site::get(path).map(|file| file.data)
}
