//! `letrado completions` and `letrado man`

use super::{
    input::is_dash,
    output::{Force, Kind, Output, cannot_write, check_not_own_data},
};
use crate::cli;
use anyhow::{Context, Result};
use clap_mangen::Man;
use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

#[derive(clap::Args)]
pub struct ManArgs {
    /// Write a page for every command into this folder
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,

    #[command(flatten)]
    force: Force,
}

pub fn completions(shell: clap_complete::Shell) -> Result<()> {
    // The script goes into a buffer first, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli::command(), "letrado", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub fn man(args: &ManArgs) -> Result<()> {
    let Some(folder) = args.folder.as_ref().filter(|folder| !is_dash(folder)) else {
        return Ok(Man::new(cli::command()).render(&mut io::stdout())?);
    };
    check_not_own_data(folder).with_context(|| cannot_write(folder))?;
    fs::create_dir_all(folder).with_context(|| cannot_write(folder))?;
    let mut program = cli::command().disable_help_subcommand(true);
    program.build();
    for page in pages(&program) {
        let mut text = Vec::new();
        page.render(&mut text)?;
        Output::new(&folder.join(page.get_filename()), Kind::ManPage, &args.force)?.write(&text)?;
    }
    Ok(())
}

/// The pages of a command and of all those under it.
fn pages(command: &clap::Command) -> Vec<Man> {
    command.get_subcommands().flat_map(pages).chain([Man::new(command.clone())]).collect()
}
