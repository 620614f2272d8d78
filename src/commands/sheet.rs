//! `letrado sheet`

use super::{console::note, lesson_words::LessonWords, lists::print_json, page_file::replace_page};
use crate::wording::Messages;
use anyhow::{Context, Result, ensure};
use letrado_lesson::{Worksheet, WorksheetKind};
use letrado_words::Folder;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// The worksheet
    #[arg(value_enum)]
    kind: Kind,

    /// The directions of a word search
    #[arg(long, value_enum, default_value_t = Level::Easy)]
    level: Level,

    /// Write a page to open in a browser and print
    #[arg(long, value_name = "FILE.html", required_unless_present = "json")]
    out: Option<PathBuf>,

    /// Print the grid and where each word is, as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    words: LessonWords,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum Kind {
    /// Words hidden among other letters
    Wordsearch,
    /// Words that cross, with their clues
    Crossword,
    /// Words with letters missing
    Gaps,
    /// Words and clues to cut out
    Cards,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum Level {
    /// Across and down
    #[value(alias = "1")]
    Easy,
    /// Diagonally too
    #[value(alias = "2")]
    Medium,
    /// Backwards too
    #[value(alias = "3")]
    Hard,
}

pub fn run(args: &Args) -> Result<()> {
    let (list, interface) = (args.words.load()?, args.words.interface());
    // Pupils read their own language in the filler too.
    let blocked = [args.words.language(), interface].map(letrado_words::blocked).join("\n");
    let sheet =
        Worksheet::new(list, args.kind.into(), args.level.into(), &blocked, args.words.seed()?);
    ensure!(!sheet.words.is_empty(), "no word fits: a grid takes words of 2 to 24 letters");
    let tried = sheet.words.len() + sheet.misfits.len();
    if sheet.misfits.len() < sheet.left_out.len() {
        let all = sheet.words.len() + sheet.left_out.len();
        note(format_args!("{tried} of the {all} words were drawn; another --seed draws others"));
    }
    if !sheet.misfits.is_empty() {
        note(format_args!("no place for: {}", sheet.misfits.join(", ")));
    }
    if let Some(path) = &args.out {
        let (messages, locale) =
            (Messages::new(interface), Folder::of(interface).map_or("en", Folder::locale));
        let page = sheet.to_document(locale, &|key| messages.get(key).into());
        replace_page(path, &page).with_context(|| format!("cannot write {}", path.display()))?;
    }
    if args.json { print_json(&sheet) } else { Ok(()) }
}

impl From<Kind> for WorksheetKind {
    fn from(kind: Kind) -> Self {
        [Self::WordSearch, Self::Crossword, Self::Gaps, Self::Cards][kind as usize]
    }
}

impl From<Level> for letrado_lesson::Level {
    fn from(level: Level) -> Self {
        [Self::Easy, Self::Medium, Self::Hard][level as usize]
    }
}
