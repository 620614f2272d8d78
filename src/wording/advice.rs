//! The coach's results in words, for the commands and the full-screen app.

use super::{Messages, text};
use letrado_rules::{Language, Word};
use letrado_solver::{Hint, Review, hangman};

/// The longest bar of a review's chart.
const BAR: f64 = 16.0;

fn capitals(spelling: &str, lang: Language) -> String {
    Word::new(spelling, lang).map_or_else(|_| spelling.to_owned(), |word| word.capitals())
}

pub fn best_guess(hint: &Hint, lang: Language, messages: &Messages) -> String {
    text!(messages, &format!("hint.{}", hint.grade.name()), advice = capitals(&hint.guess, lang))
}

pub fn best_letter(hint: &hangman::Hint, messages: &Messages) -> String {
    let key = if hint.proved { "hint.hangman-proved" } else { "hint.hangman-found" };
    text!(messages, key, advice = hint.letter, amount = hint.wins * 100 / hint.remaining)
}

/// Two lines for each turn, the first with a bar for the words left; then the verdict.
pub fn review(review: &Review, lang: Language, messages: &Messages) -> Vec<String> {
    let mut lines = Vec::new();
    let most = review.turns.first().map_or(1.0, |turn| (turn.before as f64).ln_1p());
    for (number, turn) in (1..).zip(&review.turns) {
        let bar = "█".repeat(((turn.after as f64).ln_1p() / most * BAR).ceil() as usize);
        let left = text!(messages, "review.left", before = turn.before, after = turn.after);
        lines.push(format!(
            "{number}. {}  {bar:<width$}  {left}",
            capitals(&turn.guess, lang),
            width = BAR as usize
        ));
        let (best, cost) = (capitals(&turn.best, lang), messages.decimal(turn.cost.unwrap_or(0.0)));
        let mut verdict =
            text!(messages, &format!("review.{}", turn.verdict.name()), best = best, cost = cost);
        if let Some(luck) = turn.luck.filter(|_| turn.notable) {
            let key = if luck > 0.0 { "review.lucky" } else { "review.unlucky" };
            verdict =
                format!("{verdict} {}", text!(messages, key, luck = messages.decimal(luck.abs())));
        }
        lines.push(format!("   {verdict}"));
    }
    lines.push(String::new());
    if let (Some(expected), Some(cost), Some(luck)) = (review.expected, review.cost, review.luck) {
        lines.push(text!(messages, "review.expected", mean = messages.decimal(expected)));
        lines.push(text!(messages, "review.skill", cost = messages.decimal(cost)));
        let key = if luck >= 0.0 { "review.luck-good" } else { "review.luck-bad" };
        lines.push(text!(messages, key, luck = messages.decimal(luck.abs())));
    }
    lines.push(messages.get_in("review", &format!("is-{}", review.grade.name())));
    lines
}
