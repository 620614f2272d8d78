//! Hints and reviews for a [`Game`], as the page and the full-screen app ask for them.

use crate::{
    Advisable, Clue, CoachError, Conflict, Control, GridHint, GridReview, Lists, Rules, Scores,
    SolveError, hangman, hint_in_play,
};
use letrado_rules::{Game, Mode, Setup, Shelf, Word, WordList};
use serde::Serialize;
use std::borrow::Cow;

/// Advice on a grid or on a game of Hangman.
#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Advice {
    /// The best guess.
    Grid(GridHint),
    /// The best letter.
    Hangman(hangman::HangmanHint),
}

/// Advises a next move, using only what the player can see and the list that the secrets came from.
/// The advice names only words that are `advisable`.
pub fn advise_among(
    game: &Game,
    shelf: &Shelf,
    advisable: Advisable,
    control: &Control,
) -> Result<Advice, CoachError> {
    let shelf = &game.shelf(shelf);
    let Some(view) = game.view(shelf).hangman else {
        let clues = |secret| game.moves().iter().map(|guess| Clue::of(guess, secret)).collect();
        let boards: Vec<Vec<Clue>> = game.secrets().iter().map(clues).collect();
        let lists = lists(game.setup(), game.secrets()[0].size(), shelf)?.advising(advisable);
        return hint_in_play(&lists, &boards, rules(game), control).map(Advice::Grid);
    };
    let shown = view.cells.iter().zip(game.secrets()[0].key());
    let cells: Vec<Option<char>> = shown.map(|(cell, &key)| cell.as_ref().map(|_| key)).collect();
    let missed: Vec<char> =
        view.tried.iter().filter(|(_, hit)| !hit).map(|&(letter, _)| letter).collect();
    let hint = hangman::hint(
        &*source(game.setup(), shelf)?,
        &cells,
        &missed,
        view.lives - view.misses,
        control,
    );
    let guess = game.moves().last().map(Word::capitals).unwrap_or_default();
    hint.map(Advice::Hangman).map_err(|_| Conflict::NoWords { guess }.on(0, &[]))
}

/// The review of a grid or of a game of Hangman.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum GameReview {
    /// The review of a grid, guess by guess.
    Grid(GridReview),
    /// The review of a game of Hangman, letter by letter.
    Hangman(hangman::HangmanReview),
}

impl GameReview {
    /// The skill and luck of the whole game.
    pub fn scores(&self) -> Scores {
        match self {
            Self::Grid(review) => review.scores,
            Self::Hangman(review) => review.scores,
        }
    }
}

/// Reviews a game of any mode. The review suggests only words that are `advisable`.
pub fn review_among(
    game: &Game,
    shelf: &Shelf,
    advisable: Advisable,
    control: &Control,
) -> Result<GameReview, CoachError> {
    let shelf = &game.shelf(shelf);
    if game.setup().mode != Mode::Hangman {
        let lists = lists(game.setup(), game.secrets()[0].size(), shelf)?.advising(advisable);
        let review = crate::review(&lists, game.secrets(), game.moves(), rules(game), control);
        return review.map(GameReview::Grid);
    }
    let letters = Vec::from_iter(game.moves().iter().flat_map(Word::key).copied());
    let (secret, lives) = (&game.secrets()[0], game.setup().lives);
    let review = hangman::review(&*source(game.setup(), shelf)?, secret, &letters, lives, control);
    review.map(GameReview::Hangman).map_err(|_| SolveError::NoAnswers.into())
}

fn rules(game: &Game) -> Rules {
    Rules { hard: game.setup().hard, attempts: game.tally().1 as usize }
}

fn source<'a>(setup: &Setup, shelf: &'a Shelf) -> Result<Cow<'a, WordList>, SolveError> {
    shelf.secrets(setup).ok_or(SolveError::NoAnswers)
}

/// The answers and guesses of a grid.
pub(crate) fn lists(setup: &Setup, length: usize, shelf: &Shelf) -> Result<Lists, SolveError> {
    let guesses = shelf.guesses(setup, length).into_iter().flat_map(|list| list.of_size(length));
    Lists::new(source(setup, shelf)?.of_size(length), guesses, None)
}
