//! Which game greets a player who starts the front, reloads it, or comes back on a new day.

use crate::{Now, Place, Solo, event::Context, in_hand::InHand, opening::Request};
use letrado_rules::{Mode, Puzzle};

/// A player who touched a game this recently is still in the middle of it, even past midnight.
const SAME_SITTING_MS: i64 = 60 * 60 * 1000;
/// Someone who has not begun a daily puzzle for this many days no longer expects to open on one.
/// The habit is read from the games in hand, so it ends sooner if other games have cleared those out.
const HABIT_DAYS: u32 = 7;

pub(crate) fn is_same_sitting(saved: &InHand, now: Now) -> bool {
    now.time.saturating_sub(saved.screen.touched) < SAME_SITTING_MS
}

impl Solo {
    pub(crate) fn arrive(
        &mut self,
        place: Place,
        showing: Option<u32>,
        left_over: bool,
        context: &mut Context,
    ) {
        let saved = Vec::from_iter(self.saves.all(context).into_iter().map(|(_, saved)| saved));
        let shown = saved.iter().find(|saved| Some(saved.screen.id) == showing);
        let is_busy = shown.is_some_and(|s| !s.is_over() && is_same_sitting(s, context.now));
        let may_move_on = left_over && !is_busy && !matches!(place, Place::Challenge(_));
        match self.first_puzzle_of_the_day(&saved, context.now).filter(|_| may_move_on) {
            Some(puzzle) => self.open(puzzle, Request::default(), context),
            None => {
                let showing = showing.filter(|_| !shown.is_some_and(InHand::is_over));
                self.open(place, Request::resume(showing), context);
            }
        }
    }

    /// Today's Termo, for someone who plays the daily puzzles and has begun none of today's.
    fn first_puzzle_of_the_day(&self, saved: &[InHand], now: Now) -> Option<Place> {
        let setups = saved.iter().filter(|saved| saved.is_begun()).map(|saved| saved.game.setup());
        let latest = setups.filter(|setup| !setup.archive).max_by_key(|setup| setup.puzzle)?;
        let days_ago = now.today().number().checked_sub(latest.puzzle.map(Puzzle::number)?)?;
        // A list of the player's own may have no words for a grid.
        let mode = if self.preferences.own { latest.mode } else { Mode::Termo };
        let today = Place::Daily { mode, puzzle: None, lang: None };
        (1..=HABIT_DAYS).contains(&days_ago).then_some(today)
    }
}
