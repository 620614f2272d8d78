//! `letrado solve`

use super::{
    effort::Effort,
    lists::{ListArgs, failure, print_json},
    score::letters,
};
use crate::{
    commands::console::{note, say},
    commands::failure::Usage,
    commands::word_file::WordFileArgs,
    dialogue::parse_lives,
};
use anyhow::{Context, Result};
use letrado_rules::{Mode, Setup};
use letrado_solver::{Control, Solution, Task, hangman};
use std::{fs, path::PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// Every guess obeys hard mode
    #[arg(long)]
    hard: bool,

    /// Fix the opener
    #[arg(long, value_name = "WORD")]
    first: Option<String>,

    /// Write the whole strategy to this file, as JSON
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,

    /// Which answers to take, from a list with several lengths
    #[arg(long, value_name = "N")]
    length: Option<usize>,

    /// Play Hangman on a whole list instead, and count the wins
    #[arg(long, conflicts_with_all = ["hard", "first", "tree", "length", "answers", "guesses"])]
    hangman: bool,

    /// Hangman is lost on the Nth miss [default: 7]
    #[arg(long, value_name = "N", requires = "hangman", value_parser = parse_lives)]
    lives: Option<u8>,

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
    if args.hangman {
        return play_hangman(args);
    }
    args.file.refuse_on_a_grid()?;
    let mut task = Task::default();
    task.hard = args.hard;
    task.tree = args.tree.is_some();
    task.first =
        args.first.as_ref().map(|text| letters(text, args.lists.language())).transpose()?;
    let lists = args.lists.load(args.length.or(task.first.as_ref().map(|first| first.size())))?;
    if let Some(first) =
        task.first.as_ref().filter(|first| lists.words().all(|w| w.key() != first.key()))
    {
        return Err(Usage(format!("--first: '{}' is not in the lists", first.spelling())).into());
    }
    // An hour's search must not end on a file that cannot be written.
    let cannot_write = |path: &PathBuf| format!("cannot write {}", path.display());
    if let Some(path) = &args.tree {
        if args.lists.reads(path) {
            return Err(Usage(format!("--tree would overwrite the list {}", path.display())).into());
        } else if path.is_file() || path.is_dir() {
            fs::File::options().append(true).open(path).with_context(|| cannot_write(path))?;
        } else if !path.exists() {
            fs::write(path, "")
                .and_then(|()| fs::remove_file(path))
                .with_context(|| cannot_write(path))?;
        }
    }

    let solution =
        args.effort.run(None, |control| letrado_solver::solve(&lists, &task, control))?;
    let solution = solution.map_err(|error| failure(error.into()))?;
    if let (Some(path), Some(tree)) = (&args.tree, &solution.tree) {
        fs::write(path, serde_json::to_string(tree)? + "\n").with_context(|| cannot_write(path))?;
    }
    let Solution { first, total, answers, proved, .. } = &solution;
    if args.json {
        let mut report = serde_json::to_value(&solution)?;
        report["lists"] = lists.fingerprint().into();
        return print_json(&report);
    }
    let mean = f64::from(*total) / *answers as f64;
    let (es, s) =
        if *answers == 1 { (if *total == 1 { "" } else { "es" }, "") } else { ("es", "s") };
    say(format_args!("{first}: {total} guess{es} over {answers} answer{s}, {mean:.4} on average"))?;
    Ok(say(match (proved, &task.first) {
        (true, None) => "Proved: no strategy does better.",
        (true, Some(_)) => "Proved: no strategy with this opener does better.",
        (false, _) => "Unproved: the search was stopped, and this is its best so far.",
    })?)
}

fn play_hangman(args: &Args) -> Result<()> {
    let (list, lang) = args.lists.hangman(&args.file)?;
    let lives = args.lives.unwrap_or(Setup::new(Mode::Hangman, lang).lives);
    let play = |control: &Control| (hangman::solve(&list, lives, control), (control.stop)());
    let (report, stopped) = args.effort.run(None, play)?;
    if stopped {
        note("Stopped: the remaining words were played by the baseline.");
    }
    if args.json {
        return print_json(&report);
    }
    let row = |label: &str, words: usize, wins: usize, baseline: usize| {
        let percent = 100.0 * wins as f64 / words as f64;
        say(format_args!("{label:>6} {words:>8} {wins:>8} {percent:>6.1}% {baseline:>9}"))
    };
    say("length    words     wins           baseline")?;
    for length in &report.lengths {
        row(&length.length.to_string(), length.words, length.wins, length.baseline)?;
    }
    row("all", report.words, report.wins, report.baseline)?;
    Ok(say(format_args!(
        "With {lives} lives. The baseline always takes the letter that is in most words."
    ))?)
}
