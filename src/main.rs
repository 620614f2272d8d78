//! The `letrado` program.

mod app;
mod cli;
mod commands;
mod dialogue;
mod published;
mod store;
mod wording;

use cli::Command;
use commands::{console, voice};
use std::process::ExitCode;

/// The rooms and the reader make many small values, for which this is faster than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let cli = cli::parse();
    console::choose_colour(cli.color);
    if let Some(language) = cli.interface {
        voice::choose(language);
    }
    let outcome = match cli.command {
        Some(command) => run(command),
        None if cli.app.has_terminal() => app::run(&cli.app),
        None => cli::command().print_help().map_err(Into::into),
    };
    outcome.map_or_else(|error| commands::failure::report(&error), |()| ExitCode::SUCCESS)
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Hangman(args) => dialogue::hangman(&args),
        Command::Forca(args) => dialogue::forca(args),
        Command::Termo(args) => dialogue::termo::run(&args),
        Command::Wordle(args) => dialogue::termo::wordle(args),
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
        Command::Man(args) => commands::manual::man(&args),
        Command::Licenses => commands::licenses::run(),
    }
}
