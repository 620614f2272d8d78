//! A turn's hints, from the least revealing to the most.

use serde::{Deserialize, Serialize};

/// One hint: a kind, and the values that its sentence takes. An enum with fields would say this
/// better, but reading one back costs the page's download some 7 KB.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Hint {
    /// The kind of hint, which decides the message that a front shows.
    pub kind: HintKind,
    /// How many words are still possible.
    pub n: usize,
    /// The letter or the word advised, in capitals. For [`HintKind::RemainingByBoard`], the number
    /// of words on each numbered board, or a tick for one that is solved.
    pub advice: String,
    /// How many of the possible words hold the advised letter or, in Hangman, the percentage chance
    /// of winning with it. For [`HintKind::Placed`], the letter's place, from 1.
    pub amount: usize,
}

/// What a hint reveals.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum HintKind {
    /// How many words are still possible.
    #[default]
    Remaining,
    /// How many words are still possible on each board. The counts are in [`Hint::advice`].
    RemainingByBoard,
    /// An untried letter that is in most of the possible words.
    Letter,
    /// An untried letter that is in every possible word.
    Certain,
    /// The letter that the best guess starts with.
    Initial,
    /// A later letter of the best guess, whose place is in [`Hint::amount`].
    Placed,
    /// A guess that is proved to be the best, or tied for best.
    Proved,
    /// A guess that is proved to be at least as good as any familiar word.
    ProvedFamiliar,
    /// The best guess found in the time given.
    Found,
    /// A guess that did well in sample games, where none could be searched to the end.
    Heuristic,
    /// The best guess when none is sure to win.
    Gamble,
    /// A Hangman letter that is proved to be the best, or tied for best.
    HangmanProved,
    /// The best Hangman letter found in the time given.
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
        let is_one_board = advice.boards.contains(&advice.remaining);
        let count = match advice.boards.len() == 1 {
            true => remaining(advice.remaining),
            false => {
                let numbered = |(words, number): (&usize, char)| match words {
                    0 => format!("{number}\u{a0}✓"),
                    _ => format!("{number}\u{a0}{words}"),
                };
                let counts = Vec::from_iter(advice.boards.iter().zip('①'..).map(numbered));
                hint(HintKind::RemainingByBoard, counts.join(" · "), 0)
            }
        };
        // A letter that is more likely absent than not is no help.
        let letter = match (advice.letter.filter(|_| is_one_board), advice.placed) {
            (Some((letter, n)), _) if n == advice.remaining => Some((HintKind::Certain, letter, n)),
            (Some((letter, n)), _) if 2 * n > advice.remaining => {
                Some((HintKind::Letter, letter, n))
            }
            (_, Some((letter, 1))) => Some((HintKind::Initial, letter, 0)),
            (_, placed) => placed.map(|(letter, place)| (HintKind::Placed, letter, place)),
        };
        let letter = letter.map(|(kind, letter, amount)| hint(kind, letter.into(), amount));
        let best = match advice.grade {
            Grade::Proved if advice.familiar => HintKind::ProvedFamiliar,
            Grade::Proved => HintKind::Proved,
            Grade::Heuristic => HintKind::Heuristic,
            Grade::Gamble => HintKind::Gamble,
            _ => HintKind::Found,
        };
        [Some(count), letter, Some(hint(best, guess, 0))].into_iter().flatten().collect()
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
