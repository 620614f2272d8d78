//! A list within a short message or worksheet, which has a greeting above it and a signature below.

use crate::reader::{
    ReadError,
    blocks::{Block, Blocks, Style},
    marks, series, tidy,
    weights::length,
};
use std::ops::RangeInclusive;

/// A longer text is no message.
const MOST_LINES: usize = 60;
/// Around a list of more lines than this, a short phrase is more likely an entry than a signature.
const LONG_LIST: usize = 20;
/// The fewest words that are a list.
const FEWEST_WORDS: usize = 3;

/// Marks as prose the phrases above and below a run of single words. Unless the words are in a series,
/// there must be a sign that the text is a message, since a list may well start or end in a phrase.
pub fn with_prose_marked(lines: Blocks) -> Result<Blocks, ReadError> {
    let Some(run) = run_of_words(&lines) else { return Ok(lines) };
    let in_run = || lines.entries().filter(|line| run.contains(&line.index()));
    let has_series = in_run().any(|line| word_count(line) >= FEWEST_WORDS);
    let are_lower_case = tidy::nearly_all(in_run(), |line| tidy::is_lower(line.first()));
    let is_chat = |line: Block| {
        let text = line.first();
        let least = length::ENTRY + usize::from(!are_lower_case || tidy::is_lower(text));
        text.ends_with([',', ':', '!']) || tidy::word_count(text) >= least
    };
    if !has_series && !lines.entries().take_while(|line| line.index() < *run.start()).any(is_chat) {
        return Ok(lines);
    }
    let mut marked = lines.emptied();
    for line in lines.iter() {
        let is_last = line.below().is_none_or(Block::follows_gap);
        let ends_the_run = line.index() == run.end() + 1
            && !line.follows_gap()
            && is_last
            && tidy::is_lower(line.first()) == are_lower_case
            && !is_chat(line);
        let is_prose = line.may_be_entry()
            && !run.contains(&line.index())
            && !ends_the_run
            && (is_chat(line) || in_run().count() <= LONG_LIST)
            && !is_an_entry(line)
            && (has_series || !line.is(Style::Item));
        marked.copy_as(line, if is_prose { Style::Prose } else { line.style() })?;
    }
    Ok(marked)
}

/// The indexes from the first line of single words to the last, if nearly all between are such lines.
fn run_of_words(lines: &Blocks) -> Option<RangeInclusive<usize>> {
    if lines.iter().len() > MOST_LINES {
        return None;
    }
    let has_words = |line: &Block| word_count(*line) > 0;
    let first = lines.entries().find(has_words)?.index();
    let run = first..=lines.entries().filter(has_words).last()?.index();
    let (inside, outside): (Vec<_>, Vec<_>) =
        lines.entries().partition(|line| run.contains(&line.index()));
    let words: usize = inside.iter().map(|&line| word_count(line)).sum();
    let is_a_list = words >= FEWEST_WORDS && 3 * words >= 2 * outside.len();
    (is_a_list && tidy::nearly_all(&inside, has_words)).then_some(run)
}

/// The number of words in a line that is one word or a series of them, and 0 for any other line.
fn word_count(line: Block) -> usize {
    let text = tidy::start(line.first(), 1000);
    let items =
        series::items(text).flat_map(|item| item.split(" / ")).flat_map(|item| item.split("  "));
    let lengths = Vec::from_iter(items.map(tidy::word_count).filter(|&length| length > 0));
    let are_words = tidy::most(&lengths, |&length| length == 1) && !text.ends_with(['!', ':', '?']);
    if are_words && !text.contains(':') { lengths.len() } else { 0 }
}

fn is_an_entry(line: Block) -> bool {
    let text = line.first();
    !text.contains("___") && (marks::is_an_entry(text) || text.ends_with(')'))
}
