//! Finding the rows among the entries that are not entries: the titles of sections, instructions,
//! and remarks.

use super::top::{has_many_gaps, has_titles_in_capitals};
use crate::{
    Reason,
    reader::{
        blocks::{Block, Style},
        headings::{self, Heading, Role},
        markers,
        profile::{Column, SampleRow},
        tidy::{self, is_in_capitals},
        weights::{length, share},
    },
};

/// A text in the words' column is a label if it comes this often, and in a tenth of the rows.
const REPEATS_OF_A_LABEL: usize = 5;

/// The traits of a list's entries that distinguish them from the text among them.
pub struct Titles {
    word_column: usize,
    /// Whether the rows are those of a spreadsheet under a header, where people write no prose.
    is_a_data_table: bool,
    /// Whether the first column gives each entry's unit, such as `Unit 7`.
    have_units: bool,
    have_clues: bool,
    have_bullets: bool,
    /// If not, a numbered phrase is one of the senses of the word above it.
    has_many_items: bool,
    are_lower_case: bool,
    have_blanks: bool,
    are_bold: bool,
    are_indented: bool,
    are_short: bool,
    are_close_together: bool,
    are_under_capitals: bool,
    /// Texts that recur in the words' column and so mark remarks, such as `Example` or `Date`.
    labels: Vec<String>,
    /// Words that come with several numbers, as `Theme` does in `Theme 1` and `Theme 2`.
    numbered_names: Vec<String>,
}

impl Titles {
    pub fn among(rows: &[SampleRow], word_column: usize, is_a_data_table: bool) -> Self {
        let words = Column::new(word_column, "", rows);
        let part = |test: fn(Block) -> bool| tidy::share(rows, |row| test(row.row));
        let listed = part(|row| row.is(Style::Item));
        Self {
            word_column,
            is_a_data_table,
            have_units: part(|row| headings::starts_a_section(row.first())) > share::HALF,
            have_clues: part(|row| !row.is_lone()) >= share::MOST,
            have_bullets: listed >= share::HALF,
            has_many_items: listed >= share::SOME,
            are_lower_case: words.share(|cell| cell.is_lower()) >= share::HALF,
            have_blanks: part(is_a_blank) > share::HALF,
            are_bold: part(|row| row.is_lone() && row.is_bold()) >= share::SOME,
            are_indented: part(|row| row.look().is_indented) > share::HALF,
            are_short: words.share(|cell| cell.words() <= length::ENTRY) >= share::HALF,
            are_close_together: !has_many_gaps(rows),
            are_under_capitals: has_titles_in_capitals(rows),
            labels: labels_in(&words),
            numbered_names: recurring(
                rows.iter().filter_map(|row| numbered_name(row.row.first())),
                2,
            ),
        }
    }

    /// Why a row is no entry, if it is none.
    pub fn reason_for(&self, row: Block) -> Option<Reason> {
        match row.style() {
            Style::Heading(_) => Some(Reason::Title),
            Style::Prose => Some(Reason::Prose),
            Style::Remark => Some(Reason::Remark),
            _ if self.is_remark(row) => Some(Reason::Remark),
            _ if self.is_title(row) => Some(Reason::Title),
            _ if self.is_a_data_table => None,
            _ => self.is_prose(row).then_some(Reason::Prose),
        }
    }

    fn is_remark(&self, row: Block) -> bool {
        let cell = row.get(self.word_column).unwrap_or_default();
        let is_set_off = row.is(Style::Quotation) || (row.look().is_indented && !self.are_indented);
        let is_under_an_entry = || row.above().is_some_and(|above| !above.is_lone());
        let is_example = || !row.is_lone() && Heading::of(cell).is_whole_name_of(Role::Example);
        let is_unlisted = self.have_bullets && !row.is(Style::Item);
        // An abbreviation such as `ex` or `obs` is a label wherever it stands.
        let is_abbreviation = cell.trim_end_matches('.').len() <= 3;
        let is_a_sense = row.is(Style::Item) && row.is_lone() && !self.has_many_items;
        self.labels.iter().any(|label| label == cell && label.contains(char::is_alphabetic))
            || (is_a_sense && self.are_short && tidy::word_count(row.first()) > length::ENTRY)
            || (is_set_off && row.is_lone() && is_under_an_entry() && is_a_sentence(row.first()))
            || ((is_set_off || is_unlisted || is_abbreviation) && is_example())
    }

    fn is_title(&self, row: Block) -> bool {
        let first = row.first();
        // A name such as `Unit 7` can also begin an entry, before its word and clue, so only a row
        // with few cells is a title.
        let most_cells = if self.have_units { 1 } else { 2 };
        if headings::starts_a_section(first) && row.cells().len() <= most_cells {
            return true;
        }
        if row.is(Style::Header) && !self.are_bold {
            return !tidy::is_lower(first);
        }
        let is_over_indented = row.below().is_some_and(|below| below.look().is_indented);
        if row.is_lone() && self.are_indented && is_over_indented && !row.look().is_indented {
            return true;
        }
        let lacks_what_entries_have = self.have_clues || self.have_bullets;
        let is_apart = row.follows_gap() && self.are_close_together;
        let stands_out = self.are_lower_case || is_apart || is_in_capitals(first);
        let heads_a_group = self.are_under_capitals && row.follows_gap() && is_in_capitals(first);
        let is_emphasised = row.is_bold() && !self.are_bold;
        let is_unlike_entries =
            lacks_what_entries_have && stands_out && first.starts_with(char::is_uppercase);
        row.is_lone()
            && !row.is(Style::Item)
            && (self.is_numbered(first) || heads_a_group || is_emphasised || is_unlike_entries)
    }

    /// Whether a lone line is a date, or a name and a number such as `Theme 2`.
    fn is_numbered(&self, text: &str) -> bool {
        let is_a_title =
            |name| self.are_lower_case || self.numbered_names.iter().any(|one| one == name);
        let lacks_what_entries_have =
            (self.have_clues || self.have_bullets) && !self.is_a_data_table;
        numbered_name(text).is_some_and(is_a_title)
            || (lacks_what_entries_have && text.split([' ', ',']).any(tidy::is_numeric))
    }

    /// Whether a row is a sentence among words, such as an instruction or a greeting. So is a
    /// blank for the pupil to fill in.
    fn is_prose(&self, row: Block) -> bool {
        if is_a_blank(row) && !self.have_blanks {
            return true;
        }
        let lacks_what_entries_have =
            self.have_clues || (self.have_bullets && !row.is(Style::Item));
        let is_at_an_edge = row.follows_gap()
            || row.below().is_none_or(Block::follows_gap)
            || row.above().is_none();
        let is_unlike_entries = lacks_what_entries_have
            || tidy::word_count(row.first()) > length::TERM
            || (is_at_an_edge && self.are_lower_case && !tidy::is_lower(row.first()));
        row.is_lone() && self.are_short && is_a_sentence(row.first()) && is_unlike_entries
    }
}

/// Whether a row is a label and a blank, as `Name: ____` is. A clue with a gap in it is not.
pub fn is_a_blank(row: Block) -> bool {
    let second = row.texts().nth(1).filter(|cell| !cell.starts_with(char::is_alphabetic));
    !row.is(Style::Item)
        && (tidy::has_a_blank(row.first())
            || second.is_some_and(|cell| {
                tidy::has_a_blank(cell) && tidy::word_count(cell) < length::ENTRY
            }))
}

fn is_a_sentence(text: &str) -> bool {
    let text = text.trim_end_matches(|c| markers::is_emoji(c) || c == ' ');
    let words = tidy::word_count(text.split(['(', '[']).next().unwrap_or_default());
    words > length::TERM || (words > 1 && tidy::ends_a_sentence(text))
}

/// The word of a line such as `Theme 2`.
fn numbered_name(text: &str) -> Option<&str> {
    let (name, number) = text.split_once(' ')?;
    (name.starts_with(char::is_uppercase) && tidy::is_numeric(number)).then_some(name)
}

fn labels_in(words: &Column) -> Vec<String> {
    let texts = || words.cells.iter().map(|cell| cell.text);
    let is_varied = recurring(texts(), 1).len() > REPEATS_OF_A_LABEL;
    let least = REPEATS_OF_A_LABEL.max(words.cells.len().div_ceil(10));
    if is_varied { recurring(texts(), least) } else { Vec::new() }
}

/// The texts that come at least this many times.
fn recurring<'a>(texts: impl Iterator<Item = &'a str>, least: usize) -> Vec<String> {
    let mut texts = Vec::from_iter(texts);
    texts.sort_unstable();
    texts
        .chunk_by(|a, b| a == b)
        .filter(|run| run.len() >= least)
        .map(|run| run[0].into())
        .collect()
}
