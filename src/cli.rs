//! The command line. Each command's arguments live beside its code.

use crate::{app, commands, dialogue};
use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  letrado                            the full-screen app, with every game
  letrado hangman                    Hangman in English
  letrado hangman --lang pt          Forca, in Portuguese
  letrado hangman --theme animals    words of one theme
  letrado termo --hard               Termo, line by line
  letrado serve --open               Termo in the browser
  letrado score carta arara          prints YY--G
  letrado hangman --words unit4.xlsx your own words, with their clues
  letrado practice --theme animals   learn a theme's words, or your own
  letrado hint carta:-Y---           the best next guess
  letrado review limão carta limao   what each guess cost
  letrado stats --export mine.json   your history, for the page to import";

/// Word games: Hangman and Termo, in the terminal and in the browser
#[derive(Parser)]
#[command(name = "letrado", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub app: app::Args,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play Hangman, line by line
    Hangman(dialogue::HangmanArgs),
    /// Play Termo, line by line
    Termo(dialogue::termo::Args),
    /// Learn a list: choose each word, put it in order, then spell it
    Practice(commands::lesson_words::LessonWords),
    /// Make a worksheet to print: a word search, a crossword, missing letters or cards
    Sheet(commands::sheet::Args),
    /// Serve the games to a browser
    Serve(commands::serve::Args),
    /// Write the web app as static files, for any host
    Site(commands::site::Args),
    /// Print the marks of a guess: G right place, Y elsewhere, - absent
    Score(commands::score::Args),
    /// Look at word lists
    #[command(subcommand)]
    Words(commands::words::Command),
    /// Get the words still possible and the best next guess, for a game played anywhere
    Hint(commands::hint::Args),
    /// Go over a game turn by turn, with skill told apart from luck
    Review(commands::review::Args),
    /// Find and prove the strategy with the fewest guesses
    Solve(commands::solve::Args),
    /// Play every answer against your own program, and see how it does
    Arena(commands::arena::Args),
    /// Print your statistics, or export or import your history
    Stats(commands::stats::Args),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page, or write a page for every command into a folder
    Man {
        #[arg(value_name = "DIR")]
        folder: Option<std::path::PathBuf>,
    },
    /// Print the licences of the program and of its word data
    #[command(alias = "licences", alias = "notices")]
    Licenses,
}
