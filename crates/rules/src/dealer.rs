//! Drawing secrets from a list.

use crate::{Game, Mode, Setup, SetupError, Shelf, Word, WordList, random::Random, sorted};
use std::collections::BTreeMap;

/// Deals one game after another. Every word is equally likely, and none comes up twice until
/// the list has run out. The same seed and lists give the same games everywhere.
#[derive(Debug, Clone)]
pub struct Dealer {
    random: Random,
    /// The words dealt so far, by their keys.
    dealt: BTreeMap<Vec<char>, Word>,
}

impl Dealer {
    /// A dealer that has dealt nothing yet.
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), dealt: BTreeMap::new() }
    }

    /// Starts the next game.
    pub fn deal(&mut self, setup: &Setup, shelf: &Shelf) -> Result<Game, SetupError> {
        if let Some(puzzle) = setup.puzzle {
            return crate::daily::game(puzzle, setup, shelf);
        }
        let list = shelf.secrets(setup).ok_or(SetupError::NoList)?;
        self.deal_from(setup, &list)
    }

    /// Starts the next game with secrets from `list`, which may be only a part of the list that
    /// `setup` names.
    pub fn deal_from(&mut self, setup: &Setup, list: &WordList) -> Result<Game, SetupError> {
        let secrets = self.draw(setup, list).or_else(|| {
            self.dealt.clear();
            self.draw(setup, list)
        });
        Game::new(setup.clone(), secrets.ok_or_else(|| no_words(setup.mode, list))?)
    }

    fn draw(&mut self, setup: &Setup, list: &WordList) -> Option<Vec<Word>> {
        let count = setup.mode.secrets();
        // All the secrets share the first one's size, so that size must have enough undealt words.
        let undealt = list.words().filter(|word| !self.dealt.contains_key(word.key()));
        let sizes = (count > 1).then(|| playable_sizes(setup.mode, undealt));
        let mut secrets: Vec<Word> = Vec::new();
        while secrets.len() < count {
            let word = list.pick(&mut self.random, |word| {
                setup.admits(word)
                    && !self.dealt.contains_key(word.key())
                    && sizes.as_ref().is_none_or(|sizes| sizes.contains(&word.size()))
                    && secrets.iter().all(|other| other.size() == word.size())
            })?;
            self.dealt.insert(word.key().to_vec(), word.clone());
            secrets.push(word);
        }
        Some(secrets)
    }
}

/// The error that explains why no game could be dealt from `list`.
pub(crate) fn no_words(mode: Mode, list: &WordList) -> SetupError {
    match playable_sizes(mode, list.words()) {
        sizes if sizes.is_empty() => SetupError::TooFew { n: mode.secrets() },
        sizes => SetupError::NoWords { sizes },
    }
}

/// The sizes at which there are enough `words` for one game. Words with the same key, such as `avó`
/// and `avô`, count once.
fn playable_sizes(mode: Mode, words: impl Iterator<Item = Word>) -> Vec<usize> {
    let mut by_size: Vec<(usize, Vec<Word>)> = Vec::new();
    for word in words.filter(|word| mode.suits(word)) {
        let found = sorted::entry(&mut by_size, word.size());
        if found.len() < mode.secrets() && found.iter().all(|other| other.key() != word.key()) {
            found.push(word);
        }
    }
    let playable = by_size.into_iter().filter(|(_, found)| found.len() == mode.secrets());
    playable.map(|(size, _)| size).collect()
}
