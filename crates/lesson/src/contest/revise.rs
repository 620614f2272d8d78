//! Going on with a contest after the teacher has left it, and perhaps corrected its list or teams.

use super::{Command, Contest, ContestChoices};
use crate::{Assignment, Entry};
use letrado_rules::Random;
use serde::Serialize;
use std::collections::BTreeMap;

/// What going on with a contest would do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Resumption {
    /// Nothing has changed.
    Same,
    /// The changes apply from the current word on, and the teams keep their points.
    Revised,
    /// The changes would alter what has been played, so the contest goes on without them.
    Unrevised,
    /// Every word has been played, so only the scores are left to see.
    Over,
}

impl Contest {
    /// Takes the contest up again, even if the teacher had ended it early, with the words and
    /// choices that she now has.
    pub fn resume(&mut self, assignment: &Assignment, choices: ContestChoices) -> Resumption {
        self.commands.pop_if(|last| *last == Command::Finish);
        if self.state().is_finished {
            return Resumption::Over;
        }
        let rules = |Assignment { lang, choices, .. }: &Assignment| {
            (*lang, choices.activity, choices.lives, choices.early_readers)
        };
        if rules(assignment) != rules(&self.assignment) {
            return Resumption::Unrevised;
        }
        let before = self.outline();
        self.revise_words(assignment);
        if self.state().teams.len() != choices.teams {
            self.commands.push(Command::Teams(choices.teams));
        }
        self.choices = ContestChoices { teams: self.choices.teams, ..choices };
        if self.row.letters.len() != self.row_length() {
            self.clear_row();
        }
        if self.outline() == before { Resumption::Same } else { Resumption::Revised }
    }

    /// All that a revision can change, with the words in the order of play.
    fn outline(&self) -> impl PartialEq + use<> {
        let entries = Vec::from_iter(self.entries_in_order().cloned());
        (entries, self.assignment.choices, self.choices, self.commands.len())
    }

    fn entries_in_order(&self) -> impl Iterator<Item = &Entry> {
        self.order.iter().map(|&index| &self.assignment.entries[index])
    }

    /// Keeps the words that have been played, and takes the rest from `list`. If the word on the
    /// screen is not the next of those, its moves are dropped.
    fn revise_words(&mut self, list: &Assignment) {
        let (at, earlier_commands) = (self.state().at, self.state().earlier_commands);
        let old = Vec::from_iter(self.entries_in_order().cloned());
        let order = list.order(&mut Random::new(self.id.into()));
        let mut coming = Vec::from_iter(order.into_iter().map(|index| list.entries[index].clone()));
        let mut uses: BTreeMap<_, usize> = BTreeMap::new();
        coming.iter().for_each(|entry| *uses.entry(entry.word.clone()).or_default() += 1);
        // A word that the list has twice is known by its clue too.
        let is_same = |old: &Entry, new: &Entry| {
            old.word.to_lowercase() == new.word.to_lowercase()
                && (uses[&new.word] == 1 || old.clue == new.clue)
        };
        coming.retain(|entry| !old[..at].iter().any(|played| is_same(played, entry)));
        // A word that was corrected after it was played is known by its clue.
        let is_gone = |entry: &&Entry| !list.entries.iter().any(|now| now.word == entry.word);
        let corrected = Vec::from_iter(old[..at].iter().filter(is_gone));
        let place_of = |entry: &Entry| {
            old.iter().position(|other| other.word == entry.word && is_same(other, entry))
        };
        coming.retain(|entry| {
            !corrected.iter().any(|old| old.is_asked_like(entry)) || place_of(entry).is_some()
        });
        match list.choices.shuffled && !list.choices.early_readers {
            true => coming.sort_by_cached_key(|entry| place_of(entry).unwrap_or(usize::MAX)),
            false => coming.sort_by_key(|entry| place_of(entry) != Some(at)),
        }
        let Some(next) = coming.first() else { return };
        if place_of(next) != Some(at) {
            let later = self.commands.split_off(earlier_commands);
            self.commands.extend(later.into_iter().filter(|one| matches!(one, Command::Teams(_))));
        }
        let entries = old[..at].iter().cloned().chain(coming).collect();
        self.assignment = Assignment { entries, ..list.clone() };
        self.order = (0..self.assignment.entries.len()).collect();
    }
}
