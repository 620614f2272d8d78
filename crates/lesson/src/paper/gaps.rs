//! Words on rows of their own, whole or with letters missing.

use super::{Layout, Placed, grid::ACROSS};
use crate::{Assignment, word::without_article};
use letrado_rules::{Random, Word, is_separator};

pub const GAP: char = '_';

pub(super) fn lay_out(
    list: &Assignment,
    entries: &[usize],
    has_gaps: bool,
    random: &mut Random,
) -> Layout {
    let line = |(row, entry): (usize, usize)| {
        let word = list.word(entry);
        let keys = if has_gaps { with_gaps(&word, random) } else { word.key().iter().collect() };
        let (size, word) = (word.size(), word.spelling().into());
        (keys, Placed { word, row, column: 0, step: ACROSS, entry, size })
    };
    entries.iter().copied().enumerate().map(line).unzip()
}

/// Blanks out two letters in five, accented ones first, since pupils get those wrong most. An
/// article is never blanked, and the first letter after it is kept to give the pupil a start.
fn with_gaps(word: &Word, random: &mut Random) -> String {
    let (mut keys, cells) = (word.key().to_vec(), word.cells());
    let start = keys.len() - without_article(word.clone()).size();
    let mut places =
        Vec::from_iter((start..keys.len()).filter(|&place| !is_separator(keys[place])));
    let count = (places.len() * 2 / 5).max(1);
    if places.len() > 1 {
        places.remove(0);
    }
    random.shuffle(&mut places);
    places.sort_by_key(|&place| (cells[place].chars().eq([keys[place]]), keys[place].is_ascii()));
    for &place in places.iter().take(count) {
        keys[place] = GAP;
    }
    keys.into_iter().collect()
}
