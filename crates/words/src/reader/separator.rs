//! Finding what separates a word from its clue on a line. Each candidate is scored on a sample of
//! the lines.

use super::{
    MAX_ENTRIES,
    languages::{Script, is_article},
    marks::{
        DELIMITERS, REACH, TYPED, outside_brackets, split_at, split_typed, split_typed_at, symbols,
    },
    notation,
    profile::MAX_COLUMNS,
    tidy,
    weights::{length, separator as weights},
};

/// A line's text, and how many bytes at its start are in bold.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    pub bold: usize,
}

impl<'a> Line<'a> {
    pub fn plain(text: &'a str) -> Self {
        Self { text, bold: 0 }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Separator<'a> {
    /// A CSV delimiter.
    Delimiter(char),
    /// One of [`TYPED`]. A line that lacks this mark is split at any other of them. The flag says
    /// whether the mark repeats on a line to make several columns.
    Typed(&'static str, bool),
    /// A run of signs that somebody made up, such as `::` or `/////`.
    Symbols(&'a str),
    /// The end of the bold text that starts the line.
    Bold,
    /// Spaces that line the clues up.
    Gap,
    /// A change of script, as in `cat кошка`.
    OtherScript,
    /// Brackets around the clue, as in `cat (gato)`.
    Brackets,
    /// A question mark before the answer, as in `Who says miaow? The cat`.
    Question,
    /// The space after the first word and its article, as in `the apple maçã`. It is never elected,
    /// since only the languages on its two sides can show it.
    Space,
}

impl<'a> Separator<'a> {
    /// The separator that scores best on `lines`, or `None` for a plain list of words.
    pub fn elect(lines: &[Line<'a>]) -> Option<Self> {
        let is_repeated =
            |mark| tidy::nearly_all(lines, |line| line.text.matches(mark).nth(1).is_some());
        let made_up =
            lines.iter().step_by(lines.len() / 5 + 1).flat_map(|line| symbols(line.text).take(2));
        let mut candidates = Vec::from(DELIMITERS.map(Self::Delimiter));
        candidates.extend(TYPED.map(|mark| Self::Typed(mark, is_repeated(mark))));
        candidates.extend(made_up.map(Self::Symbols));
        candidates.extend([
            Self::Bold,
            Self::Gap,
            Self::OtherScript,
            Self::Brackets,
            Self::Question,
        ]);

        let earliest = |&line: &Line| {
            let marks = candidates.iter().filter(|one| !matches!(one, Self::Brackets | Self::Bold));
            marks.filter_map(|mark| Some(mark.parts(line)?.0.trim_end().len())).min()
        };
        let earliest = Vec::from_iter(lines.iter().map(earliest));
        let scores =
            candidates.iter().map(|&candidate| (candidate, candidate.score(lines, &earliest)));
        let best = scores.rev().max_by(|(_, a), (_, b)| a.total_cmp(b));
        best.filter(|&(_, score)| score > 0.0).map(|(candidate, _)| candidate)
    }

    /// `earliest` has, for each line, the length of the shortest word that any separator leaves.
    fn score(self, lines: &[Line], earliest: &[Option<usize>]) -> f32 {
        let parts = Vec::from_iter(lines.iter().map(|&line| self.parts(line)));
        let mut coverage = tidy::share(&parts, |parts| parts.is_some());
        let first = tidy::share(parts.iter().zip(earliest), |(parts, &earliest)| {
            parts.is_some_and(|(word, _)| Some(word.trim_end().len()) == earliest)
        });
        let is_spaced = tidy::most(parts.iter().flatten(), |(_, clue)| clue.starts_with(' '));
        let (points, least) = match self {
            Self::Delimiter('\t') => weights::TAB,
            Self::Delimiter(',' | ';') if is_spaced => weights::SPACED_DELIMITER,
            Self::Delimiter(_) => weights::DELIMITER,
            Self::Typed("=", _) => weights::EQUALS,
            Self::Typed(..) => weights::DASH_OR_COLON,
            // Signs that always follow another separator, as a closing tag does, are in the clue.
            Self::Symbols(run) if run.chars().count() > 1 && first > 0.0 => weights::MADE_UP,
            Self::Symbols(_) => weights::ONE_SIGN,
            Self::Bold => weights::BOLD,
            Self::Gap => weights::SPACES,
            Self::OtherScript => weights::OTHER_SCRIPT,
            Self::Brackets | Self::Question | Self::Space => weights::BRACKETS_OR_QUESTION,
        };
        if coverage <= least {
            return 0.0;
        }
        if matches!(self, Self::Typed(..)) {
            // A line with another typed mark counts half.
            coverage =
                coverage.midpoint(tidy::share(lines, |line| split_typed(line.text).is_some()));
        }
        points * coverage + weights::IS_FIRST * first
    }

    /// The text before and after the separator, unless the second part is only notation for the
    /// first, such as an ending or a label.
    fn parts(self, line: Line<'_>) -> Option<(&str, &str)> {
        let (word, clue) = match self {
            Self::Bold => split_after_bold(line),
            _ => self.split_once(line.text),
        }?;
        let is_in_a_number = tidy::is_within_a_number(word, clue) && !clue.contains(',');
        let is_in_a_clue = || clue.starts_with(' ') && word.contains(": ");
        if self == Self::Delimiter(',') && (is_in_a_number || is_in_a_clue()) {
            return None;
        }
        let could_be_notation = match self {
            Self::Delimiter(',') => clue.starts_with(' ') || clue.is_empty(),
            Self::Symbols("/") | Self::Brackets => true,
            _ => false,
        };
        (!could_be_notation || !notation::is_other_form(word, clue)).then_some((word, clue))
    }

    fn split_once(self, line: &str) -> Option<(&str, &str)> {
        match self {
            Self::Bold => None,
            Self::Space => {
                let mut spaces = tidy::start(line, REACH).match_indices(' ').map(|(at, _)| at);
                Some(line.split_at(spaces.find(|&at| !is_article(&line[..at]))?))
            }
            Self::Delimiter('\t') => line.split_once('\t'),
            Self::Delimiter(mark) => split_at(line, mark.encode_utf8(&mut [0; 4])),
            Self::Typed(mark, _) => split_typed_at(line, mark),
            Self::Symbols(run) if run.contains(['<', '>']) => line.split_once(run),
            Self::Symbols(run) => split_at(line, run),
            Self::Gap => line
                .split_once("  ")
                .into_iter()
                .chain(line.split_once('\t'))
                .min_by_key(|(word, _)| word.len()),
            Self::OtherScript => split_at_other_script(line),
            Self::Brackets => line
                .strip_suffix([')', '）'])?
                .split_once(['(', '（'])
                .filter(|(word, _)| !word.ends_with(|c: char| c.is_ascii_alphabetic())),
            Self::Question => Some(line.split_at(line.find("? ")? + 1)),
        }
    }

    /// A line's cells, or `None` if it has no separator. One list may mix a tab, bold text and the
    /// typed marks, so each of those stands in for the others.
    pub fn split(self, line: Line<'_>) -> Option<Vec<&str>> {
        let any = || {
            let typed = split_typed(line.text).or_else(|| line.text.split_once('\t'));
            split_after_bold(line).into_iter().chain(typed).min_by_key(|(word, _)| word.len())
        };
        let (word, mut rest) = match self {
            Self::Typed(..) => self
                .split_once(line.text)
                .filter(|(word, _)| !is_past_another(word))
                .or_else(any)
                .or_else(|| Self::Brackets.parts(line)),
            Self::Bold => any(),
            Self::Delimiter('\t') => self
                .split_once(line.text)
                .or_else(|| any().filter(|(word, _)| tidy::is_lower(word))),
            Self::Delimiter(_) | Self::Symbols(_) | Self::Gap | Self::OtherScript => {
                self.split_once(line.text)
            }
            _ => self.parts(line),
        }?;
        let most = match self {
            Self::Delimiter(_) => MAX_ENTRIES,
            Self::Typed(_, true) | Self::Symbols(_) => MAX_COLUMNS,
            _ => 0,
        };
        let mut cells = vec![word];
        while cells.len() < most
            && let Some((cell, after)) = self.split_once(rest.trim_start_matches(' '))
        {
            cells.push(cell);
            rest = after;
        }
        cells.push(rest);
        if matches!(self, Self::Delimiter(',' | ';' | '|')) {
            cells.iter_mut().for_each(|cell| *cell = tidy::unquoted(tidy::trim(cell)));
        }
        Some(cells)
    }
}

fn split_at_other_script(line: &str) -> Option<(&str, &str)> {
    let mut letters = outside_brackets(line).filter(|(_, c)| c.is_alphabetic());
    let script = Script::of(letters.next()?.1);
    let is_other = |c| Script::of(c) != script && Script::of(c) != Script::Phonetic;
    let (at, _) = letters.find(|&(_, c)| is_other(c))?;
    // Chinese brackets just before the clue are part of it.
    let at = line[..at].strip_suffix('）').and_then(|word| word.rfind('（')).unwrap_or(at);
    // A pronunciation between slashes may hold Greek letters, so a change of script there does not
    // count.
    let is_in_slashes = |word: &str| {
        let opens = word.split(" /").skip(1).any(|rest| !rest.starts_with(' '));
        opens && word.matches('/').count() % 2 == 1
    };
    Some(line.split_at(at)).filter(|(word, _)| !is_in_slashes(word))
}

/// Whether `word` is so long that it must be a word and the start of its clue.
fn is_past_another(word: &str) -> bool {
    split_typed(word).is_some_and(|(_, clue)| tidy::word_count(clue) > length::ENTRY)
}

/// Splits a line after the bold word that starts it, and drops any typed mark that follows.
fn split_after_bold(line: Line<'_>) -> Option<(&str, &str)> {
    let (word, rest) = line.text.split_at_checked(line.bold)?;
    let is_mark = |c: char| c.is_whitespace() || ":=-–—→".contains(c);
    let is_whole_word =
        !word.ends_with(char::is_alphabetic) || !rest.starts_with(char::is_alphabetic);
    let (word, clue) = (word.trim_end_matches(is_mark), rest.trim_start_matches(is_mark));
    let has_letters = |text: &str| text.contains(char::is_alphabetic);
    (is_whole_word && has_letters(word) && has_letters(clue)).then_some((word, clue))
}
