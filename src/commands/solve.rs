//! `letrado solve`

use super::{
    effort::Effort,
    input::is_dash,
    lists::{ListArgs, failure, print_json},
    output::{Force, Kind, Output, refuse_beside_json},
    score::letters,
    voice::{phrase, voice},
};
use crate::{
    commands::console::{note, say},
    commands::failure::Usage,
    commands::word_file::WordFileArgs,
    dialogue::{Secrets, parse_lives},
};
use anyhow::Result;
use letrado_locales::msg;
use letrado_rules::{List, Mode, Setup};
use letrado_solver::{Control, Lists, Solution, Task, hangman};
use serde_json::json;
use std::{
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
    #[arg(long, hide_short_help = true)]
    no_blocked: bool,

    /// Write the whole strategy to this file, as JSON
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,

    /// The size of the words: of the bundled grids, or among your answers
    #[arg(long, value_name = "N")]
    length: Option<usize>,

    /// Play Hangman on a whole list instead, and count the wins
    #[arg(long, conflicts_with_all = ["hard", "first", "top", "tree", "length", "answers", "guesses", "familiar", "no_blocked", "elsewhere"])]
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
    force: Force,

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
    refuse_beside_json(args.tree.as_deref(), args.json)?;
    let task = Task {
        hard: args.hard,
        tree: args.tree.is_some(),
        first: args.first.as_ref().map(|text| letters(text, args.lists.language())).transpose()?,
        ..Task::default()
    };
    let length = args.length.or(task.first.as_ref().map(|first| first.size()));
    let lists = args.lists.load_for_search(length)?;
    let lists = if args.no_blocked && !args.lists.is_narrowed() {
        args.lists.advisable(lists, false)
    } else {
        lists
    };
    if let Some(first) =
        task.first.as_ref().filter(|first| lists.words().all(|w| w.key() != first.key()))
    {
        return Err(Usage(phrase(msg::SolveUnlisted { word: first.spelling() })).into());
    }
    if let Some(count) = args.top {
        return rank_openers(args, &lists, &task, count);
    }
    let output = args.tree.as_ref().map(|path| tree_file(path, args)).transpose()?;
    let solution =
        args.effort.run(None, |control| letrado_solver::solve(&lists, &task, control))?;
    let solution = solution.map_err(|error| failure(error.into()))?;
    if let Some((output, tree)) = output.zip(solution.tree.as_ref()) {
        output.write((serde_json::to_string(tree)? + "\n").as_bytes())?;
    }
    if args.json {
        let mut report = serde_json::to_value(&solution)?;
        report["lists"] = lists.fingerprint().into();
        return print_json(&report);
    }
    let mut lines = vec![summary(&solution)];
    lines.extend((args.lists.wants_familiar() == Some(true)).then(|| phrase(msg::SolveFamiliar)));
    lines.push(phrase(match (solution.proved, &task.first) {
        (true, None) => msg::SolveProved,
        (true, Some(_)) => msg::SolveProvedOpener,
        (false, _) => msg::SolveUnproved,
    }));
    // If the tree went to standard output, the summary goes to standard error to keep the JSON
    // valid.
    match args.tree.as_deref().is_some_and(is_dash) {
        true => note(lines.join("\n")),
        false => say(lines.join("\n"))?,
    }
    Ok(())
}

fn summary(Solution { first, total, answers, .. }: &Solution) -> String {
    phrase(msg::SolveSummary {
        first,
        guesses: phrase(msg::SolveGuesses { n: total }),
        answers: phrase(msg::SolveAnswers { n: answers }),
        mean: voice().decimal(f64::from(*total) / *answers as f64, 4),
    })
}

fn tree_file<'a>(path: &'a Path, args: &Args) -> Result<Output<'a>> {
    if args.lists.reads(path) {
        return Err(Usage(phrase(msg::SolveOverList { path: &*path.to_string_lossy() })).into());
    }
    Output::new(path, Kind::Strategy, &args.force)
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
    Ok(say(phrase(match proved {
        true if top.len() < count.get() => msg::SolveNoOtherOpener,
        true => msg::SolveProvedTop,
        false => msg::SolveUnprovedTop,
    }))?)
}

fn play_hangman(args: &Args) -> Result<()> {
    let bundled = args.list.map_or(List::Full, List::from);
    let (list, lang) = args.lists.hangman(&args.file, bundled)?;
    let lives = args.lives.unwrap_or(Setup::new(Mode::Hangman, lang).lives);
    let play = |control: &Control| (hangman::solve(&list, lives, control), (control.stop)());
    let (report, stopped) = args.effort.run(None, play)?;
    if stopped {
        note(phrase(msg::SolveStopped));
    }
    if args.json {
        return print_json(&report);
    }
    let row = |label: &str, words: usize, wins: usize, baseline: usize, most: usize| {
        let percent = voice().decimal(100.0 * wins as f64 / words as f64, 1);
        let proof = if most == wins { phrase(msg::SolveRowProved) } else { String::new() };
        let row = format!("{label:>6} {words:>8} {wins:>8} {percent:>6}% {baseline:>9} {most:>8}");
        say(format!("{row}  {proof}").trim_end())
    };
    say(phrase(msg::SolveColumns))?;
    for length in &report.lengths {
        row(&length.length.to_string(), length.words, length.wins, length.baseline, length.most)?;
    }
    row(&phrase(msg::SolveRowAll), report.words, report.wins, report.baseline, report.most)?;
    Ok(say(phrase(msg::SolveLegend { lives: phrase(msg::HangmanLives { n: lives }) }))?)
}
