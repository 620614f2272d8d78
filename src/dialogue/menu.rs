//! What `letrado` offers when it is called with no arguments on a terminal.

use crate::{
    cli::{Cli, Command},
    console::{ask, say},
};
use anyhow::Result;
use clap::Parser;

const CHOICES: [(&str, &str); 5] = [
    ("Hangman", "hangman"),
    ("Hangman, choosing the word size and the lives", "hangman --style lives"),
    ("Forca (Hangman em português)", "hangman --lang pt"),
    ("Termo in the browser / no navegador", "serve --open"),
    ("Termo in the terminal / no terminal", "termo"),
];

/// Asks until the player picks a command.
pub fn choose() -> Result<Command> {
    say("Letrado\n")?;
    for (number, (label, arguments)) in (1..).zip(CHOICES) {
        say(format_args!("  {number}  {label:<48}letrado {arguments}"))?;
    }
    say("")?;
    loop {
        let answer = ask(&format!("Choose 1 to {} (Ctrl-C leaves): ", CHOICES.len()))?;
        let choice = (1..).zip(CHOICES).find(|(number, _)| answer.parse() == Ok(*number));
        if let Some((_, (_, arguments))) = choice
            && let Some(command) =
                Cli::try_parse_from(["letrado"].into_iter().chain(arguments.split(' ')))?.command
        {
            return Ok(command);
        }
    }
}
