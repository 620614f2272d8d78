//! The rule of thumb, for several boards and for a game that cannot be won for sure: split the
//! answers as widely as possible.

use crate::{Control, Lists, SolveError, exact};
use letrado_rules::{Word, score};

/// The guess with the greatest [`merit`]: roughly, its numbers of patterns on the boards,
/// multiplied together. With two attempts left on one board, that is also the guess most likely to
/// win.
pub(crate) fn widest(
    positions: &[Lists],
    left: usize,
    control: &Control,
) -> Result<Word, SolveError> {
    if let Some(certain) = certain(positions).next() {
        return Ok(certain.clone());
    }
    let answers = positions.iter().flat_map(Lists::answers).cloned();
    let others = positions[0].others.iter().filter(|_| can_spare(positions, left)).cloned();
    let all = Lists::new(answers, others, None)?;
    let merits = match exact::merits(&all, positions, control) {
        Err(SolveError::Stopped) => return Ok(all.answers()[0].clone()),
        merits => merits?,
    };
    let ranked =
        all.words().zip(merits).reduce(|best, next| if next.1 > best.1 { next } else { best });
    ranked.map(|(word, _)| word.clone()).ok_or(SolveError::NoAnswers)
}

/// Whether `guess` does as well by the rule of thumb as `widest`, the guess that the rule chose.
pub(crate) fn ties(guess: &Word, widest: &Word, positions: &[Lists], left: usize) -> bool {
    let is_guess = |word: &Word| word.key() == guess.key();
    if certain(positions).next().is_some() {
        return certain(positions).any(is_guess);
    }
    let can_win = positions.iter().flat_map(Lists::answers).any(is_guess);
    (can_win || can_spare(positions, left)) && merit(guess, positions) >= merit(widest, positions)
}

/// The answers that are alone on their boards.
fn certain(positions: &[Lists]) -> impl Iterator<Item = &Word> {
    positions.iter().map(Lists::answers).filter(|answers| answers.len() == 1).flatten()
}

/// Whether there are more attempts left than boards. If not, each guess has to be able to win a
/// board.
fn can_spare(positions: &[Lists], left: usize) -> bool {
    left > positions.len()
}

/// The product of one guess's scores on the boards, as [`exact::merits`] computes it for all
/// guesses.
pub(crate) fn merit(guess: &Word, positions: &[Lists]) -> f64 {
    let score_on = |position: &Lists| {
        let answers = position.answers().iter().map(Word::key);
        let can_win = answers.clone().any(|key| key == guess.key());
        let mut patterns = Vec::from_iter(answers.map(|key| score(key, guess.key())));
        patterns.sort_unstable();
        patterns.dedup();
        (patterns.len() + usize::from(can_win)) as f64
    };
    positions.iter().map(score_on).product()
}
