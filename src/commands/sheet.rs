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
use letrado_lesson::{Activity, Choices, Label, Printer, SheetChoices, Worksheet, WorksheetKind};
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

    /// What the gaps are [default: letters, or syllables for early readers]
    #[arg(long, value_enum)]
    missing: Option<Missing>,

    /// How many bingo cards, 1 to 100
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u8).range(1..=100))]
    pupils: u8,

    /// For early readers: only words with pictures, easiest first, in capitals
    #[arg(long)]
    early_readers: bool,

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
    /// Words with letters or a syllable missing
    Gaps,
    /// Words, and their pictures or clues, to cut out
    Cards,
    /// A clue or a picture, and a line to write on, in versions A and B
    Test,
    /// A different card for each pupil, and the caller's sheet
    Bingo,
}

#[derive(clap::ValueEnum, Clone, Copy)]
enum Missing {
    Letters,
    Syllables,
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
    let is_pdf = args
        .out
        .as_ref()
        .and_then(|path| path.extension())
        .is_some_and(|ending| ending.eq_ignore_ascii_case("pdf"));
    ensure!(!is_pdf, super::failure::Usage(phrase(msg::WorksheetNotPdf)));
    let choices = Choices {
        activity: Activity::Cards,
        early_readers: args.early_readers,
        ..Choices::default()
    };
    let (list, interface) = (args.words.load(choices)?, voice::language());
    // The filler letters must not spell a blocked word in the pupils' own language either.
    let blocked = [args.words.language(), interface].map(letrado_languages::blocked).join("\n");
    let worksheet = Worksheet::new(list, args.choices(), &blocked, args.words.seed()?);
    let why_empty =
        if matches!(args.kind, Kind::Bingo) { msg::PaperTooFew } else { msg::WorksheetNoWords };
    ensure!(!worksheet.words.is_empty(), phrase(why_empty));
    let tried = worksheet.words.len() + worksheet.misfits.len();
    if worksheet.misfits.len() < worksheet.left_out.len() {
        let all = worksheet.words.len() + worksheet.left_out.len();
        note(match args.early_readers {
            true => phrase(msg::WorksheetEasiest { n: tried, all }),
            false => phrase(msg::WorksheetDrawn { drawn: tried, all }),
        });
    }
    if !worksheet.misfits.is_empty() {
        note(phrase(msg::WorksheetMisfits { words: &worksheet.misfits }));
    }
    if let Some(path) = &args.out {
        let locale = Folder::of(interface).map_or("en", Folder::locale);
        let outline = |code: &str| letrado_site::outline(code).map(String::from);
        let printer = Printer { label: &label_text, outline: &outline };
        let page = worksheet.to_document(locale, &letrado_site::worksheet_fonts(), printer);
        Output::new(path, output::Kind::Worksheet, &args.force)?.write(page.as_bytes())?;
    }
    if args.json { print_json(&worksheet.to_json()) } else { Ok(()) }
}

fn label_text(label: Label) -> String {
    phrase(match label {
        Label::Wordsearch => msg::PaperWordsearch,
        Label::Crossword => msg::PaperCrossword,
        Label::Gaps => msg::PaperGaps,
        Label::Cards => msg::PaperCards,
        Label::Syllables => msg::PaperSyllables,
        Label::Test => msg::PaperTest,
        Label::Bingo => msg::PaperBingo,
        Label::Version => msg::PaperVersion,
        Label::Caller => msg::PaperCaller,
        Label::Credit => msg::PaperCredit,
        Label::WordBank => msg::PaperWordBank,
        Label::Scrambled => msg::PaperScrambled,
        Label::Dictation => msg::PaperDictation,
        Label::Find => msg::PaperFind,
        Label::FillSyllabic => msg::PaperFillSyllabic,
        Label::NoSpaces => msg::PaperNoSpaces,
        Label::NoArticles => msg::PaperNoArticles,
        Label::WithArticles => msg::PaperWithArticles,
        Label::WithAccents => msg::PaperWithAccents,
        Label::FillSyllables => msg::PaperFillSyllables,
        Label::FillWords => msg::PaperFillWords,
        Label::Write => msg::PaperWrite,
        Label::Call => msg::PaperCall,
        Label::Win => msg::PaperWin,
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

impl Args {
    fn choices(&self) -> SheetChoices {
        use {
            WorksheetKind::*,
            letrado_lesson::{Level::*, Missing::*},
        };
        SheetChoices {
            kind: [WordSearch, Crossword, Gaps, Cards, Test, Bingo][self.kind as usize],
            level: [Easy, Medium, Hard][self.level as usize],
            missing: self.missing.map(|missing| [Letters, Syllables][missing as usize]),
            pupils: self.pupils.into(),
        }
    }
}
