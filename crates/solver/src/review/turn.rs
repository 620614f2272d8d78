//! The review of one guess.

use super::{
    Comparison, Reason,
    division::Division,
    judge::{self, Judgement},
    played::PlayedGame,
    reason,
};
use crate::{
    Clue, CoachError, Scores, SolveError,
    luck::{self, Draw},
    position::Position,
};
use letrado_rules::{Mark, Word};
use serde::Serialize;

/// The most words that a [`Split`] lists.
const MOST_LISTED: usize = 300;
/// On a board with more words than this, one more possible word hardly changes a guess's cost.
const FEW_WORDS: usize = 50;
/// A score for luck is worth a mention if it is at least this far from even.
const NOTABLE: u8 = 25;

/// How a guess compares with the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// No better guess was found.
    Best,
    /// The guess cost less than a fiftieth of a guess, on average.
    Slight,
    /// The guess cost less than a tenth of a guess, on average.
    Close,
    /// The guess cost less than three tenths of a guess, on average.
    Fair,
    /// The guess cost more than that.
    Costly,
    /// The guess made a win less likely.
    Risky,
    /// The secret is not among the words that the coach took to be possible, and either none was
    /// left or this guess found it. The turn does not count towards the game's skill.
    Unjudged,
}

/// The review of one guess.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Turn {
    /// The spelling of the guess.
    pub guess: String,
    /// How many words were possible before the guess, over all unsolved boards.
    pub before: usize,
    /// How many words were possible after the guess. A board that it solved counts as one.
    pub after: usize,
    /// Those two counts for each board. Both are 0 for a board that an earlier guess solved.
    pub boards: Vec<(usize, usize)>,
    /// The best guess found, which is the player's own if none is better.
    pub best: String,
    /// How many more guesses this one takes on average than the best one. It is absent if the
    /// search could not follow both to the end of the game.
    pub cost: Option<f64>,
    /// How many guesses the marks saved, against what this guess could expect.
    pub luck: Option<f64>,
    /// Whether the score for luck is worth a mention.
    pub notable: bool,
    /// How the guess compares with the best one.
    pub verdict: Verdict,
    /// Why the best guess was better, unless it was so by very little.
    pub reason: Option<Reason>,
    /// The figure that shows that reason.
    pub comparison: Option<Comparison>,
    /// The board, from 1, whose secret the best guess was. It is absent if that guess was played.
    pub solves: Option<usize>,
    /// Whether the cost is exact.
    pub proved: bool,
    /// The skill and luck of this turn.
    pub scores: Scores,
    /// What the guess did on each board that was unsolved.
    pub splits: Vec<Split>,
}

/// What a guess did on one board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Split {
    /// The board's number, from 1.
    pub board: usize,
    /// The marks that the guess got.
    pub marks: Vec<Mark>,
    /// What became of the possible words.
    pub outcome: Outcome,
    /// The spellings of the words left after the guess, up to the first 300.
    pub words: Vec<String>,
}

/// What a guess did to a board's possible words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "GuessOutcome"))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// It solved the board with the only possible word.
    Known,
    /// It solved the board with one of several possible words.
    Solved,
    /// It solved the board with a word that the coach had not taken to be possible.
    Unexpected,
    /// It ruled some of them out.
    Narrowed,
    /// It ruled none of them out.
    Unchanged,
    /// It ruled none of them out, but it fitted the marks, and is judged as a possible word.
    Plausible,
    /// It ruled out so many that less likely words took their place.
    Widened,
    /// No word that the coach knows is left.
    Unknown,
}

impl Outcome {
    fn new(is_win: bool, before: &[&Word], after: &[&Word]) -> Self {
        let Some(last) = after.last() else { return Self::Unknown };
        match (is_win, before.iter().any(|word| word.key() == last.key())) {
            (true, false) => Self::Unexpected,
            (true, true) if before.len() == 1 => Self::Known,
            (true, true) => Self::Solved,
            (false, false) => Self::Widened,
            (false, true) if before.len() == after.len() => Self::Unchanged,
            (false, true) => Self::Narrowed,
        }
    }

    /// Whether the guess solved the board.
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Known | Self::Solved | Self::Unexpected)
    }
}

impl Turn {
    /// Whether the turn says something about the player's skill. To play a word that is the only
    /// one left on its board takes none.
    pub(super) fn was_a_choice(&self) -> bool {
        match self.verdict {
            Verdict::Unjudged => false,
            Verdict::Best => self.splits.iter().all(|split| split.outcome != Outcome::Known),
            _ => true,
        }
    }
}

/// A turn, with what the review of the whole game needs from it.
pub(super) struct Reviewed {
    pub turn: Turn,
    /// The mean number of guesses that perfect play needs from just before this turn.
    pub expected: Option<f64>,
    /// What was left to chance on each board.
    pub draws: Vec<Draw>,
}

/// Reviews the turn with this `index`. `expected_after` is the next turn's [`Reviewed::expected`].
pub(super) fn review(
    game: &PlayedGame,
    index: usize,
    expected_after: Option<f64>,
) -> Result<Reviewed, CoachError> {
    if index >= game.rules.attempts || game.is_won_by(&game.guesses[..index]) {
        return Err(SolveError::GameOver.into());
    }
    let mut turn = unjudged(game, index);
    let Some(position) = game.position(&game.guesses[..index]) else {
        return Ok(Reviewed { turn, expected: None, draws: Vec::new() });
    };
    let divisions = Division::of_each_board(&position, &game.guesses[index]);
    let draws =
        Vec::from_iter(turn.splits.iter().zip(&divisions).filter_map(|(split, division)| {
            draw(division, split.outcome.is_solved(), turn.boards[split.board - 1].1)
        }));
    turn.scores.luck = luck::score(&draws);
    turn.notable = turn.scores.luck.is_some_and(|luck| luck.abs_diff(luck::EVEN) >= NOTABLE);

    let (position, judgement) = judge_fairly(game, &mut turn, position)?;
    let mut played = judgement.played.mean;
    if turn.splits.iter().any(|split| split.outcome == Outcome::Unexpected) {
        (played, turn.cost) = (judgement.best.mean, judgement.cost.map(|_| 0.0));
    } else {
        explain(&mut turn, game, &position, &judgement);
    }
    turn.proved = judgement.best.proved;
    turn.luck = played.zip(expected_after).map(|(played, after)| played - 1.0 - after);
    let expected = played.zip(turn.cost).map(|(played, cost)| played - cost);
    Ok(Reviewed { turn, expected, draws })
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
    (turn.verdict, turn.cost) = (judgement.verdict, judgement.cost);
    turn.scores.skill = judgement.skill;
    if turn.verdict == Verdict::Best {
        return;
    }
    let is_secret = |split: &&Split| game.secrets[split.board - 1].key() == best.key();
    turn.solves = turn.splits.iter().find(is_secret).map(|split| split.board);
    if turn.verdict != Verdict::Slight {
        let has_won = turn.splits.iter().all(|split| split.outcome.is_solved());
        let reason = reason::find(position, &game.clues(&position.played), judgement, has_won);
        turn.comparison = reason::comparison(&reason, position, judgement);
        turn.reason = Some(reason);
    }
}

/// What was left to chance on a board, in hundredths of a guess still to go. `after` is how many
/// words were left.
fn draw(division: &Division, is_solved: bool, after: usize) -> Option<Draw> {
    let groups = division.sizes.chunk_by(usize::eq);
    let mut outcomes = Vec::from_iter(groups.map(|same| (to_go(same[0]), same.iter().sum())));
    outcomes.extend(division.can_solve.then_some((0, 1)));
    (after > 0).then(|| Draw { outcomes, actual: if is_solved { 0 } else { to_go(after) } })
}

/// About how many hundredths of a guess it takes to solve a board of so many `words`. The formula
/// was fitted to exact results on the bundled lists.
fn to_go(words: usize) -> usize {
    let words = words as f64;
    (200.0 - 100.0 / words + 1.2 * words.log2().powi(2)).round() as usize
}
