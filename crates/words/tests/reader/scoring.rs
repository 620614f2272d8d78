//! Compares what the reader makes of a folder's files with their right readings. The task that
//! scores the reader uses this too.
//!
//! The folder's `expected.json` gives each file's command-line `flags` and its `words`, in any order.
//! With `or_a_note`, a wrong reading passes if the reader says that it is unsure.

use letrado_words::{Options, Vocabulary};
use serde::Deserialize;
use serde_json::{Map, Value};
use std::{collections::BTreeMap, error::Error, fs, path::Path};

#[derive(Deserialize)]
struct Expected {
    flags: Vec<String>,
    words: Vec<Entry>,
    #[serde(default)]
    or_a_note: bool,
}

#[derive(Deserialize)]
struct Entry {
    word: String,
    clue: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Right,
    RightlyUnsure,
    Noted,
    Silent,
    Refused,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::RightlyUnsure => "misread with a note, which is allowed",
            Self::Noted => "misread with a note",
            Self::Silent => "misread in silence",
            Self::Refused => "refused",
        }
    }
}

pub struct Score {
    pub file: String,
    pub verdict: Verdict,
    pub missing: Vec<String>,
    pub extra: Vec<String>,
}

pub fn score_folder(folder: &Path) -> Result<Vec<Score>, Box<dyn Error>> {
    let files: BTreeMap<String, Expected> =
        serde_json::from_slice(&fs::read(folder.join("expected.json"))?)?;
    let score = |(file, expected): (String, Expected)| {
        let read = Vocabulary::open(&folder.join(&file), &options(&expected.flags)?);
        Ok(compare(file, &expected, read.ok()))
    };
    files.into_iter().map(score).collect()
}

fn options(flags: &[String]) -> serde_json::Result<Options> {
    let name = |flag: &str| flag.trim_start_matches('-').replace("-column", "Column");
    let fields = flags.chunks_exact(2).map(|pair| (name(&pair[0]), Value::from(&*pair[1])));
    serde_json::from_value(Map::from_iter(fields).into())
}

fn compare(file: String, expected: &Expected, read: Option<Vocabulary>) -> Score {
    let line =
        |word: &str, clue: &Option<String>| format!("{word} = {}", clue.as_deref().unwrap_or("-"));
    let mut missing = Vec::from_iter(expected.words.iter().map(|one| line(&one.word, &one.clue)));
    let mut extra = Vec::new();
    for entry in read.iter().flat_map(|read| &read.words).map(|one| line(&one.word, &one.clue)) {
        match missing.iter().position(|wanted| *wanted == entry) {
            Some(index) => _ = missing.remove(index),
            None => extra.push(entry),
        }
    }
    // A skipped row explains an entry that is missing, but not one that is wrong.
    let is_noted = |read: &Vocabulary| {
        !read.doubts.is_empty() || (extra.is_empty() && !read.skipped.is_empty())
    };
    let verdict = match &read {
        None => Verdict::Refused,
        Some(_) if missing.is_empty() && extra.is_empty() => Verdict::Right,
        Some(read) if is_noted(read) && expected.or_a_note => Verdict::RightlyUnsure,
        Some(read) if is_noted(read) => Verdict::Noted,
        Some(_) => Verdict::Silent,
    };
    Score { file, verdict, missing, extra }
}
