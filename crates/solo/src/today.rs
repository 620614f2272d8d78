//! The day's puzzles at a glance: how far the player is in each, and the streak.

use crate::{Now, Place, Solo, Storage, event::Context, in_hand::InHand, saves::kind_of};
use letrado_rules::{Category, Game, Mode, Series, Setup, Status};
use serde::Serialize;

/// The day's puzzles, in the language that the player has chosen.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Today {
    /// The number that today's puzzles share.
    pub number: u32,
    /// The longest of the modes' current streaks.
    pub streak: u32,
    /// One puzzle for each mode.
    pub puzzles: Vec<DailyPuzzle>,
}

/// One mode's puzzle of the day.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DailyPuzzle {
    /// The game mode.
    pub mode: Mode,
    /// Whether the game is in play, won or lost. It is `None` until the game is begun.
    pub status: Option<Status>,
    /// The attempts used so far, or Hangman's misses.
    pub used: u32,
    /// The attempts that the game allows, or Hangman's lives.
    pub allowed: u32,
    /// The score of a finished game as it is shared, such as `3/6*`.
    pub score: Option<String>,
    /// Whether yesterday's puzzle is half played, and can still keep the streak.
    pub yesterday_waits: bool,
}

impl Solo {
    /// The day's puzzles. The whole stored history must have been read first.
    pub fn today(&self, now: Now, storage: &mut dyn Storage) -> Today {
        let mut context = Context { now, storage, effects: Vec::new() };
        let streak = |mode| self.stats(mode, Series::Daily, self.preferences.lang, now);
        Today {
            number: now.today().number(),
            streak: Mode::ALL
                .map(|mode| streak(mode).current_streak)
                .into_iter()
                .max()
                .unwrap_or(0),
            puzzles: Mode::ALL.map(|mode| self.daily_puzzle(mode, &mut context)).into(),
        }
    }

    fn daily_puzzle(&self, mode: Mode, context: &mut Context) -> DailyPuzzle {
        let now = context.now;
        let setup = self.preferences.daily(mode, None, now.today(), now);
        let game = self.game_of_the_day(&setup, context);
        let (used, allowed) = game.as_ref().map(Game::tally).unwrap_or_default();
        let status = game.as_ref().map(Game::status);
        let is_open = |day| !self.history().played_on_its_day(Category::of(&setup), day);
        let place = Place::Daily { mode, puzzle: None, lang: None };
        DailyPuzzle {
            mode,
            status,
            used,
            allowed,
            score: game.filter(|_| status != Some(Status::Playing)).map(|game| game.score_line()),
            yesterday_waits: self.left_yesterday(&place, context).is_some()
                && now.yesterday().is_some_and(is_open),
        }
    }

    /// The game of today's puzzle that counts toward the streak, finished or in hand.
    fn game_of_the_day(&self, setup: &Setup, context: &mut Context) -> Option<Game> {
        let today = context.now.today();
        let finished = self.history().puzzle_games(Category::of(setup), today..=today);
        let finished = finished.values().filter_map(|past| Game::from_record(&past.record).ok());
        let saved = self.saves.games(&kind_of(setup), context).into_iter().filter(InHand::is_begun);
        finished.chain(saved.map(|saved| saved.game)).find(|game| !game.setup().archive)
    }
}
