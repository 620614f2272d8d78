//! The rules, through their public interface.

mod alphabets;
mod clues;
mod dealing;
mod evil;
mod grid;
mod hangman;
mod history;
mod phrases;
mod records;
mod scoring;
mod sharing;
mod themes;
mod words;

use letrado_rules::*;

const PT: Language = Language::PORTUGUESE;
const EN: Language = Language::ENGLISH;

fn word(text: &str, lang: Language) -> Word {
    Word::new(text, lang).unwrap()
}

/// A game with these comma-separated secrets, and an empty shelf, so that any guess is accepted.
fn start(setup: Setup, secrets: &str) -> (Game, Shelf) {
    let lang = setup.lang;
    let secrets = secrets.split(',').map(|secret| word(secret, lang)).collect();
    (Game::new(setup, secrets).unwrap(), Shelf::new(lang))
}

fn play(game: &mut Game, shelf: &Shelf, moves: &str) {
    for input in moves.split_whitespace() {
        game.play(input, shelf, 0).unwrap();
    }
}

fn with(mode: Mode, lang: Language, change: impl FnOnce(&mut Setup)) -> Setup {
    let mut setup = Setup::new(mode, lang);
    change(&mut setup);
    setup
}

fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 1000,
        ..Default::default()
    }
}
