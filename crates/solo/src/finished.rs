//! Finished games: those that are known, and those that have yet to be stored.

use crate::{Effect, Now, event::Context};
use letrado_rules::{Game, History, PriorStats, Puzzle, RecordError, Setup, Stats};
use serde::Serialize;

/// The result of an import, to show to the player.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Import {
    /// How many games were new.
    pub added: usize,
    /// How many games were already in the history.
    pub known: usize,
    /// How many records were damaged.
    pub damaged: usize,
    /// How many records are from a later release.
    pub newer: usize,
    /// The statistics of each category that the import changed.
    pub changes: Vec<Change>,
    /// Whether the import cancelled a win: a puzzle won here had been lost earlier on another
    /// device, and the earlier result is the one that counts.
    pub takes_back_a_win: bool,
}

/// One category's statistics before and after an import.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Change {
    /// The statistics before the import.
    pub before: Stats,
    /// The statistics after the import.
    pub after: Stats,
}

#[derive(Debug, Default)]
pub(crate) struct Finished {
    pub history: History,
    /// Whether the whole stored history was asked for, and whether it has come.
    asked: bool,
    pub is_whole: bool,
    /// The records that the front has yet to confirm, and whether this event has added to them.
    unrecorded: Vec<String>,
    grown: bool,
}

impl Finished {
    /// Adds a game that has just ended, or whose recording was cut short.
    pub fn record(&mut self, game: &Game) {
        let record = game.to_record();
        if game.counts() && !self.unrecorded.contains(&record) {
            self.history.add(game.clone());
            self.unrecorded.push(record);
            self.grown = true;
        }
    }

    /// Sets prior statistics that the player has just entered. They replace any earlier ones, even
    /// if the clock has gone back.
    pub fn set_prior_stats(&mut self, mut prior: PriorStats) {
        let earlier = self.history.prior_stats(prior.category());
        prior.time = prior.time.max(earlier.map_or(0, |earlier| earlier.time.saturating_add(1)));
        self.history.set_prior_stats(prior);
        self.unrecorded.push(prior.to_record());
        self.grown = true;
    }

    /// Notes that `records` have reached the stored history, and need not be sent again.
    pub fn confirm(&mut self, records: &[String]) {
        let mut confirmed = std::collections::BTreeSet::new();
        confirmed.extend(records.iter().map(String::as_str));
        self.unrecorded.retain(|record| !confirmed.contains(record.as_str()));
    }

    /// If this event added records, asks the front to store them, along with any that it has not
    /// confirmed yet.
    pub fn flush(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.grown) && !self.unrecorded.is_empty() {
            context.effects.push(Effect::Record { records: self.unrecorded.clone() });
        }
    }

    /// Asks for one day's games, or for all.
    pub fn ask_for(&mut self, puzzle: Option<Puzzle>, context: &mut Context) {
        self.asked |= puzzle.is_none();
        context.effects.push(Effect::ReadHistory {
            containing: mark_of(puzzle),
            starting: vec![String::new()],
        });
    }

    pub fn need_whole(&mut self, context: &mut Context) {
        if !self.asked {
            self.ask_for(None, context);
        }
    }

    pub fn import(&mut self, text: &str, now: Now) -> Result<Import, RecordError> {
        let today = Some(now.today());
        let earlier = self.history.stats(today);
        let imported = self.history.import(text)?;
        let change = |after: Stats| {
            let before = earlier.iter().find(|stats| stats.category == after.category).cloned();
            let before =
                before.unwrap_or_else(|| History::default().stats_of(after.category, today));
            (before != after).then_some(Change { before, after })
        };
        let changes: Vec<Change> =
            self.history.stats(today).into_iter().filter_map(change).collect();
        let import = Import {
            added: imported.added.len(),
            known: imported.known,
            damaged: imported.unreadable - imported.newer,
            newer: imported.newer,
            takes_back_a_win: changes.iter().any(|change| change.after.wins < change.before.wins),
            changes,
        };
        self.unrecorded.extend(imported.added);
        self.unrecorded.extend(imported.prior);
        self.grown = true;
        Ok(import)
    }
}

/// The text that every record of `puzzle` contains, or an empty text for all games. A front filters
/// by it without replaying any record, so years of history do not slow a daily game.
fn mark_of(puzzle: Option<Puzzle>) -> String {
    puzzle.map(|puzzle| format!("\"puzzle\":{}", puzzle.number())).unwrap_or_default()
}

/// Asks for the finished games of one puzzle in one mode and language.
pub(crate) fn ask_for_attempts(setup: &Setup) -> Effect {
    let (mode, lang) = (setup.mode.name(), setup.lang);
    let start =
        |version| format!(r#"{{"version":{version},"setup":{{"mode":"{mode}","lang":"{lang}""#);
    let starting = Game::VERSIONS.map(start).collect();
    Effect::ReadHistory { containing: mark_of(setup.puzzle), starting }
}
