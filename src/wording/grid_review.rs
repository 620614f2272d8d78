//! The text of the review of a game on a grid.

use super::{
    advice::capitals,
    review::{WORDS, labelled, listed, scores},
};
use letrado_locales::{Messages, TwoPlaces, msg};
use letrado_rules::Language;
use letrado_solver::{
    CoachMove, Comparison, Grade, GridReview, Ignored, Measure, Outcome, Reason, Split, Summary,
    Turn, Verdict,
};

/// The width of the longer bar of a comparison, in columns.
const BAR: f64 = 24.0;

pub fn lines(review: &GridReview, lang: Language, messages: &Messages) -> Vec<String> {
    let mut lines = vec![scores(review.scores, messages), summary(review.summary, messages)];
    for (number, turn) in (1..).zip(&review.turns) {
        let is_estimate = review.grade == Grade::Heuristic && !turn.proved;
        lines.extend([
            String::new(),
            format!("{number}. {}", heading(turn, is_estimate, lang, messages)),
        ]);
        lines.extend(about_turn(turn, lang, messages).iter().map(|line| format!("   {line}")));
    }
    let step = |CoachMove { guess, .. }: &CoachMove| capitals(guess, lang);
    let line = Vec::from_iter(review.line.iter().map(step)).join(" → ");
    lines.extend([String::new(), labelled(msg::ReviewLine, &line, messages)]);
    lines.extend((!review.line_wins).then(|| messages.get(msg::ReviewLineUnwon)));
    lines.push(String::new());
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

fn summary(summary: Summary, messages: &Messages) -> String {
    let skill = messages.get(msg::SummarySkill { n: summary.skill });
    let luck = messages.get(msg::SummaryLuck { n: summary.luck });
    match summary.standing.map(|n| messages.get(msg::SummaryStanding { n })) {
        Some(standing) => messages.get(msg::SummaryWon { skill, luck, standing }),
        None => messages.get(msg::SummaryLost { skill, luck }),
    }
}

/// The guess, its marks if there is one board, its verdict and its scores.
fn heading(turn: &Turn, is_estimate: bool, lang: Language, messages: &Messages) -> String {
    let mut parts = vec![capitals(&turn.guess, lang)];
    parts.extend((turn.boards.len() == 1).then(|| symbols(&turn.splits[0])));
    let verdict = messages.get(match turn.verdict {
        _ if matches!(turn.reason, Some(Reason::Won | Reason::Solved { .. })) => msg::VerdictSolved,
        Verdict::Best => msg::VerdictBest,
        Verdict::Slight => msg::VerdictSlight,
        Verdict::Close => msg::VerdictClose,
        Verdict::Fair => msg::VerdictFair,
        Verdict::Costly => msg::VerdictCostly,
        Verdict::Risky => msg::VerdictRisky,
        Verdict::Unjudged => msg::VerdictUnjudged,
    });
    if turn.verdict == Verdict::Unjudged {
        parts.push(verdict);
    } else {
        let sign = if is_estimate { "≈ " } else { "" };
        parts.push(format!("{sign}{verdict} · {}", scores(turn.scores, messages)));
    }
    parts.join("  ")
}

fn about_turn(turn: &Turn, lang: Language, messages: &Messages) -> Vec<String> {
    let (guess, best) = (capitals(&turn.guess, lang), capitals(&turn.best, lang));
    let has_boards = turn.boards.len() > 1;
    let mut lines = Vec::from_iter(match &turn.reason {
        Some(why) => Some(reason(why, &best, messages)),
        None => (turn.verdict == Verdict::Slight)
            .then(|| messages.get(msg::ReviewSlight { best: &best })),
    });
    let solves = turn
        .solves
        .filter(|_| has_boards && !matches!(turn.reason, Some(Reason::KnownBoard { .. })));
    lines.extend(solves.map(|board| messages.get(msg::ReviewSolves { best: &best, board })));
    lines.extend(
        turn.comparison.iter().flat_map(|figures| bars(figures, [&guess, &best], messages)),
    );
    let cost = turn.cost.filter(|&cost| turn.reason.is_some() && cost > 0.0);
    lines.extend(cost.map(|cost| messages.get(msg::ReviewTurnCost { n: TwoPlaces(cost) })));
    for (board, &counts) in (1..).zip(&turn.boards) {
        let text = match turn.splits.iter().find(|split| split.board == board) {
            Some(split) if has_boards => {
                format!("{}  {}", symbols(split), outcome(split, counts, messages))
            }
            Some(split) => outcome(split, counts, messages),
            None => messages.get(msg::ReviewBoardSolved),
        };
        let label = messages.get(msg::GameBoard { n: board });
        lines.push(if has_boards { messages.get(msg::GameLabelled { label, text }) } else { text });
    }
    let is_lucky = turn.scores.luck.filter(|_| turn.notable).map(|luck| luck > 50);
    lines.extend(
        is_lucky.map(|is| messages.get(if is { msg::ReviewLucky } else { msg::ReviewUnlucky })),
    );
    lines
}

fn reason(reason: &Reason, best: &str, messages: &Messages) -> String {
    match reason {
        Reason::Won => messages.get(msg::ReasonWon { best }),
        Reason::Solved { board } => messages.get(msg::ReasonSolved { best, board }),
        Reason::SureWin => messages.get(msg::ReasonSureWin { best }),
        Reason::WinsMore => messages.get(msg::ReasonWinsMore { best }),
        Reason::OnlyWord => messages.get(msg::ReasonOnlyWord { best }),
        Reason::KnownBoard { board } => messages.get(msg::ReasonKnownBoard { best, board }),
        Reason::Ignored { fact } => {
            messages.get(msg::ReasonIgnored { fact: ignored(fact, messages), best })
        }
        Reason::Separates { letters } => {
            let (n, mut letters) = (letters.len(), letters.clone());
            let last = letters.pop().unwrap_or_default();
            messages.get(msg::ReasonSeparates { best, n, letters, last })
        }
        Reason::Possible => messages.get(msg::ReasonPossible { best }),
        Reason::Unlisted => messages.get(msg::ReasonUnlisted { best }),
        Reason::Likelier => messages.get(msg::ReasonLikelier { best }),
        Reason::Later => messages.get(msg::ReasonLater { best }),
    }
}

fn ignored(ignored: &Ignored, messages: &Messages) -> String {
    match ignored {
        Ignored::Absent { letter } => messages.get(msg::IgnoredAbsent { letter }),
        Ignored::Elsewhere { letter, place } => {
            messages.get(msg::IgnoredElsewhere { letter, place })
        }
        Ignored::Placed { letter, place } => messages.get(msg::IgnoredPlaced { letter, place }),
        Ignored::Unused { letter } => messages.get(msg::IgnoredUnused { letter }),
    }
}

/// What is compared, and then a bar for the guess played and one for the best.
fn bars(comparison: &Comparison, words: [&str; 2], messages: &Messages) -> [String; 3] {
    let Comparison { measure, played, best, decimals } = *comparison;
    let bar = |word: &str, figure: f64| {
        let bar = "█".repeat((BAR * figure / played.max(best)).round() as usize);
        format!("  {word} {bar} {}", messages.decimal(figure, decimals.into()))
    };
    let title = messages.get(match measure {
        Measure::Words => msg::MeasureWords,
        Measure::Guesses => msg::MeasureGuesses,
        Measure::Chance => msg::MeasureChance,
    });
    [format!("  {title}"), bar(words[0], played), bar(words[1], best)]
}

/// What became of a board's words, with the first of those that were left.
fn outcome(split: &Split, (before, n): (usize, usize), messages: &Messages) -> String {
    let label = match split.outcome {
        Outcome::Known => messages.get(msg::OutcomeKnown),
        Outcome::Solved => messages.get(msg::OutcomeSolved { before }),
        Outcome::Unexpected => messages.get(msg::OutcomeUnexpected),
        Outcome::Narrowed => messages.get(msg::OutcomeNarrowed { before, n }),
        Outcome::Unchanged => messages.get(msg::OutcomeUnchanged { n }),
        Outcome::Plausible => messages.get(msg::OutcomePlausible { n }),
        Outcome::Widened => messages.get(msg::OutcomeWidened { n }),
        Outcome::Unknown => messages.get(msg::OutcomeUnknown),
    };
    match split.outcome.is_solved() || n == 0 {
        true => label + ".",
        false => messages.get(msg::GameLabelled { label, text: listed(&split.words, n, WORDS) }),
    }
}

fn symbols(split: &Split) -> String {
    split.marks.iter().map(|mark| mark.symbol()).collect()
}
