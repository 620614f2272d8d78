//! The time, and dates as the daily puzzles count them.

use chrono::{DateTime, Local, NaiveDate, NaiveTime, TimeDelta};
use letrado_rules::Puzzle;
use letrado_solo::Now;

/// The time and the local date.
pub fn now() -> Now {
    let now = Local::now();
    Now::new(now.timestamp_millis(), now.date_naive().to_epoch_days().into())
}

/// The puzzle of a date that was typed.
pub fn puzzle(day: NaiveDate) -> Option<Puzzle> {
    Puzzle::on(day.to_epoch_days().into())
}

/// The puzzle of the local date.
pub fn today() -> Puzzle {
    now().today()
}

/// The date of a puzzle.
pub fn date_of(puzzle: Puzzle) -> String {
    let day = puzzle.day().try_into().ok().and_then(NaiveDate::from_epoch_days);
    day.map(|day| day.to_string()).unwrap_or_default()
}

/// The time to the next puzzle: `13 h 05 min`.
pub fn until_midnight() -> String {
    let now = Local::now();
    // Count to the day's last instant, because a change to summer time can skip midnight itself.
    let last_instant = NaiveTime::MIN - TimeDelta::milliseconds(1);
    let end = now.with_time(last_instant).latest();
    let minutes = end.map_or(0, |end| (end - now).num_minutes() + 1);
    format!("{} h {:02} min", minutes / 60, minutes % 60)
}

/// The local date at a time in milliseconds since 1970.
pub fn date_at(time: i64) -> String {
    let time = DateTime::from_timestamp_millis(time).unwrap_or_default();
    time.with_timezone(&Local).date_naive().to_string()
}
