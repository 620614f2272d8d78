//! Finished games: those that are known, and those that have yet to be stored.

use crate::{Effect, Now, event::Context};
use letrado_rules::{Game, History, PriorStats, Puzzle, RecordError, Setup, Stats};
use serde::Serialize;

/// What came of an import.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Import {
    /// How many games were new.
    pub added: usize,
    /// How many were there already.
    pub known: usize,
    /// How many were damaged.
    pub damaged: usize,
    /// How many are from a later release.
    pub newer: usize,
    /// The figures that changed.
    pub changes: Vec<Change>,
    /// Whether a puzzle that was won here had been lost earlier elsewhere, which is what counts.
    pub takes_back_a_win: bool,
}

/// One category's figures around an import.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Change {
    /// As they were.
    pub before: Stats,
    /// As they are.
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

    /// Figures that are entered now replace the earlier ones, even if the clock has gone back.
    pub fn set_prior_stats(&mut self, mut prior: PriorStats) {
        let earlier = self.history.prior_stats(prior.category());
        prior.time = prior.time.max(earlier.map_or(0, |earlier| earlier.time.saturating_add(1)));
        self.history.set_prior_stats(prior);
        self.unrecorded.push(prior.to_record());
        self.grown = true;
    }

    /// These are safe in the stored history.
    pub fn confirm(&mut self, records: &[String]) {
        let mut confirmed = std::collections::BTreeSet::new();
        confirmed.extend(records);
        self.unrecorded.retain(|record| !confirmed.contains(record));
    }

    /// Asks for the event's records to be stored, and again for those that failed before.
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

/// What the records of a puzzle hold. A front finds them by it without replaying any, so years of
/// history do not hold a daily game up.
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
