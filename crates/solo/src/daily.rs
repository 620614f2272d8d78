//! The daily policy: which games of a puzzle count toward the streak, and when a puzzle is
//! finished.
//!
//! A puzzle counts toward the streak if it is begun on its day, with the usual number of lives, and
//! ends by the end of the next day. Any other game of that puzzle is an archive game.

use crate::Now;
use letrado_rules::{Category, Game, History, Puzzle, Setup, Status};
use std::collections::BTreeMap;

/// Makes `setup` that of a daily puzzle, begun now.
pub fn make_daily(setup: &mut Setup, puzzle: Puzzle, now: Now) {
    setup.make_daily(puzzle, Some(now.today()));
    setup.archive |= has_other_lives(setup);
}

fn has_other_lives(setup: &Setup) -> bool {
    setup.lives != Setup::new(setup.mode, setup.lang).lives
}

/// Whether a puzzle is being played before its day or with an unusual number of lives. Such a game
/// is saved apart from the day's own game, so that it cannot replace it and cost the streak.
pub(crate) fn is_set_apart(setup: &Setup, now: Now) -> bool {
    setup.puzzle > Some(now.today()) || has_other_lives(setup)
}

/// Moves a half-played puzzle to the archive once it is too late for the streak.
pub(crate) fn archive_if_late(game: &mut Game, now: Now) {
    let late = game.setup().puzzle.is_some_and(|puzzle| Some(puzzle) < now.yesterday());
    if late && game.status() == Status::Playing {
        game.move_to_archive();
    }
}

/// The finished game to show for this puzzle, if there is one. An archive game of today's puzzle is
/// ignored, or playing it early or with other lives would cost the day's streak.
pub(crate) fn played(history: &History, game: &Game, now: Now) -> Option<Game> {
    let is_today = game.setup().puzzle == Some(now.today());
    history.counted(game).filter(|played| !(is_today && played.setup().archive))
}

/// The `finished` puzzles, without today's if it has only an archive game, since it can still be
/// played for the streak.
pub(crate) fn leaving_today_open<T>(
    finished: BTreeMap<Puzzle, T>,
    history: &History,
    category: Category,
    now: Now,
) -> impl Iterator<Item = (Puzzle, T)> {
    let is_today_open = !history.played_on_its_day(category, now.today());
    finished.into_iter().filter(move |&(puzzle, _)| !(is_today_open && puzzle == now.today()))
}
