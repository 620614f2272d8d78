//! Dates, as the daily puzzles count them.

use jiff::{
    Zoned,
    civil::{Date, date},
};
use letrado_rules::Puzzle;

/// The puzzle of a date.
pub fn puzzle(day: Date) -> Option<Puzzle> {
    Puzzle::on((day - date(1970, 1, 1)).get_days().into())
}

/// The puzzle of the local date.
pub fn today() -> Option<Puzzle> {
    puzzle(Zoned::now().date())
}
