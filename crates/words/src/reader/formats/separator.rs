//! Finding what separates a word from its clue on a line. Each candidate is scored on a sample of
//! the lines.

use crate::reader::{languages::Script, notation, profile::MAX_COLUMNS, tidy};

pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
/// What people type between a word and its clue. One list may mix them.
const TYPED: [&str; 9] = ["=", "->", "--", "→", "–", "—", " - ", ":", "："];
/// How many bytes at the start of a line are searched for a separator.
const REACH: usize = 400;

#[derive(Clone, Copy, PartialEq)]
pub enum Separator<'a> {
    /// A CSV delimiter.
    Delimiter(char),
    /// One of [`TYPED`]. A line that lacks this mark is split at any other of them. The flag says
    /// whether the mark repeats on a line to make several columns.
    Typed(&'static str, bool),
    /// A run of signs that somebody made up, such as `::` or `/////`.
    Symbols(&'a str),
    /// Spaces that line the clues up.
    Gap,
    /// A change of script, as in `cat кошка`.
    OtherScript,
    /// Brackets around the clue, as in `cat (gato)`.
    Brackets,
    /// A question mark before the answer, as in `Who says miaow? The cat`.
    Question,
}

impl<'a> Separator<'a> {
    /// The separator that scores best on `lines`, or `None` for a plain list of words.
    pub fn elect(lines: &[&'a str]) -> Option<Self> {
        let is_repeated = |mark| tidy::nearly_all(lines, |line| line.matches(mark).count() > 1);
        let made_up =
            lines.iter().step_by(lines.len() / 5 + 1).flat_map(|line| symbols(line).take(2));
        let mut candidates = Vec::from(DELIMITERS.map(Self::Delimiter));
        candidates.extend(TYPED.map(|mark| Self::Typed(mark, is_repeated(mark))));
        candidates.extend(made_up.map(Self::Symbols));
        candidates.extend([Self::Gap, Self::OtherScript, Self::Brackets, Self::Question]);

        let earliest = |line: &&str| {
            let marks = candidates.iter().filter(|candidate| **candidate != Self::Brackets);
            marks.filter_map(|mark| Some(mark.parts(line)?.0.trim_end().len())).min()
        };
        let earliest = Vec::from_iter(lines.iter().map(earliest));
        let scores =
            candidates.iter().map(|&candidate| (candidate, candidate.score(lines, &earliest)));
        let best = scores.rev().max_by(|(_, a), (_, b)| a.total_cmp(b));
        best.filter(|&(_, score)| score > 0.0).map(|(candidate, _)| candidate)
    }

    /// The share of the lines that this separator splits, times a weight for its kind. A clue may
    /// hold any other separator, so being the first on a line adds a little.
    fn score(self, lines: &[&str], earliest: &[Option<usize>]) -> f32 {
        let parts = Vec::from_iter(lines.iter().map(|line| self.parts(line)));
        let coverage = tidy::share(&parts, |parts| parts.is_some());
        let first = tidy::share(parts.iter().zip(earliest), |(parts, &earliest)| {
            parts.is_some_and(|(word, _)| Some(word.trim_end().len()) == earliest)
        });
        let is_spaced = tidy::most(parts.iter().flatten(), |(_, clue)| clue.starts_with(' '));
        let mixed = || tidy::share(lines, |line| split_typed(line).is_some());
        let (weight, least) = match self {
            Self::Delimiter('\t') => (1.5, 0.0),
            // A comma or semicolon with a space after it may be mere punctuation, so it counts for
            // less.
            Self::Delimiter(',' | ';') if is_spaced => (0.85, 0.34),
            Self::Delimiter(_) => (1.1, 0.0),
            Self::Typed(_, _) if coverage == 0.0 => return 0.0,
            Self::Typed("=", _) => return 0.65 * (coverage + mixed()) + 0.15 * first,
            Self::Typed(..) => return 0.55 * (coverage + mixed()) + 0.15 * first,
            // Signs that always follow another separator, as a closing tag does, are in the clue.
            Self::Symbols(run) if run.chars().count() > 1 && first > 0.0 => (1.4, 0.5),
            Self::Symbols(_) => (0.9, 0.7),
            Self::Gap => (1.0, 0.5),
            Self::OtherScript => (0.95, 0.5),
            Self::Brackets | Self::Question => (0.6, 0.6),
        };
        if coverage > least { weight * coverage + 0.15 * first } else { 0.0 }
    }

    /// The text before and after the separator, unless the second part is only notation for the
    /// first, such as an ending or a label.
    fn parts(self, line: &str) -> Option<(&str, &str)> {
        let (word, clue) = self.split_once(line)?;
        let could_be_notation = match self {
            Self::Delimiter(',') => clue.starts_with(' '),
            Self::Symbols("/") | Self::Brackets => true,
            _ => false,
        };
        (!could_be_notation || !notation::is_other_form(word, clue)).then_some((word, clue))
    }

    fn split_once(self, line: &str) -> Option<(&str, &str)> {
        match self {
            Self::Delimiter('\t') => line.split_once('\t'),
            Self::Delimiter(mark) => split_at(line, mark.encode_utf8(&mut [0; 4])),
            Self::Typed(mark, _) => split_typed_at(line, mark),
            Self::Symbols(run) if run.contains(['<', '>']) => line.split_once(run),
            Self::Symbols(run) => split_at(line, run),
            Self::Gap => line.split_once("  "),
            Self::OtherScript => {
                let mut letters = outside_brackets(line).filter(|(_, c)| c.is_alphabetic());
                let script = Script::of(letters.next()?.1);
                let is_other = |c| Script::of(c) != script && Script::of(c) != Script::Phonetic;
                let (at, _) = letters.find(|&(_, c)| is_other(c))?;
                // A pronunciation between slashes may hold Greek letters, so a change of script
                // there does not count.
                Some(line.split_at(at))
                    .filter(|(word, _)| !word.contains(" /") || word.matches('/').count() % 2 == 0)
            }
            Self::Brackets => line.strip_suffix(')')?.split_once(" ("),
            Self::Question => Some(line.split_at(line.find("? ")? + 1)),
        }
    }

    /// A line's cells, or `None` if it has no separator.
    pub fn split(self, line: &str) -> Option<Vec<&str>> {
        let (word, mut rest) = match self {
            Self::Typed(..) => self.split_once(line).or_else(|| split_typed(line)),
            Self::Symbols(_) | Self::Gap | Self::OtherScript => self.split_once(line),
            _ => self.parts(line),
        }?;
        let mut cells = vec![word];
        let makes_columns = matches!(self, Self::Typed(_, true) | Self::Symbols(_));
        while makes_columns
            && cells.len() < MAX_COLUMNS
            && let Some((cell, after)) = self.split_once(rest)
        {
            cells.push(cell);
            rest = after;
        }
        cells.push(rest);
        Some(cells)
    }
}

/// Splits `word - clue`, `word: clue` or `word = clue`, at the first mark of any kind.
pub fn split_typed(line: &str) -> Option<(&str, &str)> {
    let splits = TYPED.iter().filter_map(|mark| split_typed_at(line, mark));
    splits.min_by_key(|(word, _)| word.len())
}

fn split_typed_at<'a>(line: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    if mark != " - " {
        let (word, clue) = split_at(line, mark)?;
        return Some((word, clue.trim_start_matches(['-', '>'])));
    }
    // A dash has a space after it. A hyphen within a word, or before an ending such as `-n`, does
    // not.
    let is_dash = |&(at, c): &(usize, char)| {
        c == '-' && line[at + 1..].chars().next().is_none_or(char::is_whitespace)
    };
    let dashes = || outside_brackets(line).filter(is_dash).map(|(at, _)| at);
    let spaced = dashes().find(|&at| line[..at].ends_with(char::is_whitespace));
    let before_a_phrase = || {
        let (word, rest) = split_at(line, " -")?;
        let is_phrase = rest.split(' ').nth(2).is_some() && !rest.contains(['-', ',']);
        is_phrase.then_some(word.len() + 1)
    };
    let at =
        spaced.or_else(|| dashes().find(|&at| at + 1 < line.len())).or_else(before_a_phrase)?;
    Some((&line[..at], &line[at + 1..]))
}

fn split_at<'a>(line: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    // Most lines lack most marks, and a plain search finds that out quickly.
    tidy::start(line, REACH + mark.len()).find(mark)?;
    let (at, _) = outside_brackets(line).find(|&(at, _)| line[at..].starts_with(mark))?;
    Some((&line[..at], &line[at + mark.len()..]))
}

/// The characters that are in no brackets, and not in the quotes that open a line of CSV.
fn outside_brackets(line: &str) -> impl Iterator<Item = (usize, char)> {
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
        let is_punctuation = |c| letrado_rules::is_separator(c) || "()[]’_".contains(c);
        let is_doubled = ["::", "!!", "??"].iter().any(|pair| run.starts_with(pair));
        !is_typed && (is_doubled || !run.contains(is_punctuation) || run.contains(['<', '>']))
    };
    tidy::start(line, REACH).split(is_ordinary).filter(|run| !run.is_empty()).filter(is_made_up)
}
