//! `--words FILE`, wherever it goes.

use crate::failure::Usage;
use anyhow::{Context, Result};
use letrado_rules::Language;
use letrado_words::Vocabulary;
use std::path::PathBuf;

#[derive(clap::Args, Clone, Default)]
pub struct WordFile {
    /// Draw the secrets from your own list
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
}

impl WordFile {
    /// The user's words, if a file was given. Without one, `language` must have bundled lists.
    pub fn read(&self, language: Language) -> Result<Option<Vocabulary>> {
        let Some(path) = &self.words else {
            return require_bundled(language).map(|()| None);
        };
        Vocabulary::open(path, language).map(Some).with_context(|| path.display().to_string())
    }
}

/// Fails as a wrong call if `language` has no bundled lists.
pub fn require_bundled(language: Language) -> Result<()> {
    if letrado_words::LANGUAGES.contains(&language) {
        return Ok(());
    }
    let advice = "use --lang en or pt, or give your own words with --words FILE";
    Err(Usage(format!("there is no bundled list for the language '{language}': {advice}")).into())
}
