//! The best openers of the bundled lists, which take too long to prove during a game.
//! `cargo xtask openings` writes them, each beside the fingerprint of its lists.

use crate::{Lists, Solution, Task};

const OPENINGS: &str = include_str!("../data/openings.tsv");

pub(crate) fn known(lists: &Lists, task: &Task) -> Option<Solution> {
    if task.attempts != Task::default().attempts || task.first.is_some() {
        return None;
    }
    let start = format!("{}\t{}\t", lists.fingerprint(), if task.hard { "hard" } else { "normal" });
    let mut fields = OPENINGS.lines().find_map(|line| line.strip_prefix(&start))?.split('\t');
    let (first, total) = (fields.next()?, fields.next()?);
    let (first, answers) = (first.to_owned(), lists.answers().len());
    Some(Solution { first, total: total.parse().ok()?, answers, proved: true, tree: None })
}
