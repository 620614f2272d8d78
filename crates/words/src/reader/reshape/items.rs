//! Gives each item of a list a line of its own, without its bullet or number.

use crate::reader::{
    ReadError,
    blocks::{Block, Blocks, Look, Style},
    headings, markers,
    profile::SAMPLE,
    series, syllables, tidy,
    weights::{length, share},
};

/// A number that is taken off, but could be part of its entry, is added to `numbers` with its line.
pub fn one_a_line(lines: &Blocks, numbers: &mut Vec<(usize, String)>) -> Result<Blocks, ReadError> {
    let traits = Traits::of(lines);
    let mut items = lines.emptied();
    for line in lines.iter() {
        for (text, look) in traits.pieces(line) {
            let (item, look) = traits.item(text, look);
            let marker = tidy::trim(tidy::trim(text).strip_suffix(item).unwrap_or_default());
            numbers.extend(marker.parse::<u32>().is_ok().then(|| (line.line(), marker.into())));
            let joined = syllables::with_hyphens(item, traits.are_syllables);
            items.push_row(line.line(), &[joined.as_deref().unwrap_or(item)], look)?;
            items.reach_to_end_of(line);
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
        let has_capitals = |line: &&str| capitals_at_start(markers::unlisted(line)) > 0;
        Self {
            are_counted: are_in_columns || markers::are_counted(sample.iter().copied()),
            are_in_columns,
            start_in_capitals: tidy::share(&sample, has_capitals) >= share::MOST,
            are_syllables: tidy::share(&sample, is_divided) >= share::MOST,
        }
    }

    /// The items on a line, each with its marker and its look. Most lines have one.
    fn pieces<'a>(&self, line: Block<'a>) -> Vec<(&'a str, Look)> {
        let (text, look) = (line.first(), line.look());
        if heads_its_letter(line) {
            return vec![(text, Style::TITLE.into())];
        }
        if let Some(lead) = lead_in(text).filter(|_| line.may_be_entry()) {
            return vec![(lead, Style::Prose.into()), (&text[lead.len()..], Look::default())];
        }
        let mut bounds = vec![0];
        if self.are_in_columns {
            bounds.extend(markers::inner_items(text));
        }
        bounds.push(text.len());
        let look_from = |start| if start == 0 { look } else { Look { bold: 0, ..look } };
        bounds.windows(2).map(|ends| (&text[ends[0]..ends[1]], look_from(ends[0]))).collect()
    }

    /// A line without its marker, and its look then.
    fn item<'a>(&self, text: &'a str, mut look: Look) -> (&'a str, Look) {
        let text = tidy::trim(text);
        let counted = markers::loose_number(text).filter(|_| self.are_counted);
        let counted = counted.filter(|(_, item)| !item.starts_with(|c: char| c.is_ascii_digit()));
        let item = counted.map_or_else(|| markers::unlisted(text), |(_, item)| item);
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

/// Whether a line is a letter of the alphabet, over the entries that start with it.
fn heads_its_letter(line: Block) -> bool {
    let mut letters = line.first().chars();
    let (Some(letter), None) = (letters.next(), letters.next()) else { return false };
    let starts_with_it = |below: Block| {
        let initial = tidy::folded_words(markers::unlisted(below.first())).concat().chars().next();
        below.first().len() > 1 && initial == letter.to_lowercase().next()
    };
    // `I` is also a word, and an alphabetical list has it just there.
    let is_amid_words =
        !line.follows_gap() && line.above().is_some_and(|one| tidy::is_lower(one.first()));
    let is_a_word = line.is(Style::Item) || (letter == 'I' && is_amid_words);
    letter.is_uppercase() && !is_a_word && line.below().is_some_and(starts_with_it)
}
