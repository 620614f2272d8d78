//! Hints and the review of the game on the screen.

use super::{App, Event, Screen};
use crate::{advice, messages::Messages};
use letrado_rules::{Game, Shelf, Status};
use letrado_solver::{CoachError, Control};
use std::{
    thread,
    time::{Duration, Instant},
};

const HINT_TIME: Duration = Duration::from_millis(500);
const REVIEW_TIME: Duration = Duration::from_secs(3);

impl App {
    pub(super) fn hint(&mut self) {
        if matches!(&self.screen, Screen::Play(play) if !play.hints.is_empty()) {
            return self.give_hint();
        }
        self.notice = Some(self.messages.get("hint.thinking").into());
        self.ask_coach(HINT_TIME, |game, shelf, control, messages| {
            let advice = letrado_solver::advise(game, shelf, control)?;
            Ok(advice::gentle(&advice, game.setup().lang, messages))
        });
    }

    pub(super) fn review(&mut self) {
        self.show_sheet("review.title", vec![self.messages.get("hint.thinking").into()]);
        self.ask_coach(REVIEW_TIME, |game, shelf, control, messages| {
            let review = letrado_solver::review_game(game, shelf, control)?;
            Ok(advice::review(&review, game.setup().lang, messages))
        });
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
            self.store.hold(&play.game);
        }
    }
}
