//! How a bot did.

use crate::commands::voice::{phrase, voice};
use letrado_locales::msg;
use letrado_rules::{Game, Mode, Status};
use serde::Serialize;
use std::{cmp::Reverse, collections::BTreeMap};

const WORST: usize = 10;
const LONGEST_BAR: usize = 40;

/// The result of one game. A worse result compares as greater.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    is_lost: bool,
    /// The number of guesses or, in Hangman, of misses.
    cost: u32,
    word: Reverse<String>,
}

impl Score {
    pub fn of(game: &Game) -> Self {
        let word = Reverse(game.secrets()[0].spelling().to_owned());
        Self { is_lost: game.status() == Status::Lost, cost: game.tally().0, word }
    }
}

#[derive(Serialize)]
pub struct Report {
    #[serde(skip)]
    mode: Mode,
    games: usize,
    wins: usize,
    total: u32,
    /// The result to compare with: the least possible total of guesses, if it was proved, or in
    /// Hangman the number of games that the coach wins.
    optimum: Option<usize>,
    worst: Vec<String>,
    /// The words of `worst`, each with its cost or a note that it was lost.
    #[serde(skip)]
    worst_described: Vec<String>,
    /// How many games were won at each cost.
    chart: BTreeMap<u32, usize>,
}

impl Report {
    pub fn new(mode: Mode, mut scores: Vec<Score>, optimum: Option<usize>) -> Self {
        let mut chart = BTreeMap::new();
        for score in scores.iter().filter(|score| !score.is_lost) {
            *chart.entry(score.cost).or_default() += 1;
        }
        scores.sort_unstable();
        let worst = || scores.iter().rev().take(WORST);
        let describe = |Score { is_lost, cost, word }: &Score| match is_lost {
            true => format!("{} ({})", word.0, phrase(msg::ArenaLost)),
            false => format!("{} ({cost})", word.0),
        };
        Self {
            mode,
            games: scores.len(),
            wins: chart.values().sum(),
            total: scores.iter().map(|score| score.cost).sum(),
            optimum,
            worst: worst().map(|score| score.word.0.clone()).collect(),
            worst_described: worst().map(describe).collect(),
            chart,
        }
    }

    pub fn lines(&self) -> Vec<String> {
        let Self { games, wins, total, .. } = *self;
        let mean = voice().decimal(f64::from(total) / games as f64, 4);
        let mut lines = vec![match self.mode {
            Mode::Hangman => phrase(msg::ArenaMisses { wins, games, mean, total }),
            _ => phrase(msg::ArenaGuesses { wins, games, mean, total }),
        }];
        let mut bars = Vec::from_iter(self.chart.iter().map(|(cost, &n)| (cost.to_string(), n)));
        bars.extend((wins < games).then(|| (phrase(msg::ArenaLost), games - wins)));
        let most = bars.iter().map(|&(_, count)| count).max().unwrap_or(1);
        let width = phrase(msg::ArenaLost).chars().count() + 1;
        for (label, count) in bars {
            let bar = "█".repeat((count * LONGEST_BAR).div_ceil(most));
            lines.push(format!("{label:>width$} {bar} {count}"));
        }
        lines.push(phrase(msg::ArenaWorst { words: &self.worst_described }));
        lines.push(self.distance());
        lines
    }

    fn distance(&self) -> String {
        match self.optimum {
            None if self.mode == Mode::Hangman => phrase(msg::ArenaNoCoach),
            None => phrase(msg::ArenaNoOptimum),
            Some(best) if self.mode == Mode::Hangman => {
                phrase(msg::ArenaCoachWins { best, wins: self.wins })
            }
            Some(best) if self.wins < self.games => phrase(msg::ArenaOptimumWins { best }),
            Some(best) => {
                let fewer = (self.total as usize).saturating_sub(best);
                let each = voice().decimal(fewer as f64 / self.games as f64, 4);
                phrase(msg::ArenaOptimum { best, fewer, each })
            }
        }
    }
}
