//! Text files: which kind each is, and the plain and typed lists among them.

use super::{
    Options, ReadError, anki,
    cell_rows::{CellRows, Flag},
    delimited, kvtml, tidy,
};
use crate::Reading;

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
/// How many lines vote on the separator.
const VOTERS: usize = 500;

pub fn read(text: &str, options: &Options, reading: &mut Reading) -> Result<CellRows, ReadError> {
    let start = tidy::trim(text);
    if kvtml::is_markup(start) {
        reading.format = "kvtml";
        return kvtml::read(text);
    }
    if let Some(sheet) = anki::read(text) {
        reading.format = "anki";
        return sheet;
    }
    let mut sheet = CellRows::default();
    reading.format = "list";
    if let Some(items) = run_on(start).filter(|_| options.column.is_none()) {
        let inner = card_marks(start).map(|(inner, _)| inner);
        let line = 1 + text.split('\n').take_while(|line| tidy::trim(line).is_empty()).count();
        for item in items {
            let (word, clue) = inner
                .and_then(|inner| item.split_once(inner))
                .or_else(|| item.split_once(DELIMITERS))
                .unwrap_or_else(|| typed(item));
            sheet.push_row(line, &[word, clue], None)?;
        }
        return Ok(sheet);
    }
    let declared = declared_delimiter(text);
    if let Some(delimiter) = declared.or_else(|| elect(text)) {
        reading.format = "csv";
        reading.separator = Some(delimiter);
        let skip = usize::from(declared.is_some());
        delimited::read(text, delimiter, skip, |line, column, cell| {
            sheet.push(line, column, cell)
        })?;
        return Ok(sheet);
    }
    let numbered = most(text, |line| bare_number(line).is_some());
    let aligned = most(text, |line| tidy::unlisted(line).contains("   "));
    // Where colons do not bring in the clues, `Animals:` heads a section.
    let sections = !sample(text)
        .any(|line| tidy::unlisted(line).trim_end_matches(':').contains(':'))
        && !most(text, |line| line.ends_with(':'));
    for (number, line) in (1..).zip(text.split('\n')) {
        let item = bare_number(line).filter(|_| numbered).unwrap_or(line);
        let (word, clue) = match typed(item) {
            // A line with nothing but a number is still a line to account for.
            ("", "") => (line, ""),
            (item, "") if aligned => item.split_once("  ").unwrap_or((item, "")),
            pair => pair,
        };
        let listed = tidy::unlisted(item).len() < tidy::trim(line).len();
        let heading = sections && clue.is_empty() && tidy::trim(line).ends_with(':');
        let flag = listed.then_some(Flag::Listed).or(heading.then_some(Flag::Heading));
        sheet.push_row(number, &[word, clue], flag)?;
    }
    Ok(sheet)
}

/// The items of a whole list on one line: `cat, dog, bird`, or Quizlet's `cat,gato;dog,cão`.
fn run_on(text: &str) -> Option<impl Iterator<Item = &str>> {
    if let Some((_, between)) = card_marks(text) {
        return Some(text.split(between));
    }
    let text = text.trim_end_matches([';', ',']);
    let pairs = text.contains(';') && text.split(';').all(|card| card.contains([',', '\t']));
    let short = |item: &str| item.split_whitespace().count() <= 3 && !tidy::is_numeric(item);
    let words = |&mark: &&str| text.matches(mark).count() >= 2 && text.split(mark).all(short);
    let mark = if pairs { Some(";") } else { [";", ","].into_iter().find(words) };
    mark.filter(|_| !text.contains(['\n', '"']) && (pairs || typed(text).1.is_empty()))
        .map(|mark| text.split(mark))
}

/// For cards on one line, as in `cat - gato ## dog - cão`: the mark within a card, and the one
/// between cards, which Quizlet lets its user make up.
fn card_marks(text: &str) -> Option<(&'static str, &str)> {
    if text.contains(['\n', '"']) {
        return None;
    }
    let marks = ["\t", ",", ";", "|", " - ", " – ", ":", "="].into_iter();
    let (_, inner) = marks.filter_map(|mark| Some((text.find(mark)?, mark))).min()?;
    let first_gap = text.split(inner).nth(1)?;
    let runs = first_gap.split(|c: char| c.is_alphanumeric() || c == ' ');
    let ordinary = |run: &str| run.chars().count() < 2 && !run.contains([';', ',', '|', '#', '~']);
    let between = runs.filter(|run| !ordinary(run)).take(8).find(|between| {
        let mut cards = text.split(between).filter(|card| !tidy::trim(card).is_empty());
        cards.clone().nth(1).is_some() && cards.all(|card| card.contains(inner))
    })?;
    Some((inner, between))
}

/// Excel's `sep=;` on the first line.
fn declared_delimiter(text: &str) -> Option<char> {
    let first = text.split('\n').next()?.trim_matches('"');
    let (_, rest) =
        first.split_at_checked(4).filter(|(key, _)| key.eq_ignore_ascii_case("sep="))?;
    rest.chars().next().filter(char::is_ascii)
}

/// Each line votes for the first separator on it, since a clue may hold any of the others.
fn elect(text: &str) -> Option<char> {
    if most(text, |line| tidy::unlisted(line).contains('\t')) {
        return Some('\t');
    }
    let mut votes = [0; DELIMITERS.len()];
    let (mut voters, mut typed_votes) = (0, 0);
    for line in sample(text) {
        voters += 1;
        let (word, clue) = typed(line);
        let outside_quotes = if line.starts_with('"') { line } else { word }.split('"').step_by(2);
        let mut chars = outside_quotes.flat_map(str::chars);
        match chars.find_map(|c| DELIMITERS.iter().position(|&delimiter| delimiter == c)) {
            Some(index) => votes[index] += 1,
            None => typed_votes += usize::from(!clue.is_empty()),
        }
    }
    let (delimiter, most) = DELIMITERS.into_iter().zip(votes).rev().max_by_key(|&(_, n)| n)?;
    // A few commas with spaces after them are punctuation in a plain list, and get reported.
    let punctuation = most * 3 < voters && sample(text).any(|line| line.contains(", "));
    (most > 0 && most >= typed_votes && !(delimiter == ',' && punctuation)).then_some(delimiter)
}

/// Splits `3. word - clue`, `word: clue` or `word = clue`. A hyphen within a word has no spaces.
fn typed(line: &str) -> (&str, &str) {
    let line = tidy::unlisted(line);
    let spaced = |at: usize| {
        line[..at].ends_with(char::is_whitespace) && line[at + 1..].starts_with(char::is_whitespace)
    };
    let separates = |&(at, c): &(usize, char)| match c {
        ':' | '=' | '–' | '—' | '→' => true,
        '-' => spaced(at) || line[at + 1..].starts_with(['-', '>']) || line[at..] == *"-",
        _ => false,
    };
    match line.char_indices().find(separates) {
        Some((at, c)) => (&line[..at], line[at + c.len_utf8()..].trim_start_matches(['-', '>'])),
        None => (line, ""),
    }
}

/// The rest of `12 gato`.
fn bare_number(line: &str) -> Option<&str> {
    let (number, rest) = tidy::trim(line).split_once(char::is_whitespace)?;
    number.bytes().all(|byte| byte.is_ascii_digit()).then_some(rest)
}

fn sample(text: &str) -> impl Iterator<Item = &str> {
    text.split('\n').map(tidy::trim).filter(|line| !line.is_empty()).take(VOTERS)
}

fn most(text: &str, test: impl Fn(&str) -> bool) -> bool {
    sample(text).filter(|line| test(line)).count() * 2 > sample(text).count()
}
