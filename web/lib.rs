//! The page's files, embedded so that the program and its packages carry them.

use rust_embed::Embed;
use std::borrow::Cow;

#[derive(Embed)]
#[folder = "generated/site"]
struct Files;

/// Every file's path from the site's root, and its content.
pub fn files() -> impl Iterator<Item = (String, &'static [u8])> {
    Files::iter().map(|path| match Files::get(&path).map(|file| file.data) {
        Some(Cow::Borrowed(content)) => (path.into_owned(), content),
        _ => unreachable!("the files are embedded in every profile, and are not compressed"),
    })
}
