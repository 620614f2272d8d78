//! Scores the reader on a folder of word files: `cargo xtask score [FOLDER]`.

#[path = "../tests/reader/scoring.rs"]
mod scoring;

use scoring::Verdict;
use std::{collections::BTreeMap, error::Error, path::Path};

/// How many of a file's wrong entries are shown.
const SHOWN: usize = 3;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1).ok_or("name a folder that has an expected.json")?;
    let mut counts = BTreeMap::<_, usize>::new();
    for score in scoring::score_folder(Path::new(&folder))? {
        *counts.entry(score.verdict).or_default() += 1;
        if score.verdict != Verdict::Right {
            println!("{}: {}", score.file, score.verdict.name());
            score.missing.iter().take(SHOWN).for_each(|entry| println!("  missing: {entry}"));
            score.extra.iter().take(SHOWN).for_each(|entry| println!("  extra:   {entry}"));
        }
    }
    counts.iter().for_each(|(verdict, count)| println!("{count:4} {}", verdict.name()));
    Ok(())
}
