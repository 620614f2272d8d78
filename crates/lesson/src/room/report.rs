//! The host's report.

use super::{Player, Room};
use crate::Report;

impl Room {
    /// Which words the class missed, and how each pupil did.
    pub fn report(&self) -> Report {
        let words = self.plan.rounds.iter().map(|round| (round.word.clone(), round.clue.clone()));
        let pupil = |(_, player): (usize, &Player)| {
            let mut rounds = vec![None; self.plan.rounds.len()];
            for attempt in player.attempts.iter().filter(|attempt| attempt.over) {
                rounds[attempt.round] = Some(attempt.points);
            }
            (player.name.clone(), rounds)
        };
        Report::new(words.collect(), self.present().map(pupil).collect())
    }
}
