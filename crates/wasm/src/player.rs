//! One player's games. Each method that sends an event returns the resulting effects as JSON.

use crate::border::{json, key, named, parse};
use letrado_rules::{Game, PriorStats};
use letrado_solo::{Assigned, Effect, Event, Now, Place, Solo, Storage, Stored, WordFile};
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(typescript_custom_section)]
const DEVICE: &str = "
export interface Device {
    /** Milliseconds since 1970. */
    time(): number;
    /** The local date, in days since 1970. */
    day(): number;
    /** The names of the games in hand. */
    names(): string[];
    read(name: string): string | undefined;
}";

#[wasm_bindgen]
extern "C" {
    /// The page's clock, and its store of games in hand.
    #[wasm_bindgen(typescript_type = "Device")]
    pub type Device;
    #[wasm_bindgen(method)]
    fn time(this: &Device) -> f64;
    #[wasm_bindgen(method)]
    fn day(this: &Device) -> i32;
    #[wasm_bindgen(method, js_name = names)]
    fn stored_names(this: &Device) -> Vec<String>;
    #[wasm_bindgen(method, js_name = read)]
    fn stored_text(this: &Device, name: &str) -> Option<String>;
}

impl Storage for Device {
    fn names(&mut self) -> Vec<String> {
        self.stored_names()
    }

    fn read(&mut self, name: &str) -> Stored {
        self.stored_text(name).into()
    }
}

/// A [`Solo`], together with the page's clock and storage.
#[wasm_bindgen]
pub struct Player {
    solo: Solo,
    device: Device,
}

#[wasm_bindgen]
#[allow(missing_docs, reason = "each method is the event or the question of the same name")]
impl Player {
    #[wasm_bindgen(constructor)]
    pub fn new(preferences: &str, seed: u64, device: Device) -> Result<Self, String> {
        Ok(Self { solo: Solo::new(parse(preferences)?, seed), device })
    }

    pub fn open(&mut self, address: &str, showing: Option<u32>) -> String {
        self.send(Event::Open { place: Place::from_address(address), showing })
    }

    pub fn assign(
        &mut self,
        record: &str,
        clue: String,
        kind: String,
        turn: String,
    ) -> Result<String, String> {
        let assigned =
            Assigned { game: Game::from_record(record).map_err(json)?, clue, kind, turn };
        Ok(self.send(Event::Open { place: Place::Assigned(Box::new(assigned)), showing: None }))
    }

    pub fn prefer(&mut self, preferences: &str) -> Result<String, String> {
        Ok(self.send(Event::Prefer(parse(preferences)?)))
    }

    pub fn refresh(&mut self) -> String {
        self.send(Event::Refresh)
    }

    pub fn press(&mut self, name: &str, value: String) -> String {
        self.send(Event::Press(key(name, value)))
    }

    pub fn hint(&mut self) -> String {
        self.send(Event::Hint)
    }

    pub fn clue(&mut self) -> String {
        self.send(Event::Clue)
    }

    #[wasm_bindgen(js_name = newWord)]
    pub fn new_word(&mut self, confirmed: bool) -> String {
        self.send(Event::NewWord { confirmed })
    }

    pub fn step(&mut self) -> String {
        self.send(Event::Step)
    }

    #[wasm_bindgen(js_name = needHistory)]
    pub fn need_history(&mut self) -> String {
        self.send(Event::NeedHistory(None))
    }

    #[wasm_bindgen(js_name = importHistory)]
    pub fn import(&mut self, text: String) -> String {
        self.send(Event::Import(text))
    }

    #[wasm_bindgen(js_name = setPriorStats)]
    pub fn set_prior_stats(&mut self, prior: &str) -> Result<String, String> {
        let prior: PriorStats = parse(prior)?;
        prior.check().map_err(json)?;
        Ok(self.send(Event::SetPriorStats(prior)))
    }

    pub fn loaded(
        &mut self,
        lang: &str,
        file: &str,
        text: Option<String>,
    ) -> Result<String, String> {
        let text = text.map(Into::into);
        Ok(self.send(Event::Loaded { lang: named(lang)?, file: word_file(file)?, text }))
    }

    #[wasm_bindgen(js_name = notLoaded)]
    pub fn not_loaded(&mut self, lang: &str, file: &str) -> Result<String, String> {
        Ok(self.send(Event::NotLoaded { lang: named(lang)?, file: word_file(file)? }))
    }

    pub fn saved(&mut self) -> String {
        self.send(Event::Saved)
    }

    pub fn recorded(&mut self, records: Vec<String>) -> String {
        self.send(Event::Recorded(records))
    }

    /// Passes on records from the stored history. Each one that cannot be read is reported by an
    /// `Unreadable` effect.
    pub fn found(&mut self, records: Vec<String>) -> String {
        let mut games = Vec::new();
        let mut unreadable = Vec::new();
        for record in records {
            match Game::from_record(&record) {
                Ok(game) => games.push(game),
                Err(_) if let Ok(prior) = PriorStats::from_record(&record) => {
                    _ = self.send(Event::FoundPriorStats(prior))
                }
                Err(error) => unreadable.push(Effect::Unreadable { name: "history".into(), error }),
            }
        }
        unreadable.extend(self.solo.handle(Event::Found(games), self.now(), &mut self.device));
        json(unreadable)
    }

    #[wasm_bindgen(js_name = historyRead)]
    pub fn history_read(&mut self, containing: String, starting: Vec<String>) -> String {
        self.send(Event::HistoryRead { containing, starting })
    }

    pub fn advised(&mut self, question: u32, hints: &str) -> Result<String, String> {
        Ok(self.send(Event::Advised { question, hints: parse(hints)? }))
    }

    pub fn view(&self) -> String {
        json(self.solo.view(self.now()))
    }

    /// The record of the open game.
    pub fn record(&self) -> Option<String> {
        self.solo.game().map(Game::to_record)
    }

    /// The open game's score and emoji grid, for sharing.
    pub fn share(&self, contrast: bool) -> Option<String> {
        self.solo.game().map(|game| game.share(contrast))
    }

    pub fn stats(&self, mode: &str, series: &str, lang: &str) -> Result<String, String> {
        Ok(json(self.solo.stats(named(mode)?, named(series)?, named(lang)?, self.now())))
    }

    /// The latest finished games.
    pub fn past(&self, count: usize) -> String {
        json(Vec::from_iter(self.solo.history().latest(None).take(count)))
    }

    /// The latest finished games of one category, leaving out those that its statistics do not
    /// count.
    #[wasm_bindgen(js_name = pastOf)]
    pub fn past_of(
        &self,
        mode: &str,
        series: &str,
        lang: &str,
        count: usize,
    ) -> Result<String, String> {
        let category = self.solo.category(named(mode)?, named(series)?, named(lang)?);
        Ok(json(Vec::from_iter(self.solo.history().latest_counted(category).take(count))))
    }

    /// Pairs of a puzzle's number and whether it was won.
    pub fn results(&self, mode: &str) -> Result<String, String> {
        Ok(json(Vec::from_iter(self.solo.results(named(mode)?, self.now()))))
    }

    /// The number of today's puzzle.
    pub fn today(&self) -> u32 {
        self.now().today().number()
    }

    #[wasm_bindgen(js_name = exportHistory)]
    pub fn export(&self) -> String {
        self.solo.history().export()
    }
}

impl Player {
    fn now(&self) -> Now {
        Now::new(self.device.time() as i64, self.device.day().into())
    }

    fn send(&mut self, event: Event) -> String {
        json(self.solo.handle(event, self.now(), &mut self.device))
    }
}

fn word_file(name: &str) -> Result<WordFile, String> {
    match name {
        "clues" => Ok(WordFile::Clues),
        "meanings" => Ok(WordFile::Meanings),
        "emoji" => Ok(WordFile::Emoji),
        _ => named(name).map(WordFile::List),
    }
}
