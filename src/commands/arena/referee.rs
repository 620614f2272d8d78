//! One game between the rules and a bot. `docs/bots.md` gives the protocol.

use super::bot::Bot;
use crate::commands::voice::phrase;
use anyhow::{Context, Result, anyhow};
use letrado_locales::msg;
use letrado_rules::{Game, Mode, Refusal, Setup, Shelf, Status, Word, score};
use std::collections::HashSet;

pub struct Referee {
    pub setup: Setup,
    pub shelf: Shelf,
    /// The keys of the words that may be guessed on a grid. The referee checks them itself, because
    /// the rules accept any letters as a guess when the list is the user's own.
    pub guesses: Option<HashSet<Vec<char>>>,
    pub bot: Bot,
    /// How many lines the bot has been sent.
    pub lines: usize,
}

impl Referee {
    /// Has the bot play to the end.
    pub fn play(&mut self, secret: &Word) -> Result<Game> {
        let mut game = Game::new(self.setup.clone(), vec![secret.clone()])?;
        while game.status() == Status::Playing {
            let line = self.line_for(&game);
            self.lines += 1;
            self.take_move(&mut game, &line)
                .with_context(|| phrase(msg::ArenaLine { number: self.lines, line }))?;
        }
        Ok(game)
    }

    fn take_move(&mut self, game: &mut Game, line: &str) -> Result<()> {
        let answer = self.bot.ask(line)?;
        let is_listed = |game: &Game| {
            let guess = self.guesses.as_ref().zip(game.moves().last());
            guess.is_none_or(|(keys, guess)| keys.contains(guess.key()))
        };
        let played = game.play(&answer, &self.shelf, 0);
        played.and_then(|()| is_listed(game).then_some(()).ok_or(Refusal::NotInList)).map_err(
            |refusal| {
                let cause = phrase(&refusal);
                anyhow!(phrase(msg::ArenaRefused { answer, cause }))
            },
        )
    }

    fn line_for(&self, game: &Game) -> String {
        let secret = &game.secrets()[0];
        let start = if game.moves().is_empty() { "new " } else { "" };
        let board = match (self.setup.mode == Mode::Hangman, game.moves().last()) {
            (true, _) => pattern(game, &self.shelf),
            (false, None) => secret.size().to_string(),
            (false, Some(guess)) => {
                score(secret.key(), guess.key()).iter().map(|mark| mark.symbol()).collect()
            }
        };
        format!("{start}{board}")
    }
}

/// The word so far as the bot is sent it, in lower case with `_` for each hidden letter: `_a__a`.
fn pattern(game: &Game, shelf: &Shelf) -> String {
    let cells = game.view(shelf).hangman.map(|view| view.cells).unwrap_or_default();
    let shown = cells.iter().zip(game.secrets()[0].key());
    shown.flat_map(|(cell, &key)| if cell.is_some() { key } else { '_' }.to_lowercase()).collect()
}
