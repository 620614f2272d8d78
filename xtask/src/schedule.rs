//! Checks and extends the daily schedules. They only ever grow, so an edit of the lists changes no
//! day that has already been played.

use crate::languages::{self, DATA};
use anyhow::{Context, Result, bail, ensure};
use chrono::{Days, NaiveDate, Utc};
use letrado_rules::{List, Mode, Puzzle};
use std::collections::{BTreeSet, HashMap};
use xshell::Shell;

const FIRST_DATE: NaiveDate = NaiveDate::from_ymd_opt(2026, 1, 1).unwrap();

#[derive(clap::Args, Default)]
pub struct Args {
    /// The first day of the edited lists. Leave players time to update. Without it, only check
    #[arg(long, value_name = "YYYY-MM-DD")]
    from: Option<NaiveDate>,
}

pub fn run(shell: &Shell, args: &Args) -> Result<()> {
    let languages = languages::having(shell, DATA, "answers.txt")?.into_iter();
    for (lang, mode) in languages.flat_map(|lang| Mode::ALL.map(|mode| (lang, mode))) {
        let path = |list: List| format!("{DATA}/{lang}/{}.txt", list.name());
        let (list, file) = (shell.read_file(path(mode.daily_list()))?, path(List::schedule(mode)));
        let schedule =
            if shell.path_exists(&file) { shell.read_file(&file)? } else { String::new() };
        let latest = schedule.rsplit('@').next().unwrap_or_default().lines().skip(1);
        if latest.collect::<BTreeSet<_>>() == list.lines().collect() {
            continue;
        }
        let Some(from) = args.from else {
            bail!("{file} no longer matches its list: run `cargo xtask schedule --from DATE`");
        };
        // Somewhere on Earth it is already tomorrow.
        let tomorrow = Utc::now().date_naive() + Days::new(1);
        ensure!(schedule.is_empty() || from > tomorrow, "--from must be after {tomorrow}");
        // A new language gets the past days too, for its archive.
        let from = if schedule.is_empty() { FIRST_DATE } else { from };
        shell.write_file(&file, revise(&schedule, &list, mode, from)?)?;
    }
    Ok(())
}

/// Appends a period in which the words never played come first, then those played longest ago.
fn revise(schedule: &str, list: &str, mode: Mode, from: NaiveDate) -> Result<String> {
    let start = u32::try_from((from - FIRST_DATE).num_days()).context("--from is before 2026")? + 1;
    let mut last_played = HashMap::new();
    for puzzle in (1..start).filter_map(Puzzle::numbered) {
        for word in puzzle.scheduled(schedule, mode).context("a day has no words")? {
            last_played.insert(word, puzzle);
        }
    }
    let mut words: Vec<&str> = list.lines().collect();
    letrado_rules::shuffle(&mut words, mode);
    words.sort_by_key(|word| last_played.get(word));
    Ok(format!("{schedule}@{start} {from}\n{}\n", words.join("\n")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_revision_keeps_the_past_and_repeats_nothing_early() {
        let before = "@1 2026-01-01\na\nb\nc\nd\n";
        let after = revise(before, "a\nb\nd\ne\n", Mode::Termo, FIRST_DATE + Days::new(2)).unwrap();
        let word = |n| Puzzle::numbered(n).unwrap().scheduled(&after, Mode::Termo).unwrap()[0];
        let days: String = (1..=6).map(word).collect();
        assert!(["abdeab", "abedab"].contains(&&*days), "{days}");
    }
}
