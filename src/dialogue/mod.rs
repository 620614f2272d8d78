//! The games as line dialogues, for terminals, scripts and screen readers.

mod gallows;
mod lives;
pub mod practice;
mod rounds;
pub mod termo;

use crate::{
    commands::console::{ask, note, say},
    wording,
};
use anyhow::{Context, Result};
use letrado_locales::{Messages, msg};
use letrado_rules::{HangmanView, Language, List, Mode, Setup, Status};
use letrado_solo::Event;
use rounds::{GameArgs, Rounds};

#[derive(clap::Args)]
pub struct HangmanArgs {
    /// The dialogue: a drawing, or a count of lives with questions first
    #[arg(long, value_enum, default_value_t = Style::Gallows)]
    style: Style,

    /// The bundled list [default: full for gallows, everyday for lives]
    #[arg(long, value_enum, conflicts_with_all = ["daily", "words", "theme"])]
    list: Option<Secrets>,

    /// Lose on the Nth miss, 1 to 10 [default: 7 for gallows, asked for lives]
    #[arg(long, value_name = "N", value_parser = parse_lives)]
    lives: Option<u8>,

    #[command(flatten)]
    game: GameArgs,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum Style {
    Gallows,
    Lives,
}

/// The bundled lists that Hangman can draw from.
#[derive(clap::ValueEnum, Clone, Copy)]
pub enum Secrets {
    Full,
    Everyday,
}

impl From<Secrets> for List {
    fn from(secrets: Secrets) -> Self {
        match secrets {
            Secrets::Full => Self::Full,
            Secrets::Everyday => Self::Everyday,
        }
    }
}

/// Reads a number of lives that Hangman can be played with.
pub fn parse_lives(text: &str) -> Result<u8, String> {
    let expected = || format!("expected {} to {}", Setup::LIVES.start(), Setup::LIVES.end());
    text.parse().ok().filter(|lives| Setup::LIVES.contains(lives)).ok_or_else(expected)
}

/// `letrado forca`, which is Hangman with `--lang pt` unless it is given another.
pub fn forca(mut args: HangmanArgs) -> Result<()> {
    args.game.lang.get_or_insert(Language::PORTUGUESE);
    hangman(&args)
}

/// Plays Hangman in the style that was asked for.
pub fn hangman(args: &HangmanArgs) -> Result<()> {
    let mut setup = Setup::new(Mode::Hangman, args.game.lang.unwrap_or(Language::ENGLISH));
    setup.lives = args.lives.unwrap_or(setup.lives);
    setup.list = Some(match (args.list, args.style) {
        (Some(secrets), _) => secrets.into(),
        (None, Style::Gallows) => List::Full,
        (None, Style::Lives) => List::Everyday,
    });
    let messages = args.game.messages(setup.lang);
    match args.style {
        Style::Gallows => gallows::run(Rounds::open(&args.game, setup)?, &messages),
        Style::Lives => lives::run(args, setup, &messages),
    }
}

fn gallows_of(rounds: &Rounds) -> Result<HangmanView> {
    rounds.game()?.board.hangman.context("not a game of Hangman")
}

fn status_of(rounds: &Rounds) -> Result<Status> {
    Ok(rounds.game()?.board.status)
}

/// The secret of a finished game of Hangman, in capitals.
fn secret_of(rounds: &Rounds) -> Result<String> {
    Ok(rounds.game()?.board.secrets.pop().context("the game is not over")?.capitals)
}

/// The secret as far as it is known, with `blank` for each hidden letter.
fn pattern(view: &HangmanView, blank: &str, gap: &str) -> String {
    let cells = view.cells.iter().map(|cell| cell.as_deref().unwrap_or(blank));
    cells.collect::<Vec<_>>().join(gap)
}

/// Names the game's theme if it has one, and says that `?` shows a clue if there is a clue to show.
fn offer_clue(rounds: &Rounds, messages: &Messages) -> Result<()> {
    let game = rounds.game()?;
    if let Some(theme) = game.board.theme {
        say(messages.get(msg::GameClueIs { clue: theme }))?;
    }
    if game.has_clue {
        say(messages.get(msg::DialogueClueOffer))?;
    }
    Ok(())
}

/// Reads Hangman's next input. If that is `?` and the word has a clue, it prints the clue and asks
/// again.
fn ask_letter(rounds: &mut Rounds, messages: &Messages, prompt: &str) -> Result<String> {
    loop {
        report_troubles(rounds, messages);
        let input = ask(prompt)?;
        if input != "?" {
            return Ok(input);
        }
        rounds.player.send(Event::Clue);
        match rounds.game()?.clue {
            Some(clue) => say(messages.get(msg::GameClueIs { clue }))?,
            None => return Ok(input),
        }
    }
}

/// Says what has gone wrong in the data folder, such as a move that could not be saved.
fn report_troubles(rounds: &mut Rounds, messages: &Messages) {
    for trouble in rounds.player.store.take_troubles() {
        note(wording::files::trouble(&trouble, messages));
    }
}

/// Runs after every game: reports trouble with the data folder, and prints the meanings if
/// `--define` was given.
fn debrief(rounds: &mut Rounds, messages: &Messages) -> Result<()> {
    report_troubles(rounds, messages);
    if rounds.define {
        wording::meanings(&rounds.game()?).iter().try_for_each(say)?;
    }
    Ok(())
}

/// Asks a yes-or-no question. Yes is Y, or the initial of "yes" in the dialogue's language.
fn agrees(messages: &Messages, question: &str) -> Result<bool> {
    let answer = ask(question)?;
    Ok(["y", &messages.get(msg::DialogueYes)].iter().any(|yes| answer.eq_ignore_ascii_case(yes)))
}
