//! The text of practice, for the dialogue and the full-screen app.

use crate::store::Sitting;
use letrado_lesson::{ComparedLetter, Correction, Counts, Question, Spelled, Stage};
use letrado_locales::{Messages, msg};
use ratatui::text::Span;

pub fn counts(counts: Counts, messages: &Messages) -> String {
    let Counts { new, learning, known, .. } = counts;
    format!(
        "{new} {} · {learning} {} · {known} {}",
        messages.get(msg::PracticeNew { n: new }),
        messages.get(msg::PracticeLearning),
        messages.get(msg::PracticeKnown { n: known }),
    )
}

/// The lines that show a word before it is first asked.
pub fn new_word(question: &Question, messages: &Messages) -> Vec<String> {
    let Question { article, word, clue, .. } = question;
    let lines =
        [messages.get(msg::PracticeMeet), format!("  {article}{word}"), format!("  {clue}")];
    lines.into_iter().filter(|line| !line.trim().is_empty()).collect()
}

/// The lines of the current question: the instruction, the clue, and any options, letters or accent
/// keys to answer with.
pub fn question(sitting: &Sitting, messages: &Messages) -> Vec<String> {
    let Some(question) = sitting.view().question else { return Vec::new() };
    let mut lines = vec![messages.get(match question.stage {
        Stage::Meet => return new_word(&question, messages),
        Stage::Choose => msg::PracticeChoose,
        Stage::Order => msg::PracticeOrder,
        Stage::Spell => msg::PracticeSpell,
    })];
    if !question.clue.is_empty() {
        lines.push(messages.get(msg::GameClueIs { clue: question.clue }));
    }
    let accents = sitting.practice.accents();
    match question.stage {
        Stage::Choose => lines.extend(numbered(&question.options, ") ")),
        Stage::Order => lines.push(format!("  {}", question.options.join("  "))),
        _ => {}
    }
    if question.stage != Stage::Choose && !accents.is_empty() {
        let keys = numbered(&accents, "=").concat();
        lines.push(messages.get(msg::DrillAccents { keys }));
    }
    lines
}

fn numbered(items: &[String], sign: &str) -> Vec<String> {
    (1..).zip(items).map(|(number, item)| format!("  {number}{sign}{item}")).collect()
}

/// The verdict on an answer. For a near miss, the typed answer is also shown above the right word,
/// with `^` under each wrong letter.
pub fn correction(
    Correction { spelled, word, article, letters }: &Correction,
    messages: &Messages,
) -> Vec<String> {
    let verdict = messages.get(match spelled {
        Spelled::Right => msg::PracticeRight,
        Spelled::Accent => msg::PracticeAccent,
        Spelled::Near => msg::PracticeNear,
        Spelled::Wrong => msg::PracticeWrong,
    });
    if letters.is_empty() {
        return vec![if *spelled == Spelled::Right {
            verdict
        } else {
            format!("{verdict} {article}{word}")
        }];
    }
    let width = |text: &str| Span::from(text).width();
    let row = |face: fn(&ComparedLetter) -> &str, label: &str| {
        let cell = |letter: &ComparedLetter| {
            let face = if face(letter).is_empty() { "_" } else { face(letter) };
            let room = width(&letter.typed).max(width(&letter.wanted)).max(1) + 1;
            format!("{face}{}", " ".repeat(room - width(face)))
        };
        format!("  {} {label}", letters.iter().map(cell).collect::<String>()).trim_end().to_owned()
    };
    vec![
        verdict,
        row(|letter| &letter.typed, &messages.get(msg::PracticeTyped)),
        row(|letter| &letter.wanted, &messages.get(msg::PracticeWanted)),
        row(|letter| if letter.is_right { " " } else { "^" }, ""),
    ]
}

pub fn ending(sitting: &Sitting, messages: &Messages) -> Vec<String> {
    let (view, all) = (sitting.view(), sitting.counts());
    let n = view.total - view.missed.len();
    let mut lines = vec![messages.get(msg::PracticeScore { n, total: view.total })];
    if !view.missed.is_empty() {
        let words = Vec::from_iter(view.missed.iter().map(|entry| &entry.word));
        lines.push(
            messages
                .get(msg::GameLabelled { label: messages.get(msg::ReportToReview), text: words }),
        );
    }
    lines.push(counts(all, messages));
    lines.extend(match all.wait {
        _ if all.due > 0 => Some(messages.get(msg::PracticeDue { n: all.due })),
        wait => wait.map(|n| messages.get(msg::PracticeWait { n })),
    });
    lines
}
