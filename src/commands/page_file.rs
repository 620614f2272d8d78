//! Writing an HTML file where the user asked for it.

use anyhow::{Result, ensure};
use std::{fs, path::Path};

/// Replaces only a page that Letrado wrote, so that a slip of the hand costs nobody a word list.
pub fn replace_page(path: &Path, page: &str) -> Result<()> {
    if path.is_file() {
        let earlier = fs::read(path)?;
        let is_ours =
            memchr::memmem::find(&earlier, br#"name="generator" content="Letrado""#).is_some();
        ensure!(earlier.is_empty() || is_ours, "that file is not Letrado's; choose another name");
    }
    Ok(fs::write(path, page)?)
}
