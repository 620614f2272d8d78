//! The full-screen app. Keys and clicks become [`Action`]s, which change the [`App`]; each screen
//! then draws itself from that state alone.

mod boards;
mod canvas;
mod coach;
mod input;
mod menus;
mod painter;
mod play;
mod play_screen;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;

use crate::{
    commands::{
        console::printable,
        serve,
        word_file::{ReadingFlags, WordFileArgs},
    },
    store::{self, Player, Settings, Store, Words, clock},
    wording::{Messages, text},
};
use anyhow::{Result, anyhow};
use canvas::Zone;
use letrado_rules::{Language, Mode, Puzzle, Stats};
use letrado_solo::{self as solo, Hint};
use letrado_solver::{CoachError, Review};
use menus::Choice;
use play::Play;
use std::sync::mpsc::{self, Sender};

#[derive(clap::Args)]
pub struct Args {
    /// The language of the words in the full-screen app, for this time only
    #[arg(long, value_name = "L")]
    lang: Option<Language>,

    #[command(flatten)]
    file: WordFileArgs,
}

pub fn run(args: &Args) -> Result<()> {
    let own = args.file.read(args.lang)?;
    let (sender, events) = mpsc::channel();
    let seed = getrandom::u64().map_err(|error| anyhow!(error))?;
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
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
    /// The coach's review of the game with this id.
    Review(u32, Result<Review, CoachError>),
    Quit,
}

/// What a key or a click asks for.
#[derive(Clone, PartialEq)]
pub enum Action {
    Start(Mode, Option<Puzzle>),
    ShowDay(Puzzle),
    ShowStats(usize),
    ShowSettings,
    Change(Choice, bool),
    OpenBrowser,
    Help,
    Back,
    Quit,
    /// A row of a menu, picked by a click.
    Pick(usize),
    Move(isize),
    Confirm,
    /// A key, or a paste.
    Type(String),
    Erase,
    Cursor(usize),
    Hint,
    Clue,
    NewWord {
        confirmed: bool,
    },
    /// On to the game that the view offers.
    Step,
    Review,
    Copy,
}

enum Screen {
    Menu,
    /// One day's puzzles.
    Day(Puzzle),
    /// Every category's figures, and which one is showing.
    Stats(Vec<Stats>, usize),
    Settings,
    /// The path of a word file, being typed.
    File(String),
    Play(Box<Play>),
}

/// Text over the screen.
struct Overlay {
    title: String,
    lines: Vec<String>,
    scroll: u16,
    /// If it is a question: the message that names what Enter does, and the action.
    on_enter: Option<(&'static str, Action)>,
}

impl Overlay {
    fn new(title: &str, lines: Vec<String>) -> Self {
        Self { title: title.into(), lines, scroll: 0, on_enter: None }
    }
}

pub struct App {
    player: Player,
    settings: Settings,
    messages: Messages,
    /// Chooses the free games.
    seed: u64,
    sender: Sender<Event>,
    colour: bool,
    screen: Screen,
    overlay: Option<Overlay>,
    /// The row of a menu that has the focus.
    selected: usize,
    /// A message that lasts until the next action.
    notice: Option<String>,
    /// Trouble with the data folder, which stays until the screen changes.
    warning: Option<String>,
    /// Whether the window was last too small to draw in.
    cramped: bool,
    /// What can be clicked, as last drawn.
    zones: Vec<Zone>,
    /// Where the page is being served.
    address: Option<String>,
    /// The last finished game, to print on leaving.
    share: Option<String>,
    to_copy: Option<String>,
    quitting: bool,
}

impl App {
    fn new(mut store: Store, seed: u64, colour: bool, sender: Sender<Event>) -> Self {
        let settings = store.load_settings();
        let words = Words { lang: settings.interface(), own: None };
        let mut app = Self {
            player: Player::new(settings.preferences(&words), words, store, seed),
            messages: Messages::new(settings.interface()),
            seed,
            screen: Screen::Menu,
            overlay: None,
            selected: 0,
            notice: None,
            warning: None,
            cramped: false,
            zones: Vec::new(),
            address: None,
            share: None,
            to_copy: None,
            quitting: false,
            settings,
            sender,
            colour,
        };
        app.load_words();
        app.tell_troubles();
        app
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Input(input) => {
                if let Some(action) = self.action_for(input) {
                    self.notice = None;
                    self.act(action);
                }
            }
            Event::Hints(question, hints) => self.hear_hints(question, hints),
            Event::Review(id, review) => self.hear_review(id, review),
            Event::Quit => self.quitting = true,
        }
        self.tell_troubles();
    }

    fn act(&mut self, action: Action) {
        if self.cramped && action != Action::Quit {
            return;
        }
        match action {
            Action::Quit => self.quitting = true,
            _ if self.overlay.is_some() => self.act_in_overlay(action),
            Action::Help => self.show_overlay("help.title", self.help()),
            Action::Back => self.go_back(),
            Action::Start(mode, puzzle) => self.start(mode, puzzle),
            Action::ShowDay(puzzle) => self.show_day(puzzle),
            Action::ShowStats(index) => self.show_stats(index),
            Action::ShowSettings => self.show(Screen::Settings),
            Action::Change(choice, forward) => self.change(choice, forward),
            Action::OpenBrowser => self.open_browser(),
            _ if matches!(self.screen, Screen::Play(_)) => self.act_in_game(action),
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
        if std::mem::discriminant(&screen) != std::mem::discriminant(&self.screen) {
            self.selected = 0;
        }
        self.screen = screen;
        self.warning = None;
    }

    fn show_day(&mut self, puzzle: Puzzle) {
        self.player.send(solo::Event::NeedHistory(Some(puzzle)));
        self.show(Screen::Day(puzzle));
    }

    fn show_stats(&mut self, index: usize) {
        if let Screen::Stats(_, shown) = &mut self.screen {
            *shown = index;
            return;
        }
        self.player.send(solo::Event::NeedHistory(None));
        self.show(Screen::Stats(self.player.solo.history().stats(Some(clock::today())), index));
    }

    fn go_back(&mut self) {
        match &self.screen {
            Screen::Menu => self.quitting = true,
            Screen::File(_) => self.show(Screen::Settings),
            Screen::Play(play) => match play.view.board.setup.puzzle {
                Some(puzzle) => self.show_day(puzzle),
                None => self.show(Screen::Menu),
            },
            _ => self.show(Screen::Menu),
        }
    }

    fn show_overlay(&mut self, title: &str, lines: Vec<String>) {
        self.overlay = Some(Overlay::new(self.messages.get(title), lines));
    }

    /// Loads the words that the settings name, and tells whether their file could be read. If
    /// not, the bundled ones serve.
    fn load_words(&mut self) -> bool {
        let Settings { words, file, .. } = &self.settings;
        let own = file.as_ref().map(|path| ReadingFlags::default().open(path, *words)).transpose();
        let (own, read) = match own {
            Ok(own) => (own, true),
            Err(error) => {
                self.notice = Some(printable(&error.to_string()));
                (None, false)
            }
        };
        let playable = |lang: &Language| own.is_some() || letrado_words::LANGUAGES.contains(lang);
        let lang = words.filter(playable).unwrap_or(self.settings.interface());
        self.use_words(Words { lang, own });
        read
    }

    fn use_words(&mut self, words: Words) {
        // With the same seed, a list that was in use before would deal the same games again.
        self.seed = self.seed.wrapping_add(1);
        self.player.restart(self.settings.preferences(&words), words, self.seed);
        // A page that is being served has the earlier words.
        self.address = None;
    }

    fn open_browser(&mut self) {
        let started = match &self.address {
            Some(address) => Ok(address.clone()),
            None => serve::in_background(self.player.words.lang, self.player.words.own.as_ref()),
        };
        self.notice = Some(match started {
            Ok(address) => {
                _ = open::that_detached(&address);
                text!(self.messages, "app.serving", address = self.address.insert(address))
            }
            Err(error) => format!("{error:#}"),
        });
    }

    fn tell_troubles(&mut self) {
        let troubles = self.player.store.take_troubles();
        let lines: Vec<_> =
            troubles.iter().map(|trouble| self.messages.explain("store", trouble)).collect();
        if !lines.is_empty() {
            self.warning = Some(lines.join(" "));
        }
    }
}
