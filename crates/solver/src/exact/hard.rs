//! Hard mode's demands, numbered so that a bit test shows whether a guess meets one.

use letrado_rules::{Demand, Mark};
use std::collections::HashMap;

/// Numbers every demand that some word meets. Such a number is called an *atom*.
pub struct Atoms {
    numbers: HashMap<Demand, u32>,
    /// The atoms that each word meets: one for each letter in its place, then one for each letter
    /// with the number of times that it has occurred so far in the word.
    of_words: Vec<u32>,
    length: usize,
}

/// The atoms demanded so far, sorted. The secret meets them all, so there are at most two for each
/// of its letters.
#[derive(Clone, Copy, Default)]
pub struct Demands {
    atoms: [u32; 24],
    count: usize,
}

impl Atoms {
    pub fn new(words: &[&[char]], length: usize) -> Self {
        let mut numbers = HashMap::new();
        let greens = vec![Mark::Correct; length];
        let number = |demand| {
            let next = numbers.len() as u32;
            *numbers.entry(demand).or_insert(next)
        };
        let of_words =
            words.iter().flat_map(|word| Demand::all(word, &greens)).map(number).collect();
        Self { numbers, of_words, length }
    }

    pub fn count(&self) -> usize {
        self.numbers.len()
    }

    pub fn of(&self, word: u32) -> &[u32] {
        &self.of_words[word as usize * 2 * self.length..][..2 * self.length]
    }

    /// Adds to `demands` what hard mode demands after `guess` is played against `answer`, which is
    /// the atoms that the two words share.
    pub fn after(&self, mut demands: Demands, guess: u32, answer: u16) -> Demands {
        let theirs = self.of(answer.into());
        for &atom in self.of(guess).iter().filter(|atom| theirs.contains(atom)) {
            if let Err(at) = demands.atoms().binary_search(&atom) {
                demands.atoms.copy_within(at..demands.count, at + 1);
                demands.atoms[at] = atom;
                demands.count += 1;
            }
        }
        demands
    }
}

impl Demands {
    pub fn atoms(&self) -> &[u32] {
        &self.atoms[..self.count]
    }
}
