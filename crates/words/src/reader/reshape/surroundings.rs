//! Which parts of a document are its list, and which only stand around it.

use super::List;
use crate::reader::{
    blocks::{Blocks, Style},
    headings, tidy,
    weights::{length, share},
};

/// The most rows in a box, such as the one for the pupil's name and class.
const ROWS_OF_A_BOX: usize = 2;

/// Marks the paragraphs, which are the last of `lists`, as prose around the tables. They are a list
/// themselves if most have a word and a clue, if several are words with bullets, or if they far outnumber the tables' rows.
pub fn mark_paragraphs(lists: &mut [List]) {
    let Some((paragraphs, tables)) = lists.split_last_mut() else { return };
    let short =
        || paragraphs.rows.entries().filter(|row| tidy::word_count(row.first()) <= length::TERM);
    let (entries, with_clues) = (short().count(), short().filter(|row| !row.is_lone()).count());
    let in_tables: usize = tables.iter().map(|table| table.rows.entries().count()).sum();
    let have_clues = with_clues > ROWS_OF_A_BOX && with_clues * 2 > entries;
    let items = short().filter(|row| row.is(Style::Item) && tidy::word_count(row.first()) == 1);
    let is_bulleted = items.count() > ROWS_OF_A_BOX;
    if in_tables > 0 && !have_clues && !is_bulleted && entries <= 2 * in_tables {
        set_aside(&mut paragraphs.rows);
    }
}

/// Marks as prose each part that is tiny beside the largest, or is only a box, unless its header shows
/// that it is a list. Tables of one shape have been joined, so such a part has a shape of its own.
pub fn mark_small_tables(lists: &mut [List]) {
    let size = |list: &List| list.rows.entries().count();
    let largest = lists.iter().map(size).max().unwrap_or(0);
    for list in lists {
        let size = size(list);
        let is_a_box = size <= ROWS_OF_A_BOX && largest > 2 * size && !list.rows.is_typed;
        let is_tiny = size as f32 <= share::TINY * largest as f32;
        let has_header = || list.rows.iter().any(|row| headings::known(row) > 1);
        if (is_a_box || is_tiny) && list.rows.names.is_none() && !has_header() {
            set_aside(&mut list.rows);
        }
    }
}

fn set_aside(rows: &mut Blocks) {
    rows.restyle(|style| if matches!(style, Style::Heading(_)) { style } else { Style::Prose });
}
