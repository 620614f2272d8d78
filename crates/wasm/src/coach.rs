//! The solver. It is in a module of its own, so that the first game does not wait for it to load.

use crate::values::{from_js, named, thrown, to_js};
use letrado_rules::{Game, List, Setup, Shelf};
use letrado_solver::{Advisable, Control, ExternalGame, Trend};
use serde::Serialize;
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "T.ExternalGame")]
    pub type JsExternalGame;
    #[wasm_bindgen(typescript_type = "T.Hint[]")]
    pub type JsHints;
    #[wasm_bindgen(typescript_type = "T.GameReview")]
    pub type JsReview;
    #[wasm_bindgen(typescript_type = "{ hint: T.GridHint } | { review: T.GridReview }")]
    pub type JsHelp;
    #[wasm_bindgen(typescript_type = "T.Trend")]
    pub type JsTrend;
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The most memory that a search may use, in bytes. A phone should not be asked for more.
const MEMORY: u64 = 400_000_000;

/// The coach of one game.
#[wasm_bindgen]
pub struct Coach {
    setup: Setup,
    shelf: Shelf,
    blocked: String,
    familiar: String,
    /// Whether advice may use rare words too.
    #[wasm_bindgen(js_name = everyWord)]
    pub every_word: bool,
}

#[wasm_bindgen]
impl Coach {
    /// A coach with no lists yet, for a game's record.
    #[wasm_bindgen(js_name = ofRecord)]
    pub fn of_record(record: &str) -> Result<Self, JsValue> {
        let game = Game::from_record(record).map_err(thrown)?;
        let mut setup = game.setup().clone();
        // The coach needs the list that the secrets come from, not the daily schedule.
        setup.puzzle = None;
        setup.length = Some(game.secrets()[0].size());
        Ok(Self::new(setup))
    }

    /// A coach with no lists yet, for an external game.
    #[wasm_bindgen(js_name = ofExternalGame)]
    pub fn of_external_game(typed: &JsExternalGame) -> Result<Self, JsValue> {
        Ok(Self::new(from_js::<ExternalGame>(typed)?.setup()))
    }

    /// The language of the lists that the coach needs.
    pub fn lang(&self) -> String {
        self.shelf.language().into()
    }

    /// The names of the lists that the coach needs.
    pub fn lists(&self) -> Vec<String> {
        self.setup.lists().into_iter().map(|list| list.name().into()).collect()
    }

    /// Gives the coach the text of one of its lists, or of the `blocked` or the `familiar` words.
    pub fn put(&mut self, list: &str, text: String) -> Result<(), JsValue> {
        match list {
            "blocked" => self.blocked = text,
            "familiar" => self.familiar = text,
            _ => self.shelf.put(named::<List>(list)?, text),
        }
        Ok(())
    }

    /// This turn's hints, as good as the time given allows.
    pub fn hints(&self, record: &str, milliseconds: f64) -> Result<JsHints, JsValue> {
        let game = Game::from_record(record).map_err(thrown)?;
        within(Some(milliseconds), |control| {
            letrado_solo::hints(&game, &self.shelf, self.advisable(), control)
        })
    }

    /// A review of a game. It needs no time limit, because a review bounds its own work.
    pub fn review(&self, record: &str) -> Result<JsReview, JsValue> {
        let game = Game::from_record(record).map_err(thrown)?;
        within(None, |control| {
            letrado_solver::review_among(&game, &self.shelf, self.advisable(), control)
        })
    }

    /// Help with an external game: a review if the game is over, or else the best hint found in the
    /// time given.
    pub fn help(&self, typed: &JsExternalGame, milliseconds: f64) -> Result<JsHelp, JsValue> {
        let typed: ExternalGame = from_js(typed)?;
        let time = (!typed.is_over()).then_some(milliseconds);
        within(time, |control| typed.help(&self.shelf, self.advisable(), control))
    }
}

impl Coach {
    fn new(setup: Setup) -> Self {
        let (blocked, familiar) = Default::default();
        Self { shelf: Shelf::new(setup.lang), setup, blocked, familiar, every_word: false }
    }

    fn advisable(&self) -> Advisable<'_> {
        Advisable {
            familiar: &self.familiar,
            blocked: &self.blocked,
            is_familiar_only: !self.every_word,
        }
    }
}

fn within<Js: JsCast, T: Serialize, E: Serialize>(
    milliseconds: Option<f64>,
    search: impl FnOnce(&Control) -> Result<T, E>,
) -> Result<Js, JsValue> {
    let deadline = milliseconds.map(|milliseconds| now() + milliseconds);
    let stop = || deadline.is_some_and(|deadline| now() > deadline);
    let mut control = Control::default();
    control.stop = &stop;
    control.memory = MEMORY;
    search(&control).map(to_js).map_err(thrown)
}

/// How many of the latest games a trend is made of.
#[wasm_bindgen(js_name = trendGames)]
pub fn trend_games() -> usize {
    Trend::GAMES
}

/// The trend of the latest games, from the skill score of each, the oldest first.
#[wasm_bindgen]
pub fn trend(skills: &[u8]) -> JsTrend {
    to_js(Trend::of(skills))
}
