//! A turn's hints, from the gentlest to the plainest.

use serde::{Deserialize, Serialize};

/// One hint: a kind, and the values that its sentence takes. An enum with fields would say this
/// better, but reading one back costs the page's download some 7 KB.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Hint {
    /// Catalogues word it under `hint.KIND`.
    pub kind: HintKind,
    /// How many words are still possible.
    pub n: usize,
    /// The letter or the word advised, in capitals.
    pub advice: String,
    /// How many of the words hold that letter or, in Hangman, what percentage it wins.
    pub amount: usize,
}

/// What a hint tells.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum HintKind {
    /// How many words are still possible.
    #[default]
    Remaining,
    /// How many on each board, as its advice.
    RemainingByBoard,
    /// An untried letter that is in most of them.
    Letter,
    /// One that is in all of them.
    Certain,
    /// The letter that the best guess starts with.
    Initial,
    /// A guess that none is better than.
    Proved,
    /// One that no familiar word is better than.
    ProvedFamiliar,
    /// The best guess found in the time given.
    Found,
    /// A good guess for several boards.
    Heuristic,
    /// The best guess when none is sure to win.
    Gamble,
    /// A letter that none is better than.
    HangmanProved,
    /// The best letter found in the time given.
    HangmanFound,
}

#[cfg(feature = "coach")]
pub use ladder::hints;

#[cfg(feature = "coach")]
mod ladder {
    use super::{Hint, HintKind};
    use letrado_rules::{Game, Language, Shelf, Word};
    use letrado_solver::{Advice, Advisable, CoachError, Control, Grade, hangman};

    /// The answer to [`Effect::AskCoach`](crate::Effect::AskCoach).
    pub fn hints(
        game: &Game,
        shelf: &Shelf,
        advisable: Advisable,
        control: &Control,
    ) -> Result<Vec<Hint>, CoachError> {
        Ok(match letrado_solver::advise_among(game, shelf, advisable, control)? {
            Advice::Grid(advice) => on_a_grid(&advice, game.setup().lang),
            Advice::Hangman(advice) => in_hangman(&advice),
        })
    }

    fn on_a_grid(advice: &letrado_solver::GridHint, lang: Language) -> Vec<Hint> {
        let guess = Word::new(&advice.guess, lang).map(|word| word.capitals()).unwrap_or_default();
        let hint =
            |kind, text: String, amount| Hint { kind, n: advice.remaining, advice: text, amount };
        let is_one_board = advice.boards.len() == 1;
        let count = match is_one_board {
            true => remaining(advice.remaining),
            false => {
                let counts = Vec::from_iter(advice.boards.iter().map(usize::to_string));
                hint(HintKind::RemainingByBoard, counts.join(" · "), 0)
            }
        };
        // A letter that is more likely absent than not is no help.
        let letter = match advice.letter.filter(|_| is_one_board) {
            Some((letter, n)) if n == advice.remaining => hint(HintKind::Certain, letter.into(), n),
            Some((letter, n)) if 2 * n > advice.remaining => {
                hint(HintKind::Letter, letter.into(), n)
            }
            _ => hint(HintKind::Initial, guess.chars().take(1).collect(), 0),
        };
        let best = match advice.grade {
            Grade::Proved if advice.familiar => HintKind::ProvedFamiliar,
            Grade::Proved => HintKind::Proved,
            Grade::Heuristic => HintKind::Heuristic,
            Grade::Gamble => HintKind::Gamble,
            _ => HintKind::Found,
        };
        vec![count, letter, hint(best, guess, 0)]
    }

    fn in_hangman(advice: &hangman::HangmanHint) -> Vec<Hint> {
        let best = Hint {
            kind: if advice.proved { HintKind::HangmanProved } else { HintKind::HangmanFound },
            n: advice.remaining,
            advice: advice.letter.into(),
            amount: advice.wins * 100 / advice.remaining,
        };
        vec![remaining(advice.remaining), best]
    }

    fn remaining(n: usize) -> Hint {
        Hint { kind: HintKind::Remaining, n, ..Hint::default() }
    }
}
