//! `letrado site`, and the flags that it shares with `serve`.

use crate::{
    commands::console::{printable, say},
    commands::word_file::WordFileArgs,
    commands::{link::parse_site, page_file::replace_page},
};
use anyhow::{Context, Result};
use letrado_rules::Language;
use letrado_server::Site;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write to, where an earlier site is replaced; or the file, with --single-file
    #[arg(value_name = "DIR")]
    path: PathBuf,

    /// Write the whole app as one HTML file, which plays with no server and no network
    #[arg(long)]
    single_file: bool,

    /// The address that the site will have, for the picture that chat apps show with its links
    #[arg(long, value_name = "URL", value_parser = parse_site, conflicts_with = "single_file")]
    public_url: Option<String>,

    #[command(flatten)]
    site: SiteArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let name = printable(&args.path.display().to_string());
    let cannot_write = || format!("cannot write the site to {name}");
    let mut site = args.site.build()?;
    if args.single_file {
        let page = site.into_single_file()?;
        replace_page(&args.path, &page).with_context(cannot_write)?;
        let megabytes = page.len() as f64 / 1e6;
        return Ok(say(format_args!(
            "The app is in {name} ({megabytes:.1} MB). Open that file in a browser."
        ))?);
    }
    if let Some(address) = &args.public_url {
        site = site.at(address);
    }
    site.write(&args.path).with_context(cannot_write)?;
    Ok(say(format_args!("The site is in {name}. Copy that folder to any web host."))?)
}

#[derive(clap::Args)]
pub struct SiteArgs {
    /// The language that the page starts in: pt (the default), another bundled one, or any code with --words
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
