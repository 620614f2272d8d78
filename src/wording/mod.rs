//! Everything in words, for the dialogues, the commands and the full-screen app.

pub mod advice;
pub mod drawing;
pub mod files;
mod messages;
pub mod practice;
pub mod review;

pub use messages::Messages;
pub(crate) use messages::text;

use crate::store::clock;
use letrado_rules::{Game, Language, Mode, Series, Stats, Status, View, Word};
use letrado_solo::{Change, GameView, Notice, Step};
use letrado_words::Folder;

/// The longest bar of a chart.
const BAR: u32 = 36;

pub fn title(game: &GameView, messages: &Messages) -> String {
    let setup = &game.board.setup;
    let kind = serde_json::to_value(game.title).unwrap_or_default();
    let key = format!("title.{}", kind["kind"].as_str().unwrap_or_default());
    text!(messages, &key, mode = messages.get_in("mode", setup.mode.name()), number = setup.puzzle)
}

/// A game of the history: its date and name, then its words and score.
pub fn past_game(game: &Game, messages: &Messages) -> [String; 2] {
    let setup = game.setup();
    let key = match setup.puzzle {
        Some(_) => "title.daily",
        None if setup.evil => "title.evil",
        None => "title.free",
    };
    let name = text!(
        messages,
        key,
        mode = messages.get_in("mode", setup.mode.name()),
        number = setup.puzzle
    );
    let words = Vec::from_iter(game.secrets().iter().map(Word::capitals)).join(" ");
    let (used, allowed) = game.tally();
    let score = if game.status() == Status::Won { format!("✓ {used}") } else { "✗ X".into() };
    [format!("{} · {name}", clock::date_at(game.time())), format!("{score}/{allowed} {words}")]
}

/// How a finished game ended.
pub fn ending(board: &View, messages: &Messages) -> String {
    let words: Vec<&str> = board.secrets.iter().map(|secret| &*secret.capitals).collect();
    let key = match board.status {
        Status::Won if board.secrets.iter().any(|secret| secret.article) => "game.won-in-full",
        Status::Won => "game.won",
        _ => "game.lost",
    };
    text!(messages, key, n = words.len(), words = words)
}

/// What a finished puzzle did for the streak.
pub fn streak(game: &GameView, messages: &Messages) -> Option<String> {
    let ending = game.ending.as_ref()?;
    if ending.outside_streak {
        return Some(messages.get("result.outside-streak").into());
    }
    Some(text!(messages, "result.streak", n = ending.streak?))
}

/// `WORD: meaning` for each secret of a finished game that has one.
pub fn meanings(game: &GameView) -> Vec<String> {
    let meanings = game.ending.iter().flat_map(|ending| &ending.meanings);
    meanings.map(|meaning| format!("{}: {}", meaning.word, meaning.text)).collect()
}

/// A finished game's `result`, under its name.
pub fn share(game: &GameView, result: &str, messages: &Messages) -> String {
    let counts_misses = game.ending.as_ref().is_some_and(|ending| ending.counts_misses);
    let key = if counts_misses { "share.misses" } else { "share.attempts" };
    text!(messages, key, title = title(game, messages), result = result)
}

pub fn notice(notice: Notice, messages: &Messages) -> String {
    match notice {
        Notice::Refused { refusal, board: None } => messages.explain("refusal", &refusal),
        Notice::Refused { refusal, board } => {
            let refusal = messages.explain("refusal", &refusal);
            text!(messages, "notice.refused", refusal = refusal, board = board)
        }
        _ => messages.explain("notice", &notice),
    }
}

pub fn step(step: Step, messages: &Messages) -> String {
    match step {
        Step::Daily { mode } => {
            text!(messages, "step.daily", mode = messages.get_in("mode", mode.name()))
        }
        _ => messages.explain("step", &step),
    }
}

/// One category's figures before and after an import.
pub fn change(Change { before, after, .. }: &Change, messages: &Messages) -> String {
    let both = |figure: fn(&Stats) -> u32| format!("{} → {}", figure(before), figure(after));
    text!(
        messages,
        "import.change",
        category = category(after, messages),
        played = both(|stats| stats.played),
        wins = both(|stats| stats.wins),
        streak = both(|stats| stats.current_streak),
    )
}

/// A language's name for itself, or else its code.
pub fn language(language: Language) -> String {
    Folder::of(language).map_or(language.code(), Folder::name).to_owned()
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
    parts.push(language(category.lang));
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
    // Games that were brought in have no score, and so no place on the chart.
    let lost = stats.played - stats.wins - stats.carried.map_or(0, |c| c.played - c.wins);
    let bars: Vec<_> = bars.chain([("X".to_owned(), lost)]).collect();
    let most = bars.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    let carried = stats.carried.map(|carried| carried.played).filter(|&played| played > 0);
    lines.splice(2..2, carried.map(|n| text!(messages, "stats.carried", n = n)));
    for (label, count) in bars {
        let length = (u64::from(count) * u64::from(BAR)).div_ceil(most.into()) as usize;
        lines.push(format!("{label:>2} │{} {count}", "█".repeat(length)));
    }
    lines
}

/// Why the page is not on its usual port, if it is not.
pub fn changed_port(port: &crate::store::Port, messages: &Messages) -> Option<String> {
    let key = if port.is_second_copy { "host.second-copy" } else { "host.new-port" };
    (port.number != port.usual)
        .then(|| text!(messages, key, usual = port.usual, port = port.number))
}
