//! The text of a review, for the command and the full-screen app.

use super::{advice::capitals, outcomes};
use letrado_locales::{
    Messages, TwoPlaces,
    msg::{self, Plain},
};
use letrado_rules::{Language, Mark};
use letrado_solver::{
    CoachMove, GameReview, Grade, GridReview, Groups, Scores, Split, Trend, Turn, Verdict,
    hangman::{self, LetterTurn, LetterVerdict},
};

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

pub fn on_a_grid(review: &GridReview, lang: Language, messages: &Messages) -> Vec<String> {
    let mut lines = vec![scores(review.scores, messages)];
    for (number, turn) in (1..).zip(&review.turns) {
        let marks = Vec::from_iter(turn.splits.iter().map(|split| symbols(&split.marks))).join(" ");
        let heading = format!("{number}. {}  {marks}", capitals(&turn.guess, lang));
        lines.extend([String::new(), format!("{heading}   {}", scores(turn.scores, messages))]);
        lines.extend(about_turn(turn, lang, messages).iter().map(|line| format!("   {line}")));
    }
    let step = |CoachMove { guess, .. }: &CoachMove| capitals(guess, lang);
    let line = Vec::from_iter(review.line.iter().map(step)).join(" → ");
    lines.extend([String::new(), format!("* {}", messages.get(msg::ReviewPossible))]);
    lines.extend([labelled(msg::ReviewLine, &line, messages), String::new()]);
    if let (Some(expected), Some(cost), Some(luck)) = (review.expected, review.cost, review.luck) {
        lines.push(messages.get(msg::ReviewExpected { n: TwoPlaces(expected) }));
        lines.push(messages.get(msg::ReviewCost { n: TwoPlaces(cost) }));
        let n = TwoPlaces(luck.abs());
        lines.push(match luck >= 0.0 {
            true => messages.get(msg::ReviewLuckGood { n }),
            false => messages.get(msg::ReviewLuckBad { n }),
        });
    }
    lines.push(messages.get(match review.grade {
        Grade::Proved => msg::ReviewIsProved,
        Grade::Found | Grade::Gamble => msg::ReviewIsFound,
        Grade::Heuristic => msg::ReviewIsHeuristic,
    }));
    lines.extend(review.familiar.then(|| messages.get(msg::ReviewFamiliar)));
    lines
}

fn about_turn(turn: &Turn, lang: Language, messages: &Messages) -> Vec<String> {
    let (guess, best) = (capitals(&turn.guess, lang), capitals(&turn.best, lang));
    let mut sentences = vec![verdict(turn, &best, messages)];
    if let Some(luck) = turn.luck.filter(|_| turn.notable) {
        sentences.push(messages.get(if luck > 0.0 {
            msg::ReviewLucky
        } else {
            msg::ReviewUnlucky
        }));
    }
    let mut lines = vec![sentences.join(" ")];
    lines.extend(turn.ignored.map(|ignored| outcomes::ignored(&ignored, messages)));
    for (split, &(before, after)) in turn.splits.iter().zip(&turn.boards) {
        if turn.boards.len() > 1 {
            lines.push(messages.get(msg::GameBoard { n: split.board }));
        }
        let drawn = [(&guess, Some(&split.groups)), (&best, split.best_groups.as_ref())];
        for (word, groups) in drawn.into_iter().filter(|_| before > 1) {
            lines.extend(
                groups.map(|groups| format!("{word} {}", drawing(groups, split, messages))),
            );
        }
        if split.marks.iter().any(|&mark| mark != Mark::Correct) {
            let left = match after == before {
                true => messages.get(msg::ReviewNoneGone { n: after }),
                false => messages.get(msg::ReviewLeft { before, n: after }),
            };
            let label = messages
                .get(msg::GameLabelled { label: left, text: listed(&split.words, after, WORDS) });
            lines.push(label);
        }
    }
    lines
}

fn verdict(turn: &Turn, best: &str, messages: &Messages) -> String {
    match turn.verdict {
        _ if turn.slight => messages.get(msg::ReviewSlight { best }),
        Verdict::Best => messages.get(msg::ReviewBest),
        Verdict::Close => messages.get(msg::ReviewClose { best }),
        Verdict::Costly => messages.get(msg::ReviewCostly { best }),
        Verdict::Risky => messages.get(msg::ReviewRisky { best }),
        Verdict::Other => messages.get(msg::ReviewOther { best }),
    }
}

/// Draws a bar for each of the largest groups into which a guess splits the possible answers. The
/// player's guess and the coach's are drawn to the same scale.
fn drawing(groups: &Groups, split: &Split, messages: &Messages) -> String {
    let both = split.best_groups.iter().chain([&split.groups]);
    let tallest = both.map(|groups| groups.sizes[0]).max().unwrap_or(1);
    let bars: String = groups.sizes.iter().take(GROUPS).map(|&size| bar(size, tallest)).collect();
    let rest = if groups.sizes.len() > GROUPS { '…' } else { ' ' };
    let facts = messages.get(msg::ReviewGroups { n: groups.sizes.len(), largest: groups.sizes[0] });
    let star = if groups.possible { " *" } else { "" };
    format!("{bars:GROUPS$}{rest} {facts}{star}")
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

fn scores(Scores { skill, luck, .. }: Scores, messages: &Messages) -> String {
    let skill = labelled(msg::ReviewSkill, &skill.to_string(), messages);
    let luck =
        luck.map(|luck| format!(" · {}", labelled(msg::ReviewLuck, &luck.to_string(), messages)));
    skill + &luck.unwrap_or_default()
}

fn labelled(key: Plain, text: &str, messages: &Messages) -> String {
    messages.get(msg::GameLabelled { label: messages.get(key), text })
}

/// Joins the first `most` of `words`. `count` is how many there are in all, of which `words` may be
/// only the first few. An ellipsis follows if `count` is more than `most`.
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
