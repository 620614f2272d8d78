//! Reviews of the games in the history, each with the lists that it was played on.

use super::Words;
use letrado_rules::{Category, Game, History, List};
use letrado_solver::{CoachError, Control, GameReview, Trend};
use std::thread;

/// The most reviews that run side by side, as each takes some memory.
const MOST_AT_ONCE: usize = 4;

/// What a review needs besides its game. It can be sent to another thread.
pub struct Reviewer {
    /// The user's own word list, for reviewing the games that were played on it.
    pub own: Option<String>,
    pub is_familiar: bool,
}

impl Reviewer {
    pub fn new(words: &Words, is_familiar: bool) -> Self {
        Self { own: words.own.as_ref().map(|own| own.list()), is_familiar }
    }

    pub fn review(&self, game: &Game, control: &Control) -> Result<GameReview, CoachError> {
        let lang = game.setup().lang;
        let mut shelf = letrado_words::shelf(lang);
        if let Some(own) = self.own.clone().filter(|_| game.setup().list == Some(List::Own)) {
            shelf.put(List::Own, own);
        }
        letrado_solver::review_among(
            game,
            &shelf,
            Words::advisable(lang, self.is_familiar),
            control,
        )
    }

    /// The games that a category's trend is made of, the oldest first. Games on the user's own
    /// words have no trend, because a record does not say which list it was played on.
    pub fn trend_games(history: &History, category: Category) -> Vec<Game> {
        let latest =
            history.latest_counted(category).take(if category.own { 0 } else { Trend::GAMES });
        let mut games =
            Vec::from_iter(latest.filter_map(|past| Game::from_record(&past.record).ok()));
        games.reverse();
        games
    }

    /// Reviews `games` and returns the trend of their skill scores. A review uses only one thread,
    /// so the games are shared among the cores.
    pub fn trend(&self, games: &[Game]) -> Option<Trend> {
        let skills = |share: &[Game]| {
            let reviews = share.iter().flat_map(|game| self.review(game, &Control::default()));
            Vec::from_iter(reviews.map(|review| review.scores().skill))
        };
        let cores = thread::available_parallelism().map_or(1, usize::from).min(MOST_AT_ONCE);
        let skills = thread::scope(|scope| {
            let shares = games.chunks(games.len().div_ceil(cores).max(1));
            let workers = shares.map(|share| scope.spawn(move || skills(share)));
            let workers = Vec::from_iter(workers);
            Vec::from_iter(workers.into_iter().flat_map(|worker| worker.join().unwrap_or_default()))
        });
        Trend::of(&skills)
    }
}
