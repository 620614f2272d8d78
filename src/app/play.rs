//! A game in the app: starting or resuming it, and its moves.

use super::{Action, App, Screen};
use crate::{
    calendar,
    messages::{Messages, text},
    wording,
};
use letrado_rules::{Game, List, Mode, Puzzle, Refusal, Setup, Shelf, Status, View};
use std::time::{Duration, Instant};

/// How long a row takes to turn.
const REVEAL: Duration = Duration::from_millis(450);
/// A longer clue may not fit under the gallows, and opens in a sheet.
const SHORT_CLUE: usize = 140;

pub struct Play {
    pub game: Game,
    pub view: View,
    /// The row being typed, and where its next letter goes.
    pub draft: Vec<Option<char>>,
    pub cursor: usize,
    /// When the last move was made, if it is to be revealed, and the view before it.
    reveal: Option<(Instant, View)>,
    /// This turn's hints, and how many were given.
    pub hints: Vec<String>,
    pub given: usize,
    pub clue: Option<String>,
}

impl Play {
    pub fn new(game: Game, shelf: &Shelf) -> Self {
        let view = game.view(shelf);
        let draft = vec![None; view.grid.as_ref().map_or(0, |grid| grid.length)];
        Self { game, view, draft, cursor: 0, reveal: None, hints: Vec::new(), given: 0, clue: None }
    }

    /// While the last row turns: how much of it shows, and the view before it.
    pub fn revealing(&self) -> Option<(f32, &View)> {
        let (start, before) = self.reveal.as_ref()?;
        Some((start.elapsed().div_duration_f32(REVEAL), before)).filter(|&(part, _)| part < 1.0)
    }

    pub fn hint(&self) -> Option<&str> {
        self.hints.get(self.given.checked_sub(1)?).map(String::as_str)
    }

    fn edit(&mut self, action: Action) {
        let Some(last) = self.draft.len().checked_sub(1) else { return };
        match action {
            Action::Type(letter) if self.cursor <= last => {
                self.draft[self.cursor] = Some(letter);
                let mut gaps = (self.cursor..=last).chain(0..self.cursor);
                self.cursor = gaps.find(|&place| self.draft[place].is_none()).unwrap_or(last + 1);
            }
            Action::Erase => {
                if self.draft.get(self.cursor).is_none_or(Option::is_none) {
                    self.cursor = self.cursor.saturating_sub(1);
                }
                self.draft[self.cursor] = None;
            }
            Action::Move(by) => self.cursor = self.cursor.saturating_add_signed(by).min(last),
            Action::Cursor(place) => self.cursor = place.min(last),
            _ => {}
        }
    }
}

impl App {
    pub(super) fn setup(&self, mode: Mode, puzzle: Option<Puzzle>) -> Setup {
        let mut setup =
            self.settings.setup(mode, self.lexicon.shelf.language(), self.lexicon.own.is_some());
        if let Some(puzzle) = puzzle {
            // Everyone plays a puzzle with the same lives.
            setup.lives = Setup::new(mode, setup.lang).lives;
            setup.make_daily(puzzle, calendar::today());
        }
        setup
    }

    /// Resumes the game in hand, shows a puzzle that is done, or deals.
    pub(super) fn start(&mut self, mode: Mode, puzzle: Option<Puzzle>, afresh: bool) {
        let setup = self.setup(mode, puzzle);
        let mut game = match self.dealer.deal(&setup, &self.lexicon.shelf) {
            Ok(game) => game,
            Err(error) => return self.notice = Some(self.messages.explain("setup", &error)),
        };
        let own = self.lexicon.shelf.get(List::Own);
        // The player's file may have changed since.
        let belongs = |saved: &Game| match (puzzle, own) {
            (Some(_), _) => saved.secrets() == game.secrets(),
            (None, Some(own)) => saved.secrets().iter().all(|word| own.find(word.key()).is_some()),
            (None, None) => true,
        };
        let saved = self.store.in_hand(&setup).filter(|saved| !afresh && belongs(saved));
        // A puzzle is started from its day's screen, which has read the history already.
        let played = match &self.screen {
            Screen::Day(_, history) => history.played(&game),
            _ => None,
        };
        game = played.or(saved).unwrap_or(game);
        game.adjust(&setup);
        self.show(Screen::Play(Box::new(Play::new(game, &self.lexicon.shelf))));
    }

    pub(super) fn is_animating(&self) -> bool {
        matches!(&self.screen, Screen::Play(play) if play.revealing().is_some())
    }

    pub(super) fn act_in_game(&mut self, action: Action) {
        let Screen::Play(play) = &mut self.screen else { return };
        let Setup { mode, lang, puzzle, evil, .. } = play.view.setup;
        match (action, play.view.status == Status::Playing) {
            (Action::NewWord, _) if puzzle.is_none() => {
                self.store.release(&play.game);
                self.start(mode, None, true);
            }
            (Action::Confirm, false) => self.start(mode, None, puzzle.is_none()),
            (Action::Copy, false) => {
                self.to_copy = Some(share(&play.game, self.settings.contrast, &self.messages));
                self.notice = Some(self.messages.get("app.copied").into());
            }
            (Action::Review, false) if mode != Mode::Hangman => self.review(),
            (Action::Clue, false) => {
                let meanings = self.lexicon.meanings(&play.game);
                if !meanings.is_empty() {
                    self.show_sheet("app.meanings", meanings);
                }
            }
            (_, false) => {}
            (Action::Type(c), true) => {
                let Some(letter) =
                    lang.fold(c).filter(|&l| play.view.keyboard.concat().contains(l))
                else {
                    // Most likely the keyboard is set to another alphabet.
                    let foreign = || self.messages.explain("refusal", &Refusal::NotLetters);
                    return self.notice = c.is_alphabetic().then(foreign);
                };
                match mode {
                    Mode::Hangman => self.submit(&letter.to_string()),
                    _ => play.edit(Action::Type(letter)),
                }
            }
            (Action::TypeSeveral, true) => {
                self.notice = Some(self.messages.explain("refusal", &Refusal::SeveralLetters));
            }
            (Action::Confirm, true) if mode != Mode::Hangman => {
                let guess: String = play.draft.iter().flatten().collect();
                self.submit(&guess);
            }
            (Action::Hint, true) => self.hint(),
            (Action::Clue, true) if mode == Mode::Hangman => {
                let secret = &play.game.secrets()[0];
                let meaning = self.lexicon.meaning(secret).filter(|_| !evil);
                play.clue = meaning
                    .map(|text| text!(self.messages, "game.clue-is", clue = secret.conceal(text)));
                self.notice = play.clue.is_none().then(|| self.messages.get("game.no-clue").into());
                if let Some(clue) = play.clue.clone().filter(|c| c.chars().count() > SHORT_CLUE) {
                    self.show_sheet("mode.hangman", vec![clue]);
                }
            }
            (edit, true) => play.edit(edit),
        }
    }

    fn submit(&mut self, input: &str) {
        let Screen::Play(play) = &mut self.screen else { return };
        let mut game = play.game.clone();
        if let Err(refusal) = self.lexicon.play(&mut game, input) {
            return self.notice = Some(self.messages.explain("refusal", &refusal));
        }
        let after = Play::new(game, &self.lexicon.shelf);
        let before = std::mem::replace(&mut **play, after);
        play.clue = before.clue;
        play.reveal = (self.settings.reveal && before.view.grid.is_some())
            .then(|| (Instant::now(), before.view));
        self.question += 1;
        self.store.advance(&before.game, &play.game);
        if play.view.status != Status::Playing {
            self.share = Some(share(&play.game, self.settings.contrast, &self.messages));
        }
    }
}

fn share(game: &Game, contrast: bool, messages: &Messages) -> String {
    format!("Letrado · {} {}", wording::title(game.setup(), messages), game.share(contrast))
}
