//! The rules as the page sees them. A game crosses the border as its record, and everything else
//! as JSON; a failure is thrown as the JSON of its typed cause.

#[cfg(feature = "coach")]
mod coach;

use letrado_rules::{
    Category, Challenge, Dealer, Game, History, Language, List, Puzzle, Setup, Shelf, Word,
};
use serde::{Serialize, de::DeserializeOwned};
use std::collections::BTreeMap;
use wasm_bindgen::prelude::wasm_bindgen;

/// The lists loaded so far, a dealer, and the player's history.
#[wasm_bindgen]
pub struct Engine {
    shelves: BTreeMap<Language, Shelf>,
    dealer: Dealer,
    history: History,
}

#[wasm_bindgen]
impl Engine {
    /// An engine with no lists.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u64) -> Self {
        Self { shelves: BTreeMap::new(), dealer: Dealer::new(seed), history: History::default() }
    }

    /// The names of the lists that a setup needs.
    pub fn lists(&self, setup: &str) -> Result<String, String> {
        Ok(json(parse::<Setup>(setup)?.lists()))
    }

    /// Shelves a list.
    pub fn put(&mut self, lang: &str, list: &str, text: String) -> Result<(), String> {
        let (lang, list): (Language, List) = (named(lang)?, named(list)?);
        shelf(&mut self.shelves, lang).put(list, text);
        Ok(())
    }

    /// The record of a new game.
    pub fn deal(&mut self, setup: &str) -> Result<String, String> {
        let setup: Setup = parse(setup)?;
        let game = self.dealer.deal(&setup, shelf(&mut self.shelves, setup.lang));
        Ok(game.map_err(json)?.to_record())
    }

    /// The record after a move.
    pub fn play(&mut self, record: &str, input: &str, time: f64) -> Result<String, String> {
        let (mut game, shelf) = self.open(record)?;
        game.play(input, shelf, time as i64).map_err(json)?;
        Ok(game.to_record())
    }

    /// The record after a change of settings.
    pub fn adjust(&mut self, record: &str, setup: &str) -> Result<String, String> {
        let (mut game, _) = self.open(record)?;
        game.adjust(&parse(setup)?);
        Ok(game.to_record())
    }

    /// What the player may see of a game.
    pub fn view(&mut self, record: &str) -> Result<String, String> {
        let (game, shelf) = self.open(record)?;
        Ok(json(game.view(shelf)))
    }

    /// The keys that typing `text` presses.
    pub fn keys(&self, lang: &str, text: &str) -> Result<String, String> {
        let word = Word::new(text, named(lang)?);
        Ok(word.map(|word| word.key().iter().collect()).unwrap_or_default())
    }
}

#[wasm_bindgen]
impl Engine {
    /// Adds a record to the history, and tells whether it is new and counts.
    pub fn remember(&mut self, record: &str) -> Result<bool, String> {
        Ok(self.history.add(game(record)?).is_some())
    }

    /// The finished record of a daily game, if it is in the history.
    pub fn played(&self, record: &str) -> Result<Option<String>, String> {
        Ok(self.history.played(&game(record)?).map(|game| game.to_record()))
    }

    /// The figures of the category that a setup belongs to.
    pub fn stats(&self, setup: &str, today: u32) -> Result<String, String> {
        Ok(json(self.history.stats_of(Category::of(&parse(setup)?), Puzzle::numbered(today))))
    }

    /// Whether each puzzle played in that category was won.
    pub fn puzzles(&self, setup: &str) -> Result<String, String> {
        Ok(json(Vec::from_iter(self.history.puzzles(Category::of(&parse(setup)?)))))
    }

    /// The history as a file.
    #[wasm_bindgen(js_name = exportHistory)]
    pub fn export(&self) -> String {
        self.history.export()
    }

    /// Adds a file's games to the history.
    #[wasm_bindgen(js_name = importHistory)]
    pub fn import(&mut self, text: &str) -> Result<String, String> {
        self.history.import(text).map(json).map_err(json)
    }
}

/// The number of a date's puzzle, from its days since 1970.
#[wasm_bindgen(js_name = puzzleOn)]
pub fn puzzle_on(day: i32) -> Option<u32> {
    Puzzle::on(day.into()).map(Puzzle::number)
}

/// A setup made into a daily puzzle.
#[wasm_bindgen]
pub fn daily(setup: &str, puzzle: u32, today: u32) -> Result<String, String> {
    let mut setup: Setup = parse(setup)?;
    setup.make_daily(parse(&json(puzzle))?, Puzzle::numbered(today));
    Ok(json(setup))
}

/// The record after a hint was taken.
#[wasm_bindgen(js_name = takeHint)]
pub fn take_hint(record: &str) -> Result<String, String> {
    let mut game = game(record)?;
    game.take_hint();
    Ok(game.to_record())
}

/// A finished game's score and emoji grid.
#[wasm_bindgen]
pub fn share(record: &str, contrast: bool) -> Result<String, String> {
    Ok(game(record)?.share(contrast))
}

/// The spelling of the first secret, to look up its clue.
#[wasm_bindgen]
pub fn secret(record: &str) -> Result<String, String> {
    Ok(game(record)?.secrets()[0].spelling().to_owned())
}

/// A meaning with the first secret blanked out of it.
#[wasm_bindgen]
pub fn conceal(record: &str, text: &str) -> Result<String, String> {
    Ok(game(record)?.secrets()[0].conceal(text))
}

/// The token of a challenge link.
#[wasm_bindgen(js_name = packChallenge)]
pub fn pack_challenge(setup: &str, word: &str, clue: &str) -> Result<String, String> {
    let Setup { mode, lang, .. } = parse(setup)?;
    Ok(Challenge::new(mode, lang, word, clue).map_err(json)?.to_token())
}

/// The record and the clue in a token.
#[wasm_bindgen(js_name = openChallenge)]
pub fn open_challenge(token: &str) -> Result<String, String> {
    let Challenge { game, clue, .. } = Challenge::from_token(token).map_err(json)?;
    Ok(json(vec![game.to_record(), clue]))
}

impl Engine {
    fn open(&mut self, record: &str) -> Result<(Game, &Shelf), String> {
        let game = game(record)?;
        let shelf = shelf(&mut self.shelves, game.setup().lang);
        Ok((game, shelf))
    }
}

fn game(record: &str) -> Result<Game, String> {
    Game::from_record(record).map_err(json)
}

fn shelf(shelves: &mut BTreeMap<Language, Shelf>, lang: Language) -> &mut Shelf {
    shelves.entry(lang).or_insert_with(|| Shelf::new(lang))
}

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("views and errors always serialise")
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|_| json(letrado_rules::RecordError::Damaged))
}

fn named<T: DeserializeOwned>(name: &str) -> Result<T, String> {
    parse(&json(name))
}
