//! The text of a review, for the command and the full-screen app.

use super::grid_review;
use letrado_locales::{
    Messages,
    msg::{self, Plain},
};
use letrado_rules::Language;
use letrado_solver::{
    GameReview, Scores, Trend,
    hangman::{self, LetterTurn, LetterVerdict},
};

/// How many words are listed after a turn.
pub const WORDS: usize = 6;
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn review(review: &GameReview, lang: Language, messages: &Messages) -> Vec<String> {
    match review {
        GameReview::Grid(review) => grid_review::lines(review, lang, messages),
        GameReview::Hangman(review) => in_hangman(review, messages),
    }
}

fn in_hangman(review: &hangman::HangmanReview, messages: &Messages) -> Vec<String> {
    let mut lines = vec![review.word.clone(), scores(review.scores, messages)];
    if let Some(turn) = review.fatal.map(|index| &review.turns[index]) {
        lines.push(messages.get(msg::LetterFatal {
            letter: turn.letter,
            odds: turn.odds,
            after: turn.odds_after,
        }));
    }
    for (number, turn) in (1..).zip(&review.turns) {
        let heading = format!("{number}. {}  {}", turn.board, tried((turn.letter, turn.hit)));
        lines.extend([String::new(), format!("{heading}   {}", scores(turn.scores, messages))]);
        lines.extend(about_letter(turn, messages).iter().map(|line| format!("   {line}")));
    }
    let line = Vec::from_iter(review.line.iter().copied().map(tried)).join(" ");
    lines.extend([String::new(), labelled(msg::ReviewLine, &line, messages)]);
    lines.push(messages.get(if review.proved { msg::ReviewIsProved } else { msg::LetterUnproved }));
    lines
}

fn about_letter(turn: &LetterTurn, messages: &Messages) -> [String; 3] {
    let words = messages.get(msg::LetterWords { n: turn.before });
    let LetterTurn { letter, before, odds, odds_after, contains, best, best_contains, .. } = *turn;
    let verdict = match turn.verdict {
        LetterVerdict::Best if contains == before => messages.get(msg::LetterOnly),
        LetterVerdict::Best => messages.get(msg::LetterBest { contains, before }),
        LetterVerdict::Unlikely => {
            messages.get(msg::LetterUnlikely { best, best_contains, before, letter, contains })
        }
        LetterVerdict::Costly => messages.get(msg::LetterCostly { best }),
        LetterVerdict::Impossible => messages.get(msg::LetterImpossible { letter, best }),
    };
    [
        messages
            .get(msg::GameLabelled { label: words, text: listed(&turn.words, turn.before, WORDS) }),
        messages.get(msg::LetterOdds { odds, odds_after }),
        verdict,
    ]
}

/// Two lines: the mean skill, and then a chart of each game's skill with how it has changed.
pub fn trend(trend: &Trend, messages: &Messages) -> Vec<String> {
    let mean = messages.get(msg::TrendMean { n: trend.skills.len(), mean: trend.mean });
    let chart: String = trend.skills.iter().map(|&skill| bar(skill.into(), 99)).collect();
    let change = trend.change.map(|change| match change {
        ..0 => messages.get(msg::TrendDown { n: -change }),
        0 => messages.get(msg::TrendLevel),
        1.. => messages.get(msg::TrendUp { n: change }),
    });
    vec![mean, format!("{chart}  {}", change.unwrap_or_default()).trim_end().to_owned()]
}

pub fn scores(Scores { skill, luck, .. }: Scores, messages: &Messages) -> String {
    let skill = labelled(msg::ReviewSkill, &skill.to_string(), messages);
    let luck =
        luck.map(|luck| format!(" · {}", labelled(msg::ReviewLuck, &luck.to_string(), messages)));
    skill + &luck.unwrap_or_default()
}

pub fn labelled(key: Plain, text: &str, messages: &Messages) -> String {
    messages.get(msg::GameLabelled { label: messages.get(key), text })
}

/// Joins the first `most` of `words`. `count` is how many there are in all, of which `words` may be
/// only the first few. An ellipsis follows if `count` is more than `most`.
pub fn listed(words: &[String], count: usize, most: usize) -> String {
    words[..words.len().min(most)].join(" ") + if count > most { " …" } else { "" }
}

fn tried((letter, hit): (char, bool)) -> String {
    format!("{letter}{}", if hit { '✓' } else { '✗' })
}

fn bar(size: usize, tallest: usize) -> char {
    BARS[(size * BARS.len()).div_ceil(tallest).saturating_sub(1)]
}
