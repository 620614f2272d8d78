//! Lists, links, runs, contests, practice, worksheets and reports.

mod contests;
mod links;
mod lists;
mod paper;
mod practice;
mod runs;

use letrado_lesson::*;
use letrado_rules::Language;

const PT: Language = Language::PORTUGUESE;
const SITE: &str = "https://example.org/letrado/";

fn assignment(words: &str, change: impl FnOnce(&mut Choices)) -> Assignment {
    let mut choices = Choices::default();
    change(&mut choices);
    let entries = words.split(',').map(|word| Entry::new(word, &format!("dica {}", word.len())));
    Assignment::new("Bichos", PT, entries.collect(), choices).unwrap()
}

/// Everyday words with their meanings.
fn everyday() -> impl Iterator<Item = Entry> {
    let lines = letrado_languages::meanings(PT).lines().filter_map(|line| line.split_once('\t'));
    lines.map(|(word, meaning)| Entry::new(word, meaning))
}
