//! The options that a word is chosen among.

use crate::{Assignment, spelling::letters_of};
use letrado_rules::Random;

const OPTIONS: usize = 4;

/// The word at `index` and three others from the list, shuffled. If the list is too short,
/// misspellings of the word make up the number.
pub fn options(list: &Assignment, index: usize, random: &mut Random) -> Vec<String> {
    let entry = &list.entries[index];
    let mut others = Vec::from_iter(list.whole_list());
    random.shuffle(&mut others);
    // A word that has the same clue or picture would be a second right answer.
    let others = others.into_iter().filter(|other| !other.is_asked_like(entry));
    let mut options = vec![entry.word.clone()];
    for other in others.map(|other| other.word.clone()).chain(misspellings(&entry.word)) {
        if options.len() == OPTIONS {
            break;
        }
        // Skip options that would count as right, such as `Hola` for `¡Hola!`, and those that sound right.
        let is_wrong = !entry.accepts(&other, list.lang) && !entry.sounds_like(&other, list.lang);
        if is_wrong && !options.contains(&other) {
            options.push(other);
        }
    }
    random.shuffle(&mut options);
    options
}

/// The word with two letters swapped, in every way, and then with each letter doubled.
fn misspellings(word: &str) -> Vec<String> {
    let letters = letters_of(word);
    let swapped = |place: usize| {
        let mut letters = letters.clone();
        letters.swap(place - 1, place);
        letters.concat()
    };
    let doubled = |place: usize| [&letters[..=place], &letters[place..]].concat().concat();
    (1..letters.len()).rev().map(swapped).chain((0..letters.len()).map(doubled)).collect()
}
