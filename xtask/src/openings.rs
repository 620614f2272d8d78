//! Proves the best openers of the bundled lists, for the coach to look up.

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

pub fn run(shell: &Shell) -> Result<()> {
    let mut lines = String::new();
    for (lang, hard) in [("pt", None), ("pt", Some("--hard")), ("en", None), ("en", Some("--hard"))]
    {
        let solve =
            cmd!(shell, "cargo run --quiet --release -- solve --lang {lang} {hard...} --json");
        let report: Value = solve.read()?.parse()?;
        ensure!(report["proved"] == true, "the search was stopped");
        let text = |field: &str| report[field].as_str().with_context(|| format!("no {field}"));
        let mode = if hard.is_some() { "hard" } else { "normal" };
        lines += &format!("{}\t{mode}\t{}\t{}\n", text("lists")?, text("first")?, report["total"]);
    }
    Ok(shell.write_file("crates/solver/data/openings.tsv", lines)?)
}
