//! Gives each item of a list a line of its own, without its bullet or number.

use super::split;
use crate::reader::{
    ReadError,
    blocks::{Block, Blocks, Look, Style},
    headings, markers,
    profile::SAMPLE,
    separator::Separator,
    series, syllables, tidy,
    weights::{length, share},
};

/// How many lines up the start of a paragraph is looked for.
const MOST_LINES: usize = 30;

/// A number that is taken off, but could be part of its entry, is added to `numbers`.
pub fn one_a_line(lines: Blocks, numbers: &mut Vec<(usize, String)>) -> Result<Blocks, ReadError> {
    let traits = Traits::of(&lines);
    let is_printed = lines.iter().any(|line| line.is(Style::Wrapped));
    let separator = is_printed.then(|| split::separator_of(&lines)).flatten();
    let separator = separator.filter(|one| !matches!(one, Separator::Delimiter(_)));
    let mut items = lines.emptied();
    for line in lines.iter() {
        if goes_on_from_above(line, separator) || hangs_under_an_item(line) {
            items.join_to_last_cell(line);
            continue;
        }
        let text = line.first();
        let mut start = lead_in(text).filter(|_| line.may_be_entry()).map_or(0, str::len);
        items.push_row(line.line(), &[&text[..start]], Style::Prose)?;
        let inner = (traits.are_in_columns && start == 0)
            .then(|| markers::inner_items(text))
            .into_iter()
            .flatten();
        for end in inner.chain([text.len()]) {
            let bold = if start == 0 { line.look().bold } else { 0 };
            let (item, look) = traits.item(&text[start..end], Look { bold, ..line.look() });
            let marker =
                tidy::trim(text[start..end].trim_end().strip_suffix(item).unwrap_or_default());
            numbers.extend(marker.parse::<u32>().is_ok().then(|| (line.line(), marker.into())));
            let look = if heads_its_letter(line) { Style::TITLE.into() } else { look };
            let joined = syllables::with_hyphens(item, traits.are_syllables);
            items.push_row(line.line(), &[joined.as_deref().unwrap_or(item)], look)?;
            start = end;
        }
    }
    Ok(items)
}

/// The sentence that leads into a series, as in `The words for this week are: cat, dog, owl`.
fn lead_in(text: &str) -> Option<&str> {
    let (lead, rest) = text.split_at(tidy::start(text, 300).rfind(": ")? + 1);
    let is_sentence = tidy::word_count(lead) > length::ENTRY && headings::mentions_a_list(lead);
    (is_sentence && series::is_of_single_words(rest)).then_some(lead)
}

/// What the lines of one list have in common.
struct Traits {
    /// Whether a number at the start of a line only counts the lines, even with no dot after it.
    are_counted: bool,
    /// Whether lines hold several numbered items.
    are_in_columns: bool,
    are_syllables: bool,
    /// Whether capitals set each word off from its clue, as bold would: `CAT it purrs`.
    start_in_capitals: bool,
}

impl Traits {
    fn of(lines: &Blocks) -> Self {
        let sample = Vec::from_iter(lines.entries().take(SAMPLE).map(Block::first));
        let numbered = sample.iter().filter(|line| markers::loose_number(line).is_some());
        let are_in_columns = tidy::most(numbered, |line| markers::inner_items(line).count() > 0);
        let is_divided =
            |line: &&str| syllables::with_hyphens(markers::unlisted(line), true).is_some();
        Self {
            are_counted: are_in_columns || markers::are_counted(sample.iter().copied()),
            are_in_columns,
            start_in_capitals: tidy::share(&sample, |line| {
                capitals_at_start(markers::unlisted(line)) > 0
            }) >= share::MOST,
            are_syllables: tidy::share(&sample, is_divided) >= share::MOST,
        }
    }

    /// A line without its marker, and its look then.
    fn item<'a>(&self, text: &'a str, mut look: Look) -> (&'a str, Look) {
        let text = tidy::trim(text);
        let counted = markers::loose_number(text).filter(|_| self.are_counted);
        let counted = counted.filter(|(_, item)| !item.starts_with(|c: char| c.is_ascii_digit()));
        let item = counted.map_or_else(|| markers::unlisted(text), |(_, item)| item);
        if look.style == Style::Wrapped {
            look.style = Style::Plain;
        }
        if !item.contains(char::is_alphanumeric)
            || !matches!(look.style, Style::Plain | Style::Item)
        {
            return (text, look);
        }
        let marker = item.as_ptr().addr() - text.as_ptr().addr();
        // A line between two emoji is decorated, and not listed.
        let is_decorated = text.starts_with(markers::is_emoji) && text.ends_with(markers::is_emoji);
        look.style = if marker > 0 && !is_decorated { Style::Item } else { look.style };
        let capitals = if self.start_in_capitals { capitals_at_start(item) } else { 0 };
        (item, Look { bold: look.bold.saturating_sub(marker).max(capitals), ..look })
    }
}

/// The bytes of the words in capitals that start a line, if other words follow them.
fn capitals_at_start(text: &str) -> usize {
    let is_in_capitals =
        |word: &&str| word.len() > 2 && word.trim_end().chars().all(char::is_uppercase);
    let length: usize = text.split_inclusive(' ').take_while(is_in_capitals).map(str::len).sum();
    if text[length..].contains(char::is_lowercase) { length } else { 0 }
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

/// Whether a line is a letter of the alphabet, over the entries that start with it.
fn heads_its_letter(line: Block) -> bool {
    let mut letters = line.first().chars();
    let (Some(letter), None) = (letters.next(), letters.next()) else { return false };
    let starts_with_it = |below: Block| {
        let initial = tidy::folded_words(markers::unlisted(below.first())).concat().chars().next();
        below.first().len() > 1 && initial == letter.to_lowercase().next()
    };
    // `I` and `A` are also words, and an alphabetical list has them just there.
    let is_a_word = line.is(Style::Item)
        || (letter == 'I' && !line.follows_gap() && {
            line.above().is_some_and(|above| tidy::is_lower(above.first()))
        });
    letter.is_uppercase() && !is_a_word && line.below().is_some_and(starts_with_it)
}
