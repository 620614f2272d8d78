//! Text with an entry on each line: CSV, and plain and typed lists.

use super::{cards, delimited, separator::Separator};
use crate::reader::{
    Options, ReadError,
    cell_rows::{CellRows, Flag},
    tidy,
};

/// How many lines are examined to work out how a text is laid out.
const SAMPLE: usize = 500;

pub fn read(text: &str, options: &Options) -> Result<CellRows, ReadError> {
    if let Some(delimiter) = declared_delimiter(text) {
        return read_delimited(text, delimiter, 1);
    }
    if let Some(cards) = cards::read(text).filter(|_| options.column.is_none()) {
        return cards;
    }
    let lines = text.split('\n').map(tidy::trim).filter(|line| !line.is_empty());
    let sample: Vec<&str> = lines.filter(|line| !is_comment(line)).take(SAMPLE).collect();
    let is_numbered = tidy::most(&sample, |line| without_bare_number(line).is_some());
    let items = Vec::from_iter(sample.iter().map(|line| item_of(line, false)));
    let separator = match Separator::elect(&items) {
        Some(Separator::Delimiter(delimiter)) => return read_delimited(text, delimiter, 0),
        _ => {
            Separator::elect(&Vec::from_iter(sample.iter().map(|line| item_of(line, is_numbered))))
        }
    };
    // Unless most lines use a colon before the clue, a line such as `Animals:` heads a section.
    let colons_head = !tidy::most(&sample, |line| line.contains(':'));

    let mut table = CellRows::default();
    for (number, line) in (1..).zip(text.split('\n').map(tidy::trim)) {
        let item = item_of(line, is_numbered);
        let is_listed = item.len() < line.len();
        if is_comment(line) || (colons_head && !is_listed && line.ends_with(':')) {
            table.push_row(number, &[line], Some(Flag::Heading))?;
            continue;
        }
        let cells = separator.as_ref().and_then(|separator| separator.split(item));
        let is_unseparated = separator.is_some() && cells.is_none();
        let flag =
            is_listed.then_some(Flag::Listed).or(is_unseparated.then_some(Flag::Unseparated));
        // A line with nothing but a number or a separator is kept whole, so that it is reported as
        // skipped.
        let cells =
            cells.or(Some(vec![item])).filter(|cells| !tidy::trim(&cells.concat()).is_empty());
        table.push_row(number, &cells.unwrap_or(vec![line]), flag)?;
    }
    Ok(table)
}

fn read_delimited(text: &str, delimiter: char, skip: usize) -> Result<CellRows, ReadError> {
    let mut table = CellRows::default();
    table.delimiter = Some(delimiter);
    delimited::read(text, delimiter, skip, |line, cells| {
        let first = cells.first().map_or("", |first| tidy::trim(first));
        let is_heading = is_comment(first) || (first == "#" && cells.len() == 1);
        let flag = is_heading.then_some(Flag::Heading);
        // A spreadsheet does not show the `sep=` line, which is all that is ever skipped here.
        table.push_row(line - skip, cells, flag.or((cells.len() == 1).then_some(Flag::Unseparated)))
    })?;
    Ok(table)
}

/// The delimiter that a first line such as `sep=;` declares, as Excel allows.
fn declared_delimiter(text: &str) -> Option<char> {
    let first = text.split('\n').next()?.trim_matches('"');
    let (_, rest) =
        first.split_at_checked(4).filter(|(key, _)| key.eq_ignore_ascii_case("sep="))?;
    rest.chars().next().filter(char::is_ascii)
}

/// Whether a line is a comment. A lone `#` is not, since it heads a column of numbers, and neither
/// is a number such as `#1`.
fn is_comment(line: &str) -> bool {
    let rest = line.strip_prefix('#').or_else(|| line.strip_prefix("//"));
    rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_alphabetic() || "# /".contains(c)))
}

/// A line without its bullet or number.
fn item_of(line: &str, is_numbered: bool) -> &str {
    tidy::unlisted(without_bare_number(line).filter(|_| is_numbered).unwrap_or(line))
}

/// What follows the number in a line such as `12 gato`.
fn without_bare_number(line: &str) -> Option<&str> {
    let (number, rest) = line.split_once(char::is_whitespace)?;
    number.bytes().all(|byte| byte.is_ascii_digit()).then_some(rest)
}
