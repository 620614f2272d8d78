//! Hints and reviews for a [`Game`], as the page and the full-screen app ask for them.

use crate::{Clue, CoachError, Conflict, Control, Hint, Lists, Review, Rules, SolveError, hangman};
use letrado_rules::{Game, List, Shelf, Word, WordList};
use serde::Serialize;

/// Advice on a game of either kind.
#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Advice {
    /// The best guess.
    Grid(Hint),
    /// The best letter.
    Hangman(hangman::Hint),
}

/// Advises from what the player can see, and from the list that the secrets came from.
pub fn advise(game: &Game, shelf: &Shelf, control: &Control) -> Result<Advice, CoachError> {
    let Some(view) = game.view(shelf).hangman else {
        let clues = |secret| game.moves().iter().map(|guess| Clue::of(guess, secret)).collect();
        let boards: Vec<Vec<Clue>> = game.secrets().iter().map(clues).collect();
        return crate::hint(&lists(game, shelf)?, &boards, rules(game), control).map(Advice::Grid);
    };
    let shown = view.cells.iter().zip(game.secrets()[0].key());
    let cells: Vec<Option<char>> = shown.map(|(cell, &key)| cell.as_ref().map(|_| key)).collect();
    let missed: Vec<char> =
        view.tried.iter().filter(|(_, hit)| !hit).map(|&(letter, _)| letter).collect();
    let hint =
        hangman::hint(source(game, shelf)?, &cells, &missed, view.lives - view.misses, control);
    let guess = game.moves().last().map(Word::capitals).unwrap_or_default();
    hint.map(Advice::Hangman).map_err(|_| Conflict::NoWords { guess }.into())
}

/// Reviews a game on a grid.
pub fn review_game(game: &Game, shelf: &Shelf, control: &Control) -> Result<Review, CoachError> {
    crate::review(&lists(game, shelf)?, game.secrets(), game.moves(), rules(game), control)
}

fn rules(game: &Game) -> Rules {
    Rules { hard: game.setup().hard, attempts: game.tally().1 as usize }
}

fn source<'a>(game: &Game, shelf: &'a Shelf) -> Result<&'a WordList, SolveError> {
    game.setup().source().and_then(|list| shelf.get(list)).ok_or(SolveError::NoAnswers)
}

fn lists(game: &Game, shelf: &Shelf) -> Result<Lists, SolveError> {
    let length = game.secrets()[0].size();
    let guesses = shelf.get(List::Accepted).into_iter().flat_map(|list| list.of_size(length));
    Lists::new(source(game, shelf)?.of_size(length), guesses, None)
}
