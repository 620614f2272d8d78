//! Questions to the coach, who thinks on another thread so that typing goes on.

use super::{App, Event, Screen};
use crate::{
    store::{Reviewer, Words},
    wording,
};
use letrado_locales::msg;
use letrado_rules::{Category, Game};
use letrado_solo::{self as solo, Hint};
use letrado_solver::{CoachError, Control, GameReview};
use std::{
    thread,
    time::{Duration, Instant},
};

const HINT_TIME: Duration = Duration::from_millis(500);

/// Runs the search for a hint, and stops it when the player has waited long enough.
pub fn hurried<T>(search: impl FnOnce(&Control) -> T) -> T {
    let start = Instant::now();
    let stop = || start.elapsed() > HINT_TIME;
    let mut control = Control::default();
    control.stop = &stop;
    search(&control)
}

impl App {
    pub(super) fn ask_for_hints(&mut self, question: u32) {
        let Some(game) = self.player.solo.game().cloned() else { return };
        let shelf = self.player.words.shelf();
        let advisable = Words::advisable(game.setup().lang, !self.settings.every_word);
        self.think(move || {
            Event::Hints(
                question,
                hurried(|control| solo::hints(&game, &shelf, advisable, control)),
            )
        });
    }

    pub(super) fn hear_hints(&mut self, question: u32, hints: Result<Vec<Hint>, CoachError>) {
        // If the player is no longer waiting for this hint, drop it so that it is not counted.
        if matches!(&self.screen, Screen::Play(play) if play.view.thinking) {
            self.notice = hints
                .as_ref()
                .err()
                .map(|error| wording::outcomes::coach_error(error, &self.messages));
            self.play(solo::Event::Advised { question, hints: hints.unwrap_or_default() });
        }
    }

    /// Reviews the game that is on the screen.
    pub(super) fn review(&mut self) {
        let Screen::Play(play) = &self.screen else { return };
        let can_review = play.view.ending.as_ref().is_some_and(|ending| ending.can_review);
        if let Some(game) = self.player.solo.game().filter(|_| can_review) {
            self.review_game(game.clone());
        }
    }

    pub(super) fn review_game(&mut self, game: Game) {
        self.show_overlay(msg::ReviewTitle, vec![self.messages.get(msg::HintThinking)]);
        self.reviewing = Some(game.clone());
        let reviewer = self.reviewer();
        self.think(move || {
            let review = reviewer.review(&game, &Control::default());
            Event::Review(Box::new((game, review)))
        });
    }

    pub(super) fn hear_review(&mut self, game: &Game, review: Result<GameReview, CoachError>) {
        if let Some(overlay) = &mut self.overlay
            && self.reviewing.as_ref() == Some(game)
            && overlay.title == self.messages.get(msg::ReviewTitle)
        {
            overlay.lines = match review {
                Ok(review) => wording::review::review(&review, game.setup().lang, &self.messages),
                Err(error) => vec![wording::outcomes::coach_error(&error, &self.messages)],
            };
        }
    }

    pub(super) fn ask_for_trend(&mut self, category: Category) {
        if self.trends.contains_key(&category) {
            return;
        }
        self.trends.insert(category, None);
        let games = Reviewer::trend_games(self.player.solo.history(), category);
        let reviewer = self.reviewer();
        self.think(move || Event::Trend(category, reviewer.trend(&games)));
    }

    fn reviewer(&self) -> Reviewer {
        Reviewer::new(&self.player.words, !self.settings.every_word)
    }

    pub(super) fn think(&self, work: impl FnOnce() -> Event + Send + 'static) {
        let sender = self.sender.clone();
        thread::spawn(move || _ = sender.send(work()));
    }
}
