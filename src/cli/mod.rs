//! The command line. Each command's arguments live beside its code.

mod help;

use crate::{app, commands, dialogue};
use clap::{ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand};
use letrado_rules::Language;
use std::ffi::OsString;

/// Word games: Hangman and Termo, in the terminal and in the browser
#[derive(Parser)]
#[command(name = "letrado", version, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub app: app::Args,

    /// The language to speak: en, pt, es or fr [default: your locale's, but a game keeps its own]
    #[arg(long, value_name = "L", global = true, help_heading = "Output")]
    pub interface: Option<Language>,

    /// When to use colour
    #[arg(
        long,
        value_name = "WHEN",
        global = true,
        help_heading = "Output",
        default_value = "auto",
        hide_short_help = true
    )]
    pub color: ColorChoice,
}

/// The whole command line, with its help.
pub fn command() -> clap::Command {
    help::add_to(Cli::command())
}

/// Parses the program's arguments. For `--help` or a mistake, it prints the text and exits.
pub fn parse() -> Cli {
    let command = command();
    let arguments = with_command_first(&command, std::env::args_os().collect());
    Cli::from_arg_matches(&command.get_matches_from(arguments)).unwrap_or_else(|error| error.exit())
}

/// Moves the flags that stand before a command to just after it, so that
/// `letrado --lang pt hangman` means `letrado hangman --lang pt`.
fn with_command_first(program: &clap::Command, mut arguments: Vec<OsString>) -> Vec<OsString> {
    let (mut command, mut front) = (program, 1);
    let mut is_value = false;
    for index in 1..arguments.len() {
        let argument = arguments[index].to_string_lossy().into_owned();
        if let Some(next) = command.find_subcommand(&argument).filter(|_| !is_value) {
            arguments[front..=index].rotate_right(1);
            (command, front) = (next, front + 1);
        } else if !is_value && !argument.starts_with("--") {
            break;
        }
        let mut flags = program.get_arguments().filter(|flag| flag.get_action().takes_values());
        is_value = flags.any(|flag| flag.get_long() == argument.strip_prefix("--"));
    }
    arguments
}

#[derive(Subcommand)]
pub enum Command {
    /// Play Hangman line by line, in English
    Hangman(dialogue::HangmanArgs),
    /// Play Hangman line by line, in Portuguese
    Forca(dialogue::HangmanArgs),
    /// Find a word in six guesses, line by line, in Portuguese
    Termo(dialogue::termo::Args),
    /// Find a word in six guesses, line by line, in English
    Wordle(dialogue::termo::Args),
    /// Learn a list: meet each word, choose it, put it in order, then spell it
    Practice(commands::lesson_words::LessonWords),
    /// Make a worksheet to print: a puzzle, cards, a test or bingo
    Sheet(commands::sheet::Args),
    /// Serve the games to a browser
    Serve(commands::serve::Args),
    /// Write the web app as static files, for any host
    Site(commands::site::Args),
    /// Mark a guess: G right place, Y elsewhere, - absent
    Score(commands::score::Args),
    /// Print the bundled lists, check your own, or make a link of it
    #[command(subcommand)]
    Words(commands::words::Command),
    /// Get the best next guess, for a game played anywhere
    Hint(commands::hint::Args),
    /// Go over a game turn by turn, with skill told apart from luck
    Review(commands::review::Args),
    /// Find and prove the strategy with the fewest guesses
    Solve(commands::solve::Args),
    /// Play every answer against your own program
    Arena(commands::arena::Args),
    /// Print your statistics, or export or import your history
    Stats(commands::stats::Args),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page, or write one for every command
    Man(commands::manual::ManArgs),
    /// Print the licences of the program and of its word data
    #[command(alias = "licences", alias = "notices")]
    Licenses,
}
