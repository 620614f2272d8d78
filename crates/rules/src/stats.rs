//! Statistics, always derived from the games themselves.

use crate::{Game, Language, List, Mode, PriorStats, Puzzle, Setup, Status, sorted};
use serde::{Deserialize, Serialize};

/// How a game was dealt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Series {
    /// A day's puzzle, on its day or from the archive.
    Daily,
    /// A random word.
    Free,
    /// Evil mode, in which the secret changes to dodge the player's moves.
    Evil,
}

/// A group of games that share one set of statistics, because they are fair to compare.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Category {
    /// The language of the words.
    pub lang: Language,
    /// The game mode.
    pub mode: Mode,
    /// How the games were dealt.
    pub series: Series,
    /// Whether the words were the user's own.
    pub own: bool,
}

impl Category {
    /// The category that a game with this setup counts in.
    pub fn of(setup: &Setup) -> Self {
        let series = match setup.puzzle {
            Some(_) => Series::Daily,
            None if setup.evil => Series::Evil,
            None => Series::Free,
        };
        Self { lang: setup.lang, mode: setup.mode, series, own: setup.list == Some(List::Own) }
    }
}

/// All that statistics need of a finished game, worked out once.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Summary {
    pub category: Category,
    pub puzzle: Option<Puzzle>,
    pub won: bool,
    pub archive: bool,
    hinted: bool,
    pub score: u32,
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        Self {
            category: Category::of(&game.setup),
            puzzle: game.setup.puzzle,
            won: game.status() == Status::Won,
            archive: game.setup.archive,
            hinted: game.hints > 0,
            score: game.tally().0,
        }
    }
}

/// The statistics of one category.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    /// The category that these statistics cover.
    #[serde(flatten)]
    pub category: Category,
    /// Games finished. A daily puzzle counts once, however often it was played.
    pub played: u32,
    /// Games won.
    pub wins: u32,
    /// Games in which a hint was taken.
    pub hinted: u32,
    /// Wins in a row. For dailies, on consecutive days up to today or yesterday.
    pub current_streak: u32,
    /// The longest streak.
    pub best_streak: u32,
    /// Each score, paired with the number of wins that had it. A score is the attempts used or, in
    /// Hangman, the misses.
    pub chart: Vec<(u32, u32)>,
    /// The prior statistics that the totals and streaks include. Their wins are not in the chart.
    #[serde(rename = "carried")]
    pub prior: Option<PriorStats>,
}

impl Stats {
    /// `games` must be in order of time.
    pub(crate) fn new(
        category: Category,
        mut games: Vec<&Summary>,
        prior: Option<PriorStats>,
        today: Option<Puzzle>,
    ) -> Self {
        let mode = category.mode;
        let scores = match mode {
            Mode::Hangman => 0..=u32::from(Setup::new(mode, category.lang).lives) - 1,
            _ => mode.secrets() as u32..=mode.attempts() as u32,
        };
        let chart = scores.map(|score| (score, 0)).collect();
        let mut stats = Self {
            category,
            played: prior.map_or(0, |prior| prior.played),
            wins: prior.map_or(0, |prior| prior.wins),
            hinted: 0,
            current_streak: 0,
            best_streak: prior.map_or(0, |prior| prior.best),
            chart,
            prior,
        };
        if category.series == Series::Daily {
            games = one_for_each_puzzle(games);
        }

        games.iter().for_each(|game| stats.count(game));
        // The streak ignores archive games and future puzzles. A future puzzle can be imported from
        // a device whose clock is ahead.
        games.retain(|game| !game.archive && (today.is_none() || game.puzzle <= today));

        let prior = prior.filter(|prior| prior.streak > 0);
        let until = prior.map(|prior| prior.puzzle);
        let (before, after) =
            games.split_at(games.partition_point(|game| until.is_some() && game.puzzle <= until));
        let mut last_day = stats.follow(before, None);
        if let Some(PriorStats { puzzle, streak, .. }) = prior {
            // The prior streak and the one earned here may cover the same days, so take the longer
            // of the two instead of adding them.
            let own = if last_day == Some(puzzle.day()) { stats.current_streak } else { 0 };
            stats.current_streak = streak.max(own);
            last_day = Some(puzzle.day());
        }
        last_day = stats.follow(after, last_day);
        if last_day.zip(today).is_some_and(|(last, today)| last + 1 < today.day()) {
            stats.current_streak = 0;
        }
        stats
    }

    /// Updates the current and best streaks with `games`. `last_day` is the day of the puzzle
    /// before them, and the result is the day of the latest puzzle so far.
    fn follow(&mut self, games: &[&Summary], mut last_day: Option<i64>) -> Option<i64> {
        for game in games {
            let day = game.puzzle.map(Puzzle::day);
            let follows = day == last_day.map(|last| last + 1);
            self.current_streak =
                if game.won { 1 + if follows { self.current_streak } else { 0 } } else { 0 };
            self.best_streak = self.best_streak.max(self.current_streak);
            last_day = day;
        }
        last_day
    }

    fn count(&mut self, game: &Summary) {
        self.played += 1;
        self.hinted += u32::from(game.hinted);
        if game.won {
            self.wins += 1;
            let score = game.score;
            let next = self.chart.last().map_or(0, |&(last, _)| last + 1);
            self.chart.extend((next..=score).map(|score| (score, 0)));
            if let Some((_, wins)) = self.chart.iter_mut().find(|(bar, _)| *bar >= score) {
                *wins += 1;
            }
        }
    }
}

/// The first game of each puzzle, in the order of the puzzles. If a puzzle was played both on its
/// day and from the archive, as can happen on two devices, the game played on its day is kept.
fn one_for_each_puzzle(games: Vec<&Summary>) -> Vec<&Summary> {
    let mut by_puzzle: Vec<(Option<Puzzle>, Option<&Summary>)> = Vec::new();
    for game in games {
        let kept = sorted::entry(&mut by_puzzle, game.puzzle);
        if kept.is_none_or(|kept| kept.archive && !game.archive) {
            *kept = Some(game);
        }
    }
    by_puzzle.iter().filter_map(|&(_, game)| game).collect()
}
