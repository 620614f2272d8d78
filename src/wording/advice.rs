//! The coach's hints in words, for the commands and the full-screen app.

use super::{Messages, text};
use letrado_rules::{Language, Mark, Word};
use letrado_solver::{Hint, hangman};

pub fn capitals(spelling: &str, lang: Language) -> String {
    Word::new(spelling, lang).map_or_else(|_| spelling.to_owned(), |word| word.capitals())
}

pub fn best_guess(hint: &Hint, lang: Language, messages: &Messages) -> String {
    let key = match hint.proved && hint.familiar {
        true => "hint.proved-familiar".to_owned(),
        false => format!("hint.{}", hint.grade.name()),
    };
    text!(messages, &key, advice = capitals(&hint.guess, lang))
}

pub fn best_letter(hint: &hangman::Hint, messages: &Messages) -> String {
    let key = if hint.proved { "hint.hangman-proved" } else { "hint.hangman-found" };
    text!(messages, key, advice = hint.letter, amount = hint.wins * 100 / hint.remaining)
}

/// Reads a mark as people type or paste it. The oranges and blues are those of high-contrast modes,
/// Letrado's and Wordle's.
pub fn mark(symbol: char) -> Option<Mark> {
    match symbol.to_ascii_uppercase() {
        'G' | '2' | '🟩' | '🟧' | '🟠' => Some(Mark::Correct),
        'Y' | '1' | '🟨' | '🟦' | '🔷' => Some(Mark::Present),
        '-' | 'B' | '0' | '⬛' | '⬜' => Some(Mark::Absent),
        _ => None,
    }
}
