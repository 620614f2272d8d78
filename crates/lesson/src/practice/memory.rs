//! When a word falls due, by FSRS.

use super::{Answer, Spelled, Stage};
use chrono::{DateTime, TimeDelta};
use rs_fsrs::{Card, FSRS, Parameters, Rating};

/// A word is known once it is expected to last this many days.
const KNOWN_DAYS: f64 = 7.0;

/// What the answers on one word come to.
pub struct Memory {
    /// In days since 1970.
    pub due: u32,
    /// How it is to be asked next.
    pub stage: Stage,
    pub is_known: bool,
}

impl Memory {
    /// FSRS hears of a word once a day. What happens within a day is the sitting's business.
    pub fn of(mut answers: Vec<&Answer>) -> Option<Self> {
        answers.sort_by_key(|answer| answer.day);
        let last = answers.last()?;
        // The default reads the clock only to seed a fuzz, which is off.
        let fsrs = FSRS::new(Parameters { enable_short_term: false, ..Parameters::default() });
        let mut card = Card::default();
        let mut last_rating = None;
        for day in answers.chunk_by(|a, b| a.day == b.day) {
            let Some(rating) = rating(day) else { continue };
            let date = DateTime::UNIX_EPOCH + TimeDelta::days(day[0].day.into());
            card = fsrs.next(card, date, rating).card;
            last_rating = Some(rating);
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
        })
    }
}

/// By the day's first try at spelling, if it had one.
fn rating(day: &[&Answer]) -> Option<Rating> {
    let first = day.iter().position(|answer| answer.stage == Stage::Spell)?;
    Some(match day[..=first].iter().position(|answer| answer.spelled != Spelled::Right) {
        _ if day[first].spelled != Spelled::Right => Rating::Again,
        Some(_) => Rating::Hard,
        None => Rating::Good,
    })
}
