//! One language's words for a sitting: the bundled lists, the user's own, and what they mean.

use letrado_rules::{Game, Language, List, Refusal, Shelf, Word};
use letrado_words::Vocabulary;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

pub struct Lexicon {
    pub shelf: Shelf,
    pub own: Option<Vocabulary>,
}

impl Lexicon {
    pub fn new(lang: Language, own: Option<Vocabulary>) -> Self {
        let mut shelf = letrado_words::shelf(lang);
        if let Some(own) = &own {
            shelf.put(List::Own, own.list());
        }
        Self { shelf, own }
    }

    /// Makes a move. Its time is part of a game's identity, so no two moves share one.
    pub fn play(&self, game: &mut Game, input: &str) -> Result<(), Refusal> {
        static LAST: AtomicI64 = AtomicI64::new(0);
        let time = jiff::Timestamp::now().as_millisecond().max(LAST.load(Relaxed) + 1);
        LAST.store(time, Relaxed);
        game.play(input, &self.shelf, time)
    }

    /// The clue that the user's file has for the secret. One that dodges has none.
    pub fn clue(&self, game: &Game) -> Option<&str> {
        self.own.as_ref().filter(|_| !game.setup().evil)?.clue(&game.secrets()[0])
    }

    /// The user's clue for a word, or else its bundled meaning.
    pub fn meaning(&self, word: &Word) -> Option<&str> {
        self.own.as_ref().and_then(|own| own.clue(word)).or_else(|| letrado_words::meaning(word))
    }

    /// `WORD: meaning` for each secret that has one.
    pub fn meanings(&self, game: &Game) -> Vec<String> {
        let line = |word: &Word| Some(format!("{}: {}", word.capitals(), self.meaning(word)?));
        game.secrets().iter().filter_map(line).collect()
    }
}
