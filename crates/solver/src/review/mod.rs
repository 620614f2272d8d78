//! A finished game, turn by turn, with skill told apart from luck.
//!
//! The guesses made equal those that perfect play expects, plus what each choice cost, less the
//! luck of each turn.

mod explain;
mod judge;

pub use explain::{CoachMove, Groups, Ignored, Split};

use crate::{CoachError, Control, Grade, Lists, Rules, Scores, SolveError, budget, exact, scores};
use judge::PlayedGame;
use letrado_rules::Word;
use serde::Serialize;

/// What the coach makes of a game.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GridReview {
    /// In the order of play.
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
    /// What it rests on.
    pub grade: Grade,
    /// For the whole game.
    pub scores: Scores,
    /// How the coach would have played the same secrets.
    pub line: Vec<CoachMove>,
}

/// The guesses that luck must save or cost for the highest or the lowest score.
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
    /// None is better.
    Best,
    /// It cost less than a tenth of a guess.
    Close,
    /// It cost more.
    Costly,
    /// It gave up a sure win.
    Risky,
    /// On several boards, the coach would have played another.
    Other,
}

/// One guess.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Turn {
    /// Its spelling.
    pub guess: String,
    /// The answers possible before it, over all unsolved boards.
    pub before: usize,
    /// And after it; a board that it solved has one.
    pub after: usize,
    /// Those two counts for each of those boards.
    pub boards: Vec<(usize, usize)>,
    /// The best guess found, which is the player's own if none is better.
    pub best: String,
    /// How many more guesses it takes on average than the best one; none while several boards are
    /// unsolved.
    pub cost: Option<f64>,
    /// Whether it was [close](Verdict::Close) by too little to give a figure.
    pub slight: bool,
    /// How many guesses the marks saved, against what this guess could expect.
    pub luck: Option<f64>,
    /// Whether that luck is worth a mention.
    pub notable: bool,
    /// How it compares.
    pub verdict: Verdict,
    /// Whether these figures are exact.
    pub proved: bool,
    /// For this turn.
    pub scores: Scores,
    /// One for each of `boards`.
    pub splits: Vec<Split>,
    /// What a poor guess went against, and the best one did not.
    pub ignored: Option<Ignored>,
}

/// Reviews `guesses` at `secrets`, one for each board. A secret that the list lacks is added.
/// Its work is bounded, so it gives the same on any device unless [`Control::stop`] ends it early.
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
    // From the last turn back: late turns are quick, and each gives the turn before it its luck.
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
