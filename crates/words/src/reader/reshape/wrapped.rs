//! Paragraphs that a printed page, or a typist, has broken into lines.

use super::split;
use crate::reader::{
    ReadError,
    blocks::{Block, Blocks, Style},
    markers,
    separator::Separator,
    tidy,
    weights::length,
};

/// How many lines up the start of a paragraph is looked for.
const MOST_LINES: usize = 30;

/// Joins each line to the one above, if it is the rest of that.
pub fn joined(lines: Blocks) -> Result<Blocks, ReadError> {
    if !lines.iter().any(|line| line.is(Style::Wrapped) || line.look().is_indented) {
        return Ok(lines);
    }
    // Any sentence may have a comma, so a comma does not show that a line starts an entry.
    let separator =
        split::separator_of(&lines).filter(|one| !matches!(one, Separator::Delimiter(_)));
    let mut joined = lines.emptied();
    for line in lines.iter() {
        if goes_on_from_above(line, separator) || hangs_under_an_item(line) {
            joined.join_to_last_cell(line);
        } else {
            joined
                .copy_as(line, if line.is(Style::Wrapped) { Style::Plain } else { line.style() })?;
        }
    }
    Ok(joined)
}

/// Whether a printed line is the rest of the line above, and not the next entry.
fn goes_on_from_above(line: Block, separator: Option<Separator>) -> bool {
    let Some(above) = line.above().filter(|_| line.is(Style::Wrapped)) else { return false };
    let text = line.first();
    let has_ended = tidy::ends_a_sentence(above.first());
    let cells = separator.and_then(|separator| separator.split(split::line_of(line)));
    let has_term = cells.is_some_and(|cells| tidy::word_count(cells[0]) <= length::TERM);
    let is_like_above = || tidy::is_lower(text) == first_line_is_lower(above);
    let starts_entry = markers::unlisted(text).len() < text.len()
        || (line.look().bold > 0 && !above.is_bold() && (has_ended || has_term))
        || (has_term && is_like_above())
        || (!tidy::is_lower(text) && has_ended && is_a_term(text));
    !starts_entry
}

/// Whether a typed line is indented under a long item, which was wrapped by hand.
fn hangs_under_an_item(line: Block) -> bool {
    let is_hanging = |line: &Block| {
        let is_bare = markers::unlisted(line.first()).len() == line.first().len();
        line.is(Style::Plain) && line.look().is_indented && is_bare && !line.follows_gap()
    };
    let mut lines = std::iter::successors(Some(line), |line| line.above()).take(MOST_LINES);
    let is_long = |above: Block| tidy::word_count(above.first()) > 2 * length::TERM;
    is_hanging(&line)
        && line.above().is_some_and(is_long)
        && lines.find(|line| !is_hanging(line)).is_some_and(|item| !item.look().is_indented)
}

/// Whether the paragraph that `line` is in starts in lower case.
fn first_line_is_lower(line: Block) -> bool {
    let mut lines = std::iter::successors(Some(line), |line| line.above()).take(MOST_LINES);
    let first = lines.find(|line| !line.is(Style::Wrapped)).unwrap_or(line);
    tidy::is_lower(markers::unlisted(first.first()))
}

fn is_a_term(text: &str) -> bool {
    tidy::word_count(text) <= length::TERM && !tidy::ends_a_sentence(text)
}
