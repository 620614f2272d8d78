//! `letrado words`

use super::check;
use crate::commands::word_file::require_bundled;
use anyhow::Result;
use letrado_rules::Language;
use std::io::{self, Write};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a bundled list, one spelling a line
    List {
        /// en or pt
        #[arg(long, value_name = "L", default_value = "pt")]
        lang: Language,

        /// Which list
        #[arg(long, default_value = "answers", value_parser = ["answers", "accepted", "everyday", "full"])]
        list: String,
    },
    /// Show how a word file is understood, and every row that is skipped
    Check(check::Args),
}

pub fn run(command: &Command) -> Result<()> {
    match command {
        Command::List { lang, list } => print_list(*lang, list),
        Command::Check(args) => check::run(args),
    }
}

fn print_list(lang: Language, name: &str) -> Result<()> {
    require_bundled(lang)?;
    for (_, text) in letrado_words::bundled(lang).iter().filter(|(list, _)| list.name() == name) {
        io::stdout().write_all(text.as_bytes())?;
    }
    Ok(())
}
