//! What a front draws, and what it may offer.

use crate::{
    Ending, Hint, Now, Solo, TypedRow,
    preferences::deal_alike,
    solo::{OpenGame, State},
};
use letrado_rules::{
    self as rules, Category, Dealer, Game, List, Mode, RecordError, Series, Setup, SetupError,
    Shelf,
};
use serde::Serialize;

/// Everything that a front draws. If it has neither a game nor a failure, something is still
/// loading.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct View {
    /// The [`Place::address`] that leads back here.
    pub address: String,
    /// Whether the address is worth remembering as the place to open on another day.
    pub lasting: bool,
    /// The place's mode, which menus and statistics select when they open.
    pub mode: Mode,
    /// The place's series, which menus and statistics select when they open.
    pub series: Series,
    /// The open game.
    pub game: Option<GameView>,
    /// Why no game could be opened.
    pub failure: Option<Failure>,
}

/// Why a place has no game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Failure {
    /// No game can be dealt from the list.
    Setup {
        /// What is wrong with the list or the setup.
        error: SetupError,
    },
    /// The challenge cannot be opened.
    Link {
        /// Whether the link is damaged or from a later release.
        error: RecordError,
    },
    /// A list did not arrive. Opening the place again may work.
    NotLoaded,
}

/// The open game, with its typed row, its hints and the actions that it offers.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    /// An id that distinguishes this game from any other.
    pub id: u32,
    /// The kind of game, for its heading.
    pub title: Title,
    /// Whether its words are in another language than the player has chosen, as from a link.
    pub other_language: bool,
    /// The boards or the gallows.
    pub board: rules::View,
    /// The row being typed.
    pub row: TypedRow,
    /// Whether a hint can be asked for.
    pub can_hint: bool,
    /// Whether the coach is working on a hint.
    pub thinking: bool,
    /// The last hint of this turn.
    pub hint: Option<Hint>,
    /// Whether there is a clue to ask for.
    pub has_clue: bool,
    /// The name of the theme, if there is one, and the clue once it is given.
    pub clue: Option<String>,
    /// Whether the game is half played and can be given up for a new word.
    pub can_discard: bool,
    /// Whether a changed preference will apply only from the next game.
    pub settings_wait: bool,
    /// Whether hard mode is chosen but this game is not hard, as it can only start before a guess.
    pub hard_waits: bool,
    /// Whether turning hard mode off would end it for good in this game.
    pub hard_at_stake: bool,
    /// The game to offer next, if any.
    pub step: Option<Step>,
    /// What to show once the game is over.
    pub ending: Option<Ending>,
}

/// The kind of game, as its heading names it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Title {
    /// Free play.
    Free,
    /// Free play in evil mode.
    Evil,
    /// A daily puzzle.
    Daily {
        /// The puzzle's number.
        number: u32,
    },
    /// Somebody chose the word.
    Challenge,
}

/// The game that the player is offered next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Step {
    /// Another free game.
    Again,
    /// Today's puzzle in the same mode.
    Today,
    /// Today's puzzle in another mode.
    Daily {
        /// The mode of that puzzle.
        mode: Mode,
    },
    /// Yesterday's puzzle, which is half played and can still keep the streak.
    Yesterday,
    /// Free play.
    Free,
}

impl Solo {
    /// What to draw.
    pub fn view(&self, now: Now) -> View {
        let game = self.open_game().map(|open| self.game_view(open, now));
        let setup = match &game {
            Some(game) => game.board.setup.clone(),
            None => self.preferences.setup(&self.place, now),
        };
        View {
            address: self.place.address(),
            lasting: self.place.is_lasting(),
            mode: setup.mode,
            series: Category::of(&setup).series,
            game,
            failure: match &self.state {
                State::Failed(failure) => Some(failure.clone()),
                _ => None,
            },
        }
    }

    /// The open game itself, to share or to review.
    pub fn game(&self) -> Option<&Game> {
        self.open_game().map(|open| &open.in_hand.game)
    }

    /// The row being typed. A front can redraw it alone after a key that only edits it.
    pub fn row(&self) -> Option<&TypedRow> {
        self.open_game().map(|open| &open.in_hand.screen.row)
    }

    fn game_view(&self, open: &OpenGame, now: Now) -> GameView {
        let (game, screen) = (&open.in_hand.game, &open.in_hand.screen);
        let is_over = open.in_hand.is_over();
        let clue = open.clue(self.preferences.meanings_as_clues).filter(|_| !is_over);
        let no_lists = Shelf::new(game.setup().lang);
        let board = game.view(self.languages.shelf(game.setup().lang).unwrap_or(&no_lists));
        let theme = board.theme.clone().filter(|_| !is_over);
        let has_clue = clue.is_some() && !open.shows_clue();
        let clues: Vec<String> = theme.into_iter().chain(clue.filter(|_| !has_clue)).collect();
        GameView {
            id: screen.id,
            title: title(game.setup(), open),
            other_language: game.setup().lang != self.preferences.lang,
            board,
            row: screen.row.clone(),
            can_hint: open.can_hint(),
            thinking: open.question.is_some() || open.awaits_help,
            hint: screen.hints.iter().take(screen.taken).next_back().cloned(),
            has_clue,
            clue: (!clues.is_empty()).then(|| clues.join(" · ")),
            can_discard: open.is_free_play() && open.in_hand.is_half_played(),
            settings_wait: !is_over && self.settings_wait(open),
            hard_waits: !is_over && self.hard_waits(open),
            hard_at_stake: !is_over && game.setup().hard && !game.moves().is_empty(),
            step: self.step(open, now),
            ending: is_over.then(|| self.ending(open, now)),
        }
    }

    fn settings_wait(&self, open: &OpenGame) -> bool {
        let setup = open.in_hand.game.setup();
        let is_outdated = !deal_alike(setup, &self.preferences.free(setup.mode));
        self.hard_waits(open) || (open.is_free_play() && is_outdated)
    }

    fn hard_waits(&self, open: &OpenGame) -> bool {
        let setup = open.in_hand.game.setup();
        open.kind.is_some() && self.preferences.free(setup.mode).hard && !setup.hard
    }

    pub(crate) fn step(&self, open: &OpenGame, now: Now) -> Option<Step> {
        let setup = open.in_hand.game.setup();
        let is_over = open.in_hand.is_over();
        match setup.puzzle {
            _ if open.kind.is_none() => None,
            None if open.is_free_play() => is_over.then_some(Step::Again),
            None => is_over.then_some(Step::Free),
            Some(_) if is_over => self.finished.is_whole.then(|| self.next_puzzle(setup, now)),
            Some(puzzle) if puzzle < now.today() && !setup.archive => Some(Step::Today),
            Some(_) => self.offers_yesterday(open, now).then_some(Step::Yesterday),
        }
    }

    fn offers_yesterday(&self, open: &OpenGame, now: Now) -> bool {
        let category = Category::of(open.in_hand.game.setup());
        let is_open = |day| !self.history().played_on_its_day(category, day);
        open.yesterday_waits && !open.in_hand.is_begun() && now.yesterday().is_some_and(is_open)
    }

    /// The step to today's first unplayed puzzle, going round the menu from the mode of `after`. It
    /// is free play if no puzzle is left.
    fn next_puzzle(&self, after: &Setup, now: Now) -> Step {
        let is_open = |&mode: &Mode| {
            let setup = self.preferences.daily(mode, Some(after.lang), now.today(), now);
            !self.history().played_on_its_day(Category::of(&setup), now.today())
                && self.can_deal(&setup)
        };
        let round = Mode::ALL.into_iter().cycle().skip_while(|&mode| mode != after.mode);
        match round.take(Mode::ALL.len()).find(is_open) {
            Some(mode) if mode == after.mode => Step::Today,
            Some(mode) => Step::Daily { mode },
            None => Step::Free,
        }
    }

    /// A bundled schedule has every puzzle, but a list of one's own may be too short for a game.
    fn can_deal(&self, setup: &Setup) -> bool {
        let shelf = self.languages.shelf(setup.lang).filter(|_| setup.list == Some(List::Own));
        shelf.is_none_or(|shelf| Dealer::new(0).deal(setup, shelf).is_ok())
    }
}

fn title(setup: &Setup, open: &OpenGame) -> Title {
    match setup.puzzle {
        _ if open.challenge_clue.is_some() => Title::Challenge,
        Some(puzzle) => Title::Daily { number: puzzle.number() },
        None if setup.evil => Title::Evil,
        None => Title::Free,
    }
}
