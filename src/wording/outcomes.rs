//! The message for each of the coach's hints and errors, and for a list that cannot be played.

use letrado_lesson::ListError;
use letrado_locales::{Messages, msg};
use letrado_solo::{Hint, HintKind};
use letrado_solver::{CoachError, Conflict, ExternalGameError, SolveError, hangman::HintError};

pub fn hint(hint: &Hint, messages: &Messages) -> String {
    let Hint { kind, n, advice, amount } = hint;
    match kind {
        HintKind::Remaining => messages.get(msg::HintRemaining { n }),
        HintKind::RemainingByBoard => messages.get(msg::HintRemainingByBoard { advice }),
        HintKind::Letter => messages.get(msg::HintLetter { advice, amount, n }),
        HintKind::Certain => messages.get(msg::HintCertain { advice }),
        HintKind::Initial => messages.get(msg::HintInitial { advice }),
        HintKind::Placed => messages.get(msg::HintPlaced { advice, amount }),
        HintKind::Proved => messages.get(msg::HintProved { advice }),
        HintKind::ProvedFamiliar => messages.get(msg::HintProvedFamiliar { advice }),
        HintKind::Found => messages.get(msg::HintFound { advice }),
        HintKind::Heuristic => messages.get(msg::HintHeuristic { advice }),
        HintKind::Gamble => messages.get(msg::HintGamble { advice }),
        HintKind::HangmanProved => messages.get(msg::HintHangmanProved { advice, amount }),
        HintKind::HangmanFound => messages.get(msg::HintHangmanFound { advice, amount }),
    }
}

pub fn coach_error(error: &CoachError, messages: &Messages) -> String {
    match error {
        CoachError::Conflict { board: None, conflict: error } => conflict(error, messages),
        CoachError::Conflict { board: Some(n), conflict: error } => {
            let label = messages.get(msg::GameBoard { n });
            messages.get(msg::GameLabelled { label, text: conflict(error, messages) })
        }
        CoachError::Search(error) => solve_error(error, messages),
    }
}

fn conflict(conflict: &Conflict, messages: &Messages) -> String {
    match conflict {
        Conflict::GreyFirst { guess, letter } => {
            messages.get(msg::CoachGreyFirst { guess, letter })
        }
        Conflict::Place { guess, other, letter, place } => {
            messages.get(msg::CoachPlace { guess, other, letter, place })
        }
        Conflict::Count { guess, other, letter } => {
            messages.get(msg::CoachCount { guess, other, letter })
        }
        Conflict::NoRoom { letters } => messages.get(msg::CoachNoRoom { letters }),
        Conflict::TooFew { boards } => messages.get(msg::CoachTooFew { boards }),
        Conflict::NoWords { guess } => messages.get(msg::CoachNoWords { guess }),
    }
}

fn solve_error(error: &SolveError, messages: &Messages) -> String {
    match error {
        SolveError::NoAnswers => messages.get(msg::CoachNoAnswers),
        SolveError::Lengths { lengths } => messages.get(msg::CoachLengths { lengths }),
        SolveError::Length { length } => messages.get(msg::CoachLength { length }),
        SolveError::Boards { most } => messages.get(msg::CoachBoards { most }),
        SolveError::TooLarge { megabytes } => messages.get(msg::CoachTooLarge { megabytes }),
        SolveError::NoStrategy => messages.get(msg::CoachNoStrategy),
        SolveError::GameOver => messages.get(msg::CoachGameOver),
        SolveError::Stopped => messages.get(msg::CoachStopped),
    }
}

pub fn external_game_error(error: &ExternalGameError, messages: &Messages) -> String {
    match error {
        ExternalGameError::NotAWord { text, length } => {
            messages.get(msg::CoachNotAWord { text, length })
        }
        ExternalGameError::WrongMarks { guess, answer } => {
            messages.get(msg::CoachWrongMarks { guess, answer })
        }
        ExternalGameError::Illegal { guess, refusal } => {
            messages.get(msg::CoachIllegal { guess, cause: messages.get(refusal) })
        }
        ExternalGameError::SameAnswer { answer } => messages.get(msg::CoachSameAnswer { answer }),
        ExternalGameError::PlayedOn { guess } => messages.get(msg::CoachPlayedOn { guess }),
        ExternalGameError::NoAnswer => messages.get(msg::CoachNoAnswer),
        ExternalGameError::MissingAnswer { board } => {
            messages.get(msg::CoachMissingAnswer { board })
        }
        ExternalGameError::NoGuess => messages.get(msg::CoachNoGuess),
        ExternalGameError::Coach(error) => coach_error(error, messages),
    }
}

pub fn pattern_error(error: &HintError, messages: &Messages) -> String {
    match error {
        HintError::Solved => messages.get(msg::PatternSolved),
        HintError::NoWords => messages.get(msg::PatternNoWords),
        HintError::ShownAndMissed { letter } => messages.get(msg::PatternShownAndMissed { letter }),
    }
}

pub fn list_error(error: &ListError, messages: &Messages) -> String {
    messages.get(match error {
        ListError::NoWords => msg::UnplayableNoWords,
        ListError::TooMany => msg::UnplayableTooMany,
        ListError::TooLong => msg::UnplayableTooLong,
        ListError::Lives => msg::UnplayableLives,
    })
}
