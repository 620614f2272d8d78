//! The review of a finished game, turn by turn, which separates skill from luck.
//!
//! The number of guesses made equals the number that perfect play expects, plus the cost of each
//! choice, less the luck of each turn.

mod explain;
mod judge;

pub use explain::{CoachMove, Groups, Ignored, Split};

use crate::{CoachError, Control, Grade, Lists, Rules, Scores, SolveError, budget, exact, scores};
use judge::PlayedGame;
use letrado_rules::Word;
use serde::Serialize;

/// The coach's review of a game on a grid.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GridReview {
    /// The turns, in the order of play.
    pub turns: Vec<Turn>,
    /// The mean number of guesses with perfect play; none for several boards.
    pub expected: Option<f64>,
    /// The sum of the turns' costs.
    pub cost: Option<f64>,
    /// The sum of the turns' luck.
    pub luck: Option<f64>,
    /// Whether every turn is proved.
    pub proved: bool,
    /// Whether the best guesses were chosen among familiar words alone.
    pub familiar: bool,
    /// How the best guesses were found, and so how far the review can be trusted.
    pub grade: Grade,
    /// The skill and luck of the whole game.
    pub scores: Scores,
    /// How the coach would have played the same secrets.
    pub line: Vec<CoachMove>,
}

/// How many guesses luck must save or cost to get the highest or the lowest score.
const LUCK_RANGE: f64 = 1.25;

/// Luck smaller than this, in guesses, is not worth a mention.
const NOTABLE: f64 = 0.25;

/// A cost below this would be shown as 0.00.
const SLIGHT: f64 = 0.005;

/// How a guess compares with the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// No guess is better.
    Best,
    /// The guess cost less than a tenth of a guess, on average.
    Close,
    /// The guess cost a tenth of a guess or more, on average.
    Costly,
    /// The guess gave up a sure win.
    Risky,
    /// Several boards were unsolved, and the coach would have played another guess.
    Other,
}

/// The review of one guess.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Turn {
    /// The spelling of the guess.
    pub guess: String,
    /// How many answers were possible before the guess, over all unsolved boards.
    pub before: usize,
    /// How many answers were possible after the guess. A board that it solved counts as one.
    pub after: usize,
    /// The counts before and after the guess, for each board that was unsolved.
    pub boards: Vec<(usize, usize)>,
    /// The best guess found, which is the player's own if none is better.
    pub best: String,
    /// How many more guesses this one takes on average than the best one; none while several boards
    /// are unsolved.
    pub cost: Option<f64>,
    /// Whether the guess was [close](Verdict::Close), with a cost too small to show as a figure.
    pub slight: bool,
    /// How many guesses the marks saved, against what this guess could expect.
    pub luck: Option<f64>,
    /// Whether that luck is worth a mention.
    pub notable: bool,
    /// How the guess compares with the best one.
    pub verdict: Verdict,
    /// Whether these figures are exact.
    pub proved: bool,
    /// The skill and luck of this turn.
    pub scores: Scores,
    /// What the guess did on each of `boards`.
    pub splits: Vec<Split>,
    /// A known fact that a poor guess went against, and the best guess did not.
    pub ignored: Option<Ignored>,
}

/// Reviews `guesses` played against `secrets`, which has one word for each board. A secret that the
/// list lacks is added. The work is bounded, so the review is the same on any device unless
/// [`Control::stop`] ends it early.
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
    let familiar = lists.is_familiar;
    let lists = Lists::new(
        lists.answers.iter().chain(secrets).cloned(),
        lists.others.iter().cloned(),
        None,
    )?;
    budget::within(budget::GRID, control, |control| {
        exact::check_size(&lists, control)?;
        review_played(&PlayedGame { lists: &lists, secrets, guesses, rules, control }, familiar)
    })
}

fn review_played(game: &PlayedGame, familiar: bool) -> Result<GridReview, CoachError> {
    let PlayedGame { secrets, guesses, .. } = *game;
    let mut turns: Vec<Turn> = Vec::new();
    let mut expected = None;
    // The turns are judged from the last back: late turns are quick, and a turn's luck depends on
    // what the next turn expects.
    for index in (0..guesses.len()).rev() {
        let mut turn = game.unjudged_turn(index);
        if let [secret] = secrets {
            expected = Some(game.judge_exactly(&mut turn, index, secret, expected)?);
            turn.proved &= turns.last().is_none_or(|next| next.proved);
        } else {
            game.judge_on_several_boards(&mut turn, index)?;
        }
        game.explain(&mut turn, index);
        turns.push(turn);
    }
    turns.reverse();
    let scores = score_turns(&mut turns, game);

    let proved = turns.iter().all(|turn| turn.proved);
    let grade = match secrets {
        [_] if proved => Grade::Proved,
        [_] => Grade::Found,
        _ => Grade::Heuristic,
    };
    let cost = turns.iter().map(|turn| turn.cost).sum();
    let luck = turns.iter().map(|turn| turn.luck).sum();
    let line = game.line(&turns);
    Ok(GridReview { turns, expected, cost, luck, proved, familiar, grade, scores, line })
}

/// Gives each turn its score for luck, and the game its two scores.
fn score_turns(turns: &mut [Turn], game: &PlayedGame) -> Scores {
    let mut total = 0.0;
    for turn in turns.iter_mut() {
        let luck = turn.luck.unwrap_or_else(|| game.estimated_luck(turn));
        let is_open = turn.splits.iter().any(|split| split.groups.sizes.len() > 1);
        turn.scores.luck = is_open.then(|| scores::luck(luck, LUCK_RANGE));
        total += luck;
    }
    // To play the one word that is left takes no skill.
    let is_a_choice =
        |turn: &&Turn| turn.before > turn.boards.len() || turn.verdict != Verdict::Best;
    let skill = scores::mean(turns.iter().filter(is_a_choice).map(|turn| turn.scores.skill));
    Scores { skill, luck: Some(scores::luck(total, LUCK_RANGE)) }
}
