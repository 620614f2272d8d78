//! Games and their statistics in words, for the dialogues, the commands and the full-screen app.

use crate::messages::{Messages, text};
use letrado_rules::{Game, Mode, Series, Setup, Stats, Status};

/// The longest bar of a chart.
const BAR: u32 = 36;

pub fn title(setup: &Setup, messages: &Messages) -> String {
    let key = match setup.puzzle {
        Some(_) => "title.daily",
        None if setup.evil => "title.evil",
        None => "title.free",
    };
    text!(messages, key, mode = messages.get_in("mode", setup.mode.name()), number = setup.puzzle)
}

/// How a finished game ended.
pub fn ending(game: &Game, messages: &Messages) -> String {
    let words: Vec<String> = game.secrets().iter().map(|word| word.capitals()).collect();
    let key = if game.status() == Status::Won { "game.won" } else { "game.lost" };
    text!(messages, key, n = words.len(), words = words)
}

/// `Termo · Daily · English`
pub fn category(stats: &Stats, messages: &Messages) -> String {
    let category = stats.category;
    let series = match category.series {
        Series::Daily => "series.daily",
        Series::Evil => "series.evil",
        _ => "series.free",
    };
    let mut parts =
        vec![messages.get_in("mode", category.mode.name()), messages.get(series).into()];
    parts.push(messages.language(category.lang));
    parts.extend(category.own.then(|| messages.get("stats.own").into()));
    parts.join(" · ")
}

/// The figures, then the chart.
pub fn stats(stats: &Stats, messages: &Messages) -> Vec<String> {
    let figure = |key, n: u32| format!("{n} {}", text!(messages, key, n = n));
    let percent = (200 * u64::from(stats.wins) / u64::from(stats.played.max(1))).div_ceil(2);
    let mut lines = vec![
        [
            figure("stats.played", stats.played),
            figure("stats.wins", stats.wins),
            figure("stats.current", stats.current_streak),
            figure("stats.best", stats.best_streak),
        ]
        .join(" · "),
        text!(messages, "stats.summary", percent = percent, hinted = stats.hinted),
        String::new(),
        messages
            .get(if stats.category.mode == Mode::Hangman {
                "stats.misses"
            } else {
                "stats.attempts"
            })
            .into(),
    ];
    let bars = stats.chart.iter().map(|&(score, wins)| (score.to_string(), wins));
    let bars: Vec<_> = bars.chain([("X".to_owned(), stats.played - stats.wins)]).collect();
    let most = bars.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    for (label, count) in bars {
        let length = (u64::from(count) * u64::from(BAR)).div_ceil(most.into()) as usize;
        lines.push(format!("{label:>2} │{} {count}", "█".repeat(length)));
    }
    lines
}
