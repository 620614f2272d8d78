//! Proves the best openers of the bundled lists, for the coach to look up.

use crate::languages::{self, DATA};
use anyhow::{Context, Result, ensure};
use letrado_rules::{Language, Setup};
use serde_json::Value;
use xshell::{Shell, cmd};

const TABLE: &str = "crates/solver/data/openings.tsv";

/// The flags of `letrado solve` for each set of guesses. Each set is a subset of the one before.
const GUESSES: &[&[&str]] = &[&[], &["--no-blocked"], &["--familiar"]];
/// The same for a game from another site, which has more answers.
const ELSEWHERE: &[&[&str]] = &[&["--elsewhere"], &["--elsewhere", "--familiar"]];

#[derive(clap::Args)]
pub struct Args {
    /// Prove these languages again, though their lists have not changed
    #[arg(value_name = "L")]
    again: Vec<Language>,
}

pub fn run(shell: &Shell, args: &Args) -> Result<()> {
    let earlier = shell.read_file(TABLE)?;
    let mut table = String::new();
    for lang in languages::having(shell, DATA, "answers.txt")? {
        let known = if args.again.contains(&lang) { "" } else { &earlier };
        let own = Setup::DICTIONARY_SIZES.map(|size| (size, GUESSES));
        for (size, sets) in own.chain([(Setup::USUAL_SIZE, ELSEWHERE)]) {
            for is_hard in [false, true] {
                let mut wider = None;
                for guesses in sets {
                    let problem = Problem { shell, lang, size, is_hard, guesses };
                    let opener = problem.opener(known, wider.as_ref())?;
                    table += &problem.line(&opener);
                    wider = Some(opener);
                }
            }
        }
    }
    Ok(shell.write_file(TABLE, table)?)
}

struct Problem<'a> {
    shell: &'a Shell,
    lang: Language,
    size: usize,
    is_hard: bool,
    guesses: &'a [&'a str],
}

struct Opener {
    /// The fingerprint of the word lists that the opener was found for.
    lists: String,
    word: String,
    total: String,
    is_proved: bool,
}

impl Problem<'_> {
    /// Finds the best opener, or takes it from `known`, the earlier table. `wider` is the best
    /// opener for a larger set of guesses. Fewer guesses cannot give a lower total, so if `wider`
    /// reaches the same total here, it is still the best and no other opener needs to be searched.
    fn opener(&self, known: &str, wider: Option<&Opener>) -> Result<Opener> {
        if let Some(wider) = wider
            && let Ok(same) = self.solve(&["--first", &wider.word])
            && same.total == wider.total
        {
            return Ok(same);
        }
        let lists =
            self.solve(&["--seconds", "0"]).map(|hurried| hurried.lists).unwrap_or_default();
        let start = format!("{lists}\t{}\t", self.mode());
        let line = known.lines().find_map(|line| line.strip_prefix(&start)).unwrap_or_default();
        if let [word, total, ..] = Vec::from_iter(line.split('\t'))[..] {
            return Ok(Opener { lists, word: word.into(), total: total.into(), is_proved: true });
        }
        let opener = self.solve(&[])?;
        ensure!(opener.is_proved, "the search was stopped");
        Ok(opener)
    }

    fn solve(&self, more: &[&str]) -> Result<Opener> {
        let (lang, size, guesses) = (self.lang.code(), self.size.to_string(), self.guesses);
        let hard = self.is_hard.then_some("--hard");
        let solve = cmd!(self.shell, "cargo run --quiet --release -- solve --json --lang {lang}");
        let solve = solve.args(["--length", &size]).args(hard).args(guesses).args(more);
        let report: Value = solve.ignore_stderr().read()?.parse()?;
        let text = |field: &str| report[field].as_str().with_context(|| format!("no {field}"));
        Ok(Opener {
            lists: text("lists")?.into(),
            word: text("first")?.into(),
            total: report["total"].to_string(),
            is_proved: report["proved"] == true,
        })
    }

    fn mode(&self) -> &str {
        if self.is_hard { "hard" } else { "normal" }
    }

    /// A line of the table: the lists' fingerprint, the mode, the opener and its total; then, for
    /// people, the language, the size and the guesses.
    fn line(&self, Opener { lists, word, total, .. }: &Opener) -> String {
        let (mode, lang, size) = (self.mode(), self.lang, self.size);
        let guesses = self.guesses.join(" ").replace("--", "");
        let guesses = if guesses.is_empty() { "all" } else { &guesses };
        let line = format!("{lists}\t{mode}\t{word}\t{total}\t{lang}\t{size}\t{guesses}\n");
        print!("{line}");
        line
    }
}
