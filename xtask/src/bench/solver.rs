//! Times the exact search against another solver (the "peer"), and the building of the table of
//! marks against a plain loop.

use super::{letrado, megabytes, seconds};
use anyhow::{Result, ensure};
use serde_json::Value;
use std::{path::PathBuf, process::Command, time::Instant};

#[derive(clap::Args)]
#[group(id = "solver")]
pub struct Args {
    /// The solver's answers [default: the bundled English ones]
    #[arg(long, value_name = "FILE", requires = "guesses")]
    answers: Option<PathBuf>,

    /// The solver's guesses, which must include the answers
    #[arg(long, value_name = "FILE", requires = "answers")]
    guesses: Option<PathBuf>,

    /// The binary of Alex Selby's solver, to measure beside
    #[arg(long, value_name = "FILE")]
    peer: Option<PathBuf>,

    /// The openers to time one by one
    #[arg(long, value_delimiter = ',', default_value = "salet,crane,trace,roast")]
    openers: Vec<String>,

    /// Set the whole proof against the peer's time for this one opener [default: against its -n100]
    #[arg(long, value_name = "WORD")]
    against: Option<String>,
}

pub fn run(args: &Args) -> Result<()> {
    let bundled = |name| crate::root().join(format!("crates/languages/data/en/{name}.txt"));
    let answers = std::path::absolute(args.answers.clone().unwrap_or_else(|| bundled("answers")))?;
    let guesses = std::path::absolute(args.guesses.clone().unwrap_or_else(|| bundled("accepted")))?;
    let mut table = Command::new(env!("CARGO"));
    table.args(["bench", "--quiet", "--package", "letrado-solver", "--bench", "table", "--"]);
    ensure!(table.args([&answers, &guesses]).status()?.success(), "the table's benchmark failed");

    let ours = |flags: &[&str]| {
        let mut command = Command::new(letrado());
        command
            .args(["solve", "--json", "--answers"])
            .arg(&answers)
            .arg("--guesses")
            .arg(&guesses)
            .args(flags);
        command
    };
    // The peer writes logs into its working folder.
    let folder = tempfile::tempdir()?;
    let peer = |flags: &[&str], runs| -> Result<Option<f64>> {
        let Some(path) = &args.peer else { return Ok(None) };
        let mut command = Command::new(std::path::absolute(path)?);
        command
            .arg("-a")
            .arg(&guesses)
            .arg("-h")
            .arg(&answers)
            .args(flags)
            .current_dir(folder.path());
        seconds(&mut command, runs).map(Some)
    };
    let total = |command: &mut Command| -> Result<String> {
        let output = command.output()?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
        let report: Value = serde_json::from_slice(&output.stdout)?;
        Ok(format!("{} {}, proved {}", report["first"], report["total"], report["proved"]))
    };

    for opener in args.openers.iter().filter(|opener| !opener.is_empty()) {
        for (mode, our_flag, peer_flag) in
            [("normal", &[][..], &[][..]), ("hard", &["--hard"], &["-H"])]
        {
            let mut command = ours(&[&["--threads", "1", "--first", opener], our_flag].concat());
            // In hard mode, many good openers have no strategy within six guesses.
            let Ok(result) =
                total(&mut command).inspect_err(|why| println!("{mode}: {opener}: {why}"))
            else {
                continue;
            };
            let (memory, time) = (megabytes(&command)?, seconds(&mut command, 5)?);
            let beside = peer(&[&["-w", opener], peer_flag].concat(), 1)?;
            let beside =
                beside.map(|peer| format!("; peer {peer:.2} s; {:.1} times as fast", peer / time));
            println!(
                "{mode}: {result}, in {time:.3} s and {memory:.0} MB{}",
                beside.unwrap_or_default()
            );
        }
    }

    let start = Instant::now();
    let result = total(&mut ours(&["--threads", "2"]))?;
    let time = start.elapsed().as_secs_f64();
    let flags = args.against.as_deref().map_or(vec!["-n100"], |opener| vec!["-w", opener]);
    let beside = peer(&flags, 1)?.map(|peer| {
        format!("; the peer's {} {peer:.1} s; {:.2} times that", flags.join(" "), time / peer)
    });
    println!("whole problem on 2 threads: {result}, in {time:.1} s{}", beside.unwrap_or_default());
    Ok(())
}
