//! The message for each of the coach's hints and errors, and for a list that cannot be played.

use letrado_lesson::ListError;
use letrado_locales::{Messages, msg};
use letrado_solo::{Hint, HintKind};
use letrado_solver::{
    CoachError, Conflict, ExternalGameError, Ignored, SolveError, hangman::HintError,
};

pub fn hint(hint: &Hint, messages: &Messages) -> String {
    let Hint { kind, n, advice, amount } = hint;
    match kind {
        HintKind::Remaining => messages.get(msg::HintRemaining { n }),
        HintKind::RemainingByBoard => messages.get(msg::HintRemainingByBoard { advice }),
        HintKind::Letter => messages.get(msg::HintLetter { advice, amount, n }),
        HintKind::Certain => messages.get(msg::HintCertain { advice }),
        HintKind::Initial => messages.get(msg::HintInitial { advice }),
        HintKind::Proved => messages.get(msg::HintProved { advice }),
        HintKind::ProvedFamiliar => messages.get(msg::HintProvedFamiliar { advice }),
        HintKind::Found => messages.get(msg::HintFound { advice }),
        HintKind::Heuristic => messages.get(msg::HintHeuristic { advice }),
        HintKind::Gamble => messages.get(msg::HintGamble { advice }),
        HintKind::HangmanProved => messages.get(msg::HintHangmanProved { advice, amount }),
        HintKind::HangmanFound => messages.get(msg::HintHangmanFound { advice, amount }),
    }
}

pub fn ignored(ignored: &Ignored, messages: &Messages) -> String {
    match ignored {
        Ignored::Absent { letter } => messages.get(msg::IgnoredAbsent { letter }),
        Ignored::Elsewhere { letter, place } => {
            messages.get(msg::IgnoredElsewhere { letter, place })
        }
        Ignored::Placed { letter, place } => messages.get(msg::IgnoredPlaced { letter, place }),
        Ignored::Unused { letter } => messages.get(msg::IgnoredUnused { letter }),
    }
}

pub fn coach_error(error: &CoachError, messages: &Messages) -> String {
    match error {
        CoachError::Conflict(error) => conflict(error, messages),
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
        Conflict::Unlisted { guess, words } => messages.get(msg::CoachUnlisted { guess, words }),
        Conflict::NoWords { guess } => messages.get(msg::CoachNoWords { guess }),
    }
}

fn solve_error(error: &SolveError, messages: &Messages) -> String {
    match error {
        SolveError::NoAnswers => messages.get(msg::CoachNoAnswers),
        SolveError::Lengths { lengths } => messages.get(msg::CoachLengths { lengths }),
        SolveError::Length { length } => messages.get(msg::CoachLength { length }),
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
        ExternalGameError::PlayedOn { guess } => messages.get(msg::CoachPlayedOn { guess }),
        ExternalGameError::NoAnswer => messages.get(msg::CoachNoAnswer),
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
