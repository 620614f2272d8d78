//! Playing a game in the app: each action becomes an event for `Solo`, and its new view is shown.

use super::{Action, App, Overlay, Screen, input::DOUBLE_PRESS};
use crate::wording;
use letrado_locales::msg;
use letrado_rules::{Mode, Puzzle, Status, View};
use letrado_solo::{Effect, Event, Failure, GameView, Key, Place};
use std::time::{Duration, Instant};

/// How long the tiles of a guess take to turn over and show their marks.
const REVEAL: Duration = Duration::from_millis(450);
/// A clue with more characters than this may not fit under the gallows, so it opens in an overlay.
const SHORT_CLUE: usize = 140;

pub struct Play {
    pub view: GameView,
    /// When the last guess on a grid was made, and the boards before it.
    guessed: Option<(Instant, View)>,
    /// Whether tiles turn one by one.
    reveals: bool,
}

impl Play {
    /// While the last row is turning over, returns the fraction of it that has turned, and the
    /// boards as they were before that guess.
    pub fn revealing(&self) -> Option<(f32, &View)> {
        let (start, before) = self.guessed.as_ref().filter(|_| self.reveals)?;
        Some((start.elapsed().div_duration_f32(REVEAL), before)).filter(|&(part, _)| part < 1.0)
    }

    pub fn is_over(&self) -> bool {
        self.view.board.status != Status::Playing
    }

    fn has_just_guessed(&self) -> bool {
        self.guessed.as_ref().is_some_and(|(start, _)| start.elapsed() < DOUBLE_PRESS)
    }
}

impl App {
    pub(super) fn start(&mut self, mode: Mode, puzzle: Option<Puzzle>) {
        let place = match puzzle {
            Some(_) => Place::Daily { mode, puzzle, lang: None },
            None => Place::Free(mode),
        };
        self.play(Event::Open { place, showing: None });
        if matches!(&self.screen, Screen::Play(play) if play.view.settings_wait) {
            self.notice = Some(self.messages.get(msg::SettingsNextGame));
        }
    }

    pub(super) fn is_animating(&self) -> bool {
        matches!(&self.screen, Screen::Play(play) if play.revealing().is_some())
    }

    pub(super) fn act_in_game(&mut self, action: Action) {
        let Screen::Play(play) = &self.screen else { return };
        match (action, play.is_over()) {
            (Action::NewWord { confirmed }, _) => self.play(Event::NewWord { confirmed }),
            (Action::Confirm, true) if play.has_just_guessed() => {}
            (Action::Step, _) | (Action::Confirm, true) => self.play(Event::Step),
            (Action::Copy, true) => {
                self.to_copy = self.share.clone();
                self.notice = Some(self.messages.get(msg::AppCopied));
            }
            (Action::Review, true) => self.review(),
            (Action::Clue, true) => self.show_meanings(),
            (Action::Clue, false) => self.give_clue(),
            (Action::Hint, false) => self.play(Event::Hint),
            (Action::Type(text), false) => self.play(Event::Press(Key::Text(text))),
            (Action::Confirm, false) => self.play(Event::Press(Key::Enter)),
            (Action::Erase, false) => self.play(Event::Press(Key::Backspace)),
            (Action::Move(by), false) => {
                let is_back = (by < 0) != play.view.board.right_to_left;
                self.play(Event::Press(if is_back { Key::Left } else { Key::Right }));
            }
            (Action::Cursor(place), false) => self.play(Event::Press(Key::Tile(place))),
            _ => {}
        }
    }

    /// Sends an event to the `Player`, and shows the game as it then stands.
    pub(super) fn play(&mut self, event: Event) {
        for effect in self.player.send(event) {
            match effect {
                Effect::Notify { notice } => {
                    self.notice = Some(wording::notice(notice, &self.messages))
                }
                Effect::AskCoach { question, .. } => self.ask_for_hints(question),
                Effect::ConfirmNewWord => self.confirm_new_word(),
                _ => {}
            }
        }
        let view = self.player.view();
        if let Some(Failure::Setup { error }) = &view.failure {
            self.notice = Some(self.messages.get(error));
        }
        match view.game {
            Some(game) => self.show_game(game),
            None if matches!(self.screen, Screen::Play(_)) => self.return_to(Screen::Menu),
            None => {}
        }
    }

    fn show_game(&mut self, view: GameView) {
        if let Some(game) = self.player.solo.game().filter(|_| view.ending.is_some()) {
            self.share =
                Some(wording::share(&view, &game.share(self.settings.contrast), &self.messages));
        }
        match &mut self.screen {
            Screen::Play(play) if play.view.id == view.id => {
                let before = std::mem::replace(&mut play.view, view).board;
                if before.grid.is_some() && play.view.board.moves > before.moves {
                    play.guessed = Some((Instant::now(), before));
                }
            }
            _ => {
                let play = Play { view, guessed: None, reveals: self.settings.reveal };
                self.show(Screen::Play(Box::new(play)));
            }
        }
    }

    fn confirm_new_word(&mut self) {
        let lines = vec![self.messages.get(msg::DiscardNote)];
        let overlay = Overlay::new(self.messages.get(msg::DiscardTitle), lines);
        let on_enter = Some((msg::GameNew, Action::NewWord { confirmed: true }));
        self.overlay = Some(Overlay { on_enter, ..overlay });
    }

    fn give_clue(&mut self) {
        self.play(Event::Clue);
        let Screen::Play(play) = &self.screen else { return };
        let Some(clue) = &play.view.clue else { return };
        let line = self.messages.get(msg::GameClueIs { clue });
        if line.chars().count() > SHORT_CLUE {
            self.show_overlay(msg::ModeHangman, vec![line]);
        }
    }

    fn show_meanings(&mut self) {
        let Screen::Play(play) = &self.screen else { return };
        let meanings = wording::meanings(&play.view);
        if !meanings.is_empty() {
            self.show_overlay(msg::AppMeanings, meanings);
        }
    }
}
