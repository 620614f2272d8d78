//! `letrado site`, and the flags that it shares with `serve`.

use crate::{
    commands::console::{printable, say},
    commands::word_file::WordFileArgs,
};
use anyhow::{Context, Result};
use letrado_rules::Language;
use letrado_server::Site;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write to; an earlier site in it is replaced
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    #[command(flatten)]
    site: SiteArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let name = args.folder.display().to_string();
    args.site
        .build()?
        .write(&args.folder)
        .with_context(|| format!("cannot write the site to {name}"))?;
    Ok(say(format_args!("The site is in {}. Copy that folder to any web host.", printable(&name)))?)
}

#[derive(clap::Args)]
pub struct SiteArgs {
    /// The language that the page starts in: pt (the default) or en, or any code with --words
    #[arg(long, value_name = "L")]
    lang: Option<Language>,

    #[command(flatten)]
    file: WordFileArgs,
}

impl SiteArgs {
    pub fn build(&self) -> Result<Site> {
        let own = self.file.read(self.lang)?;
        Ok(Site::new(self.lang.unwrap_or(Language::PORTUGUESE), own.as_ref()))
    }
}
