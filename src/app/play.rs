//! A game in the app: starting or resuming it, its moves, and the coach.

use super::{Action, App, Event, Screen};
use crate::{
    advice, calendar,
    messages::{Messages, text},
    wording,
};
use letrado_rules::{Game, Mode, Puzzle, Refusal, Setup, Shelf, Status, View};
use letrado_solver::{CoachError, Control};
use std::{
    thread,
    time::{Duration, Instant},
};

/// How long a row takes to turn.
const REVEAL: Duration = Duration::from_millis(450);
const HINT_TIME: Duration = Duration::from_millis(500);
const REVIEW_TIME: Duration = Duration::from_secs(3);

pub struct Play {
    pub game: Game,
    pub view: View,
    /// The row being typed, and where its next letter goes.
    pub draft: Vec<Option<char>>,
    pub cursor: usize,
    /// When the last move was made, if it is to be revealed, and the view before it.
    reveal: Option<(Instant, View)>,
    /// This turn's hints, and how many were given.
    hints: Vec<String>,
    given: usize,
    pub clue: Option<String>,
}

impl Play {
    fn new(game: Game, shelf: &Shelf) -> Self {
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
        let saved = self.store.load(&slot(&setup), Game::from_record).filter(|saved| {
            let started = saved.status() == Status::Playing && !saved.moves().is_empty();
            started && !afresh && saved.setup().puzzle == puzzle && saved.setup().mode == mode
        });
        let played = puzzle.and_then(|puzzle| self.store.history_of(puzzle).played(&game).cloned());
        game = played.or(saved).unwrap_or(game);
        game.adjust(&setup);
        if afresh {
            self.store.save(&slot(&setup), Game::from_record, &game.to_record());
        }
        self.show(Screen::Play(Box::new(Play::new(game, &self.lexicon.shelf))));
    }

    pub(super) fn is_animating(&self) -> bool {
        matches!(&self.screen, Screen::Play(play) if play.revealing().is_some())
    }

    pub(super) fn act_in_game(&mut self, action: Action) {
        let Screen::Play(play) = &mut self.screen else { return };
        let Setup { mode, lang, puzzle, evil, .. } = play.view.setup;
        match (action, play.view.status == Status::Playing) {
            (Action::NewWord, _) if puzzle.is_none() => self.start(mode, None, true),
            (Action::Confirm, false) => self.start(mode, None, false),
            (Action::Copy, false) => {
                self.to_copy = Some(share(&play.game, self.settings.contrast, &self.messages));
                self.notice = Some(self.messages.get("app.copied").into());
            }
            (Action::Review, false) if mode != Mode::Hangman => {
                self.show_sheet("review.title", vec![self.messages.get("hint.thinking").into()]);
                self.ask_coach(REVIEW_TIME, move |game, shelf, control, messages| {
                    Ok(advice::review(
                        &letrado_solver::review_game(game, shelf, control)?,
                        lang,
                        messages,
                    ))
                });
            }
            (_, false) => {}
            (Action::Type(c), true) => {
                let Some(letter) =
                    lang.fold(c).filter(|&l| play.view.keyboard.concat().contains(l))
                else {
                    return;
                };
                match mode {
                    Mode::Hangman => self.submit(&letter.to_string()),
                    _ => play.edit(Action::Type(letter)),
                }
            }
            (Action::Confirm, true) if mode == Mode::Hangman => {
                self.notice = Some(self.messages.explain("refusal", &Refusal::SeveralLetters));
            }
            (Action::Confirm, true) => {
                let guess: String = play.draft.iter().flatten().collect();
                self.submit(&guess);
            }
            (Action::Hint, true) if play.hints.is_empty() => {
                self.notice = Some(self.messages.get("hint.thinking").into());
                self.ask_coach(HINT_TIME, move |game, shelf, control, messages| {
                    Ok(advice::gentle(
                        &letrado_solver::advise(game, shelf, control)?,
                        lang,
                        messages,
                    ))
                });
            }
            (Action::Hint, true) => self.give_hint(),
            (Action::Clue, true) if mode == Mode::Hangman => {
                let secret = &play.game.secrets()[0];
                let meaning = self.lexicon.meaning(secret).filter(|_| !evil);
                play.clue = meaning
                    .map(|text| text!(self.messages, "game.clue-is", clue = secret.conceal(text)));
                self.notice = play.clue.is_none().then(|| self.messages.get("game.no-clue").into());
            }
            (edit, true) => play.edit(edit),
        }
    }

    fn submit(&mut self, input: &str) {
        let Screen::Play(play) = &mut self.screen else { return };
        if let Err(refusal) = self.lexicon.play(&mut play.game, input) {
            return self.notice = Some(self.messages.explain("refusal", &refusal));
        }
        let after = Play::new(play.game.clone(), &self.lexicon.shelf);
        let before = std::mem::replace(&mut **play, after);
        play.clue = before.clue;
        play.reveal = (self.settings.reveal && before.view.grid.is_some())
            .then(|| (Instant::now(), before.view));
        self.question += 1;
        // The history first: a kill between the two then loses nothing.
        let name = slot(play.game.setup());
        if play.game.counts() && self.store.keep(&play.game) {
            self.store.clear(&name, Game::from_record);
        } else {
            self.store.save(&name, Game::from_record, &play.game.to_record());
        }
        if play.view.status != Status::Playing {
            self.share = Some(share(&play.game, self.settings.contrast, &self.messages));
        }
    }

    /// Thinks on another thread, so that typing goes on.
    fn ask_coach(
        &mut self,
        time: Duration,
        work: impl FnOnce(&Game, &Shelf, &Control, &Messages) -> Result<Vec<String>, CoachError>
        + Send
        + 'static,
    ) {
        let Screen::Play(play) = &self.screen else { return };
        self.question += 1;
        let (game, shelf, sender) =
            (play.game.clone(), self.lexicon.shelf.clone(), self.sender.clone());
        let (question, messages, start) =
            (self.question, Messages::new(self.settings.interface()), Instant::now());
        thread::spawn(move || {
            let (mut control, stop) = (Control::default(), || start.elapsed() > time);
            control.stop = &stop;
            let lines = work(&game, &shelf, &control, &messages)
                .map_err(|error| messages.explain("coach", &error));
            _ = sender.send(Event::Coach(question, lines));
        });
    }

    pub(super) fn hear_coach(&mut self, lines: Result<Vec<String>, String>) {
        match (&mut self.sheet, &mut self.screen, lines) {
            (Some(sheet), Screen::Play(play), lines) if play.view.status != Status::Playing => {
                sheet.lines = lines.unwrap_or_else(|cause| vec![cause]);
            }
            (_, Screen::Play(play), Ok(lines)) => {
                (play.hints, self.notice) = (lines, None);
                self.give_hint();
            }
            (.., lines) => self.notice = lines.err(),
        }
    }

    /// Each one in a turn tells a little more.
    fn give_hint(&mut self) {
        if let Screen::Play(play) = &mut self.screen
            && play.given < play.hints.len()
        {
            play.given += 1;
            play.game.take_hint();
            self.store.save(&slot(play.game.setup()), Game::from_record, &play.game.to_record());
        }
    }
}

/// The name of the file that holds this kind of game while it is in hand.
fn slot(setup: &Setup) -> String {
    // Each puzzle has its own, so that one begun before midnight can be finished after it.
    let series = setup.puzzle.map_or("free".to_owned(), |puzzle| puzzle.number().to_string());
    let own = if setup.list == Some(letrado_rules::List::Own) { "-own" } else { "" };
    format!("game-{}-{}-{series}{own}", setup.mode.name(), setup.lang)
}

fn share(game: &Game, contrast: bool, messages: &Messages) -> String {
    format!("Letrado · {} {}", wording::title(game.setup(), messages), game.share(contrast))
}
