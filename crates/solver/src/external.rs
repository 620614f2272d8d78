//! An external game: one that was played on another site, and is typed in for the coach.

use crate::{
    Advisable, Clue, CoachError, Conflict, Control, GridHint, GridReview, Lists, Rules, Task, coach,
};
use letrado_rules::{Language, Mark, Mode, Setup, Shelf, Word, score};
use serde::{Deserialize, Serialize};

/// A game of one board from another site, as its player typed it in.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ExternalGame {
    /// The language of its words.
    pub lang: Language,
    /// Whether it is in hard mode.
    pub hard: bool,
    /// The rows in the order of play. A row with an empty guess is ignored.
    pub rows: Vec<ExternalRow>,
    /// The secret, or an empty string if it is not known. When the secret is given, the marks may
    /// all be left grey.
    pub answer: String,
}

/// One row of an external game. Its guess need not be in any list.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ExternalRow {
    /// The guess, as it was typed.
    pub guess: String,
    /// `G`, `Y` or `-` for each letter.
    pub marks: String,
}

/// A hint while the game goes on, and a review once its secret is known.
#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    /// The best next guess.
    Hint(GridHint),
    /// The review of the game, guess by guess.
    Review(GridReview),
}

/// Why the coach cannot help with an external game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[error("{self:?}")]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum ExternalGameError {
    /// This `text` is not a word of `length` letters.
    NotAWord { text: String, length: usize },
    /// The marks on `guess` are not those that `answer` gives.
    WrongMarks { guess: String, answer: String },
    /// This `guess` comes after the winning guess, or after the last attempt.
    PlayedOn { guess: String },
    /// The attempts ran out, and the secret was not given.
    NoAnswer,
    /// The secret was given, but no guess was.
    NoGuess,
    /// An error that the coach can give for any game, external or not.
    #[serde(untagged)]
    Coach(#[from] CoachError),
}

impl ExternalGame {
    /// A game from each guess with its marks, and the secret if that is known.
    pub fn new(lang: Language, hard: bool, rows: Vec<(String, String)>, answer: String) -> Self {
        let rows = rows.into_iter().map(|(guess, marks)| ExternalRow { guess, marks }).collect();
        Self { lang, hard, rows, answer }
    }

    /// Whether the secret is known. If so, [`Self::help`] gives a review, which the caller must not
    /// stop by a clock.
    pub fn is_over(&self) -> bool {
        matches!(self.clues().and_then(|clues| self.answer(&clues)), Ok(Some(_)))
    }

    /// The setup that the game is assumed to have. The shelf needs this setup's lists.
    pub fn setup(&self) -> Setup {
        Setup::new(Mode::Termo, self.lang)
    }

    /// Gives a hint or, if the secret is known, a review. Either suggests only words that are
    /// `advisable`.
    pub fn help(
        &self,
        shelf: &Shelf,
        advisable: Advisable,
        control: &Control,
    ) -> Result<Help, ExternalGameError> {
        let rules = Rules { hard: self.hard, attempts: Task::default().attempts.into() };
        let lists =
            coach::lists(&self.setup(), Setup::USUAL_SIZE, shelf).map_err(CoachError::from)?;
        let mut clues = self.clues()?;
        let Some(answer) = self.answer(&clues)? else {
            if clues.len() >= rules.attempts {
                return Err(ExternalGameError::NoAnswer);
            }
            return Ok(Help::Hint(hint(lists.advising(advisable), clues, rules, control)?));
        };
        // If the answer is given but was never guessed, and attempts remain, it counts as the last
        // guess.
        if clues.len() < rules.attempts && clues.iter().all(|c| c.guess.key() != answer.key()) {
            clues.push(Clue::of(&answer, &answer));
        }
        mark_by(&answer, &mut clues)?;
        let last = clues.iter().position(Clue::is_win).unwrap_or(rules.attempts - 1);
        if let Some(extra) = clues.get(last + 1) {
            return Err(ExternalGameError::PlayedOn { guess: extra.guess.capitals() });
        }
        // Players leave the accents out, so the list's spelling is used where there is one.
        let spelled =
            |word: &Word| lists.words().find(|w| w.key() == word.key()).unwrap_or(word).clone();
        let guesses = Vec::from_iter(clues.iter().map(|clue| spelled(&clue.guess)));
        let secrets = [spelled(&answer)];
        Ok(Help::Review(crate::review(
            &lists.advising(advisable),
            &secrets,
            &guesses,
            rules,
            control,
        )?))
    }

    fn word(&self, text: &str) -> Result<Word, ExternalGameError> {
        let length = Setup::USUAL_SIZE;
        let word = Word::new(text, self.lang).ok().filter(|w| w.size() == length && w.is_plain());
        word.ok_or_else(|| ExternalGameError::NotAWord { text: text.trim().to_owned(), length })
    }

    fn clues(&self) -> Result<Vec<Clue>, ExternalGameError> {
        let clue = |row: &ExternalRow| {
            let guess = self.word(&row.guess)?;
            let mark = |place| match row.marks.chars().nth(place) {
                Some('G') => Mark::Correct,
                Some('Y') => Mark::Present,
                _ => Mark::Absent,
            };
            Ok(Clue { marks: (0..guess.size()).map(mark).collect(), guess })
        };
        self.rows.iter().filter(|row| !row.guess.trim().is_empty()).map(clue).collect()
    }

    fn answer(&self, clues: &[Clue]) -> Result<Option<Word>, ExternalGameError> {
        match self.answer.trim() {
            "" => Ok(clues.iter().find(|clue| clue.is_win()).map(|clue| clue.guess.clone())),
            _ if clues.is_empty() => Err(ExternalGameError::NoGuess),
            text => self.word(text).map(Some),
        }
    }
}

/// Sets each clue's marks to those that `answer` gives. It is an error if the player coloured a row
/// differently.
fn mark_by(answer: &Word, clues: &mut [Clue]) -> Result<(), ExternalGameError> {
    for clue in clues {
        let marks = score(answer.key(), clue.guess.key());
        if clue.marks != marks && clue.marks.iter().any(|&mark| mark != Mark::Absent) {
            let guess = clue.guess.capitals();
            return Err(ExternalGameError::WrongMarks { guess, answer: answer.capitals() });
        }
        clue.marks = marks;
    }
    Ok(())
}

/// Gives a hint. Another site has its own list of answers, so when none of Letrado's fits the
/// marks, every word that may be advised is taken as a possible answer.
fn hint(
    lists: Lists,
    clues: Vec<Clue>,
    rules: Rules,
    control: &Control,
) -> Result<GridHint, CoachError> {
    let boards = [clues];
    match crate::hint(&lists, &boards, rules, control) {
        Err(CoachError::Conflict(Conflict::Unlisted { .. })) => {
            let answers = lists.words().cloned().collect();
            crate::hint(&Lists { answers, others: Vec::new(), ..lists }, &boards, rules, control)
        }
        hint => hint,
    }
}
