//! `letrado words check`

use super::{
    input, reading,
    voice::{phrase, voice},
    word_file::ReadingFlags,
};
use crate::wording;
use anyhow::Result;
use letrado_locales::{
    Messages,
    msg::{self, Plain},
};
use letrado_rules::{Language, Mode, Word, one_line};
use letrado_words::{FileWord, Layout, Reading, Skipped, Trimmed, Unused, Vocabulary};
use serde::Serialize;
use std::{
    collections::BTreeMap,
    io::{self, BufWriter, Write},
    path::PathBuf,
};

/// How many words the report lists; the JSON has them all.
const SHOWN: usize = 200;
/// How many pieces of unused text it lists for each reason, and how many characters of each.
const SHOWN_UNUSED: usize = 5;
const UNUSED_WIDTH: usize = 80;

#[derive(clap::Args)]
pub struct Args {
    /// Text, a spreadsheet, a document, a PDF, slides, a web page or flashcards
    #[arg(value_name = "FILE")]
    words: PathBuf,

    /// The language of the words
    #[arg(long, value_name = "L")]
    lang: Option<Language>,

    #[command(flatten)]
    hints: ReadingFlags,

    /// Print JSON
    #[arg(long)]
    json: bool,
}

/// How many words each game can play.
#[derive(Serialize)]
struct Suits {
    hangman: usize,
    grid: usize,
    /// The grid's words, by length.
    lengths: BTreeMap<usize, usize>,
}

pub fn run(args: &Args) -> Result<()> {
    let vocabulary = args.hints.open(&args.words, args.lang)?;
    let lang = args.lang.unwrap_or(Language::ENGLISH);
    let words = vocabulary.words.iter().filter_map(|entry| Word::new(&entry.word, lang).ok());
    let mut lengths = BTreeMap::new();
    for word in words.filter_map(|word| Mode::Termo.fit(word)) {
        *lengths.entry(word.size()).or_default() += 1;
    }
    let suits = Suits { hangman: vocabulary.words.len(), grid: lengths.values().sum(), lengths };

    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        write_json(&mut out, &vocabulary, suits)?;
    } else {
        write_field(&mut out, msg::CheckedFile, &input::name(&args.words))?;
        write_reading(&mut out, &vocabulary.reading)?;
        write_suits(&mut out, &vocabulary, &suits)?;
        write_words(&mut out, &vocabulary.words)?;
        write_changed_rows(&mut out, &vocabulary)?;
        write_unused(&mut out, &vocabulary.unused)?;
    }
    Ok(out.flush()?)
}

fn write_json(out: &mut impl Write, vocabulary: &Vocabulary, suits: Suits) -> io::Result<()> {
    #[derive(Serialize)]
    struct SkippedRow<'a> {
        line: usize,
        text: &'a str,
        reason: String,
        cell: &'a str,
        clue: &'a str,
    }
    #[derive(Serialize)]
    struct UnusedText<'a> {
        line: usize,
        text: &'a str,
        reason: &'a str,
    }
    #[derive(Serialize)]
    struct Checked<'a> {
        words: &'a [FileWord],
        skipped: Vec<SkippedRow<'a>>,
        trimmed: &'a [Trimmed],
        unused: Vec<UnusedText<'a>>,
        doubts: Vec<String>,
        limit: Option<String>,
        reading: &'a Reading,
        suits: Suits,
    }
    let english = &Messages::new(Language::ENGLISH);
    let Vocabulary { words, skipped, trimmed, unused, reading, doubts } = vocabulary;
    let skipped = skipped.iter().map(|s| SkippedRow {
        line: s.line,
        text: &s.text,
        reason: wording::files::reason(&s.reason, english),
        cell: &s.cell,
        clue: &s.clue,
    });
    let groups = by_reason(unused, english);
    let unused = groups.iter().flat_map(|(reason, texts)| {
        texts.iter().map(move |Unused { line, text, .. }| UnusedText { line: *line, text, reason })
    });
    let (skipped, unused) = (skipped.collect(), unused.collect());
    let doubts = doubts.iter().map(|doubt| reading::doubt(doubt, english)).collect();
    let limit = vocabulary.limit().map(|limit| wording::files::limit(&limit, english));
    serde_json::to_writer(
        &mut *out,
        &Checked { words, skipped, trimmed, unused, doubts, limit, reading, suits },
    )?;
    writeln!(out)
}

/// Writes a label, and its text in a column of its own.
fn write_field(out: &mut impl Write, label: Plain, text: &str) -> io::Result<()> {
    let longest = [msg::CheckedFile, msg::CheckedHangman].map(|key| phrase(key).chars().count());
    writeln!(out, "{:1$}  {text}", phrase(label), longest[0].max(longest[1]))
}

fn write_reading(out: &mut impl Write, reading: &Reading) -> io::Result<()> {
    let header = reading.header.map(|line| phrase(msg::CheckedHeader { line }));
    let details = [
        Some(if reading.format == "list" {
            phrase(msg::CheckedPlainList)
        } else {
            reading.format.into()
        }),
        (reading.layout != Layout::Rows).then(|| wording::files::layout(reading.layout, voice())),
        reading.encoding.map(|name| phrase(msg::CheckedEncoding { name })),
        reading.separator.map(|sign| phrase(msg::CheckedSeparator { sign: format!("{sign:?}") })),
        reading.sheet.as_ref().map(|name| phrase(msg::CheckedSheet { name })),
        header.or_else(|| Some(phrase(msg::CheckedNoHeader))),
    ];
    write_field(
        out,
        msg::CheckedFormat,
        &Vec::from_iter(details.into_iter().flatten()).join(", "),
    )?;
    for (number, label) in (1..).zip(&reading.columns).filter(|(_, label)| !label.is_empty()) {
        let line = match number {
            _ if number == reading.word_column => phrase(msg::CheckedWordColumn { number, label }),
            _ if Some(number) == reading.clue_column => {
                phrase(msg::CheckedClueColumn { number, label })
            }
            _ => phrase(msg::CheckedOtherColumn { number, label }),
        };
        writeln!(out, "{line}")?;
    }
    Ok(())
}

fn write_suits(out: &mut impl Write, vocabulary: &Vocabulary, suits: &Suits) -> io::Result<()> {
    let all = vocabulary.words.len();
    write_field(out, msg::CheckedHangman, &phrase(msg::CheckedOfAll { n: suits.hangman, all }))?;
    let of_length = |(length, n)| phrase(msg::CheckedOfLength { n, length });
    let mut counts = vec![phrase(msg::CheckedOfThem { n: suits.grid })];
    counts.extend(suits.lengths.iter().map(of_length));
    write_field(out, msg::CheckedTermo, &counts.join(", "))?;
    if let Some(limit) = vocabulary.limit() {
        write_field(out, msg::CheckedLimit, &wording::files::limit(&limit, voice()))?;
    }
    let mut doubts = vocabulary.doubts.iter().map(|doubt| reading::doubt(doubt, voice()));
    doubts.try_for_each(|doubt| write_field(out, msg::CheckedUnsure, &doubt))
}

fn write_words(out: &mut impl Write, words: &[FileWord]) -> io::Result<()> {
    let clues = words.iter().filter(|entry| entry.clue.is_some()).count();
    writeln!(out, "\n{}", phrase(msg::CheckedWords { n: words.len(), clues }))?;
    let shown = &words[..words.len().min(SHOWN)];
    let width = shown.iter().map(|entry| entry.word.chars().count()).max().unwrap_or(0);
    for FileWord { word, clue, .. } in shown {
        let clue = one_line(clue.as_deref().unwrap_or_default(), Word::MAX_CLUE);
        writeln!(out, "{}", format!("  {word:width$}  {clue}").trim_end())?;
    }
    if words.len() > SHOWN {
        writeln!(out, "  {}", phrase(msg::CheckedMore { n: words.len() - SHOWN }))?;
    }
    Ok(())
}

fn write_changed_rows(out: &mut impl Write, vocabulary: &Vocabulary) -> io::Result<()> {
    let Vocabulary { skipped, trimmed, .. } = vocabulary;
    if !trimmed.is_empty() {
        writeln!(out, "\n{}", phrase(msg::CheckedTrimmed { n: trimmed.len() }))?;
    }
    for Trimmed { line, text, word, .. } in trimmed {
        writeln!(out, "  {}", phrase(msg::CheckedTrimmedRow { line, text, word }))?;
    }
    writeln!(out, "\n{}", phrase(msg::CheckedSkipped { n: skipped.len() }))?;
    for Skipped { line, text, reason, .. } in skipped {
        let why = wording::files::reason(reason, voice());
        writeln!(out, "  {}", phrase(msg::CheckedSkippedRow { line, text, why }))?;
    }
    Ok(())
}

fn write_unused(out: &mut impl Write, unused: &[Unused]) -> io::Result<()> {
    if !unused.is_empty() {
        writeln!(out, "\n{}", phrase(msg::CheckedUnused { n: unused.len() }))?;
    }
    for (why, texts) in by_reason(unused, voice()) {
        for Unused { line, text, .. } in texts.iter().take(SHOWN_UNUSED) {
            let text = one_line(text, UNUSED_WIDTH);
            writeln!(out, "  {}", phrase(msg::CheckedSkippedRow { line, text, why: &why }))?;
        }
        if texts.len() > SHOWN_UNUSED {
            writeln!(out, "  {}", phrase(msg::CheckedMore { n: texts.len() - SHOWN_UNUSED }))?;
        }
    }
    Ok(())
}

fn by_reason<'a>(unused: &'a [Unused], messages: &Messages) -> Vec<(String, Vec<&'a Unused>)> {
    let groups = Unused::by_reason(unused).into_iter();
    groups.map(|(reason, texts)| (wording::files::reason(reason, messages), texts)).collect()
}
