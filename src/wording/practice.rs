//! Practice in words, for the dialogue and the full-screen app.

use super::{Messages, text};
use crate::store::Sitting;
use letrado_lesson::{Correction, Counts, Letter, Spelled, Stage};
use ratatui::text::Span;

pub fn counts(counts: Counts, messages: &Messages) -> String {
    let count = |(key, n): (&str, usize)| format!("{n} {}", text!(messages, key, n = n));
    let counts = [
        ("practice.new", counts.new),
        ("practice.learning", counts.learning),
        ("practice.known", counts.known),
    ];
    counts.map(count).join(" · ")
}

/// What to do, the clue, and what there is to answer with.
pub fn question(sitting: &Sitting, messages: &Messages) -> Vec<String> {
    let Some(question) = sitting.view().question else { return Vec::new() };
    let mut lines = vec![messages.get_in("practice", question.stage.name())];
    if !question.clue.is_empty() {
        lines.push(text!(messages, "game.clue-is", clue = question.clue));
    }
    let accents = sitting.practice.accents();
    match question.stage {
        Stage::Choose => lines.extend(numbered(&question.options, ") ")),
        Stage::Order => lines.push(format!("  {}", question.options.join("  "))),
        _ => {}
    }
    if question.stage != Stage::Choose && !accents.is_empty() {
        let keys = numbered(&accents, "=").concat();
        lines.push(text!(messages, "drill.accents", keys = keys));
    }
    lines
}

fn numbered(items: &[String], sign: &str) -> Vec<String> {
    (1..).zip(items).map(|(number, item)| format!("  {number}{sign}{item}")).collect()
}

/// The verdict and, for a near miss, the answer over the word with a mark under each fault.
pub fn correction(
    Correction { spelled, word, letters, .. }: &Correction,
    messages: &Messages,
) -> Vec<String> {
    let verdict = messages.get_in("practice", spelled.name());
    if letters.is_empty() {
        return vec![if *spelled == Spelled::Right {
            verdict
        } else {
            format!("{verdict} {word}")
        }];
    }
    let width = |text: &str| Span::from(text).width();
    let row = |face: fn(&Letter) -> &str, label: &str| {
        let cell = |letter: &Letter| {
            let face = if face(letter).is_empty() { "_" } else { face(letter) };
            let room = width(&letter.typed).max(width(&letter.wanted)).max(1) + 1;
            format!("{face}{}", " ".repeat(room - width(face)))
        };
        format!("  {} {label}", letters.iter().map(cell).collect::<String>()).trim_end().to_owned()
    };
    vec![
        verdict,
        row(|letter| &letter.typed, messages.get("practice.typed")),
        row(|letter| &letter.wanted, messages.get("practice.wanted")),
        row(|letter| if letter.is_right { " " } else { "^" }, ""),
    ]
}

pub fn ending(sitting: &Sitting, messages: &Messages) -> Vec<String> {
    let (view, all) = (sitting.view(), sitting.counts());
    let n = view.total - view.missed.len();
    let mut lines = vec![text!(messages, "practice.score", n = n, total = view.total)];
    if !view.missed.is_empty() {
        let words = Vec::from_iter(view.missed.iter().map(|entry| &entry.word));
        lines.push(text!(
            messages,
            "game.labelled",
            label = messages.get("report.to-review"),
            text = words
        ));
    }
    lines.push(counts(all, messages));
    lines.extend(match all.wait {
        _ if all.due > 0 => Some(text!(messages, "practice.due", n = all.due)),
        wait => wait.map(|n| text!(messages, "practice.wait", n = n)),
    });
    lines
}
