//! Keeping the open game in step with what changes around it: the preferences, the day, the
//! history, and other tabs.

use crate::{
    Notice, Place, Preferences, Solo, WordFile, daily,
    event::Context,
    in_hand::InHand,
    opening::Request,
    preferences::deal_alike,
    solo::{OpenGame, State},
};
use letrado_rules::Mode;

impl Solo {
    pub(crate) fn prefer(&mut self, preferences: Preferences, context: &mut Context) {
        let other_words = preferences.lang != self.preferences.lang;
        self.preferences = preferences;
        if let (true, Place::Daily { lang, .. }) = (other_words, &mut self.place) {
            *lang = None;
        }
        match &self.state {
            State::Idle => {}
            State::Opening(_) => self.go_on_opening(context),
            // The new preferences may fix whatever made the place fail to open.
            State::Failed(_) => self.reopen(context),
            State::Open(open)
                if open.follows_place() && (other_words || self.is_outdated(open, context)) =>
            {
                self.reopen(context);
            }
            State::Open(_) => self.take_stock(context),
        }
    }

    pub(crate) fn refresh(&mut self, context: &mut Context) {
        self.catch_up(context);
        self.show_if_played(context);
        // A puzzle that the player has not touched is replaced by the new day's.
        let gives_way = |open: &OpenGame| {
            open.follows_place()
                && open.in_hand.screen.row.is_blank()
                && self.is_outdated(open, context)
        };
        if self.open_game().is_some_and(gives_way) {
            self.reopen(context);
        }
    }

    /// Updates the open game with what another tab has saved, and returns whether the game is still
    /// in play. Everything that changes the game calls this first, so nothing newer is overwritten.
    pub(crate) fn catch_up(&mut self, context: &mut Context) -> bool {
        let State::Open(open) = &mut self.state else { return false };
        let OpenGame { in_hand: ours, kind, has_slot, .. } = &mut **open;
        let Some(kind) = kind.as_ref().filter(|_| !ours.is_over()) else { return !ours.is_over() };
        match self.saves.find(kind, ours, context) {
            // Another tab finished the game or threw it away.
            None if ours.is_begun() && *has_slot => {
                context.notify(Notice::CaughtUp);
                self.reopen(context);
                return false;
            }
            // The other tab saved just before it learned of our move, so our game is saved again.
            Some(theirs) if ours.is_ahead_of(&theirs) => self.save(context),
            Some(theirs) if has_news(&theirs, ours) => self.take_over(theirs, context),
            _ => {}
        }
        self.open_game().is_some_and(|open| !open.in_hand.is_over())
    }

    fn take_over(&mut self, theirs: InHand, context: &mut Context) {
        let State::Open(open) = &mut self.state else { return };
        if theirs.game.moves() != open.in_hand.game.moves() {
            open.question = None;
            context.notify(Notice::CaughtUp);
        }
        open.in_hand = theirs;
        self.take_stock(context);
    }

    /// Replaces the open puzzle with its finished game, if the history has one. The puzzle may have
    /// been finished in another tab, or have come in by an import.
    pub(crate) fn show_if_played(&mut self, context: &mut Context) {
        let State::Open(open) = &mut self.state else { return };
        if open.follows_place()
            && !open.in_hand.is_over()
            && let Some(played) =
                daily::played(&self.finished.history, &open.in_hand.game, context.now)
        {
            open.in_hand = InHand::recorded(played);
            open.question = None;
            self.take_stock(context);
        }
    }

    /// Applies the guessing preferences to the open game, records it if it has ended, and asks for
    /// the history, clues and meanings that it needs. This is called whenever the game has opened,
    /// ended, or been replaced by a later state of itself.
    pub(crate) fn take_stock(&mut self, context: &mut Context) {
        let State::Open(open) = &mut self.state else { return };
        let setup = open.in_hand.game.setup().clone();
        if open.kind.is_some() && !matches!(self.place, Place::Assigned(_)) {
            open.in_hand.game.adjust(&self.preferences.free(setup.mode));
            daily::archive_if_late(&mut open.in_hand.game, context.now);
        }
        if open.in_hand.awaits_recording() {
            self.finished.record(&open.in_hand.game);
        }
        if open.in_hand.is_over() && open.follows_place() && setup.puzzle.is_some() {
            // The whole history is needed to show the streak and to find the next unplayed puzzle.
            self.finished.need_whole(context);
        }
        let files: &[_] = match (open.in_hand.is_over(), setup.mode) {
            (false, Mode::Hangman) if !self.preferences.meanings_as_clues => &[WordFile::Clues],
            (true, _) | (_, Mode::Hangman) => {
                &[WordFile::Clues, WordFile::Meanings, WordFile::Pictures]
            }
            _ => return,
        };
        self.languages.of(setup.lang).need(files, context);
        self.look_up_secrets();
    }

    pub(crate) fn look_up_secrets(&mut self) {
        if let State::Open(open) = &mut self.state {
            let game = &open.in_hand.game;
            open.word_notes = self.languages.of(game.setup().lang).word_notes(game);
        }
    }

    fn reopen(&mut self, context: &mut Context) {
        self.open(self.place.clone(), Request::default(), context);
    }

    /// Whether the game is yet to begin, and its place would now deal another.
    fn is_outdated(&self, open: &OpenGame, context: &Context) -> bool {
        let wanted = self.preferences.setup(&self.place, context.now);
        !open.in_hand.is_begun() && !deal_alike(open.in_hand.game.setup(), &wanted)
    }
}

fn has_news(theirs: &InHand, ours: &InHand) -> bool {
    // A game that is yet to begin may be left over from other preferences, or another day.
    let is_this_deal = theirs.is_begun() || deal_alike(theirs.game.setup(), ours.game.setup());
    is_this_deal && (theirs.screen.touched != ours.screen.touched || theirs.is_ahead_of(ours))
}

impl OpenGame {
    /// Whether the game was dealt from the player's preferences, unlike a challenge, a lesson's
    /// game or an unsaved game that the front dealt.
    pub fn follows_place(&self) -> bool {
        self.kind.is_some() && self.challenge_clue.is_none()
    }
}
