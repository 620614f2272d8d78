//! Comparing a guess with the one that a hint would have named. Nothing here knows the secret.

use super::Verdict;
use crate::{
    Control, Grade, SolveError,
    exact::Aim,
    position::{Plan, Position},
    scores,
};
use letrado_rules::Word;

/// The costs, in guesses, from which a guess is only close, only fair, and costly.
const CLOSE: f64 = 0.02;
const FAIR: f64 = 0.1;
const COSTLY: f64 = 0.3;
/// An estimated cost up to this size may be the estimate's own error, so it is not held against a
/// guess.
const ESTIMATE_MARGIN: f64 = 0.03;
/// The share of an estimated cost that is real, as fitted to exact costs. An estimate plays on by a
/// simple rule, which makes more of a poor guess than the best play does.
const REAL_SHARE: f64 = 0.6;
/// The highest skill for a guess that gives up a sure win, as a share of the top score.
const RISKY: f64 = 0.5;

/// How the game is likely to go after a guess.
#[derive(Clone)]
pub struct Outlook {
    pub guess: Word,
    /// The mean number of guesses from this one on, if the search got that far. Where no win is
    /// sure, it is the mean with no limit on the attempts.
    pub mean: Option<f64>,
    /// The chance of winning in the attempts left. It is 1 unless it is proved that no win is sure,
    /// and absent if that is all that could be proved.
    pub chance: Option<f64>,
    pub proved: bool,
}

/// A guess beside the best one.
pub struct Judgement {
    pub played: Outlook,
    /// The coach's guess, or the one played if that is as good.
    pub best: Outlook,
    /// The mean numbers of guesses after the one played and after the best. If either is not known,
    /// both are estimates.
    pub means: [f64; 2],
    /// Whether both means are known.
    pub is_exact: bool,
    /// How many more guesses the one played takes on average.
    pub cost: f64,
    pub verdict: Verdict,
    pub skill: u8,
}

pub fn judge(
    position: &Position,
    guess: &Word,
    control: &Control,
) -> Result<Judgement, SolveError> {
    let mut best = advised(position, position.advise_in_play(control)?, control)?;
    // A player who followed the hint is not judged by a longer search than the hint had.
    if best.guess.key() == guess.key() {
        return Ok(compare(Outlook { guess: guess.clone(), ..best.clone() }, best, [0.0; 2]));
    }
    let played = outlook(position, Some(guess), control)?;
    if position.boards.len() > 1 && !best.proved && played.mean.is_some() {
        best = advised(position, position.advise(control)?, control)?;
    }
    let estimate = |outlook: &Outlook| {
        let plan = position.plan(Aim::Estimate, Some(&outlook.guess), control)?;
        sure(position, plan).mean.ok_or(SolveError::Stopped)
    };
    let means = match played.mean.zip(best.mean) {
        Some(means) => means.into(),
        None => [estimate(&played)?, estimate(&best)?],
    };
    Ok(compare(played, best, means))
}

/// How the game goes after a piece of advice.
fn advised(
    position: &Position,
    advice: (Plan, Grade),
    control: &Control,
) -> Result<Outlook, SolveError> {
    match advice {
        (plan, Grade::Gamble) => at_risk(position, plan, control),
        (plan, Grade::Heuristic) if position.boards.len() == 1 => {
            Ok(Outlook { proved: false, ..outlook(position, Some(&plan.guess), control)? })
        }
        (plan, _) => Ok(sure(position, plan)),
    }
}

/// How the game goes with the best play, after `first` if that is given.
pub fn outlook(
    position: &Position,
    first: Option<&Word>,
    control: &Control,
) -> Result<Outlook, SolveError> {
    match position.plan(Aim::SureWin, first, control) {
        Err(SolveError::NoStrategy) => at_risk(position, position.gamble(first, control)?, control),
        Err(SolveError::Stopped) => {
            let plan = position.plan(Aim::NoLimit, first, control)?;
            Ok(Outlook { proved: false, ..sure(position, plan) })
        }
        plan => Ok(sure(position, plan?)),
    }
}

fn sure(position: &Position, plan: Plan) -> Outlook {
    let mean = plan.total.map(|total| total as f64 / position.ways() as f64);
    Outlook { guess: plan.guess, mean, chance: Some(1.0), proved: plan.proved }
}

/// The outlook of a `gamble`, which is not sure to win.
fn at_risk(position: &Position, gamble: Plan, control: &Control) -> Result<Outlook, SolveError> {
    let unlimited = sure(position, position.plan(Aim::NoLimit, Some(&gamble.guess), control)?);
    let chance = gamble.proved.then(|| 1.0 - gamble.lost as f64 / position.ways() as f64);
    Ok(Outlook { chance, ..unlimited })
}

fn compare(played: Outlook, best: Outlook, means: [f64; 2]) -> Judgement {
    let is_exact = played.mean.is_some() && best.mean.is_some();
    let cost = (means[0] - means[1]).max(0.0) * if is_exact { 1.0 } else { REAL_SHARE };
    // The share of the best guess's chance of winning that the guess played keeps.
    let kept = match (played.chance, best.chance) {
        (Some(1.0), _) => 1.0,
        (_, Some(1.0)) => RISKY,
        (Some(own), Some(most)) if own < most => own / most,
        _ => 1.0,
    };
    let verdict = match cost {
        _ if kept < 1.0 => Verdict::Risky,
        ..=0.0 => Verdict::Best,
        ..=ESTIMATE_MARGIN if !is_exact => Verdict::Best,
        ..CLOSE => Verdict::Slight,
        ..FAIR => Verdict::Close,
        ..COSTLY => Verdict::Fair,
        _ => Verdict::Costly,
    };
    let is_best = verdict == Verdict::Best;
    let proved = played.proved && best.proved;
    Judgement {
        best: Outlook { proved, ..if is_best { played.clone() } else { best } },
        played,
        means,
        is_exact,
        cost,
        verdict,
        skill: scores::skill(is_best, (1.0 - cost).min(kept)),
    }
}
