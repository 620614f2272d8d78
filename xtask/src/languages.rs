//! Finding the language folders on disk, for the tasks that write into them.

use anyhow::{Context, Result};
use letrado_rules::Language;
use xshell::Shell;

pub const DATA: &str = "crates/languages/data";

/// The languages whose folder in `parent` has `file`, in the order of their codes.
pub fn having(shell: &Shell, parent: &str, file: &str) -> Result<Vec<Language>> {
    let folders = shell.read_dir(parent)?.into_iter().filter(|folder| folder.join(file).is_file());
    let language = |folder: std::path::PathBuf| {
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        let language = code.parse().ok().filter(|language: &Language| language.code() == code);
        language.with_context(|| format!("{} is not named by a language code", folder.display()))
    };
    folders.map(language).collect()
}
