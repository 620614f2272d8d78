//! Turning results and errors into text, for the dialogues, the commands and the full-screen app.

pub mod advice;
pub mod drawing;
pub mod files;
pub mod grid_review;
pub mod outcomes;
pub mod practice;
pub mod review;

use crate::store::clock;
use letrado_languages::Folder;
use letrado_locales::{Messages, msg};
use letrado_rules::{Game, Language, Mode, Series, Stats, Status, View, Word};
use letrado_solo::{Change, GameView, Notice, Step, Title};

/// The length of a chart's longest bar, in characters.
const BAR: u32 = 36;

pub fn title(game: &GameView, messages: &Messages) -> String {
    name_of(game.board.setup.mode, game.title, messages)
}

fn name_of(mode: Mode, title: Title, messages: &Messages) -> String {
    let mode = messages.get(mode);
    match title {
        Title::Free => messages.get(msg::TitleFree { mode }),
        Title::Evil => messages.get(msg::TitleEvil { mode }),
        Title::Daily { number } => messages.get(msg::TitleDaily { mode, number }),
        Title::Challenge => messages.get(msg::TitleChallenge { mode }),
    }
}

/// Two texts that describe a past game: its date and name, and its score and secrets.
pub fn past_game(game: &Game, messages: &Messages) -> [String; 2] {
    let setup = game.setup();
    let title = match setup.puzzle {
        Some(puzzle) => Title::Daily { number: puzzle.number() },
        None if setup.evil => Title::Evil,
        None => Title::Free,
    };
    let name = name_of(setup.mode, title, messages);
    let words = Vec::from_iter(game.secrets().iter().map(Word::capitals)).join(" ");
    let (used, allowed) = game.tally();
    let score = if game.status() == Status::Won { format!("✓ {used}") } else { "✗ X".into() };
    [format!("{} · {name}", clock::date_at(game.time())), format!("{score}/{allowed} {words}")]
}

/// How a finished game ended.
pub fn ending(board: &View, messages: &Messages) -> String {
    let words: Vec<&str> = board.secrets.iter().map(|secret| &*secret.capitals).collect();
    match board.status {
        Status::Won if board.secrets.iter().any(|secret| secret.article) => {
            messages.get(msg::GameWonInFull { words })
        }
        Status::Won => messages.get(msg::GameWon),
        _ => messages.get(msg::GameLost { n: words.len(), words }),
    }
}

/// The streak after a finished daily puzzle, or a note that this puzzle does not count towards it.
pub fn streak(game: &GameView, messages: &Messages) -> Option<String> {
    let ending = game.ending.as_ref()?;
    if ending.outside_streak {
        return Some(messages.get(msg::ResultOutsideStreak));
    }
    Some(messages.get(msg::ResultStreak { n: ending.streak? }))
}

/// `WORD: meaning` for each secret of a finished game that has one.
pub fn meanings(game: &GameView) -> Vec<String> {
    let meanings = game.ending.iter().flat_map(|ending| &ending.meanings);
    meanings.map(|meaning| format!("{}: {}", meaning.word, meaning.text)).collect()
}

/// The text for sharing a finished game: its title, followed by `result`.
pub fn share(game: &GameView, result: &str, messages: &Messages) -> String {
    let title = title(game, messages);
    if game.ending.as_ref().is_some_and(|ending| ending.counts_misses) {
        messages.get(msg::ShareMisses { title, result })
    } else {
        messages.get(msg::ShareAttempts { title, result })
    }
}

pub fn notice(notice: Notice, messages: &Messages) -> String {
    match notice {
        Notice::Refused { refusal, board: None } => messages.get(&refusal),
        Notice::Refused { refusal, board: Some(board) } => {
            messages.get(msg::NoticeRefused { refusal: messages.get(&refusal), board })
        }
        Notice::Repeated => messages.get(msg::NoticeRepeated),
        Notice::CaughtUp => messages.get(msg::NoticeCaughtUp),
        Notice::NoClue => messages.get(msg::NoticeNoClue),
        Notice::NotYet => messages.get(msg::NoticeNotYet),
    }
}

pub fn step(step: Step, messages: &Messages) -> String {
    match step {
        Step::Daily { mode } => messages.get(msg::StepDaily { mode: messages.get(mode) }),
        Step::Again => messages.get(msg::StepAgain),
        Step::Today => messages.get(msg::StepToday),
        Step::Yesterday => messages.get(msg::StepYesterday),
        Step::Free => messages.get(msg::StepFree),
    }
}

/// One category's figures before and after an import.
pub fn change(Change { before, after, .. }: &Change, messages: &Messages) -> String {
    let both = |figure: fn(&Stats) -> u32| format!("{} → {}", figure(before), figure(after));
    messages.get(msg::ImportChange {
        category: category(after, messages),
        played: both(|stats| stats.played),
        wins: both(|stats| stats.wins),
        streak: both(|stats| stats.current_streak),
    })
}

/// A language's name for itself, or else its code.
pub fn language(language: Language) -> String {
    Folder::of(language).map_or(language.code(), |folder| &folder.name).to_owned()
}

/// The name of a category of statistics, such as `Termo · Daily · English`.
pub fn category(stats: &Stats, messages: &Messages) -> String {
    let category = stats.category;
    let series = match category.series {
        Series::Daily => msg::SeriesDaily,
        Series::Evil => msg::SeriesEvil,
        Series::Free => msg::SeriesFree,
    };
    let mut parts = vec![messages.get(category.mode), messages.get(series)];
    parts.push(language(category.lang));
    parts.extend(category.own.then(|| messages.get(msg::StatsOwn)));
    parts.join(" · ")
}

/// The lines of one category's statistics: its totals and streaks, and then its chart of scores.
pub fn stats(stats: &Stats, messages: &Messages) -> Vec<String> {
    let Stats { played, wins, current_streak, best_streak, .. } = *stats;
    let percent = (200 * u64::from(stats.wins) / u64::from(stats.played.max(1))).div_ceil(2);
    let mut lines = vec![
        [
            format!("{played} {}", messages.get(msg::StatsPlayed { n: played })),
            format!("{wins} {}", messages.get(msg::StatsWins { n: wins })),
            format!("{current_streak} {}", messages.get(msg::StatsCurrent)),
            format!("{best_streak} {}", messages.get(msg::StatsBest)),
        ]
        .join(" · "),
        messages.get(msg::StatsSummary { percent, hinted: stats.hinted }),
        String::new(),
        messages.get(if stats.category.mode == Mode::Hangman {
            msg::StatsMisses
        } else {
            msg::StatsAttempts
        }),
    ];
    let bars = stats.chart.iter().map(|&(score, wins)| (score.to_string(), wins));
    // The games in prior statistics have no scores, so they are left off the chart.
    let lost = stats.played - stats.wins - stats.prior.map_or(0, |c| c.played - c.wins);
    let bars: Vec<_> = bars.chain([("X".to_owned(), lost)]).collect();
    let most = bars.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    let prior = stats.prior.map(|prior| prior.played).filter(|&played| played > 0);
    lines.splice(2..2, prior.map(|n| messages.get(msg::StatsPriorGames { n })));
    for (label, count) in bars {
        let length = (u64::from(count) * u64::from(BAR)).div_ceil(most.into()) as usize;
        lines.push(format!("{label:>2} │{} {count}", "█".repeat(length)));
    }
    lines
}

/// Why the page is not on its usual port, if it is not.
pub fn changed_port(port: &crate::store::Port, messages: &Messages) -> Option<String> {
    let (usual, number) = (port.usual, port.number);
    (number != usual).then(|| match port.is_second_copy {
        true => messages.get(msg::HostSecondCopy { usual, port: number }),
        false => messages.get(msg::HostNewPort { usual, port: number }),
    })
}
