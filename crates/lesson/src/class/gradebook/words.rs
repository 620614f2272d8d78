//! The words that a class still gets wrong.

use super::Placed;
use crate::Entry;
use letrado_rules::Language;
use serde::Serialize;
use std::{cmp::Reverse, collections::BTreeMap};

/// A word that some pupils missed when they last played it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MissedWord {
    /// The word, with the clue that it last had.
    pub entry: Entry,
    /// Its language, if that is known.
    pub lang: Option<Language>,
    /// The rows of the pupils who missed it.
    pub rows: Vec<usize>,
    /// How many pupils have played it.
    pub played: usize,
}

/// A word, and for each row whether the pupil found it the last time that they played it, if ever.
struct Tally<'a> {
    entry: &'a Entry,
    lang: Option<Language>,
    found: Vec<Option<bool>>,
}

/// The `most` words that the most pupils missed. `placed` has the latest assignment first, so a
/// miss that the pupil has since put right does not count, and recent words win a tie.
pub fn most_missed(placed: &[Placed], rows: usize, most: usize) -> Vec<MissedWord> {
    let mut tallies = Vec::new();
    let mut by_word = BTreeMap::new();
    for Placed { results, pupils } in placed {
        let known = results.entries.iter().enumerate().filter(|(_, entry)| !entry.word.is_empty());
        let mut uses: BTreeMap<_, usize> = BTreeMap::new();
        for (index, entry) in known {
            // A list may have a word twice, with two meanings, which are counted apart.
            let word = entry.word.to_lowercase();
            let meaning = *uses.entry(word.clone()).and_modify(|n| *n += 1).or_default();
            let at = *by_word.entry((results.lang, word, meaning)).or_insert_with(|| {
                tallies.push(Tally { entry, lang: results.lang, found: vec![None; rows] });
                tallies.len() - 1
            });
            for (row, result) in pupils {
                if let Some(&Some(points)) = result.points.get(index) {
                    tallies[at].found[*row].get_or_insert(points > 0);
                }
            }
        }
    }
    let missed = |Tally { entry, lang, found }: Tally| {
        let rows = Vec::from_iter((0..rows).filter(|&row| found[row] == Some(false)));
        (!rows.is_empty()).then(|| MissedWord {
            entry: entry.clone(),
            lang,
            rows,
            played: found.iter().flatten().count(),
        })
    };
    let mut words = Vec::from_iter(tallies.into_iter().filter_map(missed));
    words.sort_by_key(|word| Reverse(word.rows.len()));
    words.truncate(most);
    words
}
