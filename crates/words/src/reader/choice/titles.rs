//! Finding the rows among the entries that are not entries: the titles of sections, and remarks.

use super::top::{has_many_gaps, has_titles_in_capitals, is_in_capitals};
use crate::reader::{
    cell_rows::{Flag, Row},
    headings,
    profile::{Column, SampleRow},
    tidy,
};

/// The traits of a list's entries that distinguish them from the titles of sections.
pub struct Titles {
    /// Whether the first column gives each entry's unit, such as `Unit 7`.
    have_units: bool,
    have_clues: bool,
    have_bullets: bool,
    are_lower_case: bool,
    are_close_together: bool,
    are_under_capitals: bool,
    /// Texts that recur in the words' column and so mark remarks, such as `Example` or `Date`.
    labels: Vec<String>,
}

impl Titles {
    pub fn among(entries: &[SampleRow], word_column: usize) -> Self {
        let starts_section = |row: &SampleRow| {
            row.cells.iter().take(1).any(|(_, cell)| headings::starts_a_section(cell.text))
        };
        Self {
            have_units: tidy::most(entries, starts_section),
            have_clues: tidy::share(entries, |row| row.cells.len() > 1) >= 0.7,
            have_bullets: tidy::share(entries, |row| row.row.is(Flag::Listed)) >= 0.7,
            are_lower_case: Column::new(word_column, "", entries).share(|cell| cell.is_lower())
                >= 0.7,
            are_close_together: !has_many_gaps(entries),
            are_under_capitals: has_titles_in_capitals(entries),
            labels: labels_in(&Column::new(word_column, "", entries)),
        }
    }

    pub fn is_label(&self, cell: &str) -> bool {
        self.labels.iter().any(|label| label == cell)
    }

    pub fn include(&self, row: Row) -> bool {
        let first = row.first();
        if row.is(Flag::Heading) || (row.is(Flag::Header) && !tidy::is_lower(first)) {
            return true;
        }
        // A name such as `Unit 7` can also begin an entry, before its word and clue, so only a row
        // with few cells is a title.
        let most_cells = if self.have_units { 1 } else { 2 };
        if headings::starts_a_section(first) && row.cells().len() <= most_cells {
            return true;
        }
        let lacks_what_entries_have = self.have_clues || self.have_bullets;
        let stands_out = self.are_lower_case || (row.follows_gap() && self.are_close_together);
        let is_bare = row.cells().len() == 1 && !row.is(Flag::Listed);
        let heads_a_group = self.are_under_capitals && row.follows_gap() && is_in_capitals(first);
        let is_capitalised = first.starts_with(char::is_uppercase);
        is_bare && (heads_a_group || (lacks_what_entries_have && stands_out && is_capitalised))
    }
}

fn labels_in(words: &Column) -> Vec<String> {
    let mut texts = Vec::from_iter(words.cells.iter().map(|cell| cell.text));
    texts.sort_unstable();
    let runs = Vec::from_iter(texts.chunk_by(|a, b| a == b));
    let is_label =
        |run: &&&[&str]| run.len() >= 5 && run.len() * 10 >= texts.len() && runs.len() > 5;
    runs.iter().filter(is_label).map(|run| run[0].to_owned()).collect()
}
