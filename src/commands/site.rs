//! The web app, as `serve` and `site` build it.

use crate::word_file::WordFile;
use anyhow::Result;
use letrado_rules::Language;
use letrado_server::Site;

#[derive(clap::Args)]
pub struct SiteArgs {
    /// The language that the page starts in: pt (the default) or en, or any code with --words
    #[arg(long, value_name = "L")]
    lang: Option<Language>,

    #[command(flatten)]
    file: WordFile,
}

impl SiteArgs {
    pub fn build(&self) -> Result<Site> {
        let own = self.file.read(self.lang)?;
        Ok(Site::new(self.lang.unwrap_or(Language::PORTUGUESE), own.as_ref()))
    }
}
