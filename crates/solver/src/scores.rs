//! Skill and luck on a scale of 0 to 99. `docs/coach.md` gives the method.

use serde::Serialize;

pub(crate) const TOP: u8 = 99;

/// The skill and luck of a turn or a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Scores {
    /// The skill, where 99 is the best choice and 0 a wasted move.
    pub skill: u8,
    /// The luck: the percentage of games that would have gone worse. There is none where nothing
    /// was left to chance.
    pub luck: Option<u8>,
}

impl Scores {
    pub(crate) const UNJUDGED: Self = Self { skill: TOP, luck: None };
}

/// The skill score of a move that has this `share` of the best move's worth. Only a best move gets
/// the top score.
pub(crate) fn skill(is_best: bool, share: f64) -> u8 {
    if is_best { TOP } else { ((f64::from(TOP) * share).round() as u8).min(TOP - 1) }
}

/// The mean skill, rounded down so that only a faultless game gets the top score.
pub(crate) fn mean(skills: impl Iterator<Item = u8>) -> u8 {
    let (sum, count) =
        skills.fold((0, 0), |(sum, count), skill| (sum + usize::from(skill), count + 1));
    sum.checked_div(count).map_or(TOP, |mean| mean as u8)
}

/// A player's skill over their latest games.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Trend {
    /// The skill of each game, the oldest first.
    pub skills: Vec<u8>,
    /// The mean of `skills`.
    pub mean: u8,
    /// By how much the later half beats the earlier one, once there are four games.
    pub change: Option<i8>,
}

impl Trend {
    /// How many of the latest games count.
    pub const GAMES: usize = 20;

    /// The trend of the games' skills, given oldest first. `None` if there is no game.
    pub fn of(skills: &[u8]) -> Option<Self> {
        let mean = |skills: &[u8]| mean(skills.iter().map(|&skill| skill.min(TOP)));
        let (earlier, later) = skills.split_at(skills.len() / 2);
        (!skills.is_empty()).then(|| Self {
            skills: skills.to_vec(),
            mean: mean(skills),
            change: (earlier.len() >= 2).then(|| mean(later) as i8 - mean(earlier) as i8),
        })
    }
}
