//! A category and its words on one line, as in `Flowers: rose, lily, daisy`.

use crate::reader::{
    ReadError,
    blocks::{Block, Blocks, Style},
    headings,
    languages::{Letters, is_article},
    profile::{self, Cell, SAMPLE},
    series, tidy,
    weights::{self, CLOSE, groups, length, share},
};
use letrado_rules::Language;

/// A series this long is seldom the translations of one word.
const MANY: usize = 6;

/// The points for reading the rows as categories. `None` if no row has a series of words.
pub fn points(rows: &Blocks, lang: Option<Language>) -> Option<f32> {
    let sample = Vec::from_iter(rows.entries().filter(|row| !row.is_lone()).take(SAMPLE));
    let items_of = |row: &Block| {
        let items = series::items(row.texts().nth(1).unwrap_or_default());
        Vec::from_iter(items.take(SAMPLE / 10).map(tidy::word_count))
    };
    let is_group = |row: &Block| {
        let items = items_of(row);
        let are_short = tidy::nearly_all(&items, |&words| words <= length::ENTRY);
        row.cells().len() == 2 && items.len() > 1 && are_short
    };
    let part = tidy::share(&sample, is_group);
    if part < share::NEARLY_ALL {
        return (part > 0.0).then_some(-CLOSE);
    }
    let labels = Vec::from_iter(sample.iter().map(|row| Cell::new(row.first())));
    let items = sample.iter().flat_map(|row| series::items(row.texts().nth(1).unwrap_or_default()));
    let items = Vec::from_iter(items.take(SAMPLE).map(Cell::new));
    // A definition with commas has few items of one word, or of an article and a word.
    let is_one_word =
        |item: &Cell| item.form.split(' ').filter(|word| !is_article(word)).count() == 1;
    if !tidy::most(&items, is_one_word) {
        return Some(-CLOSE);
    }
    let (labels, items) = (Vec::from_iter(&labels), Vec::from_iter(&items));
    let fit = lang.and_then(Letters::of).map_or(0.0, |letters| profile::fit(&items, letters));
    let has_items = |least| tidy::most(&sample, |row| items_of(row).len() >= least);
    let signs = [
        (tidy::most(&labels, |label| headings::is_plural(label.text)), groups::PLURAL_LABEL),
        (tidy::most(&labels, |label| label.is_capitalised()), groups::CAPITAL_LABEL),
        (has_items(3), groups::THREE_ITEMS),
        (has_items(MANY), groups::MANY_ITEMS),
        (profile::differ_in_language(&labels, &items), groups::TRANSLATED),
    ];
    Some(groups::START + groups::LANGUAGE * fit + weights::points(&signs))
}

/// A row for each word, with its label as the clue. A label such as `Week 3` is only a title.
pub fn by_label(rows: &Blocks) -> Result<Blocks, ReadError> {
    let mut words = Blocks::default();
    words.names = Some(vec!["word".into(), "clue".into()]);
    for row in rows.iter() {
        if row.is_lone() || !row.may_be_entry() {
            words.copy_as(row, if row.may_be_entry() { Style::TITLE } else { row.style() })?;
            continue;
        }
        let is_title = headings::is_a_title(row.first());
        if is_title {
            words.push_row(row.line(), &[row.first()], Style::TITLE)?;
        }
        for item in row.texts().skip(1).flat_map(series::items) {
            let clue = if is_title { "" } else { row.first() };
            words.push_row(row.line(), &[item, clue], Style::Plain)?;
        }
    }
    Ok(words)
}
