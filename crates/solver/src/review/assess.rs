//! Reviewing one guess: its words, its verdict and its luck.

use super::{
    Outcome, Reason, Split, Turn, Verdict,
    division::Division,
    judge::{self, Judgement},
    played::PlayedGame,
    prospects, reason,
};
use crate::{
    Clue, CoachError, Scores, SolveError,
    luck::{self, Draw},
    position::Position,
};

/// The most words that a [`Split`] lists.
const MOST_LISTED: usize = 300;
/// On a board with more words than this, one more possible word hardly changes a guess's cost.
const FEW_WORDS: usize = 50;
/// A score for luck is worth a mention if it is at least this far from even.
const NOTABLE: u8 = 25;

/// The mean number of guesses that perfect play needs from some point of the game on.
#[derive(Clone, Copy, Default)]
pub(super) struct Expected {
    pub exact: Option<f64>,
    pub estimate: Option<f64>,
}

/// A turn, with what the review of the whole game needs from it.
pub(super) struct Reviewed {
    pub turn: Turn,
    /// What was to be expected just before this turn.
    pub expected: Expected,
    pub draw: Option<Draw>,
}

/// Reviews the turn with this `index`. `next` is what was to be expected after it.
pub(super) fn review(
    game: &PlayedGame,
    index: usize,
    next: Expected,
) -> Result<Reviewed, CoachError> {
    if index >= game.rules.attempts || game.is_won_by(&game.guesses[..index]) {
        return Err(SolveError::GameOver.into());
    }
    let mut turn = unjudged(game, index);
    let Some(position) = game.position(&game.guesses[..index]) else {
        return Ok(Reviewed { turn, expected: Expected::default(), draw: None });
    };
    let (position, judgement) = judge_fairly(game, &mut turn, position)?;
    let (mut played, mut cost) = (judgement.played.mean, judgement.cost);
    if turn.splits.iter().any(|split| split.outcome == Outcome::Unexpected) {
        (played, cost) = (judgement.best.mean, 0.0);
    } else {
        explain(&mut turn, game, &position, &judgement);
    }
    turn.cost = judgement.is_exact.then_some(cost);
    turn.proved = judgement.best.proved;
    turn.luck = played.zip(next.exact).map(|(played, after)| played - 1.0 - after);

    let divisions = Division::of_each_board(&position, &game.guesses[index]);
    let (draw, estimate) = draw(&turn, &divisions, played, next);
    turn.scores.luck = luck::score(&draw);
    turn.notable = turn.scores.luck.is_some_and(|luck| luck.abs_diff(luck::EVEN) >= NOTABLE);
    let exact = played.zip(turn.cost).map(|(played, cost)| played - cost);
    Ok(Reviewed { turn, expected: Expected { exact, estimate: Some(estimate - cost) }, draw })
}

/// Judges the guess that follows `position`. Where the coach can only guess at the list of answers,
/// a player cannot rule out a word that fits the marks. Such a guess is judged again as one of the
/// possible words, and the kinder judgement is given, with its position.
fn judge_fairly(
    game: &PlayedGame,
    turn: &mut Turn,
    position: Position,
) -> Result<(Position, Judgement), SolveError> {
    let guess = &game.guesses[position.played.len()];
    let strict = judge::judge(&position, guess, game.control)?;
    if strict.verdict != Verdict::Best
        && position.boards.iter().any(|words| words.len() <= FEW_WORDS)
        && let Some(wider) = position.counting(guess, &game.clues(&position.played))
        && let kinder = judge::judge(&wider, guess, game.control)?
        && kinder.skill > strict.skill
    {
        let is_unchanged = |split: &&mut Split| split.outcome == Outcome::Unchanged;
        let fitted = wider.boards.iter().zip(&position.boards).map(|(wide, own)| wide != own);
        let splits =
            turn.splits.iter_mut().zip(fitted).filter_map(|(split, fits)| fits.then_some(split));
        splits.filter(is_unchanged).for_each(|split| split.outcome = Outcome::Plausible);
        return Ok((wider, kinder));
    }
    Ok((position, strict))
}

/// A turn with only its guess, its marks and its words.
fn unjudged(game: &PlayedGame, index: usize) -> Turn {
    let spelling = game.guesses[index].spelling();
    let [earlier, later] = [index, index + 1].map(|turns| game.clues(&game.guesses[..turns]));
    let possible = |boards: &[Vec<Clue>], board: usize| {
        let needed = boards.iter().filter(|clues| **clues == boards[board]).count();
        game.lists.fitting(&boards[board], needed).unwrap_or_default().0
    };
    let (mut boards, mut splits) = (vec![(0, 0); game.secrets.len()], Vec::new());
    for board in (0..boards.len()).filter(|&board| !earlier[board].iter().any(Clue::is_win)) {
        let (clue, before) = (&later[board][index], possible(&earlier, board));
        let after =
            if clue.is_win() { vec![&game.secrets[board]] } else { possible(&later, board) };
        boards[board] = (before.len(), after.len());
        splits.push(Split {
            board: board + 1,
            marks: clue.marks.clone(),
            outcome: Outcome::new(clue.is_win(), &before, &after),
            words: after.iter().take(MOST_LISTED).map(|word| word.spelling().to_owned()).collect(),
        });
    }
    Turn {
        guess: spelling.to_owned(),
        before: boards.iter().map(|&(before, _)| before).sum(),
        after: boards.iter().map(|&(_, after)| after).sum(),
        boards,
        best: spelling.to_owned(),
        cost: None,
        luck: None,
        notable: false,
        verdict: Verdict::Unjudged,
        reason: None,
        comparison: None,
        solves: None,
        proved: false,
        scores: Scores::UNJUDGED,
        splits,
    }
}

/// Gives a turn its verdict, and the reason for it.
fn explain(turn: &mut Turn, game: &PlayedGame, position: &Position, judgement: &Judgement) {
    let best = &judgement.best.guess;
    turn.best = best.spelling().to_owned();
    turn.verdict = judgement.verdict;
    turn.scores.skill = judgement.skill;
    if turn.verdict == Verdict::Best {
        return;
    }
    let is_secret = |split: &&Split| game.secrets[split.board - 1].key() == best.key();
    turn.solves = turn.splits.iter().find(is_secret).map(|split| split.board);
    if turn.verdict != Verdict::Slight {
        let reason = match turn.splits.iter().find(|split| split.outcome.is_solved()) {
            Some(_) if turn.splits.len() == 1 => Reason::Won,
            Some(split) => Reason::Solved { board: split.board },
            None => reason::find(position, &game.clues(&position.played), judgement),
        };
        turn.comparison = reason::comparison(&reason, position, judgement);
        turn.reason = Some(reason);
    }
}

/// What a turn left to chance, unless no known word is left after it, and how many guesses it could
/// expect to take from there on. Each figure that the search does not give is estimated.
fn draw(
    turn: &Turn,
    divisions: &[Division],
    played: Option<f64>,
    next: Expected,
) -> (Option<Draw>, f64) {
    let in_guesses = |steps: f64| steps / luck::UNIT as f64;
    let outcomes = prospects::after(divisions);
    let played = played.unwrap_or_else(|| 1.0 + in_guesses(luck::mean(&outcomes)));
    let unsolved = turn.splits.iter().filter(|split| !split.outcome.is_solved());
    let words = Vec::from_iter(unsolved.map(|split| turn.boards[split.board - 1].1));
    let after = next.exact.or(next.estimate).unwrap_or(in_guesses(prospects::of(&words) as f64));
    let saved = (played - 1.0 - after) * luck::UNIT as f64;
    ((!words.contains(&0)).then_some(Draw { outcomes, saved }), played)
}
