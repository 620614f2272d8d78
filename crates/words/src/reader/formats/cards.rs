//! Text whose entries are not one a line: `cat, dog, bird`, or Quizlet's `cat,gato;dog,cão`.

use crate::reader::{
    ReadError,
    blocks::{Blocks, Style},
    markers, marks, series,
    tidy::{self, LineCounter},
};

/// Reads such a text, or returns `None` if each line is one entry after all.
pub fn read(text: &str) -> Option<Result<Blocks, ReadError>> {
    let content = tidy::trim(text);
    let (within, between) = match marks(content) {
        Some((within, between)) => (Some(within), between),
        None => (None, mark_of_a_run(content)?),
    };
    let mut table = Blocks::default();
    let mut lines = LineCounter::new(text);
    let (most, last) = content.rsplit_once(between)?;
    let ending = if within.is_none() { series::last_items(last) } else { vec![last] };
    let added = most.split(between).chain(ending).map(tidy::trim).try_for_each(|card| {
        let (word, clue) = within
            .and_then(|within| {
                card.split_once(within).map(|(word, clue)| (word, clue.trim_start_matches(within)))
            })
            .or_else(|| card.split_once(marks::DELIMITERS))
            .or_else(|| marks::split_typed(markers::unlisted(card)))
            .unwrap_or((card, ""));
        table.push_row(lines.line_of(card), &[word, clue], Style::Plain)
    });
    Some(added.map(|()| table))
}

/// The mark between the items of a list on one line.
fn mark_of_a_run(text: &str) -> Option<&'static str> {
    if text.contains(['\n', '"']) {
        return None;
    }
    let text = text.trim_end_matches([';', ',']);
    if text.contains(';') && text.split(';').all(|card| card.contains([',', '\t'])) {
        return Some(";");
    }
    let is_short = |item: &str| item.split_whitespace().count() <= 3 && !tidy::is_numeric(item);
    let parts_words =
        |&mark: &&str| text.matches(mark).count() >= 2 && text.split(mark).all(is_short);
    [";", ","].into_iter().find(parts_words).filter(|_| marks::split_typed(text).is_none())
}

/// For `cat - gato ## dog - cão`: the mark within a card, and the one between cards. Quizlet lets
/// its user make up both.
fn marks(text: &str) -> Option<(&str, &str)> {
    let is_one_line = !text.contains('\n');
    if text.contains('"') {
        return None;
    }
    let usual = ["\t", ",", ";", "|", " - ", " – ", ":", "="].into_iter();
    let marks = usual.chain(marks::symbols(text).next());
    let (_, within) = marks
        .filter_map(|mark| Some((text.find(mark)?, mark)))
        .min_by_key(|&(at, mark)| (at, usize::MAX - mark.len()))?;
    let is_card = |card: &str| match is_one_line {
        true => card.contains(within),
        false => card.matches(within).count() == 1 && !card.trim().contains("\n\n"),
    };
    let is_made_up =
        |run: &&str| run.chars().count() > 1 || run.contains([';', ',', '|', '#', '~']);
    let first_gap = text.split(within).skip(1).find(|gap| !gap.is_empty())?;
    let runs = first_gap.split(|c: char| c.is_alphanumeric() || matches!(c, ' ' | '\n'));
    let between = runs.filter(is_made_up).take(8).find(|between| {
        let mut cards = text.split(between).filter(|card| !tidy::trim(card).is_empty());
        // A card starts with its word, not with the end of the line before.
        let starts_well =
            |card: &str| !tidy::trim(card).split(within).take(1).any(|word| word.contains('\n'));
        cards.clone().nth(1).is_some() && cards.all(|card| is_card(card) && starts_well(card))
    })?;
    // If no line holds several cards, `between` is only part of an entry's text, unless it ends
    // most lines.
    let lines = || text.split('\n').map(tidy::trim).filter(|line| !line.is_empty());
    let shares_a_line = lines().any(|line| line.matches(within).count() > 1);
    let ends_lines = tidy::most(lines(), |line| line.ends_with(between));
    (shares_a_line || ends_lines).then_some((within, between))
}
