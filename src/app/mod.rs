//! The full-screen app. Keys and clicks become [`Action`]s, which change the [`App`]; each screen
//! then draws itself from that state alone.

mod boards;
mod canvas;
mod choices;
mod coach;
mod decks;
mod external;
mod external_screen;
mod help;
mod host_screen;
mod input;
mod keyboard;
mod menus;
mod painter;
mod play;
mod play_screen;
mod practice;
mod screens;
mod serving;
mod terminal;
#[cfg(test)]
mod tests;

use crate::{
    commands::{
        console::{self, printable},
        input::is_dash,
        voice,
        word_file::WordFileArgs,
    },
    store::{self, Player, Settings, Sitting, Store, Words, clock},
    wording,
};
use anyhow::{Result, anyhow};
use canvas::Zone;
use choices::Choice;
use external::ExternalGrid;
use letrado_locales::{
    Messages,
    msg::{self, Plain},
};
use letrado_rules::{Category, Game, Language, Mode, Puzzle, Stats};
use letrado_solo::{self as solo, Hint};
use letrado_solver::{CoachError, ExternalGameError, GameReview, Help, Trend};
use letrado_words::{Options, Vocabulary};
use play::Play;
use std::{
    collections::{BTreeMap, HashMap},
    io::{self, IsTerminal},
    mem::{Discriminant, discriminant},
    sync::mpsc::{self, Sender},
};

/// How many past games a screen lists.
const PAST_GAMES: usize = 15;

#[derive(clap::Args)]
pub struct Args {
    /// The language of the words in the app, for this time only
    #[arg(long, value_name = "L")]
    lang: Option<Language>,

    #[command(flatten)]
    file: WordFileArgs,
}

impl Args {
    /// Whether the app has a terminal to draw on and to read keys from. With `--words -`, standard
    /// input holds the words, and the keys are read from the terminal directly.
    pub fn has_terminal(&self) -> bool {
        let has_keys = io::stdin().is_terminal() || self.file.words.as_deref().is_some_and(is_dash);
        has_keys && io::stdout().is_terminal()
    }
}

pub fn run(args: &Args) -> Result<()> {
    let own = args.file.read(args.lang)?;
    let (sender, events) = mpsc::channel();
    let seed = getrandom::u64().map_err(|error| anyhow!(error))?;
    let colour = console::terminal_has_colour();
    let mut app = App::new(Store::new(store::folder()), seed, colour, sender.clone());
    if own.is_some() || args.lang.is_some() {
        app.use_words(Words { lang: args.lang.unwrap_or(app.player.words.lang), own });
    }
    terminal::run(app, sender, &events)
}

/// What wakes the app.
pub enum Event {
    Input(crossterm::event::Event),
    /// The coach's hints, for the question with this number.
    Hints(u32, Result<Vec<Hint>, CoachError>),
    /// The coach's review of a game.
    Review(Box<(Game, Result<GameReview, CoachError>)>),
    Trend(Category, Option<Trend>),
    /// The coach's help with the external game, and the version of the grid that it was asked
    /// about.
    Help(u32, Box<Result<Help, ExternalGameError>>),
    Quit,
}

/// What a key or a click asks for.
#[derive(Clone, PartialEq)]
pub enum Action {
    Start(Mode, Option<Puzzle>),
    ShowDay(Puzzle),
    ShowStats(usize),
    /// Shows a page of past games. Page 0 has the latest.
    ShowPast(usize),
    /// Reviews the game with this index on the current page of past games.
    ReviewPast(usize),
    ShowSettings,
    ShowExternalGame,
    ShowDecks,
    /// Shows the themes of another language.
    Learn(Language),
    Practise(decks::Deck),
    Change(Choice, bool),
    OpenBrowser,
    HostClass,
    /// Shows the pupils' address on the network with this index, for a computer that is on several.
    ShowNetwork(usize),
    StopHosting,
    Help,
    Back,
    Quit,
    Suspend,
    /// Chooses the menu item with this index, by a click or a digit key.
    Pick(usize),
    Move(isize),
    Confirm,
    /// Types the text of one key, or of a paste.
    Type(String),
    Erase,
    Cursor(usize),
    Hint,
    Clue,
    NewWord {
        confirmed: bool,
    },
    /// Goes on to the next game that the view offers, such as today's puzzle.
    Step,
    Review,
    Copy,
}

enum Screen {
    Menu,
    /// One day's puzzles.
    Day(Puzzle),
    /// The statistics of every category, and the index of the one that is showing.
    Stats(Vec<Stats>, usize),
    /// A page of past games, its number, and whether there is an older one.
    Past {
        games: Vec<Game>,
        page: usize,
        has_more: bool,
    },
    Settings,
    /// The path of a word file, being typed.
    File(String),
    Play(Box<Play>),
    /// The words that there are to practise.
    Decks,
    Practice(Box<Sitting>),
    /// A class is being hosted. The number is the index of the network whose address is shown.
    Host(usize),
    /// An external game is being typed in.
    ExternalGame,
}

/// A box of text that covers the current screen, such as the help or a question.
struct Overlay {
    title: String,
    lines: Vec<String>,
    scroll: u16,
    /// Set when the overlay asks a question: the label for Enter, and the action that Enter takes.
    on_enter: Option<(Plain, Action)>,
}

impl Overlay {
    fn new(title: String, lines: Vec<String>) -> Self {
        Self { title, lines, scroll: 0, on_enter: None }
    }
}

pub struct App {
    player: Player,
    settings: Settings,
    messages: Messages,
    /// The random seed for free games and practice.
    seed: u64,
    sender: Sender<Event>,
    colour: bool,
    screen: Screen,
    overlay: Option<Overlay>,
    /// The index of the menu item that has the focus.
    selected: usize,
    /// For each screen, the item that had the focus when the player last left it.
    left_at: HashMap<Discriminant<Screen>, usize>,
    /// The external game being typed in. It lives here so that it survives a visit to other
    /// screens.
    external: ExternalGrid,
    /// A message that lasts until the next action.
    notice: Option<String>,
    /// Trouble with the data folder, which stays until the screen changes.
    warning: Option<String>,
    /// Whether the window was too small at the last drawing.
    cramped: bool,
    /// What can be clicked, as last drawn.
    zones: Vec<Zone>,
    last_press: input::LastPress,
    server: Option<serving::Server>,
    /// The shareable result of the last finished game, which is printed when the app exits.
    share: Option<String>,
    to_copy: Option<String>,
    /// The game whose review was last asked for.
    reviewing: Option<Game>,
    /// The skill trends requested since the statistics screen opened. A trend is `None` while the
    /// coach works on it, or if the category has none.
    trends: BTreeMap<Category, Option<Trend>>,
    /// How many words are due for practice, in each language that has any.
    due: Vec<(Language, usize)>,
    /// The language of the themes to practise, once the learner has chosen one.
    chosen_to_learn: Option<Language>,
    /// When the last answer in practice was given.
    answered_at: Option<std::time::Instant>,
    suspending: bool,
    quitting: bool,
}

impl App {
    fn new(mut store: Store, seed: u64, colour: bool, sender: Sender<Event>) -> Self {
        let mut settings = store.load_settings();
        settings.interface_for_now = voice::chosen();
        let words = Words { lang: settings.interface(), own: None };
        let mut app = Self {
            player: Player::new(settings.preferences(&words), words, store, seed),
            messages: Messages::new(settings.interface()),
            seed,
            screen: Screen::Menu,
            overlay: None,
            selected: 0,
            left_at: HashMap::new(),
            external: ExternalGrid::default(),
            notice: None,
            warning: None,
            cramped: false,
            zones: Vec::new(),
            last_press: input::LastPress::default(),
            server: None,
            share: None,
            to_copy: None,
            reviewing: None,
            trends: BTreeMap::new(),
            due: Vec::new(),
            chosen_to_learn: None,
            answered_at: None,
            suspending: false,
            quitting: false,
            settings,
            sender,
            colour,
        };
        app.load_words();
        app.count_due_words();
        app.report_troubles();
        app
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Input(input) => self.take_input(input),
            Event::Hints(question, hints) => self.hear_hints(question, hints),
            Event::Review(answer) => self.hear_review(&answer.0, answer.1),
            Event::Trend(category, trend) => _ = self.trends.insert(category, trend),
            Event::Help(question, help) => self.hear_help(question, *help),
            Event::Quit => self.quitting = true,
        }
        self.report_troubles();
    }

    fn act(&mut self, action: Action) {
        if self.cramped && !matches!(action, Action::Quit | Action::Suspend) {
            return;
        }
        let is_hosting = matches!(self.screen, Screen::Host(_));
        match action {
            // Ctrl-C is also how people try to copy the address.
            Action::Quit if is_hosting && self.overlay.is_none() && !self.cramped => {
                self.ask_to_stop_hosting()
            }
            Action::Quit => self.quitting = true,
            // Suspending the program would freeze the server, and with it the whole class.
            Action::Suspend if is_hosting => self.ask_to_stop_hosting(),
            Action::Suspend => self.suspending = true,
            _ if self.overlay.is_some() => self.act_in_overlay(action),
            Action::Help => self.show_help(),
            Action::Back => self.go_back(),
            Action::Start(mode, puzzle) => self.start(mode, puzzle),
            Action::ShowDay(puzzle) => self.show_day(puzzle),
            Action::ShowStats(index) => self.show_stats(index),
            Action::ShowPast(page) => self.show_past(page),
            Action::ReviewPast(index) => self.review_past(index),
            Action::ShowSettings => self.show(Screen::Settings),
            Action::ShowExternalGame => self.show(Screen::ExternalGame),
            Action::ShowDecks => self.show_decks(),
            Action::Learn(lang) => self.chosen_to_learn = Some(lang),
            Action::Practise(deck) => self.start_practice(deck),
            Action::Change(choice, forward) => self.change(choice, forward),
            Action::OpenBrowser => self.open_browser(),
            Action::HostClass => self.host_class(),
            Action::Confirm if is_hosting => self.host_class(),
            Action::ShowNetwork(network) => self.show(Screen::Host(network)),
            Action::StopHosting => self.stop_hosting(),
            _ if matches!(self.screen, Screen::Play(_)) => self.act_in_game(action),
            _ if matches!(self.screen, Screen::Practice(_)) => self.act_in_practice(action),
            _ if matches!(self.screen, Screen::ExternalGame) => self.act_in_external_game(action),
            _ => self.act_in_menu(action),
        }
    }

    fn act_in_overlay(&mut self, action: Action) {
        let Some(mut overlay) = self.overlay.take() else { return };
        match (action, overlay.on_enter.clone()) {
            (Action::Move(by), _) => {
                overlay.scroll = overlay.scroll.saturating_add_signed(by as i16);
                self.overlay = Some(overlay);
            }
            (Action::Confirm, Some((_, confirmed))) => self.act(confirmed),
            _ => {}
        }
    }

    fn show(&mut self, screen: Screen) {
        if discriminant(&screen) != discriminant(&self.screen) {
            self.left_at.insert(discriminant(&self.screen), std::mem::take(&mut self.selected));
        }
        self.screen = screen;
        self.warning = None;
    }

    /// Shows an earlier screen, with the focus on the row where it was.
    fn return_to(&mut self, screen: Screen) {
        if discriminant(&screen) != discriminant(&self.screen) {
            self.show(screen);
            self.selected = self.left_at.get(&discriminant(&self.screen)).copied().unwrap_or(0);
        }
    }

    fn show_day(&mut self, puzzle: Puzzle) {
        self.player.send(solo::Event::NeedHistory(Some(puzzle)));
        self.show(Screen::Day(puzzle));
    }

    fn show_stats(&mut self, index: usize) {
        if !matches!(self.screen, Screen::Stats(..)) {
            self.player.send(solo::Event::NeedHistory(None));
            self.trends.clear();
            self.show(Screen::Stats(self.player.solo.history().stats(Some(clock::today())), index));
        }
        let Screen::Stats(all, shown) = &mut self.screen else { return };
        *shown = index;
        if let Some(category) = all.get(index).map(|stats| stats.category) {
            self.ask_for_trend(category);
        }
    }

    fn show_past(&mut self, page: usize) {
        self.player.send(solo::Event::NeedHistory(None));
        let latest = self.player.solo.history().latest(None).skip(page * PAST_GAMES);
        let mut latest = latest.filter_map(|past| Game::from_record(&past.record).ok());
        let games = Vec::from_iter(latest.by_ref().take(PAST_GAMES));
        let has_more = latest.next().is_some();
        drop(latest);
        self.notice = games.is_empty().then(|| self.messages.get(msg::StatsNone));
        self.show(Screen::Past { games, page, has_more });
        self.selected = 0;
    }

    fn review_past(&mut self, index: usize) {
        if let Screen::Past { games, .. } = &self.screen {
            self.review_game(games[index].clone());
        }
    }

    fn go_back(&mut self) {
        match &self.screen {
            Screen::Menu => self.quitting = true,
            Screen::File(_) => self.return_to(Screen::Settings),
            Screen::Host(_) => self.ask_to_stop_hosting(),
            Screen::Play(play) if let Some(puzzle) = play.view.board.setup.puzzle => {
                self.player.send(solo::Event::NeedHistory(Some(puzzle)));
                self.return_to(Screen::Day(puzzle));
            }
            Screen::Practice(_) => {
                self.count_due_words();
                self.return_to(Screen::Menu);
            }
            _ => self.return_to(Screen::Menu),
        }
    }

    fn show_overlay(&mut self, title: Plain, lines: Vec<String>) {
        self.overlay = Some(Overlay::new(self.messages.get(title), lines));
    }

    /// Loads the words that the settings name. If their file cannot be read, this falls back to the
    /// bundled words and returns false.
    fn load_words(&mut self) -> bool {
        let options = Options { lang: self.settings.words, ..Options::default() };
        let read = |path: &std::path::PathBuf| {
            let name = path.display().to_string();
            let word = |error| wording::files::read_error(&name, &error, &self.messages);
            Vocabulary::open(path, &options).map_err(word)
        };
        let own = self.settings.file.as_ref().map(read).transpose();
        let was_read = own.is_ok();
        let own = own.unwrap_or_else(|cause| {
            self.notice = Some(printable(&cause));
            None
        });
        let playable = |&lang: &Language| own.is_some() || letrado_languages::has_words(lang);
        let mut wanted = self.settings.words.into_iter().chain([self.settings.interface()]);
        let lang = wanted.find(playable).unwrap_or(Language::ENGLISH);
        self.use_words(Words { lang, own });
        was_read
    }

    fn use_words(&mut self, words: Words) {
        // With the same seed, a list that was in use before would deal the same games again.
        self.seed = self.seed.wrapping_add(1);
        self.player.restart(self.settings.preferences(&words), words, self.seed);
        if let Some(server) = &mut self.server {
            server.is_stale = true;
        }
    }

    fn report_troubles(&mut self) {
        let troubles = self.player.store.take_troubles();
        let lines: Vec<_> = troubles
            .iter()
            .map(|trouble| wording::files::trouble(trouble, &self.messages))
            .collect();
        if !lines.is_empty() {
            self.warning = Some(lines.join(" "));
        }
    }
}
