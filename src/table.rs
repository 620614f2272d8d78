//! Turns the flags that every game shares into one game after another.

use crate::{
    calendar,
    failure::Usage,
    lexicon::Lexicon,
    messages::Messages,
    store::{self, Store},
    word_file::WordFile,
};
use anyhow::{Result, anyhow};
use jiff::civil::Date;
use letrado_rules::{Dealer, Game, Language, List, Setup, SetupError, View, Word, WordList};

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Words")]
pub struct GameArgs {
    /// The language of the words and of the dialogue: en or pt, or any code with --words
    #[arg(long, value_name = "L")]
    pub lang: Option<Language>,

    /// Fix the secret; repeat it for several boards or rounds
    #[arg(long, value_name = "WORD")]
    pub word: Vec<String>,

    /// Draw only words of this size
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Word::MAX_SIZE as i64))]
    pub length: Option<u8>,

    /// Draw the same words every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// Play a day's puzzle: today's, or that of a date
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = ["word", "evil"])]
    pub daily: Option<Option<Date>>,

    /// The secret dodges for as long as it honestly can
    #[arg(long, conflicts_with = "word")]
    pub evil: bool,

    /// Show what the word means after each game
    #[arg(long)]
    pub define: bool,

    #[command(flatten)]
    pub file: WordFile,
}

/// The lists and choices of one sitting.
pub struct Table {
    /// The description of the next game.
    pub setup: Setup,
    pub lexicon: Lexicon,
    pub store: Store,
    dealer: Dealer,
    /// The secrets of `--word`, the next game's first.
    given: Vec<Word>,
    /// Whether a dialogue ends with the meanings.
    pub define: bool,
    /// What to call the list in an error.
    source: String,
}

impl Table {
    /// Loads what `args` ask for, on top of `setup`.
    pub fn open(args: &GameArgs, mut setup: Setup) -> Result<Self> {
        let lang = setup.lang;
        let word = |text: &String| {
            Word::new(text, lang).map_err(|error| Usage(format!("--word '{text}': {error}")))
        };
        let given = args.word.iter().map(word).collect::<Result<Vec<_>, _>>()?;
        if !given.len().is_multiple_of(setup.mode.secrets()) {
            let boards = setup.mode.secrets();
            return Err(Usage(format!("{boards} boards need --word {boards} times")).into());
        }

        let needs_list = given.is_empty() || args.file.words.is_some();
        let own = if needs_list { args.file.read(args.lang)? } else { None };
        if own.is_some() {
            setup.list = Some(List::Own);
        }
        if given.is_empty() {
            setup.length = args.length.map(usize::from);
        } else {
            setup.list = None;
        }

        setup.evil = args.evil;
        if let Some(date) = args.daily {
            if args.length.is_some() && own.is_none() {
                return Err(Usage("--length cannot change the words of --daily".into()).into());
            }
            let puzzle = date.map_or_else(calendar::today, calendar::puzzle);
            let too_early = || Usage("--daily: the first puzzle is that of 2026-01-01".into());
            setup.make_daily(puzzle.ok_or_else(too_early)?, calendar::today());
        }

        let seed = args.seed.map_or_else(getrandom::u64, Ok).map_err(|error| anyhow!(error))?;
        let source = match &args.file.words {
            _ if !given.is_empty() => "--word".to_owned(),
            Some(path) => path.display().to_string(),
            None => "--length".to_owned(),
        };
        Ok(Self {
            setup,
            lexicon: Lexicon::new(lang, own),
            store: Store::new(store::folder()),
            dealer: Dealer::new(seed),
            given,
            define: args.define,
            source,
        })
    }

    /// The list that secrets are drawn from, unless they are fixed.
    pub fn list(&self) -> Option<&WordList> {
        self.lexicon.shelf.get(self.setup.source().filter(|_| self.setup.puzzle.is_none())?)
    }

    /// Starts the next game, drawing from `part` of the list if one is given.
    pub fn deal(&mut self, part: Option<&WordList>) -> Result<Game> {
        let game = if !self.given.is_empty() {
            let secrets = self.given[..self.setup.mode.secrets()].to_vec();
            self.given.rotate_left(secrets.len());
            Game::new(self.setup.clone(), secrets)
        } else if let Some(part) = part {
            self.dealer.deal_from(&self.setup, part)
        } else {
            self.dealer.deal(&self.setup, &self.lexicon.shelf)
        };
        // A day has one puzzle, so playing again is free play.
        (self.setup.puzzle, self.setup.archive) = (None, false);
        game.map_err(|error| self.cannot_start(&error))
    }

    /// Words a setup that gives no game as an error of the call.
    pub fn cannot_start(&self, error: &SetupError) -> anyhow::Error {
        let reason = Messages::new(Language::ENGLISH).explain("setup", error);
        Usage(format!("{}: {reason}", self.source)).into()
    }

    /// What the player may see of `game`.
    pub fn view(&self, game: &Game) -> View {
        game.view(&self.lexicon.shelf)
    }
}
