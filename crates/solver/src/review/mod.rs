//! The review of a finished game, turn by turn, which separates skill from luck.
//!
//! The number of guesses made equals the number that perfect play expects, plus the cost of each
//! choice, less the luck of each turn.

mod assess;
mod division;
mod judge;
mod played;
mod prospects;
mod reason;
mod turn;

pub use played::CoachMove;
pub use reason::{Comparison, Ignored, Measure, Reason};
pub use turn::{Outcome, Split, Turn, Verdict};

use crate::{
    CoachError, Control, Grade, Lists, Rules, Scores, SolveError, budget, exact, luck, scores,
};
use assess::Expected;
use letrado_rules::Word;
use played::PlayedGame;
use serde::Serialize;

/// The coach's review of a game on a grid.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GridReview {
    /// The turns, in the order of play.
    pub turns: Vec<Turn>,
    /// The mean number of guesses with perfect play, if the first turn has a cost.
    pub expected: Option<f64>,
    /// The sum of the turns' costs, if every turn has one.
    pub cost: Option<f64>,
    /// The sum of the turns' luck in guesses, if every turn has that figure.
    pub luck: Option<f64>,
    /// Whether every turn is proved.
    pub proved: bool,
    /// Whether the best guesses were chosen among familiar words alone.
    pub familiar: bool,
    /// How the best guesses were found, and so how far the review can be trusted.
    pub grade: Grade,
    /// The skill and luck of the whole game.
    pub scores: Scores,
    /// The whole game in a few words.
    pub summary: Summary,
    /// How the coach would have played the same secrets.
    pub line: Vec<CoachMove>,
    /// Whether the coach would have won.
    #[serde(rename = "lineWins")]
    pub line_wins: bool,
}

/// How the game went, each part as 1 for well, 0 for neither and -1 for badly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Summary {
    /// How well the player chose.
    pub skill: i8,
    /// How kind the marks were.
    pub luck: i8,
    /// Whether the player finished before the coach, with it or after it. It is absent if the
    /// player did not win.
    pub standing: Option<i8>,
}

/// The scores of a game that are neither good nor bad.
const MIDDLING_SKILL: [u8; 2] = [60, 84];
const MIDDLING_LUCK: [u8; 2] = [35, 65];

/// Reviews `guesses` played against `secrets`, which has one word for each board. Each guess is
/// judged among the words that a hint would have listed then. The work is bounded, so the review is
/// the same on any device unless [`Control::stop`] ends it early.
pub fn review(
    lists: &Lists,
    secrets: &[Word],
    guesses: &[Word],
    rules: Rules,
    control: &Control,
) -> Result<GridReview, CoachError> {
    if secrets.iter().chain(guesses).any(|word| word.size() != lists.length()) {
        return Err(SolveError::Length { length: lists.length() }.into());
    }
    budget::within(budget::GRID, control, |control| {
        exact::check_size(lists, control)?;
        review_played(&PlayedGame { lists, secrets, guesses, rules, control })
    })
}

fn review_played(game: &PlayedGame) -> Result<GridReview, CoachError> {
    let (mut turns, mut draws) = (Vec::<Turn>::new(), Vec::new());
    // The turns are judged from the last back: late turns are quick, and a turn's luck depends on
    // what the next turn expects.
    let mut expected = Expected { exact: game.still_to_go()?, estimate: None };
    for index in (0..game.guesses.len()).rev() {
        let reviewed = assess::review(game, index, expected)?;
        expected = reviewed.expected;
        draws.extend(reviewed.draw);
        turns.insert(0, reviewed.turn);
    }
    draws.extend((game.secrets.len() > 1).then(prospects::unforeseen));
    let skill =
        scores::mean(turns.iter().filter(|turn| turn.was_a_choice()).map(|t| t.scores.skill));
    let luck = luck::score(&draws).unwrap_or(luck::EVEN);
    let judged = || turns.iter().filter(|turn| turn.verdict != Verdict::Unjudged);
    let proved = judged().all(|turn| turn.proved);
    let grade = match proved {
        true => Grade::Proved,
        false if judged().all(|turn| turn.cost.is_some()) => Grade::Found,
        false => Grade::Heuristic,
    };
    let line = game.line(&turns);
    let level = |score: u8, [low, high]: [u8; 2]| i8::from(score > high) - i8::from(score < low);
    Ok(GridReview {
        expected: expected.exact,
        cost: turns.iter().map(|turn| turn.cost).sum(),
        luck: turns.iter().map(|turn| turn.luck).sum(),
        proved,
        familiar: game.lists.is_familiar(),
        grade,
        scores: Scores { skill, luck: Some(luck) },
        summary: Summary {
            skill: level(skill, MIDDLING_SKILL),
            luck: level(luck, MIDDLING_LUCK),
            standing: game.standing(&line),
        },
        turns,
        line_wins: played::is_won(&line),
        line,
    })
}
