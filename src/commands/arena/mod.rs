//! `letrado arena`

mod bot;
mod referee;
mod report;

use super::{
    console::say,
    effort::Effort,
    lists::{ListArgs, print_json, shelf_of},
    voice::phrase,
    word_file::WordFileArgs,
};
use crate::dialogue::{Secrets, parse_lives};
use anyhow::{Context, Result};
use bot::Bot;
use letrado_locales::msg;
use letrado_rules::{List, Mode, Setup, Shelf, Word};
use letrado_solver::{Rules, Task, hangman, hint};
use referee::Referee;
use report::{Report, Score};
use std::{collections::HashSet, ffi::OsString, time::Duration};

#[derive(clap::Args)]
pub struct Args {
    /// The bot, and its arguments
    #[arg(value_name = "COMMAND", last = true, required = true)]
    command: Vec<OsString>,

    /// Every guess must obey hard mode
    #[arg(long)]
    hard: bool,

    /// The size of the words: of the bundled grids, or among your answers
    #[arg(long, value_name = "N")]
    length: Option<usize>,

    /// Play Hangman instead
    #[arg(long, conflicts_with_all = ["hard", "length", "answers", "guesses", "familiar"])]
    hangman: bool,

    /// The bundled list for Hangman [default: full]
    #[arg(long, requires = "hangman", conflicts_with = "words")]
    list: Option<Secrets>,

    /// Hangman is lost on the Nth miss [default: 7]
    #[arg(long, value_name = "N", requires = "hangman", value_parser = parse_lives)]
    lives: Option<u8>,

    /// How long the bot may take over one line
    #[arg(long, value_name = "SECONDS", default_value_t = 10, hide_short_help = true, value_parser = clap::value_parser!(u16).range(1..))]
    patience: u16,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    lists: ListArgs,

    #[command(flatten)]
    effort: Effort,

    #[command(flatten)]
    file: WordFileArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let report = if args.hangman { in_hangman(args)? } else { on_a_grid(args)? };
    if args.json { print_json(&report) } else { Ok(say(report.lines().join("\n"))?) }
}

fn on_a_grid(args: &Args) -> Result<Report> {
    args.file.refuse_on_a_grid()?;
    let lists = args.lists.load_for_search(args.length)?;
    let setup = Setup { hard: args.hard, ..Setup::new(Mode::Termo, args.lists.language()) };
    let guesses = Some(lists.words().map(|word| word.key().to_vec()).collect());
    let referee = Referee { setup, shelf: shelf_of(&lists), guesses, bot: start(args)?, lines: 0 };
    let scores = play_all(referee, lists.answers())?;
    // The optimum comes from a hint for the first move, because hints look up the best openers of
    // the bundled lists without a search.
    let rules = Rules { hard: args.hard, attempts: Task::default().attempts.into() };
    let best =
        args.effort.run(Effort::INTERACTIVE, |control| hint(&lists, &[vec![]], rules, control))?;
    let optimum = best.ok().filter(|best| best.proved).and_then(|best| best.total);
    Ok(Report::new(Mode::Termo, scores, optimum.map(|total| total as usize)))
}

fn in_hangman(args: &Args) -> Result<Report> {
    let (list, lang) = args.lists.hangman(&args.file, args.list.map_or(List::Full, List::from))?;
    let mut setup = Setup::new(Mode::Hangman, lang);
    let lives = args.lives.unwrap_or(setup.lives);
    setup.lives = lives;
    // Words that share a key count once, as they do in the coach's result that is the comparison.
    let mut keys = HashSet::new();
    let secrets = Vec::from_iter(list.words().filter(|word| keys.insert(word.key().to_vec())));
    let mut shelf = Shelf::new(lang);
    shelf.put(List::Own, list.text().to_owned());
    let referee = Referee { setup, shelf, guesses: None, bot: start(args)?, lines: 0 };
    let scores = play_all(referee, &secrets)?;
    let coach = args.effort.run(Effort::INTERACTIVE, |control| {
        Some(hangman::solve(&list, lives, control).wins).filter(|_| !(control.stop)())
    })?;
    Ok(Report::new(Mode::Hangman, scores, coach))
}

fn start(args: &Args) -> Result<Bot> {
    Bot::start(&args.command, Duration::from_secs(args.patience.into()))
}

fn play_all(mut referee: Referee, secrets: &[Word]) -> Result<Vec<Score>> {
    let play = |(number, secret): (usize, &Word)| {
        let game = referee.play(secret);
        let which = || phrase(msg::ArenaGame { number, word: secret.spelling() });
        Ok(Score::of(&game.with_context(which)?))
    };
    (1..).zip(secrets).map(play).collect()
}
