//! The corpus of small, model-written files.

use crate::scoring::{Verdict, score_folder};
use std::path::Path;

#[test]
fn every_file_of_the_corpus_is_read_rightly() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus");
    let scores = score_folder(&folder).unwrap();
    assert_eq!(scores.len() + 1, folder.read_dir().unwrap().count(), "a file has no reading");
    let wrong = scores.iter().filter(|score| score.verdict > Verdict::RightlyUnsure);
    let wrong = wrong.map(|one| (&one.file, one.verdict.name(), &one.missing, &one.extra));
    assert_eq!(Vec::from_iter(wrong), []);
}
