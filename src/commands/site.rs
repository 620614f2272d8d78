//! `letrado site`, and the flags that it shares with `serve`.

use super::{
    console::{printable, say},
    failure::Usage,
    input::is_dash,
    link::parse_site,
    output::{Force, Kind, Output, cannot_write, check_not_own_data},
    voice::{phrase, voice},
    word_file::WordFileArgs,
};
use crate::published;
use anyhow::{Context, Result, anyhow};
use letrado_locales::msg;
use letrado_rules::Language;
use letrado_site::{Occupied, Site};
use std::{
    io,
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write to, where an earlier site is replaced; or the file, with --single-file
    #[arg(value_name = "DIR")]
    path: PathBuf,

    /// Write the whole app as one HTML file, which plays with no server and no network
    #[arg(long)]
    single_file: bool,

    /// The address that the site will have; with --single-file, the site that the file's links point to
    #[arg(long, value_name = "URL", value_parser = parse_site)]
    public_url: Option<String>,

    #[command(flatten)]
    force: Force,

    #[command(flatten)]
    site: SiteArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let name = printable(&args.path.display().to_string());
    if args.single_file { write_page(args, &name) } else { write_folder(args, &name) }
}

fn write_page(args: &Args, name: &str) -> Result<()> {
    let output = Output::new(&args.path, Kind::App, &args.force)?;
    let page = args.site.build(args.public_url.as_deref())?.into_single_file()?;
    output.write(page.as_bytes())?;
    if !is_dash(&args.path) {
        let megabytes = voice().decimal(page.len() as f64 / 1e6, 1);
        say(phrase(msg::SiteOneFile { path: name, megabytes }))?;
    }
    Ok(())
}

fn write_folder(args: &Args, name: &str) -> Result<()> {
    if names_one_file(&args.path) {
        return Err(Usage(phrase(msg::SiteNotAFolder { path: name })).into());
    }
    check_not_own_data(&args.path).with_context(|| cannot_write(&args.path))?;
    let site = args.site.build(args.public_url.as_deref())?;
    let written =
        if args.force.force { site.overwrite(&args.path) } else { site.write(&args.path) };
    written.map_err(worded).with_context(|| cannot_write(&args.path))?;
    Ok(say(phrase(msg::SiteFolder { path: name }))?)
}

fn names_one_file(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    is_dash(path) || ((ending == "html" || ending == "htm") && !path.is_dir())
}

fn worded(error: io::Error) -> anyhow::Error {
    match error.downcast() {
        Ok(Occupied::Folder) => anyhow!(phrase(msg::SiteOtherFiles)),
        Ok(Occupied::File(file)) => anyhow!(phrase(msg::SiteOtherFile { file })),
        Err(error) => error.into(),
    }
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
    pub fn build(&self, public_url: Option<&str>) -> Result<Site> {
        let own = self.file.read(self.lang)?;
        let site = published::site(self.lang.unwrap_or(Language::PORTUGUESE), own.as_ref());
        Ok(match public_url {
            Some(address) => site.at(address),
            None => site,
        })
    }
}
