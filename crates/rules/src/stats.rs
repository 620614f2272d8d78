//! Statistics, always derived from the games themselves.

use crate::{Game, Language, List, Mode, PriorStats, Puzzle, Setup, Status};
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
    /// A secret that dodges.
    Evil,
}

/// Games that are fair to count together.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Category {
    /// The language of the words.
    pub lang: Language,
    /// The game.
    pub mode: Mode,
    /// How it was dealt.
    pub series: Series,
    /// Whether the words were the user's own.
    pub own: bool,
}

impl Category {
    /// Where a game with this description counts.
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

/// The figures of one category.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    /// Whose figures they are.
    #[serde(flatten)]
    pub category: Category,
    /// Games finished. A puzzle counts once, as it first ended.
    pub played: u32,
    /// Games won.
    pub wins: u32,
    /// Games in which a hint was taken.
    pub hinted: u32,
    /// Wins in a row. For dailies, on consecutive days up to today or yesterday.
    pub current_streak: u32,
    /// The longest streak.
    pub best_streak: u32,
    /// Pairs of a score and the wins with it. The score is the attempts, or Hangman's misses.
    pub chart: Vec<(u32, u32)>,
    /// The figures from another game that these go on from. The chart has none of their wins.
    #[serde(rename = "carried")]
    pub prior: Option<PriorStats>,
}

impl Stats {
    /// `games` are finished, and in order of time.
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
            // On its day before from the archive, should two devices have played it both ways.
            games.sort_by_key(|game| (game.puzzle, game.archive));
            games.dedup_by_key(|game| game.puzzle);
        }

        games.iter().for_each(|game| stats.count(game));
        // A puzzle of a later day was imported from a device whose clock is ahead.
        games.retain(|game| !game.archive && (today.is_none() || game.puzzle <= today));

        let prior = prior.filter(|prior| prior.streak > 0);
        let until = prior.map(|prior| prior.puzzle);
        let (before, after) =
            games.split_at(games.partition_point(|game| until.is_some() && game.puzzle <= until));
        let mut last_day = stats.follow(before, None);
        if let Some(PriorStats { puzzle, streak, .. }) = prior {
            // Days that were won in both games count once.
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

    /// Takes the streak through some games, and gives the day of the last.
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
