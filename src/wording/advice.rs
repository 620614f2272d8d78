//! The coach's hints in words, for the commands and the full-screen app.

use letrado_locales::{Messages, msg};
use letrado_rules::{Language, Mark, Word};
use letrado_solver::{Grade, GridHint, hangman};

pub fn capitals(spelling: &str, lang: Language) -> String {
    Word::new(spelling, lang).map_or_else(|_| spelling.to_owned(), |word| word.capitals())
}

pub fn best_guess(hint: &GridHint, lang: Language, messages: &Messages) -> String {
    let advice = capitals(&hint.guess, lang);
    match hint.grade {
        Grade::Proved if hint.familiar => messages.get(msg::HintProvedFamiliar { advice }),
        Grade::Proved => messages.get(msg::HintProved { advice }),
        Grade::Found => messages.get(msg::HintFound { advice }),
        Grade::Heuristic => messages.get(msg::HintHeuristic { advice }),
        Grade::Gamble => messages.get(msg::HintGamble { advice }),
    }
}

pub fn best_letter(hint: &hangman::HangmanHint, messages: &Messages) -> String {
    let (advice, amount) = (hint.letter, hint.wins * 100 / hint.remaining);
    if hint.proved {
        messages.get(msg::HintHangmanProved { advice, amount })
    } else {
        messages.get(msg::HintHangmanFound { advice, amount })
    }
}

/// Reads a mark as people type or paste it. The orange and blue symbols come from the high-contrast
/// modes of Letrado and Wordle.
pub fn mark(symbol: char) -> Option<Mark> {
    match symbol.to_ascii_uppercase() {
        'G' | '2' | '🟩' | '🟧' | '🟠' => Some(Mark::Correct),
        'Y' | '1' | '🟨' | '🟦' | '🔷' => Some(Mark::Present),
        '-' | 'B' | '0' | '⬛' | '⬜' => Some(Mark::Absent),
        _ => None,
    }
}
