//! The rules as the page sees them. A game crosses the border as its record, and everything else
//! as JSON; a failure is thrown as the JSON of its typed cause.

use letrado_rules::{Dealer, Game, Language, List, Setup, Shelf, Word};
use serde::{Serialize, de::DeserializeOwned};
use std::collections::BTreeMap;
use wasm_bindgen::prelude::wasm_bindgen;

/// The lists loaded so far, and a dealer.
#[wasm_bindgen]
pub struct Engine {
    shelves: BTreeMap<Language, Shelf>,
    dealer: Dealer,
}

#[wasm_bindgen]
impl Engine {
    /// An engine with no lists.
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u64) -> Self {
        Self { shelves: BTreeMap::new(), dealer: Dealer::new(seed) }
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

impl Engine {
    fn open(&mut self, record: &str) -> Result<(Game, &Shelf), String> {
        let game = Game::from_record(record).map_err(json)?;
        let shelf = shelf(&mut self.shelves, game.setup().lang);
        Ok((game, shelf))
    }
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
