//! A word as tiles to put in order: its letters, or for an early reader its syllables.

use super::{Correction, capital, is_between_letters, letters_of};
use crate::Assignment;
use letrado_rules::{Random, Word};

/// The most letter tiles for a phrase. A longer phrase gets a tile for each of its words instead.
const MOST_TILES: usize = 14;

impl Assignment {
    /// The tiles of the entry at `index`, out of order.
    pub(crate) fn tiles(&self, index: usize, random: &mut Random) -> Vec<String> {
        let syllables = &self.entries[index].syllables;
        if !self.choices.early_readers || syllables.len() < 2 {
            return letter_tiles(&self.word(index), random);
        }
        let face = |syllable: &String| syllable.trim_end_matches(is_between_letters).to_lowercase();
        out_of_order(syllables.iter().map(face).collect(), random)
    }
}

/// The word's letters as tiles, out of order. They are in lower case, so that a capital does not
/// give away the first one. A tile that is a whole word ends in a space.
pub fn letter_tiles(word: &Word, random: &mut Random) -> Vec<String> {
    let letters = letters_of(&word.spelling().to_lowercase());
    let in_order = match letters.len() > MOST_TILES && letters.contains(&" ".into()) {
        true => letters.concat().split(' ').map(|word| format!("{word} ")).collect(),
        false => {
            letters.into_iter().filter(|letter| !letter.starts_with(is_between_letters)).collect()
        }
    };
    out_of_order(in_order, random)
}

fn out_of_order(in_order: Vec<String>, random: &mut Random) -> Vec<String> {
    let mut tiles = in_order.clone();
    random.shuffle(&mut tiles);
    if tiles == in_order {
        tiles.rotate_left(1);
    }
    tiles
}

impl Correction {
    /// The verdict on the same answer if it was made of tiles. Those have no spaces or hyphens, so
    /// an answer that lacks only these is right.
    pub(crate) fn for_tiles(self, typed: &str, word: &Word) -> Self {
        let forms = [&word.spelling().to_lowercase(), word.spelling()];
        let is_right = forms.iter().any(|text| joined(text, word) == joined(typed, word));
        if is_right { self.picked(true) } else { self }
    }
}

/// `text` in capitals, without spaces or punctuation.
fn joined(text: &str, word: &Word) -> String {
    let letters =
        letters_of(text).into_iter().filter(|letter| !letter.starts_with(is_between_letters));
    letters.map(|letter| capital(&letter, word)).collect()
}
