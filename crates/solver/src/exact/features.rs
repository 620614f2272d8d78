//! A word as its features: each of its different letters, with the places where it stands.
//!
//! The marks on one letter of a guess depend only on where the guess and the answer have that
//! letter. So a guess's marks are the sum of its features' marks, which is what makes the table
//! fast to fill and useless letters easy to spot.

use letrado_rules::{Mark, score};
use std::collections::HashMap;

/// The greatest word length for which the marks of every pair of features are computed in advance.
const SHORT: usize = 7;

/// A letter, numbered from 0, and a bit for each of its places.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Feature {
    pub letter: u32,
    pub places: u16,
}

/// The features of a list of words.
pub struct Features {
    pub all: Vec<Feature>,
    /// The features of each letter.
    pub by_letter: Vec<Vec<u32>>,
    /// For each word, `length` indexes into `all` in order of letter, padded with [`Self::none`].
    of_words: Vec<u32>,
    pub length: usize,
    /// The result of [`Self::marks`] for every pair of sets of places. It is empty for words longer
    /// than [`SHORT`].
    marks: Vec<u32>,
}

impl Features {
    pub fn new(words: &[&[char]], length: usize) -> Self {
        let mut letters: Vec<char> = Vec::new();
        // A letter has few features, so a linear search finds the one with given places.
        let mut by_letter: Vec<Vec<u32>> = Vec::new();
        let mut numbers: HashMap<char, u32> = HashMap::new();
        let mut ascii = [u32::MAX; 128];
        let (mut all, mut of_words) =
            (Vec::<Feature>::new(), Vec::with_capacity(words.len() * length));
        for word in words {
            let start = of_words.len();
            for (first, &c) in word.iter().enumerate() {
                let places =
                    word.iter().rev().fold(0, |bits, &other| bits << 1 | u16::from(other == c));
                if places.trailing_zeros() as usize != first {
                    continue;
                }
                let number = ascii
                    .get_mut(c as usize)
                    .unwrap_or_else(|| numbers.entry(c).or_insert(u32::MAX));
                if *number == u32::MAX {
                    *number = letters.len() as u32;
                    letters.push(c);
                    by_letter.push(Vec::new());
                }
                let known = &mut by_letter[*number as usize];
                let found =
                    known.iter().copied().find(|&index| all[index as usize].places == places);
                of_words.push(found.unwrap_or_else(|| {
                    known.push(all.len() as u32);
                    all.push(Feature { letter: *number, places });
                    all.len() as u32 - 1
                }));
            }
            of_words[start..].sort_unstable_by_key(|&index| all[index as usize].letter);
            of_words.resize(start + length, u32::MAX);
        }
        of_words.iter_mut().for_each(|index| *index = (*index).min(all.len() as u32));
        let pairs = if length <= SHORT { 1 << (2 * length) } else { 0 };
        let marks = (0..pairs).map(|pair: u32| judge((pair >> length) as u16, pair as u16, length));
        Self { all, by_letter, of_words, length, marks: marks.collect() }
    }

    /// Whether the words are short enough for [`Self::marks`] to be a quick look-up.
    pub fn is_short(&self) -> bool {
        self.length <= SHORT
    }

    /// The index that pads a word with fewer features than letters.
    pub fn none(&self) -> usize {
        self.all.len()
    }

    /// The indexes of a word's features, padded with [`Self::none`] to the word's length.
    pub fn padded(&self, word: usize) -> &[u32] {
        &self.of_words[word * self.length..][..self.length]
    }

    pub fn of(&self, word: usize) -> impl Iterator<Item = (usize, Feature)> {
        self.padded(word)
            .iter()
            .map_while(|&index| Some((index as usize, *self.all.get(index as usize)?)))
    }

    /// A bit for each of the 16 commonest letters of `set`, and 0 for every other letter. Every
    /// second bit is used, and the commonest letter has the highest.
    pub fn common_letters(&self, set: &[u16]) -> Vec<u32> {
        let letters_of = |answer: u16| self.of(answer.into()).map(|(_, f)| f.letter as usize);
        let mut counts = Vec::from_iter((0..self.by_letter.len()).map(|letter| (0, letter)));
        for letter in set.iter().flat_map(|&answer| letters_of(answer)) {
            counts[letter].0 += 1;
        }
        counts.sort_unstable();
        let mut bits = vec![0; counts.len()];
        for (rank, &(_, letter)) in counts.iter().rev().take(16).enumerate() {
            bits[letter] = 1 << (30 - 2 * rank);
        }
        bits
    }

    /// The bits of those `common` letters that a word has.
    pub fn letters_among(&self, word: usize, common: &[u32]) -> u32 {
        self.of(word).map(|(_, feature)| common[feature.letter as usize]).sum()
    }

    /// The marks, in base 3, that one letter gets. `guess` and `answer` have a bit for each place
    /// where that word has the letter.
    pub fn marks(&self, guess: u16, answer: u16) -> u32 {
        let known = self.marks.get(usize::from(guess) << self.length | usize::from(answer));
        known.copied().unwrap_or_else(|| judge(guess, answer, self.length))
    }
}

/// Computes one letter's marks by the game's own scoring. The other places of both words are filled
/// with letters that match nothing.
fn judge(guess: u16, answer: u16, length: usize) -> u32 {
    let word = |places: u16, filler| -> Vec<char> {
        (0..length).map(|place| if places >> place & 1 == 1 { 'A' } else { filler }).collect()
    };
    base3(&score(&word(answer, 'B'), &word(guess, 'C')))
}

pub fn base3(marks: &[Mark]) -> u32 {
    marks.iter().fold(0, |number, &mark| number * 3 + mark as u32)
}
