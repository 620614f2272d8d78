//! `letrado words link`

use super::{
    console::{note, say},
    input,
    voice::{phrase, voice},
    word_file::ReadingFlags,
};
use crate::dialogue::parse_lives;
use crate::{published, store::Words, wording};
use anyhow::{Result, anyhow};
use letrado_lesson::{Activity, Assignment, Choices};
use letrado_locales::msg;
use letrado_rules::Language;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// Your word file
    #[arg(value_name = "FILE")]
    words: PathBuf,

    /// The address of a copy of Letrado that the pupils can reach
    #[arg(long, value_name = "URL", value_parser = parse_site)]
    #[arg(default_value = published::address(), required = published::address().is_none())]
    site: String,

    /// The language of the words [default: pt]
    #[arg(long, value_name = "L")]
    lang: Option<Language>,

    /// The list's name [default: the file's]
    #[arg(long)]
    title: Option<String>,

    /// What to do with each word
    #[arg(long, value_enum, default_value_t = Game::Hangman)]
    game: Game,

    /// Hangman's lives, 1 to 10
    #[arg(long, value_name = "N", default_value = "7", value_parser = parse_lives)]
    lives: u8,

    /// What shows those lives
    #[arg(long, value_enum, default_value_t = Picture::Balloons)]
    picture: Picture,

    /// Do not show the clues
    #[arg(long)]
    no_clues: bool,

    /// Give each pupil the words in another order
    #[arg(long)]
    shuffle: bool,

    /// For early readers: only words with pictures, easiest first, and spoken aloud
    #[arg(long)]
    early_readers: bool,

    #[command(flatten)]
    reading: ReadingFlags,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum Game {
    Hangman,
    Termo,
    Practice,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum Picture {
    Balloons,
    Gallows,
}

/// Reads the address of a site.
pub fn parse_site(text: &str) -> Result<String, &'static str> {
    let rest = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://"));
    let is_odd = |c: char| c.is_whitespace() || c.is_control() || "\"<>".contains(c);
    let is_sound = rest.is_some_and(|rest| !rest.is_empty() && !rest.contains(is_odd));
    is_sound
        .then(|| text.to_owned())
        .ok_or("expected an address that starts with https:// or http://")
}

pub fn run(args: &Args) -> Result<()> {
    let lang = args.lang.unwrap_or(Language::PORTUGUESE);
    let words = Words { lang, own: Some(args.reading.load(&args.words, args.lang)?) };
    let title = args.title.clone().unwrap_or_else(|| input::title(&args.words));
    let own = words.own_list(&title).expect("the file was just read");
    let worded = |error| {
        anyhow!(wording::outcomes::list_error(&error, voice())).context(input::name(&args.words))
    };
    let list = own.assign_all(args.choices()).map_err(worded)?;
    let link = list.link(&args.site).map_err(worded)?;

    if list.entries().len() < own.rows.len() {
        note(phrase(msg::LinkedSomeWords { some: list.entries().len(), all: own.rows.len() }));
    }
    if link.len() > Assignment::SAFE_LINK {
        note(phrase(msg::LinkedLong { length: link.len() }));
    }
    Ok(say(link)?)
}

impl Args {
    fn choices(&self) -> Choices {
        let activity = match self.game {
            Game::Hangman => Activity::Hangman,
            Game::Termo => Activity::Termo,
            Game::Practice => Activity::Practice,
        };
        let picture = match self.picture {
            Picture::Balloons => letrado_lesson::Picture::Balloons,
            Picture::Gallows => letrado_lesson::Picture::Gallows,
        };
        Choices {
            activity,
            picture,
            lives: self.lives,
            clues: !self.no_clues,
            shuffled: self.shuffle,
            early_readers: self.early_readers,
        }
    }
}
