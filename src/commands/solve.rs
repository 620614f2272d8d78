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
    dialogue::{Secrets, parse_lives},
};
use anyhow::{Context, Result};
use letrado_rules::{List, Mode, Setup};
use letrado_solver::{Control, Lists, Solution, Task, hangman};
use serde_json::json;
use std::{
    fs,
    num::NonZero,
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
pub struct Args {
    /// Every guess obeys hard mode
    #[arg(long)]
    hard: bool,

    /// Fix the opener
    #[arg(long, value_name = "WORD")]
    first: Option<String>,

    /// Give the N best openers
    #[arg(long, value_name = "N", conflicts_with_all = ["first", "tree"])]
    top: Option<NonZero<usize>>,

    /// Leave out the blocked words, as hints and reviews do
    #[arg(long)]
    no_blocked: bool,

    /// Write the whole strategy to this file, as JSON
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,

    /// The size of the words: of the bundled grids, or among your answers
    #[arg(long, value_name = "N")]
    length: Option<usize>,

    /// Play Hangman on a whole list instead, and count the wins
    #[arg(long, conflicts_with_all = ["hard", "first", "top", "tree", "length", "answers", "guesses", "familiar", "no_blocked"])]
    hangman: bool,

    /// The bundled list for Hangman [default: full]
    #[arg(long, requires = "hangman", conflicts_with = "words")]
    list: Option<Secrets>,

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
    let length = args.length.or(task.first.as_ref().map(|first| first.size()));
    let lists = args.lists.load_for_search(length)?;
    let lists = if args.no_blocked { args.lists.advisable(lists) } else { lists };
    if let Some(first) =
        task.first.as_ref().filter(|first| lists.words().all(|w| w.key() != first.key()))
    {
        return Err(Usage(format!("--first: '{}' is not in the lists", first.spelling())).into());
    }
    if let Some(count) = args.top {
        return rank_openers(args, &lists, &task, count);
    }
    if let Some(path) = &args.tree {
        check_writable(path, &args.lists)?;
    }
    let solution =
        args.effort.run(None, |control| letrado_solver::solve(&lists, &task, control))?;
    let solution = solution.map_err(|error| failure(error.into()))?;
    if let (Some(path), Some(tree)) = (&args.tree, &solution.tree) {
        fs::write(path, serde_json::to_string(tree)? + "\n").with_context(|| cannot_write(path))?;
    }
    if args.json {
        let mut report = serde_json::to_value(&solution)?;
        report["lists"] = lists.fingerprint().into();
        return print_json(&report);
    }
    say(summary(&solution))?;
    if args.lists.is_familiar() {
        say("Only familiar words were guessed.")?;
    }
    Ok(say(match (solution.proved, &task.first) {
        (true, None) => "Proved: no strategy does better.",
        (true, Some(_)) => "Proved: no strategy with this opener does better.",
        (false, _) => "Unproved: the search was stopped, and this is its best so far.",
    })?)
}

fn summary(Solution { first, total, answers, .. }: &Solution) -> String {
    let mean = f64::from(*total) / *answers as f64;
    let es = if *total == 1 { "" } else { "es" };
    let s = if *answers == 1 { "" } else { "s" };
    format!("{first}: {total} guess{es} over {answers} answer{s}, {mean:.4} on average")
}

/// An hour's search must not end on a file that cannot be written.
fn check_writable(path: &Path, lists: &ListArgs) -> Result<()> {
    if lists.reads(path) {
        return Err(Usage(format!("--tree would overwrite the list {}", path.display())).into());
    } else if path.is_file() || path.is_dir() {
        fs::File::options().append(true).open(path).with_context(|| cannot_write(path))?;
    } else if !path.exists() {
        fs::write(path, "")
            .and_then(|()| fs::remove_file(path))
            .with_context(|| cannot_write(path))?;
    }
    Ok(())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn rank_openers(args: &Args, lists: &Lists, task: &Task, count: NonZero<usize>) -> Result<()> {
    let search = |control: &Control| letrado_solver::best_openers(lists, task, count, control);
    let top = args.effort.run(None, search)?.map_err(|error| failure(error.into()))?;
    let Solution { answers, proved, .. } = top[0];
    if args.json {
        let top = Vec::from_iter(top.iter().map(|s| json!({ "first": s.first, "total": s.total })));
        let lists = lists.fingerprint();
        return print_json(
            &json!({ "top": top, "answers": answers, "proved": proved, "lists": lists }),
        );
    }
    for (place, solution) in (1..).zip(&top) {
        say(format_args!("{place:>3}. {}", summary(solution)))?;
    }
    Ok(say(match proved {
        true if top.len() < count.get() => "Proved: no other opener has a strategy.",
        true => "Proved: no other opener does better than these.",
        false => "Unproved: the search was stopped, and these are its best so far.",
    })?)
}

fn play_hangman(args: &Args) -> Result<()> {
    let bundled =
        if matches!(args.list, Some(Secrets::Everyday)) { List::Everyday } else { List::Full };
    let (list, lang) = args.lists.hangman(&args.file, bundled)?;
    let lives = args.lives.unwrap_or(Setup::new(Mode::Hangman, lang).lives);
    let play = |control: &Control| (hangman::solve(&list, lives, control), (control.stop)());
    let (report, stopped) = args.effort.run(None, play)?;
    if stopped {
        note(
            "Stopped: the remaining words were played by the baseline, and their bounds are loose.",
        );
    }
    if args.json {
        return print_json(&report);
    }
    let row = |label: &str, words: usize, wins: usize, baseline: usize, most: usize| {
        let percent = 100.0 * wins as f64 / words as f64;
        let proof = if most == wins { "  proved" } else { "" };
        say(format_args!(
            "{label:>6} {words:>8} {wins:>8} {percent:>6.1}% {baseline:>9} {most:>8}{proof}"
        ))
    };
    say("length    words     wins           baseline  at most")?;
    for length in &report.lengths {
        row(&length.length.to_string(), length.words, length.wins, length.baseline, length.most)?;
    }
    row("all", report.words, report.wins, report.baseline, report.most)?;
    Ok(say(format_args!(
        "With {lives} lives. The baseline always takes the letter that is in most words.\n\
        No strategy wins more than the last figure; where the coach reaches it, it is proved the best."
    ))?)
}
