//! The marks that people type between a word and its clue, and finding them on a line.

use super::{notation, tidy, weights::length};
use letrado_rules::{is_numeral, is_separator};

pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
/// What people type between a word and its clue. One list may mix them.
pub const TYPED: [&str; 14] =
    ["=", "....", "……", "->", "--", "→", "⇒", "↔", "←", "–", "—", " - ", ":", "："];
/// How many bytes at the start of a line are searched for a separator.
pub const REACH: usize = 400;

/// The most letters in an ending that follows a word, as `-innen` does.
const LONGEST_ENDING: usize = 5;

/// Whether a line has both a short word and its clue.
pub fn is_an_entry(text: &str) -> bool {
    let parts = text.split_once('\t').or_else(|| split_typed(text));
    parts.is_some_and(|(word, clue)| {
        !tidy::trim(clue).is_empty() && tidy::word_count(word) <= length::TERM
    })
}

/// Splits `word - clue`, `word: clue` or `word = clue`, at the first mark of any kind.
pub fn split_typed(line: &str) -> Option<(&str, &str)> {
    let splits = TYPED.iter().filter_map(|mark| split_typed_at(line, mark));
    splits.min_by_key(|(word, _)| word.len())
}

pub fn split_typed_at<'a>(line: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    if mark != " - " {
        let (word, clue) = split_at(line, mark)?;
        return Some((word, clue.trim_start_matches(|c| "->".contains(c) || mark.contains(c))));
    }
    // A dash has a space after it. A hyphen within a word, or before an ending such as `-n`, does
    // not.
    let is_dash = |&(at, c): &(usize, char)| {
        c == '-' && line[at + 1..].chars().next().is_none_or(char::is_whitespace)
    };
    let dashes = || outside_brackets(line).filter(is_dash).map(|(at, _)| at);
    let spaced = dashes().find(|&at| line[..at].ends_with(char::is_whitespace));
    let before_a_clue = || {
        let after_brackets = || line.split_once(")-");
        let (word, rest) = split_at(line, " -").or_else(after_brackets)?;
        let is_phrase = rest.split(' ').nth(2).is_some() && !rest.contains(['-', ',']);
        let is_word = rest.chars().take_while(|c| c.is_alphabetic()).nth(LONGEST_ENDING).is_some();
        (is_phrase || is_word).then_some(word.len() + 1)
    };
    let at = spaced.or_else(|| dashes().find(|&at| at + 1 < line.len())).or_else(before_a_clue)?;
    Some((&line[..at], &line[at + 1..]))
}

pub fn split_at<'a>(line: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    // Most lines lack most marks, and a plain search finds that out quickly.
    tidy::start(line, REACH + mark.len()).find(mark)?;
    let (at, _) = outside_brackets(line).find(|&(at, _)| line[at..].starts_with(mark))?;
    Some((&line[..at], &line[at + mark.len()..]))
}

/// The characters that are in no brackets, and not in the quotes that open a line of CSV.
pub fn outside_brackets(line: &str) -> impl Iterator<Item = (usize, char)> {
    let line = tidy::start(line, REACH);
    let mut resume = 0;
    line.char_indices().filter(move |&(at, c)| {
        if at < resume {
            return false;
        }
        let closing = notation::closing_bracket(c).or((c == '"' && at == 0).then_some('"'));
        let inside = at + c.len_utf8();
        match closing.and_then(|closing| line[inside..].find(closing)) {
            Some(length) => resume = inside + length,
            None => return true,
        }
        false
    })
}

/// The runs of signs in a line that no word or sentence would hold.
pub fn symbols(line: &str) -> impl Iterator<Item = &str> {
    let is_ordinary =
        |c: char| c.is_alphanumeric() || c.is_whitespace() || tidy::is_combining_mark(c);
    let is_made_up = |run: &&str| {
        let is_typed = TYPED.contains(run) || run.contains(DELIMITERS);
        let is_punctuation = |c| (is_separator(c) && !is_numeral(c)) || "()[]’_".contains(c);
        let is_doubled = ["::", "!!", "??"].iter().any(|pair| run.starts_with(pair));
        !is_typed && (is_doubled || !run.contains(is_punctuation) || run.contains(['<', '>']))
    };
    tidy::start(line, REACH).split(is_ordinary).filter(|run| !run.is_empty()).filter(is_made_up)
}
