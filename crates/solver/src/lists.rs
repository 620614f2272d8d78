//! The words that a search is about.

use crate::{Clue, SolveError, exact::hash};
use letrado_rules::{Mode, Word};
use std::collections::HashSet;

/// The possible answers and the other allowed guesses. All have one length, and no key occurs
/// twice.
#[derive(Debug, Clone)]
pub struct Lists {
    pub(crate) answers: Vec<Word>,
    /// The guesses that are not answers.
    pub(crate) others: Vec<Word>,
    /// How many of `others`, from the first on, are familiar words.
    pub(crate) familiar: usize,
    /// The words that were left out of `others` for being little known.
    pub(crate) rare: Vec<Word>,
    /// Whether the answers are only a guess at those of another site.
    pub(crate) is_elsewhere: bool,
}

/// Where possible words come from, the likeliest first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Circle {
    #[default]
    Answers,
    Familiar,
    Dictionary,
}

impl Lists {
    /// Every answer may be guessed, whether or not `guesses` has it. Words that do not suit a grid
    /// of `length` letters are left out; with no `length`, the answers must agree on one.
    pub fn new(
        answers: impl IntoIterator<Item = Word>,
        guesses: impl IntoIterator<Item = Word>,
        length: Option<usize>,
    ) -> Result<Self, SolveError> {
        let mut answers: Vec<Word> =
            answers.into_iter().filter(|word| Mode::Termo.suits(word)).collect();
        let mut lengths: Vec<usize> = answers.iter().map(Word::size).collect();
        lengths.sort_unstable();
        lengths.dedup();
        let length = match (length, &lengths[..]) {
            (Some(length), _) if lengths.contains(&length) => length,
            (None, &[length]) => length,
            (_, []) => return Err(SolveError::NoAnswers),
            _ => return Err(SolveError::Lengths { lengths }),
        };
        let mut others: Vec<Word> = guesses.into_iter().collect();
        let mut seen = HashSet::with_capacity(answers.len() + others.len());
        let mut is_new = |word: &Word| {
            word.size() == length && word.is_plain() && seen.insert(word.key().to_vec())
        };
        answers.retain(&mut is_new);
        others.retain(&mut is_new);
        Ok(Self { answers, others, familiar: 0, rare: Vec::new(), is_elsewhere: false })
    }

    /// The possible answers. There is at least one.
    pub fn answers(&self) -> &[Word] {
        &self.answers
    }

    /// Everything that may be guessed, the answers first.
    pub fn words(&self) -> impl Iterator<Item = &Word> {
        self.answers.iter().chain(&self.others)
    }

    /// A hash of the keys of the answers and of the other guesses, whatever their order.
    pub fn fingerprint(&self) -> String {
        let of_word =
            |word: &Word| word.key().iter().fold(0, |sum, &c| hash(sum ^ u64::from(c)) as u64);
        let of_set = |words: &[Word]| words.iter().map(of_word).fold(0, u64::wrapping_add);
        format!("{:016x}{:016x}", of_set(&self.answers), of_set(&self.others))
    }

    /// The number of letters in every word.
    pub fn length(&self) -> usize {
        self.answers[0].size()
    }

    /// Whether guesses were left out for being little known.
    pub(crate) fn is_familiar(&self) -> bool {
        !self.rare.is_empty()
    }

    /// The listed word with the same key as `word`, or else `word` itself. Players leave accents
    /// out, and the list's spelling has them.
    pub fn spelled<'a>(&'a self, word: &'a Word) -> &'a Word {
        self.words().chain(&self.rare).find(|listed| listed.key() == word.key()).unwrap_or(word)
    }

    /// The possible words after `clues`, and the widest circle that they come from. They are the
    /// answers that fit. If fewer than `needed` do, the familiar words join them, and if those are
    /// still too few, the whole dictionary.
    pub(crate) fn fitting(&self, clues: &[Clue], needed: usize) -> Option<(Vec<&Word>, Circle)> {
        let (familiar, unfamiliar) = self.others.split_at(self.familiar);
        let circles = [
            (Circle::Answers, [&self.answers[..], &[]]),
            (Circle::Familiar, [familiar, &[]]),
            (Circle::Dictionary, [unfamiliar, &self.rare]),
        ];
        let mut words = Vec::new();
        for (circle, lists) in circles {
            let fits = |word: &&Word| clues.iter().all(|clue| clue.admits(word));
            words.extend(lists.into_iter().flatten().filter(fits));
            if words.len() >= needed {
                return Some((words, circle));
            }
        }
        None
    }
}
