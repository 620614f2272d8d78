//! A front with no screen: shared storage, a clock, and tabs that carry out their effects at once.

use crate::*;
use letrado_rules::{Game, List, Puzzle};
use letrado_solo::{GameView, Hint, HintKind, Now, Place, Solo, View, WordFile};
use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet, VecDeque},
    rc::Rc,
};

const MINUTE: i64 = 60_000;
const DAY: i64 = 24 * 60 * MINUTE;

/// The answers, in the order that the daily puzzles play them, over and over.
pub const ANSWERS: [&str; 8] =
    ["limão", "peixe", "mundo", "verde", "carta", "pulso", "festa", "navio"];

#[derive(Default)]
pub struct State {
    pub saved: BTreeMap<String, String>,
    pub history: BTreeSet<String>,
    pub time: i64,
    pub saving_fails: bool,
    pub recording_fails: bool,
    /// The player's own list, with a tab and a clue after any word.
    pub own: Option<&'static str>,
    seeds: u64,
}

#[derive(Clone, Default)]
pub struct Device(pub Rc<RefCell<State>>);

impl Device {
    /// A device whose clock is at noon on the day of puzzle 20.
    pub fn new() -> Self {
        let device = Self::default();
        device.set_clock(20, 12, 0);
        device
    }

    pub fn with_list(own: &'static str) -> Self {
        let device = Self::new();
        device.0.borrow_mut().own = Some(own);
        device
    }

    pub fn set_clock(&self, puzzle: u32, hour: i64, minute: i64) {
        let day = Puzzle::numbered(puzzle).unwrap().day();
        self.0.borrow_mut().time = day * DAY + (hour * 60 + minute) * MINUTE;
    }

    pub fn wait(&self, minutes: i64) {
        self.0.borrow_mut().time += minutes * MINUTE;
    }

    pub fn now(&self) -> Now {
        let time = self.0.borrow().time;
        Now::new(time, time / DAY)
    }

    pub fn open(&self, address: &str) -> Tab {
        let preferences =
            Preferences { own: self.0.borrow().own.is_some(), ..Preferences::new(PT) };
        self.load(preferences, address, None)
    }

    fn load(&self, preferences: Preferences, address: &str, showing: Option<u32>) -> Tab {
        self.0.borrow_mut().seeds += 1;
        let solo = Solo::new(preferences.clone(), self.0.borrow().seeds);
        let mut tab = Tab { device: self.clone(), solo, preferences, shown: Vec::new() };
        tab.send(Event::Open { place: Place::from_address(address), showing });
        tab
    }

    /// The games played, the wins and the current streak, as a newly opened tab shows them.
    pub fn figures(&self, mode: Mode, series: Series) -> [u32; 3] {
        let mut tab = self.open("");
        tab.read_history();
        let stats = tab.solo.stats(mode, series, PT, self.now());
        [stats.played, stats.wins, stats.current_streak]
    }

    pub fn export(&self) -> String {
        let records = Vec::from_iter(self.0.borrow().history.clone());
        format!(r#"{{"version":1,"games":[{}]}}"#, records.join(","))
    }

    fn file(&self, file: WordFile) -> Option<String> {
        let own = self.0.borrow().own;
        let answers = ANSWERS.join("\n");
        match file {
            WordFile::List(List::Own) => Some(
                own?.lines().flat_map(|line| [line.split('\t').next().unwrap(), "\n"]).collect(),
            ),
            WordFile::Clues => own.map(str::to_owned),
            WordFile::Meanings => Some("limão\tfruta azeda\npeixe\tPeixes nadam".into()),
            WordFile::List(List::Answers | List::Everyday | List::Full) => Some(answers),
            WordFile::Pictures => Some("limão\t1F34B".into()),
            WordFile::List(List::Themes) => Some("@fruit Frutas\nlimão\n".into()),
            WordFile::List(List::Accepted6) => Some("cantou\nbanana".into()),
            WordFile::List(List::Accepted) => {
                Some(format!("{answers}\n{}", MISSES.replace(' ', "\n")))
            }
            _ => Some(format!("@1 2026-01-01\n{answers}")),
        }
    }
}

pub struct Tab {
    device: Device,
    pub solo: Solo,
    preferences: Preferences,
    /// The effects that would have shown on the screen.
    pub shown: Vec<Effect>,
}

impl Tab {
    pub fn send(&mut self, event: Event) -> &mut Self {
        let mut events = VecDeque::from([event]);
        while let Some(event) = events.pop_front() {
            let now = self.device.now();
            let effects = self.solo.handle(event, now, &mut self.device.0.borrow_mut().saved);
            for effect in effects {
                events.extend(self.carry_out(effect));
            }
        }
        self
    }

    fn carry_out(&mut self, effect: Effect) -> Vec<Event> {
        if let Effect::Load { lang, file } = effect {
            return vec![Event::Loaded {
                lang,
                file,
                text: self.device.file(file).map(Into::into),
            }];
        }
        let mut state = self.device.0.borrow_mut();
        match effect {
            Effect::Save { .. } if state.saving_fails => vec![],
            Effect::Save { name, text } => {
                state.saved.remove(&name);
                state.saved.extend(text.map(|text| (name, text)));
                vec![Event::Saved]
            }
            Effect::Record { .. } if state.recording_fails => vec![],
            Effect::Record { records } => {
                state.history.extend(records.clone());
                vec![Event::Recorded(records)]
            }
            Effect::ReadHistory { containing, starting } => {
                let records = state.history.iter().filter(|record| {
                    starting.iter().any(|start| record.starts_with(start))
                        && record.contains(&containing)
                });
                let games = records.map(|record| Game::from_record(record).unwrap()).collect();
                vec![Event::Found(games), Event::HistoryRead { containing, starting }]
            }
            Effect::AskCoach { question, .. } => {
                let mut hints = vec![Hint::default(); 2];
                hints[1].kind = HintKind::Initial;
                vec![Event::Advised { question, hints }]
            }
            _ => {
                self.shown.push(effect);
                vec![]
            }
        }
    }

    pub fn go(&mut self, address: &str) -> &mut Self {
        self.send(Event::Open { place: Place::from_address(address), showing: None })
    }

    pub fn reload(&mut self) -> &mut Self {
        let view = self.view();
        let showing = view.game.map(|game| game.id);
        *self = self.device.load(self.preferences.clone(), &view.address, showing);
        self
    }

    pub fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) -> &mut Self {
        change(&mut self.preferences);
        self.send(Event::Prefer(self.preferences.clone()))
    }

    pub fn read_history(&mut self) -> &mut Self {
        self.send(Event::NeedHistory(None))
    }

    pub fn import(&mut self, export: &str) -> &mut Self {
        self.read_history().send(Event::Import(export.into()))
    }

    pub fn types(&mut self, text: &str) -> &mut Self {
        self.send(Event::Press(Key::Text(text.into())))
    }

    /// Types and sends each word; in Hangman, each is a letter.
    pub fn guess(&mut self, words: &str) -> &mut Self {
        for word in words.split(' ') {
            self.types(word).send(Event::Press(Key::Enter));
        }
        self
    }

    pub fn win(&mut self) -> &mut Self {
        let secrets = self.solo.game().unwrap().secrets().to_vec();
        for secret in secrets {
            match self.view().mode {
                Mode::Hangman => secret.key().iter().for_each(|c| _ = self.types(&c.to_string())),
                _ => _ = self.guess(secret.spelling()),
            }
        }
        assert_eq!(self.status(), Status::Won);
        self
    }

    pub fn view(&self) -> View {
        self.solo.view(self.device.now())
    }

    pub fn game(&self) -> GameView {
        self.view().game.unwrap()
    }

    pub fn status(&self) -> Status {
        self.game().board.status
    }

    pub fn puzzle(&self) -> u32 {
        self.game().board.setup.puzzle.unwrap().number()
    }

    pub fn moves(&self) -> String {
        let moves = self.solo.game().unwrap().moves().iter().map(|word| word.spelling());
        moves.collect::<Vec<_>>().join(" ").to_lowercase()
    }

    pub fn row(&self) -> String {
        self.game().row.letters.iter().map(|letter| letter.unwrap_or('.')).collect()
    }

    pub fn last_notice(&self) -> Option<Notice> {
        match self.shown.last()? {
            Effect::Notify { notice } => Some(*notice),
            _ => None,
        }
    }
}
