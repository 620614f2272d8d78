//! A review in words, for the command and the full-screen app.

use super::{Messages, advice::capitals, text};
use letrado_rules::{Language, Mark};
use letrado_solver::{
    CoachMove, GameReview, Groups, Review, Scores, Split, Trend, Turn,
    hangman::{self, LetterTurn},
};
use serde_json::json;

/// How many words are listed after a turn, and how many groups are drawn.
const WORDS: usize = 6;
const GROUPS: usize = 24;
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn review(review: &GameReview, lang: Language, messages: &Messages) -> Vec<String> {
    match review {
        GameReview::Grid(review) => on_a_grid(review, lang, messages),
        GameReview::Hangman(review) => in_hangman(review, messages),
    }
}

pub fn on_a_grid(review: &Review, lang: Language, messages: &Messages) -> Vec<String> {
    let mut lines = vec![scores(review.scores, messages)];
    for (number, turn) in (1..).zip(&review.turns) {
        let marks = Vec::from_iter(turn.splits.iter().map(|split| symbols(&split.marks))).join(" ");
        let heading = format!("{number}. {}  {marks}", capitals(&turn.guess, lang));
        lines.extend([String::new(), format!("{heading}   {}", scores(turn.scores, messages))]);
        lines.extend(about_turn(turn, lang, messages).iter().map(|line| format!("   {line}")));
    }
    let step = |CoachMove { guess, .. }: &CoachMove| capitals(guess, lang);
    let line = Vec::from_iter(review.line.iter().map(step)).join(" → ");
    lines.extend([String::new(), format!("* {}", messages.get("review.possible"))]);
    lines.extend([labelled("review.line", &line, messages), String::new()]);
    if let (Some(expected), Some(cost), Some(luck)) = (review.expected, review.cost, review.luck) {
        let figure = |key, n| messages.fill_decimal(key, n, json!({}));
        lines.push(figure("review.expected", expected));
        lines.push(figure("review.cost", cost));
        lines.push(figure(
            if luck >= 0.0 { "review.luck-good" } else { "review.luck-bad" },
            luck.abs(),
        ));
    }
    lines.push(messages.get_in("review", &format!("is-{}", review.grade.name())));
    lines.extend(review.familiar.then(|| messages.get("review.familiar").to_owned()));
    lines
}

fn about_turn(turn: &Turn, lang: Language, messages: &Messages) -> Vec<String> {
    let (guess, best) = (capitals(&turn.guess, lang), capitals(&turn.best, lang));
    let key = format!("review.{}", if turn.slight { "slight" } else { turn.verdict.name() });
    let mut sentences = vec![text!(messages, &key, best = best)];
    if let Some(luck) = turn.luck.filter(|_| turn.notable) {
        sentences
            .push(messages.get(if luck > 0.0 { "review.lucky" } else { "review.unlucky" }).into());
    }
    let mut lines = vec![sentences.join(" ")];
    lines.extend(turn.ignored.map(|ignored| messages.explain("ignored", &ignored)));
    for (split, &(before, after)) in turn.splits.iter().zip(&turn.boards) {
        if turn.boards.len() > 1 {
            lines.push(text!(messages, "game.board", n = split.board));
        }
        let drawn = [(&guess, Some(&split.groups)), (&best, split.best_groups.as_ref())];
        for (word, groups) in drawn.into_iter().filter(|_| before > 1) {
            lines.extend(
                groups.map(|groups| format!("{word} {}", drawing(groups, split, messages))),
            );
        }
        if split.marks.iter().any(|&mark| mark != Mark::Correct) {
            let key = if after == before { "review.none-gone" } else { "review.left" };
            let left = text!(messages, key, before = before, n = after);
            let label = text!(
                messages,
                "game.labelled",
                label = left,
                text = listed(&split.words, after, WORDS)
            );
            lines.push(label);
        }
    }
    lines
}

/// A bar for each of the largest groups, on one scale for both of a board's guesses.
fn drawing(groups: &Groups, split: &Split, messages: &Messages) -> String {
    let both = split.best_groups.iter().chain([&split.groups]);
    let tallest = both.map(|groups| groups.sizes[0]).max().unwrap_or(1);
    let bars: String = groups.sizes.iter().take(GROUPS).map(|&size| bar(size, tallest)).collect();
    let rest = if groups.sizes.len() > GROUPS { '…' } else { ' ' };
    let facts = text!(messages, "review.groups", n = groups.sizes.len(), largest = groups.sizes[0]);
    let star = if groups.possible { " *" } else { "" };
    format!("{bars:GROUPS$}{rest} {facts}{star}")
}

fn in_hangman(review: &hangman::Review, messages: &Messages) -> Vec<String> {
    let mut lines = vec![review.word.clone(), scores(review.scores, messages)];
    if let Some(turn) = review.fatal.map(|index| &review.turns[index]) {
        lines.push(text!(
            messages,
            "letter.fatal",
            letter = turn.letter,
            odds = turn.odds,
            after = turn.odds_after
        ));
    }
    for (number, turn) in (1..).zip(&review.turns) {
        let heading = format!("{number}. {}  {}", turn.board, tried((turn.letter, turn.hit)));
        lines.extend([String::new(), format!("{heading}   {}", scores(turn.scores, messages))]);
        lines.extend(about_letter(turn, messages).iter().map(|line| format!("   {line}")));
    }
    let line = Vec::from_iter(review.line.iter().copied().map(tried)).join(" ");
    lines.extend([String::new(), labelled("review.line", &line, messages)]);
    lines.push(
        messages.get(if review.proved { "review.is-proved" } else { "letter.unproved" }).into(),
    );
    lines
}

fn about_letter(turn: &LetterTurn, messages: &Messages) -> [String; 3] {
    let words = text!(messages, "letter.words", n = turn.before);
    let values = serde_json::to_value(turn).unwrap_or_default();
    let verdict = format!("letter.{}", values["verdict"].as_str().unwrap_or_default());
    [
        text!(
            messages,
            "game.labelled",
            label = words,
            text = listed(&turn.words, turn.before, WORDS)
        ),
        messages.fill("letter.odds", &values),
        messages.fill(&verdict, &values),
    ]
}

/// The mean, the trend and a chart of it.
pub fn trend(trend: &Trend, messages: &Messages) -> Vec<String> {
    let mean = text!(messages, "trend.mean", n = trend.skills.len(), mean = trend.mean);
    let chart: String = trend.skills.iter().map(|&skill| bar(skill.into(), 99)).collect();
    let change = trend.change.map(|change| {
        let key = ["trend.down", "trend.level", "trend.up"][(change.signum() + 1) as usize];
        text!(messages, key, n = change.unsigned_abs())
    });
    vec![mean, format!("{chart}  {}", change.unwrap_or_default()).trim_end().to_owned()]
}

fn scores(Scores { skill, luck, .. }: Scores, messages: &Messages) -> String {
    let skill = labelled("review.skill", &skill.to_string(), messages);
    let luck =
        luck.map(|luck| format!(" · {}", labelled("review.luck", &luck.to_string(), messages)));
    skill + &luck.unwrap_or_default()
}

fn labelled(key: &str, text: &str, messages: &Messages) -> String {
    text!(messages, "game.labelled", label = messages.get(key), text = text)
}

/// The first `most` of `words`, which are the first of `count`.
pub fn listed(words: &[String], count: usize, most: usize) -> String {
    words[..words.len().min(most)].join(" ") + if count > most { " …" } else { "" }
}

fn symbols(marks: &[Mark]) -> String {
    marks.iter().map(|mark| mark.symbol()).collect()
}

fn tried((letter, hit): (char, bool)) -> String {
    format!("{letter}{}", if hit { '✓' } else { '✗' })
}

fn bar(size: usize, tallest: usize) -> char {
    BARS[(size * BARS.len()).div_ceil(tallest).saturating_sub(1)]
}
