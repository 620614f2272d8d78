//! The reader of users' files, on files as people save them.

mod accounting;
mod corpus;
mod documents;
mod layouts;
mod limits;
mod pdf;
mod properties;
mod scoring;
mod text;
mod textbooks;
mod workbooks;
mod writers;

use letrado_words::{Doubt, FileKind, Options, ReadError, Vocabulary};

fn read(bytes: impl AsRef<[u8]>) -> Vocabulary {
    Vocabulary::read(bytes.as_ref(), &Options::default()).unwrap()
}

fn read_with(bytes: impl AsRef<[u8]>, change: impl FnOnce(&mut Options)) -> Vocabulary {
    let mut options = Options::default();
    change(&mut options);
    Vocabulary::read(bytes.as_ref(), &options).unwrap()
}

fn refusal(bytes: impl AsRef<[u8]>) -> ReadError {
    Vocabulary::read(bytes.as_ref(), &Options::default()).unwrap_err()
}

/// `word=clue / word`
fn summary(vocabulary: &Vocabulary) -> String {
    let entries = vocabulary.words.iter().map(|entry| match &entry.clue {
        Some(clue) => format!("{}={clue}", entry.word),
        None => entry.word.clone(),
    });
    entries.collect::<Vec<_>>().join(" / ")
}

fn skipped(vocabulary: &Vocabulary) -> Vec<String> {
    vocabulary
        .skipped
        .iter()
        .map(|row| format!("{} {}: {:?}", row.line, row.text, row.reason))
        .collect()
}

#[track_caller]
fn check(bytes: impl AsRef<[u8]>, expected: &str) {
    assert_eq!(summary(&read(&bytes)), expected, "{:?}", String::from_utf8_lossy(bytes.as_ref()));
}
