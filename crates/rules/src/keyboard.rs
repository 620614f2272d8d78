//! The on-screen keyboard, which must type every word of a game.

use crate::{
    alphabet::{Alphabet, is_right_to_left},
    sorted,
};
use letrado_languages::Folder;

const QWERTY: &str = "QWERTYUIOP ASDFGHJKL ZXCVBNM";

/// The most keys in an extra row, which holds letters that the layout lacks.
const EXTRA_ROW: usize = 12;

impl Alphabet {
    /// Rows of keys that can type all the `used` letters: extra rows for those that the layout
    /// lacks, then the layout. The alphabet's other letters get keys too, or the extra keys would
    /// reveal letters of the secret.
    pub fn keyboard(self, used: &[char]) -> Vec<String> {
        let layout = self.layout_for(used);
        let is_of_a_used_script = |&own: &char| used.iter().any(|&c| script(c) == script(own));
        let wanted = used.iter().copied().chain(self.letters().chars().filter(is_of_a_used_script));
        let missing = sorted::distinct(wanted.filter(|&c| !layout.contains(c)));
        let row_length = missing.len().div_ceil(missing.len().div_ceil(EXTRA_ROW).max(1));
        let extra = missing.chunks(row_length.max(1)).map(in_reading_order);
        extra.chain(layout.split_terminator(' ').map(str::to_owned)).collect()
    }

    /// Whether this capital is one of the language's letters.
    pub fn has_letter(self, letter: char) -> bool {
        self.layout().contains(letter) || self.letters().contains(letter)
    }

    /// The language's own layout, if it has at least half of the `used` letters. Otherwise, the
    /// known layout that has most of them.
    fn layout_for(self, used: &[char]) -> &'static str {
        let typed = |layout: &str| used.iter().filter(|&&c| layout.contains(c)).count();
        if typed(self.layout()) * 2 >= used.len() {
            return self.layout();
        }
        let layouts = [QWERTY].into_iter().chain(Folder::all().map(|folder| &*folder.keyboard));
        layouts.fold("", |best, layout| if typed(layout) > typed(best) { layout } else { best })
    }

    fn layout(self) -> &'static str {
        if self.traits.keyboard.is_empty() { QWERTY } else { self.traits.keyboard }
    }
}

/// A number that is the same for the letters of one script.
fn script(letter: char) -> u32 {
    match letter {
        ..'\u{370}' | '\u{1e00}'..='\u{1eff}' => 0,
        _ => u32::from(letter) >> 8,
    }
}

/// Makes a row of `letters`. Rows are drawn from the left, so right-to-left letters are reversed.
fn in_reading_order(letters: &[char]) -> String {
    match letters.iter().copied().all(is_right_to_left) {
        true => letters.iter().rev().collect(),
        false => letters.iter().collect(),
    }
}
