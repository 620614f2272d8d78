//! An external game: one that was played on another site, and is typed in for the coach.

use crate::{
    Advisable, Clue, CoachError, Control, GridHint, GridReview, Rules, SolveError, coach,
    exact::MOST_BOARDS, hint_in_play, illegal_guess,
};
use letrado_rules::{Language, Mark, Mode, Refusal, Setup, Shelf, Word};
use serde::{Deserialize, Serialize};

/// A game from another site, as its player typed it in.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ExternalGame {
    /// The language of its words.
    pub lang: Language,
    /// Whether it is in hard mode.
    pub hard: bool,
    /// The rows in the order of play. A row with an empty guess is ignored.
    pub rows: Vec<ExternalRow>,
    /// The secret of each board, or an empty string where it is not given. A board whose secret is
    /// given may have all its marks left grey.
    pub answers: Vec<String>,
}

/// One row of an external game. Its guess need not be in any list.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ExternalRow {
    /// The guess, as it was typed.
    pub guess: String,
    /// For each board, `G`, `Y` or `-` for each letter. A board's marks after its win are ignored.
    pub marks: Vec<String>,
}

/// A hint while the game goes on, and a review once its secrets are known.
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
    /// Hard mode would have answered this `guess` with a `refusal`.
    Illegal { guess: String, refusal: Refusal },
    /// This `guess` comes after the winning guess, or after the last attempt.
    PlayedOn { guess: String },
    /// Two boards have this one `answer`.
    SameAnswer { answer: String },
    /// The attempts ran out, and the secret was not given.
    NoAnswer,
    /// A review was meant, but the secret of this `board`, one of several, was not given.
    MissingAnswer { board: usize },
    /// A secret was given, but no guess was.
    NoGuess,
    /// An error that the coach can give for any game, external or not.
    #[serde(untagged)]
    Coach(#[from] CoachError),
}

/// An external game with its text read.
struct Boards {
    guesses: Vec<Word>,
    /// Each board's clues, up to its win.
    clues: Vec<Vec<Clue>>,
    /// Each board's secret, if it was given or guessed.
    secrets: Vec<Option<Word>>,
}

impl ExternalGame {
    /// Whether every secret is known. If so, [`Self::help`] gives a review, which the caller must
    /// not stop by a clock.
    pub fn is_over(&self) -> bool {
        self.read().is_ok_and(|boards| !boards.secrets.contains(&None))
    }

    /// The setup that the game is assumed to have. The shelf needs this setup's lists.
    pub fn setup(&self) -> Setup {
        Setup::new(Mode::Termo, self.lang)
    }

    /// Gives a hint or, if the secrets are known, a review. Either suggests only words that are
    /// `advisable`.
    pub fn help(
        &self,
        shelf: &Shelf,
        advisable: Advisable,
        control: &Control,
    ) -> Result<Help, ExternalGameError> {
        let rules = Rules { hard: self.hard, attempts: Mode::attempts_on(self.answers.len()) };
        let Boards { mut guesses, clues, secrets } = self.read()?;
        let turns = clues.iter().map(Vec::len).max().unwrap_or(0);
        if let Some(extra) = guesses.get(turns.min(rules.attempts)) {
            return Err(ExternalGameError::PlayedOn { guess: extra.capitals() });
        }
        if let Some((guess, refusal)) = illegal_guess(&clues).filter(|_| self.hard) {
            return Err(ExternalGameError::Illegal { guess: guess.capitals(), refusal });
        }
        let lists =
            coach::lists(&self.setup(), Setup::USUAL_SIZE, shelf).map_err(CoachError::from)?;
        let lists = lists.advising(advisable).for_another_site();
        if let Some(board) = secrets.iter().position(Option::is_none) {
            let is_grey = |clue: &Clue| clue.marks.iter().all(|&mark| mark == Mark::Absent);
            let has_answer = self.answers.iter().any(|answer| !answer.trim().is_empty());
            return match turns >= rules.attempts || has_answer && clues[board].iter().all(is_grey) {
                true if clues.len() == 1 => Err(ExternalGameError::NoAnswer),
                true => Err(ExternalGameError::MissingAnswer { board: board + 1 }),
                false => Ok(Help::Hint(hint_in_play(&lists, &clues, rules, control)?)),
            };
        }
        let secrets = Vec::from_iter(secrets.into_iter().flatten());
        // A last answer that is given but was never guessed counts as the last guess, if an attempt
        // is left for it. Of several such answers, nobody can say which came first.
        let is_unguessed = |secret: &&Word| guesses.iter().all(|guess| guess.key() != secret.key());
        if let [last] = Vec::from_iter(secrets.iter().filter(is_unguessed))[..]
            && guesses.len() < rules.attempts
        {
            guesses.push(last.clone());
        }
        let [secrets, guesses] = [secrets, guesses]
            .map(|words| Vec::from_iter(words.iter().map(|w| lists.spelled(w).clone())));
        Ok(Help::Review(crate::review(&lists, &secrets, &guesses, rules, control)?))
    }

    fn read(&self) -> Result<Boards, ExternalGameError> {
        if !(1..=MOST_BOARDS).contains(&self.answers.len()) {
            return Err(CoachError::from(SolveError::Boards { most: MOST_BOARDS }).into());
        }
        let rows = Vec::from_iter(self.rows.iter().filter(|row| !row.guess.trim().is_empty()));
        let guesses =
            rows.iter().map(|row| self.word(&row.guess)).collect::<Result<Vec<_>, _>>()?;
        let mut boards = Boards { guesses, clues: Vec::new(), secrets: Vec::new() };
        for (board, answer) in self.answers.iter().enumerate() {
            let given = match answer.trim() {
                "" => None,
                _ if rows.is_empty() => return Err(ExternalGameError::NoGuess),
                text => Some(self.word(text)?),
            };
            let typed = rows.iter().zip(&boards.guesses).map(|(row, guess)| row.clue(guess, board));
            let (clues, secret) = settle(typed.collect(), given)?;
            let is_same =
                |other: &&Word| secret.as_ref().is_some_and(|own| own.key() == other.key());
            if let Some(answer) = boards.secrets.iter().flatten().find(is_same) {
                return Err(ExternalGameError::SameAnswer { answer: answer.capitals() });
            }
            boards.clues.push(clues);
            boards.secrets.push(secret);
        }
        Ok(boards)
    }

    fn word(&self, text: &str) -> Result<Word, ExternalGameError> {
        let length = Setup::USUAL_SIZE;
        let word = Word::new(text, self.lang).ok().filter(|w| w.size() == length && w.is_plain());
        word.ok_or_else(|| ExternalGameError::NotAWord { text: text.trim().to_owned(), length })
    }
}

impl ExternalRow {
    fn clue(&self, guess: &Word, board: usize) -> Clue {
        let mark = |place| match self.marks.get(board).and_then(|marks| marks.chars().nth(place)) {
            Some('G') => Mark::Correct,
            Some('Y') => Mark::Present,
            _ => Mark::Absent,
        };
        Clue { guess: guess.clone(), marks: (0..guess.size()).map(mark).collect() }
    }
}

/// A board's clues up to its win, and its secret if that is `given` or was guessed. A known secret
/// sets the marks, and it is an error if the player coloured a row differently.
fn settle(
    mut clues: Vec<Clue>,
    given: Option<Word>,
) -> Result<(Vec<Clue>, Option<Word>), ExternalGameError> {
    let guessed = || clues.iter().find(|clue| clue.is_win()).map(|clue| clue.guess.clone());
    let Some(secret) = given.or_else(guessed) else { return Ok((clues, None)) };
    let win = clues.iter().position(|clue| clue.guess.key() == secret.key());
    clues.truncate(win.map_or(clues.len(), |win| win + 1));
    for clue in &mut clues {
        let right = Clue::of(&clue.guess, &secret);
        if *clue != right && clue.marks.iter().any(|&mark| mark != Mark::Absent) {
            let guess = clue.guess.capitals();
            return Err(ExternalGameError::WrongMarks { guess, answer: secret.capitals() });
        }
        *clue = right;
    }
    Ok((clues, Some(secret)))
}
