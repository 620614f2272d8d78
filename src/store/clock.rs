//! The time, and dates as the daily puzzles count them.

use jiff::{
    Zoned,
    civil::{Date, date},
};
use letrado_rules::Puzzle;
use letrado_solo::Now;

fn days_since_1970(day: Date) -> i64 {
    (day - date(1970, 1, 1)).get_days().into()
}

/// The time and the local date.
pub fn now() -> Now {
    let now = Zoned::now();
    Now::new(now.timestamp().as_millisecond(), days_since_1970(now.date()))
}

/// The puzzle of a date.
pub fn puzzle(day: Date) -> Option<Puzzle> {
    Puzzle::on(days_since_1970(day))
}

/// The puzzle of the local date.
pub fn today() -> Puzzle {
    now().today()
}

/// The date of a puzzle.
pub fn date_of(puzzle: Puzzle) -> String {
    let days = jiff::Span::new().try_days(puzzle.day());
    days.and_then(|days| date(1970, 1, 1).checked_add(days))
        .map(|day| day.to_string())
        .unwrap_or_default()
}

/// The time to the next puzzle: `13 h 05 min`.
pub fn until_midnight() -> String {
    let now = Zoned::now();
    let minutes = now.end_of_day().map_or(0, |end| end.duration_since(&now).as_mins() + 1);
    format!("{} h {:02} min", minutes / 60, minutes % 60)
}
