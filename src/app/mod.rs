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
mod settings;
mod terminal;
#[cfg(test)]
mod tests;

pub use settings::Settings;

use crate::{
    calendar,
    commands::serve,
    console::printable,
    lexicon::Lexicon,
    messages::{Messages, text},
    store::{self, Store},
    word_file::{Hints, WordFile},
};
use anyhow::{Result, anyhow};
use canvas::Zone;
use letrado_rules::{Dealer, History, Language, Mode, Puzzle, Stats};
use menus::Choice;
use play::Play;
use std::sync::mpsc::{self, Sender};

#[derive(clap::Args)]
pub struct Args {
    /// The language of the words in the full-screen app, for this time only
    #[arg(long, value_name = "L")]
    lang: Option<Language>,

    #[command(flatten)]
    file: WordFile,
}

pub fn run(args: &Args) -> Result<()> {
    let own = args.file.read(args.lang)?;
    let (sender, events) = mpsc::channel();
    let seed = getrandom::u64().map_err(|error| anyhow!(error))?;
    let colour = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let mut app = App::new(Store::new(store::folder()), seed, colour, sender.clone());
    if own.is_some() || args.lang.is_some() {
        app.lexicon = Lexicon::new(args.lang.unwrap_or(app.lexicon.shelf.language()), own);
    }
    terminal::run(app, sender, &events)
}

/// What wakes the app.
pub enum Event {
    Input(crossterm::event::Event),
    /// The coach's lines, for the question with this number.
    Coach(u64, Result<Vec<String>, String>),
    Quit,
}

/// What a key or a click asks for.
#[derive(Clone, Copy, PartialEq)]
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
    Type(char),
    /// A word pasted into Hangman.
    TypeSeveral,
    Erase,
    Cursor(usize),
    Hint,
    Clue,
    NewWord,
    Review,
    Copy,
}

enum Screen {
    Menu,
    /// One day's puzzles, and the games finished on it.
    Day(Puzzle, History),
    /// Every category's figures, and which one is showing.
    Stats(Vec<Stats>, usize),
    Settings,
    /// The path of a word file, being typed.
    File(String),
    Play(Box<Play>),
}

/// Text over the screen.
struct Sheet {
    title: String,
    lines: Vec<String>,
    scroll: u16,
}

pub struct App {
    store: Store,
    settings: Settings,
    messages: Messages,
    lexicon: Lexicon,
    dealer: Dealer,
    sender: Sender<Event>,
    colour: bool,
    screen: Screen,
    sheet: Option<Sheet>,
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
    /// The number of the latest question to the coach. Answers to earlier ones are dropped.
    question: u64,
    /// Where the page is being served.
    address: Option<String>,
    /// The last finished game, to print on leaving.
    share: Option<String>,
    to_copy: Option<String>,
    quitting: bool,
}

impl App {
    fn new(mut store: Store, seed: u64, colour: bool, sender: Sender<Event>) -> Self {
        let settings = Settings::load(&mut store);
        let mut app = Self {
            messages: Messages::new(settings.interface()),
            lexicon: Lexicon::new(settings.interface(), None),
            dealer: Dealer::new(seed),
            screen: Screen::Menu,
            sheet: None,
            selected: 0,
            notice: None,
            warning: None,
            cramped: false,
            zones: Vec::new(),
            question: 0,
            address: None,
            share: None,
            to_copy: None,
            quitting: false,
            store,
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
                for action in self.actions(input) {
                    self.notice = None;
                    self.act(action);
                }
            }
            Event::Coach(question, lines) if question == self.question => self.hear_coach(lines),
            Event::Coach(..) => {}
            Event::Quit => self.quitting = true,
        }
        self.tell_troubles();
    }

    fn act(&mut self, action: Action) {
        if self.cramped && action != Action::Quit {
            return;
        }
        if let Some(sheet) = &mut self.sheet {
            match action {
                Action::Move(by) => sheet.scroll = sheet.scroll.saturating_add_signed(by as i16),
                Action::Quit => self.quitting = true,
                _ => (self.sheet, self.question) = (None, self.question + 1),
            }
            return;
        }
        match action {
            Action::Quit => self.quitting = true,
            Action::Help => self.show_sheet("help.title", self.help()),
            Action::Back => self.go_back(),
            Action::Start(mode, puzzle) => self.start(mode, puzzle, false),
            Action::ShowDay(puzzle) => {
                let history = self.store.history_of(puzzle);
                self.show(Screen::Day(puzzle, history));
            }
            Action::ShowStats(index) => match &mut self.screen {
                Screen::Stats(_, shown) => *shown = index,
                _ => {
                    let all = self.store.history().stats(calendar::today());
                    self.show(Screen::Stats(all, index));
                }
            },
            Action::ShowSettings => self.show(Screen::Settings),
            Action::Change(choice, forward) => self.change(choice, forward),
            Action::OpenBrowser => self.open_browser(),
            _ if matches!(self.screen, Screen::Play(_)) => self.act_in_game(action),
            _ => self.act_in_menu(action),
        }
    }

    fn show(&mut self, screen: Screen) {
        if std::mem::discriminant(&screen) != std::mem::discriminant(&self.screen) {
            self.selected = 0;
        }
        (self.screen, self.warning) = (screen, None);
        self.question += 1;
    }

    fn go_back(&mut self) {
        match &self.screen {
            Screen::Menu => self.quitting = true,
            Screen::File(_) => self.show(Screen::Settings),
            Screen::Play(play) if play.game.setup().puzzle.is_some() => {
                play.game.setup().puzzle.into_iter().for_each(|day| self.act(Action::ShowDay(day)));
            }
            _ => self.show(Screen::Menu),
        }
    }

    fn show_sheet(&mut self, title: &str, lines: Vec<String>) {
        self.sheet = Some(Sheet { title: self.messages.get(title).into(), lines, scroll: 0 });
    }

    /// Loads the words that the settings name, and tells whether their file could be read. If
    /// not, the bundled ones serve.
    fn load_words(&mut self) -> bool {
        let Settings { words, file, .. } = &self.settings;
        let own = file.as_ref().map(|path| Hints::default().open(path, *words)).transpose();
        let (own, read) = match own {
            Ok(own) => (own, true),
            Err(error) => {
                self.notice = Some(printable(&error.to_string()));
                (None, false)
            }
        };
        let playable = |lang: &Language| own.is_some() || letrado_words::LANGUAGES.contains(lang);
        self.lexicon =
            Lexicon::new(words.filter(playable).unwrap_or(self.settings.interface()), own);
        // A page that is being served has the earlier words.
        self.address = None;
        read
    }

    fn open_browser(&mut self) {
        let started = match &self.address {
            Some(address) => Ok(address.clone()),
            None => serve::in_background(self.lexicon.shelf.language(), self.lexicon.own.as_ref()),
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
        let lines: Vec<String> = self
            .store
            .news()
            .iter()
            .map(|trouble| self.messages.explain("store", trouble))
            .collect();
        if !lines.is_empty() {
            self.warning = Some(lines.join(" "));
        }
    }
}
