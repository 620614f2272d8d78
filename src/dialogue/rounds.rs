//! Turns the flags that every game shares into one game after another.

use crate::{
    commands::{
        failure::Usage,
        input,
        score::not_a_word,
        voice::{self, phrase},
        word_file::WordFileArgs,
        words::require_theme,
    },
    store::{self, Player, Store, Words, clock},
};
use anyhow::{Context, Result, anyhow};
use chrono::NaiveDate;
use letrado_locales::{Messages, msg};
use letrado_rules::{
    Dealer, Game, Language, List, Puzzle, Setup, SetupError, Shelf, Word, WordList,
};
use letrado_solo::{Effect, Event, GameView, Notice, make_daily};
use std::borrow::Cow;

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Words")]
pub struct GameArgs {
    /// The language of the words: a bundled one such as en, pt or es, or any code with --words
    #[arg(long, value_name = "L")]
    pub lang: Option<Language>,

    /// Draw from a theme, which is named as the clue; see `letrado words themes`, or give `any`
    #[arg(long, value_name = "T", conflicts_with_all = ["word", "words", "daily"])]
    pub theme: Option<String>,

    /// Fix the secret; repeat it for several boards or rounds
    #[arg(long, value_name = "WORD", hide_short_help = true)]
    pub word: Vec<String>,

    /// Draw only words of this size
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Word::MAX_SIZE as i64))]
    pub length: Option<u8>,

    /// Draw the same words every time
    #[arg(long, value_name = "N", hide_short_help = true)]
    pub seed: Option<u64>,

    /// Play a day's puzzle: today's, or that of a date
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["word", "evil"])]
    pub daily: Option<Option<NaiveDate>>,

    /// The secret dodges for as long as it honestly can
    #[arg(long, conflicts_with = "word")]
    pub evil: bool,

    /// Show what the word means after each game
    #[arg(long)]
    pub define: bool,

    #[command(flatten)]
    pub file: WordFileArgs,
}

/// The games of one dialogue.
pub struct Rounds {
    /// The setup of the next game. Its daily puzzle, if any, is filled in when the game begins.
    pub setup: Setup,
    /// The puzzle of `--daily`, until its game begins. Any games after that are free games.
    puzzle: Option<Puzzle>,
    pub player: Player,
    shelf: Shelf,
    dealer: Dealer,
    /// The secrets given with `--word`, rotated so that those of the next game come first.
    given: Vec<Word>,
    /// Whether to print the meanings of the secrets after each game.
    pub define: bool,
    /// What to call the list in an error.
    source: String,
}

impl Rounds {
    /// Loads what `args` ask for, on top of `setup`.
    pub fn open(args: &GameArgs, mut setup: Setup) -> Result<Self> {
        let given = args.given_words(&setup)?;
        let needs_list = given.is_empty() || args.file.words.is_some();
        let own = if needs_list { args.file.read(args.lang)? } else { None };
        let puzzle = args.puzzle()?;
        if own.is_some() {
            setup.list = Some(List::Own);
        }
        if given.is_empty() {
            setup.length = args.length.map(usize::from);
        } else {
            setup.list = None;
        }
        setup.evil = args.evil;
        if let Some(id) = &args.theme {
            require_theme(setup.lang, id)?;
            setup.list = Some(List::Everyday);
            setup.theme = Some(id.clone());
        }

        let words = Words { lang: setup.lang, own };
        let mut preferences = words.preferences();
        preferences.hard = setup.hard;
        preferences.any_word = setup.any_word;
        // Scripts rely on a dialogue's exact output, so `?` is offered only for the clues in the
        // user's file, and not for bundled meanings.
        preferences.meanings_as_clues = false;
        let seed = args.seed.map_or_else(getrandom::u64, Ok).map_err(|error| anyhow!(error))?;
        let mut shelf = Shelf::new(setup.lang);
        words.stock(&mut shelf, &setup);
        Ok(Self {
            setup,
            puzzle,
            shelf,
            player: Player::new(preferences, words, Store::new(store::folder()), seed),
            dealer: Dealer::new(seed),
            given,
            define: args.define,
            source: args.source(),
        })
    }

    /// The list that secrets are drawn from, unless they are fixed.
    pub fn list(&self) -> Option<Cow<'_, WordList>> {
        self.shelf.secrets(&self.setup).filter(|_| self.puzzle.is_none())
    }

    /// Starts the next game, drawing from `part` of the list if one is given.
    pub fn begin(&mut self, part: Option<&WordList>) -> Result<()> {
        if let Some(puzzle) = self.puzzle.take() {
            make_daily(&mut self.setup, puzzle, clock::now());
        }
        let game = self.deal(part).map_err(|error| self.cannot_start(&error))?;
        self.setup.puzzle = None;
        self.setup.archive = false;
        self.player.send(Event::Begin(game));
        Ok(())
    }

    fn deal(&mut self, part: Option<&WordList>) -> Result<Game, SetupError> {
        if !self.given.is_empty() {
            let secrets = self.given[..self.setup.mode.secrets()].to_vec();
            self.given.rotate_left(secrets.len());
            Game::new(self.setup.clone(), secrets)
        } else if let Some(part) = part {
            self.dealer.deal_from(&self.setup, part)
        } else {
            self.player.words.stock(&mut self.shelf, &self.setup);
            self.dealer.deal(&self.setup, &self.shelf)
        }
    }

    /// Turns the reason why no game can be dealt into a usage error that names the flag or file.
    pub fn cannot_start(&self, error: &SetupError) -> anyhow::Error {
        let reason = phrase(error);
        Usage(phrase(msg::GameLabelled { label: &self.source, text: reason })).into()
    }

    /// The game that has begun.
    pub fn game(&self) -> Result<GameView> {
        self.player.view().game.context("no game has begun")
    }

    /// Makes a move, or gives the reason why it was not made.
    pub fn play(&mut self, input: String) -> Option<Notice> {
        self.player.send(Event::Move(input)).into_iter().find_map(|effect| match effect {
            Effect::Notify { notice: notice @ Notice::Refused { .. } } => Some(notice),
            _ => None,
        })
    }
}

impl GameArgs {
    /// The messages for the dialogue. Unless `--interface` is given, their language is that of the
    /// words, not of the locale. With the user's own words it is English unless they are
    /// Portuguese, as the manual promises to those who write scripts.
    pub fn messages(&self, lang: Language) -> Messages {
        let has_own_words = self.file.words.is_some() || !self.word.is_empty();
        let keeps_english = has_own_words && lang != Language::PORTUGUESE;
        let usual = if keeps_english { Language::ENGLISH } else { lang };
        Messages::new(voice::chosen().unwrap_or(usual))
    }

    fn given_words(&self, setup: &Setup) -> Result<Vec<Word>, Usage> {
        let word =
            |text: &String| Word::new(text, setup.lang).map_err(|error| not_a_word(text, &error));
        let given = self.word.iter().map(word).collect::<Result<Vec<_>, _>>()?;
        let boards = setup.mode.secrets();
        if !given.len().is_multiple_of(boards) {
            return Err(Usage(phrase(msg::ArgumentBoards { boards })));
        }
        Ok(given)
    }

    fn puzzle(&self) -> Result<Option<Puzzle>, Usage> {
        let Some(date) = self.daily else { return Ok(None) };
        if self.length.is_some() && self.file.words.is_none() {
            return Err(Usage(phrase(msg::ArgumentDailyLength)));
        }
        let too_early = || Usage(phrase(msg::ArgumentTooEarly));
        date.map_or(Some(clock::today()), clock::puzzle).map(Some).ok_or_else(too_early)
    }

    fn source(&self) -> String {
        match &self.file.words {
            _ if !self.word.is_empty() => "--word".to_owned(),
            Some(path) => input::name(path),
            None if self.theme.is_some() => "--theme".to_owned(),
            None => "--length".to_owned(),
        }
    }
}
