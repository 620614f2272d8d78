//! `letrado completions` and `letrado man`

use crate::cli::Cli;
use anyhow::{Context, Result};
use clap::CommandFactory;
use std::{
    fs,
    io::{self, Write},
    path::Path,
};

pub fn completions(shell: clap_complete::Shell) -> Result<()> {
    // Through a buffer, as the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "letrado", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub fn man(folder: Option<&Path>) -> Result<()> {
    let Some(folder) = folder else {
        return Ok(clap_mangen::Man::new(Cli::command()).render(&mut io::stdout())?);
    };
    let write =
        fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(Cli::command(), folder));
    write.with_context(|| format!("cannot write to {}", folder.display()))
}
