//! The page's files, embedded so that the program and its packages carry them.

use rust_embed::Embed;
use std::borrow::Cow;

#[derive(Embed)]
#[folder = "generated/site"]
struct Files;

/// Every file's path from the site's root, and its content.
pub fn files() -> impl Iterator<Item = (String, &'static [u8])> {
    Files::iter().filter_map(|path| Some((path.to_string(), file(&path)?)))
}

/// The content of the file at this path from the site's root.
pub fn file(path: &str) -> Option<&'static [u8]> {
    match Files::get(path)?.data {
        Cow::Borrowed(content) => Some(content),
        Cow::Owned(_) => {
            unreachable!("the files are embedded in every profile, and are not compressed")
        }
    }
}
