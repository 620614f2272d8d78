//! Works out when a word is next due, with the FSRS algorithm for spaced repetition.

use super::{Answer, Stage};
use crate::Spelled;
use chrono::{DateTime, TimeDelta};
use rs_fsrs::{Card, FSRS, Parameters, Rating};

/// A word counts as known once the learner is expected to remember it for this many days.
const KNOWN_DAYS: f64 = 7.0;
/// A miss weighs half as much after this many days.
const HALF_LIFE_DAYS: f64 = 3.0;

/// How well the learner remembers one word, judging by all their answers to it.
pub struct Memory {
    /// The day on which the word is next due, in days since 1970.
    pub due: u32,
    /// The stage at which the word is asked next.
    pub stage: Stage,
    pub is_known: bool,
    /// The days on which the word was misspelled.
    missed_on: Vec<u16>,
}

impl Memory {
    /// Replays a word's answers. Each day changes when it is next due only once, because the sitting
    /// itself handles repeats within a day.
    pub fn of(mut answers: Vec<&Answer>) -> Option<Self> {
        answers.sort_by_key(|answer| answer.day);
        let last = answers.last()?;
        // The default parameters read the clock only to seed the random jitter of due dates, which
        // is turned off.
        let fsrs = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
        let mut card = Card::default();
        let (mut last_rating, mut missed_on) = (None, Vec::new());
        for day in answers.chunk_by(|a, b| a.day == b.day) {
            let Some(rating) = rating(day) else { continue };
            let date = DateTime::UNIX_EPOCH + TimeDelta::days(day[0].day.into());
            card = fsrs.next(card, date, rating).card;
            last_rating = Some(rating);
            missed_on.extend((rating == Rating::Again).then_some(day[0].day));
        }
        let next_stage = last.stage.after(last.spelled);
        let is_settled = next_stage.is_none();
        Some(Self {
            // A word that was left halfway is due at once.
            due: if is_settled { (card.due - DateTime::UNIX_EPOCH).num_days() as u32 } else { 0 },
            stage: next_stage.unwrap_or(Stage::Spell),
            is_known: is_settled
                && last_rating != Some(Rating::Again)
                && card.stability >= KNOWN_DAYS,
            missed_on,
        })
    }

    /// How much the word has been missed lately. Each day with a miss adds to it, and a recent one
    /// adds more.
    pub fn trouble(&self, today: u16) -> f64 {
        let weight = |&day: &u16| (-f64::from(today.saturating_sub(day)) / HALF_LIFE_DAYS).exp2();
        self.missed_on.iter().map(weight).fold(0.0, |sum, weight| sum + weight)
    }
}

/// Rates a day's answers by the worst of them. Returns `None` if the word did not reach the
/// spelling stage that day.
fn rating(day: &[&Answer]) -> Option<Rating> {
    let first = day.iter().position(|answer| answer.stage == Stage::Spell)?;
    // A clock that stands still gives answers no order, so those are not taken for later ones.
    let later = day[first..].iter().filter(|answer| answer.time > day[first].time);
    let misses =
        day[..=first].iter().chain(later).filter(|answer| answer.spelled != Spelled::Right);
    Some(match misses.map(|answer| answer.stage).max() {
        Some(Stage::Spell) => Rating::Again,
        Some(_) => Rating::Hard,
        None => Rating::Good,
    })
}
