//! The lists that say which guesses the coach may name.

use super::{frequency::Frequencies, lists::Lists, verdicts::Verdicts};
use letrado_rules::{List, Setup};
use std::collections::HashSet;

/// The rarity of a word that is written once in a million.
const RAREST_FAMILIAR: usize = 600;

/// The familiar words: accepted guesses that were kept as secrets, or that are common and have no
/// verdict against them. They are sorted by size, and then by key.
pub fn familiar(lists: &Lists, verdicts: &Verdicts, frequencies: &Frequencies) -> Vec<String> {
    let kept: HashSet<&String> = verdicts.kept().collect();
    let is_familiar = |word: &&String| {
        let is_common = frequencies.rarity(word) <= RAREST_FAMILIAR;
        let is_turned_down =
            verdicts.blocked.contains(*word) || verdicts.unfamiliar.contains(*word);
        kept.contains(word) || (is_common && !is_turned_down)
    };
    let accepted = Setup::DICTIONARY_SIZES.filter_map(|size| lists.get(&List::accepted(size)?));
    accepted.flatten().filter(is_familiar).cloned().collect()
}

/// The blocked words that could go on a grid.
pub fn blocked(verdicts: &Verdicts) -> Vec<String> {
    let plain = verdicts.blocked.iter().filter(|word| word.chars().all(char::is_alphabetic));
    let mut words = Vec::from_iter(plain.cloned());
    words.sort_unstable();
    words
}
