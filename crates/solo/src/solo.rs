//! The state of one player's games, and the single entry point for events.

use crate::{
    Effect, Event, Failure, Now, Place, Preferences, Storage, WordFile, daily,
    earlier_versions::Renaming,
    event::Context,
    finished::Finished,
    in_hand::InHand,
    loaded_words::{LoadedWords, WordNotes},
    opening::Request,
    saves::Saves,
};
use letrado_rules::{
    Category, Dealer, Game, History, Language, Mode, PastGame, Puzzle, Series, Shelf, Stats,
};
use std::{collections::BTreeMap, ops::RangeInclusive};

/// One player's games, in one tab or one copy of the program.
#[derive(Debug)]
pub struct Solo {
    pub(crate) preferences: Preferences,
    pub(crate) dealer: Dealer,
    pub(crate) languages: LoadedLanguages,
    pub(crate) saves: Saves,
    pub(crate) renaming: Renaming,
    pub(crate) finished: Finished,
    pub(crate) place: Place,
    pub(crate) state: State,
    /// A counter that gives ids to free games and to questions for the coach. It starts at a random
    /// value, so that two tabs give different ids.
    serial: u32,
    /// The time of the last move.
    last_move: i64,
}

#[derive(Debug)]
pub(crate) enum State {
    /// No place has been opened yet.
    Idle,
    /// Waiting for lists, or for the history.
    Opening(Request),
    Failed(Failure),
    Open(Box<OpenGame>),
}

/// The game on the screen.
#[derive(Debug)]
pub(crate) struct OpenGame {
    pub in_hand: InHand,
    /// The name that the game is saved under, or `None` for a game that the front dealt and that is
    /// not saved.
    pub kind: Option<String>,
    /// The letters that can be typed.
    pub keyboard: String,
    /// Whether the last save found a slot. It is false only when every slot of the kind is taken.
    pub has_slot: bool,
    /// A challenge's clue, which may be empty, and which shows from the start.
    pub challenge_clue: Option<String>,
    /// The clue, meaning and picture of each secret, once they are needed and loaded.
    pub word_notes: Vec<WordNotes>,
    /// The question that the coach is thinking about.
    pub question: Option<u32>,
    /// Whether the player asked for help before it was known if the word has a clue.
    pub awaits_help: bool,
    /// Whether yesterday's puzzle of this game was half played when this one opened.
    pub yesterday_waits: bool,
}

#[derive(Debug, Default)]
pub(crate) struct LoadedLanguages(Vec<LoadedWords>);

impl LoadedLanguages {
    pub fn of(&mut self, lang: Language) -> &mut LoadedWords {
        let known = self.0.iter().position(|words| words.shelf.language() == lang);
        let index = known.unwrap_or_else(|| {
            self.0.push(LoadedWords::new(lang));
            self.0.len() - 1
        });
        &mut self.0[index]
    }

    pub fn shelf(&self, lang: Language) -> Option<&Shelf> {
        self.0.iter().map(|words| &words.shelf).find(|shelf| shelf.language() == lang)
    }
}

impl Solo {
    /// `seed` chooses the free games, and should be random.
    pub fn new(preferences: Preferences, seed: u64) -> Self {
        Self {
            preferences,
            dealer: Dealer::new(seed),
            languages: LoadedLanguages::default(),
            saves: Saves::default(),
            renaming: Renaming::default(),
            finished: Finished::default(),
            place: Place::Anywhere,
            state: State::Idle,
            serial: letrado_rules::fingerprint(&seed.to_string()) as u32,
            last_move: 0,
        }
    }

    /// Handles an event, and returns the effects that the front must carry out.
    pub fn handle(&mut self, event: Event, now: Now, storage: &mut dyn Storage) -> Vec<Effect> {
        let mut context = Context { now, storage, effects: Vec::new() };
        self.saves.settle(&mut context);
        self.dispatch(event, &mut context);
        // A finished game is in its slot before it goes to the history, so a crash between the two
        // loses nothing.
        self.saves.flush(&mut context);
        self.finished.flush(&mut context);
        context.effects
    }

    fn dispatch(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Open { place, showing } => self.open(place, Request::resume(showing), context),
            Event::Arrive { place, showing, left_over } => {
                self.arrive(place, showing, left_over, context)
            }
            Event::Begin(game) => self.begin(game, context),
            Event::Prefer(preferences) => self.prefer(preferences, context),
            Event::Refresh => self.refresh(context),
            Event::Press(key) => self.press(&key, context),
            Event::Move(input) => self.make_move(&input, context),
            Event::Hint => self.ask_for_hint(context),
            Event::Clue => self.take_clue(context),
            Event::Help => self.give_help(context),
            Event::NewWord { confirmed } => self.new_word(confirmed, context),
            Event::Step => self.take_step(context),
            Event::NeedHistory(puzzle) => self.finished.ask_for(puzzle, context),
            Event::Import(text) => self.import(&text, context),
            Event::SetPriorStats(prior) => self.finished.set_prior_stats(prior),
            Event::FoundPriorStats(prior) => _ = self.finished.history.set_prior_stats(prior),
            Event::Loaded { lang, file, text } => {
                self.languages.of(lang).put(file, text);
                self.look_up_secrets();
                self.give_awaited_help(context);
                self.go_on_opening(context);
            }
            Event::NotLoaded { lang, file } => {
                self.not_loaded(lang, file);
                self.give_awaited_help(context);
            }
            Event::Saved => self.renaming.remove_adopted(&mut self.saves, context),
            Event::Recorded(records) => self.recorded(&records, context),
            Event::Found(games) => {
                for game in games {
                    self.finished.history.add(game);
                }
            }
            Event::HistoryRead { containing, starting } => {
                self.history_read(containing, starting, context)
            }
            Event::Advised { question, hints } => self.hear_coach(question, hints, context),
        }
    }

    fn not_loaded(&mut self, lang: Language, file: WordFile) {
        self.languages.of(lang).give_up(file);
        self.look_up_secrets();
        if matches!((file, &self.state), (WordFile::List(_), State::Opening(_))) {
            self.state = State::Failed(Failure::NotLoaded);
        }
    }

    fn recorded(&mut self, records: &[String], context: &mut Context) {
        let is_recorded = |game: &Game| records.contains(&game.to_record());
        self.finished.confirm(records);
        self.saves.tidy(is_recorded, context);
        if let State::Open(open) = &mut self.state {
            open.in_hand.screen.recorded |= is_recorded(&open.in_hand.game);
        }
    }

    fn import(&mut self, text: &str, context: &mut Context) {
        context.effects.push(match self.finished.import(text, context.now) {
            Ok(import) => Effect::Imported { import },
            Err(error) => Effect::NotImported { error },
        });
        self.show_if_played(context);
    }

    /// The finished games that are known so far.
    pub fn history(&self) -> &History {
        &self.finished.history
    }

    /// The statistics of one mode, series and language.
    pub fn stats(&self, mode: Mode, series: Series, lang: Language, now: Now) -> Stats {
        self.history().stats_of(self.category(mode, series, lang), Some(now.today()))
    }

    /// The category of a mode, series and language. The preferences decide whether it is for the
    /// player's own words or the bundled ones.
    pub fn category(&self, mode: Mode, series: Series, lang: Language) -> Category {
        let mut category = Category::of(&self.preferences.free(mode));
        category.series = series;
        category.lang = lang;
        category
    }

    /// A mode's finished puzzles in the chosen language, each with whether it was won.
    pub fn results(&self, mode: Mode, now: Now) -> BTreeMap<Puzzle, bool> {
        let setup = self.preferences.daily(mode, None, now.today(), now);
        let category = Category::of(&setup);
        let finished = self.history().puzzles(category);
        daily::leaving_today_open(finished, self.history(), category, now).collect()
    }

    /// The finished games of some days' puzzles in one daily category. Today's is left out for as
    /// long as it can be played for the streak.
    pub fn calendar(
        &self,
        category: Category,
        days: RangeInclusive<Puzzle>,
        now: Now,
    ) -> Vec<(Puzzle, PastGame)> {
        let finished = self.history().puzzle_games(category, days);
        daily::leaving_today_open(finished, self.history(), category, now).collect()
    }

    pub(crate) fn open_game(&self) -> Option<&OpenGame> {
        match &self.state {
            State::Open(open) => Some(open),
            _ => None,
        }
    }

    pub(crate) fn next_serial(&mut self) -> u32 {
        self.serial = self.serial.wrapping_add(1);
        self.serial
    }

    /// The time to record for a move made now. A finished game is identified partly by the time of
    /// its last move, so no two moves get the same one.
    pub(crate) fn time_of_move(&mut self, now: Now) -> i64 {
        self.last_move = now.time.max(self.last_move + 1);
        self.last_move
    }
}
