//! Benchmarks. Each compares Letrado with a yardstick that is measured in the same run.

mod app;
mod reader;
mod server;
mod solver;
mod start;

use anyhow::{Result, ensure};
use std::{
    path::PathBuf,
    process::{Command, Stdio},
    time::Instant,
};
use xshell::{Shell, cmd};

#[derive(clap::Args)]
pub struct Args {
    /// What to measure [default: everything]
    #[arg(value_enum)]
    parts: Vec<Part>,

    /// Another build of Letrado, such as a release, to measure beside this one in `reader`, `rooms`
    /// and `static`
    #[arg(long, value_name = "PROGRAM")]
    beside: Option<PathBuf>,

    #[command(flatten)]
    solver: solver::Args,

    #[command(flatten)]
    server: server::Args,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
enum Part {
    /// Time and memory to the first prompt
    Start,
    /// How reading a word file grows with its size
    Reader,
    /// The exact search, beside a peer if one is given
    Solver,
    /// Dueto and Quarteto by the coach's hints, beside a rule of thumb
    Boards,
    /// The full-screen app: idle CPU, and starting a game with a long history
    App,
    /// The page's weight and responsiveness
    Page,
    /// The crossword, beside npm's crossword-layout-generator
    Paper,
    /// Thousands of players in rooms, against one room alone
    Rooms,
    /// The rate of serving files, against nginx; needs wrk
    Static,
}

pub fn run(shell: &Shell, args: &Args) -> Result<()> {
    crate::cargo(shell, "build --locked --target-dir target").arg(args.server.profile()).run()?;
    let beside = args.beside.as_ref().map(std::path::absolute).transpose()?;
    let wanted = |part| args.parts.is_empty() || args.parts.contains(&part);
    if wanted(Part::Start) {
        start::run()?;
    }
    if wanted(Part::Reader) {
        reader::run(beside.as_deref())?;
    }
    if wanted(Part::Solver) {
        solver::run(&args.solver)?;
    }
    if wanted(Part::Boards) {
        crate::cargo(shell, "bench --quiet --package letrado-solver --bench boards").run()?;
    }
    if wanted(Part::App) {
        app::run()?;
    }
    for (part, script) in [(Part::Page, "page.js"), (Part::Paper, "paper.js")] {
        if wanted(part) {
            crate::install_page_tools(shell)?;
            cmd!(shell, "node web/bench/{script}").env("LETRADO", letrado()).run()?;
        }
    }
    if wanted(Part::Rooms) {
        server::rooms(shell, &args.server, beside.as_deref())?;
    }
    if wanted(Part::Static) {
        server::files(shell, &args.server, beside.as_deref())?;
    }
    Ok(())
}

fn letrado() -> PathBuf {
    crate::root().join("target/dist/letrado")
}

/// The median wall time of a whole process, in seconds, with no input and its output dropped.
fn seconds(command: &mut Command, runs: usize) -> Result<f64> {
    command.stdin(Stdio::null()).stdout(Stdio::null());
    let mut times = Vec::new();
    for _ in 0..runs {
        let start = Instant::now();
        ensure!(command.status()?.success(), "{command:?} failed");
        times.push(start.elapsed().as_secs_f64());
    }
    Ok(median(times))
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// The peak resident memory of one run, in megabytes, as GNU time reports it.
fn megabytes(command: &Command) -> Result<f64> {
    let mut time = Command::new("time");
    time.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args());
    let output = time.stdin(Stdio::null()).stdout(Stdio::null()).output()?;
    let report = String::from_utf8(output.stderr)?;
    Ok(report.lines().last().unwrap_or_default().parse::<f64>()? / 1024.0)
}
