//! Times the program from its start to its first prompt, against a Python script that reads the
//! same list and picks a word.

use super::{letrado, megabytes, seconds};
use anyhow::Result;
use std::process::Command;

const SCRIPT: &str = "import random, sys; print(random.choice(open(sys.argv[1]).read().split()))";
const RUNS: usize = 41;

pub fn run() -> Result<()> {
    // Find the real interpreter, because a version manager's shim would add to Python's time.
    let path =
        Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output()?;
    let mut python = Command::new(String::from_utf8(path.stdout)?.trim());
    python.args(["-c", SCRIPT]).arg(crate::root().join("crates/languages/data/en/full.txt"));
    let yardstick = seconds(&mut python, RUNS)?;

    // With no input, the process ends at its first prompt.
    let mut hangman = Command::new(letrado());
    hangman.arg("hangman");
    let time = seconds(&mut hangman, RUNS)?;
    println!(
        "start: {:.2} ms and {:.1} MB; Python {:.1} ms; {:.1} times as fast",
        time * 1e3,
        megabytes(&hangman)?,
        yardstick * 1e3,
        yardstick / time
    );
    Ok(())
}
