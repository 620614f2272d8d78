//! Questions to the coach, who thinks on another thread so that typing goes on.

use super::{App, Event, Screen};
use crate::wording::advice;
use letrado_rules::{Game, Shelf};
use letrado_solo::{self as solo, Hint};
use letrado_solver::{CoachError, Control, Review};
use std::{
    thread,
    time::{Duration, Instant},
};

const HINT_TIME: Duration = Duration::from_millis(500);
const REVIEW_TIME: Duration = Duration::from_secs(3);

impl App {
    pub(super) fn ask_for_hints(&mut self, question: u32) {
        self.think(HINT_TIME, move |game, shelf, control| {
            Event::Hints(question, solo::hints(game, shelf, control))
        });
    }

    pub(super) fn hear_hints(&mut self, question: u32, hints: Result<Vec<Hint>, CoachError>) {
        // A hint that the player has walked away from is never taken.
        if matches!(&self.screen, Screen::Play(play) if play.view.thinking) {
            self.notice = hints.as_ref().err().map(|error| self.messages.explain("coach", error));
            self.play(solo::Event::Advised { question, hints: hints.unwrap_or_default() });
        }
    }

    pub(super) fn review(&mut self) {
        let Screen::Play(play) = &self.screen else { return };
        if play.view.ending.as_ref().is_some_and(|ending| ending.can_review) {
            let id = play.view.id;
            self.show_overlay("review.title", vec![self.messages.get("hint.thinking").into()]);
            self.think(REVIEW_TIME, move |game, shelf, control| {
                Event::Review(id, letrado_solver::review_game(game, shelf, control))
            });
        }
    }

    pub(super) fn hear_review(&mut self, id: u32, review: Result<Review, CoachError>) {
        if let (Some(overlay), Screen::Play(play)) = (&mut self.overlay, &self.screen)
            && play.view.id == id
            && overlay.title == self.messages.get("review.title")
        {
            overlay.lines = match review {
                Ok(review) => advice::review(&review, play.view.board.setup.lang, &self.messages),
                Err(error) => vec![self.messages.explain("coach", &error)],
            };
        }
    }

    fn think(
        &self,
        time: Duration,
        work: impl FnOnce(&Game, &Shelf, &Control) -> Event + Send + 'static,
    ) {
        let Some(game) = self.player.solo.game().cloned() else { return };
        let shelf = self.player.words.shelf();
        let sender = self.sender.clone();
        let start = Instant::now();
        thread::spawn(move || {
            let stop = || start.elapsed() > time;
            let mut control = Control::default();
            control.stop = &stop;
            _ = sender.send(work(&game, &shelf, &control));
        });
    }
}
