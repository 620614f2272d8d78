//! The `letrado` program.

mod app;
mod cli;
mod commands;
mod dialogue;
mod store;
mod wording;

use clap::{CommandFactory, Parser};
use cli::{Cli, Command};
use std::{
    io::{self, IsTerminal},
    process::ExitCode,
};

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        Some(command) => run(command),
        None if io::stdin().is_terminal() && io::stdout().is_terminal() => app::run(&cli.app),
        None => Cli::command().print_help().map_err(Into::into),
    };
    outcome.map_or_else(|error| commands::failure::report(&error), |()| ExitCode::SUCCESS)
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Hangman(args) => dialogue::hangman(&args),
        Command::Termo(args) => dialogue::termo::run(&args),
        Command::Practice(args) => dialogue::practice::run(&args),
        Command::Sheet(args) => commands::sheet::run(&args),
        Command::Serve(args) => commands::serve::run(&args),
        Command::Site(args) => commands::site::run(&args),
        Command::Score(args) => commands::score::run(&args),
        Command::Words(command) => commands::words::run(&command),
        Command::Hint(args) => commands::hint::run(&args),
        Command::Review(args) => commands::review::run(&args),
        Command::Solve(args) => commands::solve::run(&args),
        Command::Arena(args) => commands::arena::run(&args),
        Command::Stats(args) => commands::stats::run(&args),
        Command::Completions { shell } => commands::manual::completions(shell),
        Command::Man { folder } => commands::manual::man(folder.as_deref()),
        Command::Licenses => commands::licenses::run(),
    }
}
