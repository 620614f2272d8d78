//! `letrado sheet`

use super::{
    console::note,
    lesson_words::LessonWords,
    lists::print_json,
    output::{self, Force, Output, refuse_beside_json},
    voice::{self, phrase},
};
use anyhow::{Result, ensure};
use letrado_languages::Folder;
use letrado_lesson::{Label, Worksheet, WorksheetKind};
use letrado_locales::msg;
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
    force: Force,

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
    refuse_beside_json(args.out.as_deref(), args.json)?;
    let (list, interface) = (args.words.load()?, voice::language());
    // The filler letters must not spell a blocked word in the pupils' own language either.
    let blocked = [args.words.language(), interface].map(letrado_languages::blocked).join("\n");
    let worksheet =
        Worksheet::new(list, args.kind.into(), args.level.into(), &blocked, args.words.seed()?);
    ensure!(!worksheet.words.is_empty(), phrase(msg::WorksheetNoWords));
    let tried = worksheet.words.len() + worksheet.misfits.len();
    if worksheet.misfits.len() < worksheet.left_out.len() {
        let all = worksheet.words.len() + worksheet.left_out.len();
        note(phrase(msg::WorksheetDrawn { drawn: tried, all }));
    }
    if !worksheet.misfits.is_empty() {
        note(phrase(msg::WorksheetMisfits { words: &worksheet.misfits }));
    }
    if let Some(path) = &args.out {
        let locale = Folder::of(interface).map_or("en", Folder::locale);
        let page = worksheet.to_document(locale, &label_text);
        Output::new(path, output::Kind::Worksheet, &args.force)?.write(page.as_bytes())?;
    }
    if args.json { print_json(&worksheet) } else { Ok(()) }
}

fn label_text(label: Label) -> String {
    phrase(match label {
        Label::Wordsearch => msg::PaperWordsearch,
        Label::Crossword => msg::PaperCrossword,
        Label::Gaps => msg::PaperGaps,
        Label::Cards => msg::PaperCards,
        Label::Name => msg::PaperName,
        Label::Date => msg::PaperDate,
        Label::Key => msg::PaperKey,
        Label::LeftOut => msg::PaperLeftOut,
        Label::Across => msg::PaperAcross,
        Label::Down => msg::PaperDown,
        Label::FindEasy => msg::PaperFindEasy,
        Label::FindMedium => msg::PaperFindMedium,
        Label::FindHard => msg::PaperFindHard,
        Label::FillCrossword => msg::PaperFillCrossword,
        Label::FillGaps => msg::PaperFillGaps,
        Label::Cut => msg::PaperCut,
    })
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
