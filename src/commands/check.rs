//! `letrado words check`

use super::{
    input, reading,
    voice::{phrase, voice},
    word_file::ReadingFlags,
};
use anyhow::Result;
use letrado_rules::{Language, Mode, Word, one_line};
use letrado_words::{Entry, Reading, Reason, Skipped, Trimmed, Vocabulary};
use serde::Serialize;
use std::{
    collections::BTreeMap,
    io::{self, BufWriter, Write},
    path::PathBuf,
};

/// How many words the report lists; the JSON has them all.
const SHOWN: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    /// A text, CSV, Excel, ods, Word, Markdown, JSON, Anki, Quizlet or kvtml file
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
        write_field(&mut out, "checked.file", &input::name(&args.words))?;
        write_reading(&mut out, &vocabulary.reading)?;
        write_suits(&mut out, &vocabulary, &suits)?;
        write_words(&mut out, &vocabulary.words)?;
        write_changed_rows(&mut out, &vocabulary)?;
    }
    Ok(out.flush()?)
}

fn write_json(out: &mut impl Write, vocabulary: &Vocabulary, suits: Suits) -> io::Result<()> {
    #[derive(Serialize)]
    struct Row<'a> {
        line: usize,
        text: &'a str,
        #[serde(serialize_with = "worded")]
        reason: &'a Reason,
    }
    #[derive(Serialize)]
    struct Report<'a> {
        words: &'a [Entry],
        skipped: Vec<Row<'a>>,
        trimmed: &'a [Trimmed],
        doubts: Vec<String>,
        limit: Option<String>,
        reading: &'a Reading,
        suits: Suits,
    }
    fn worded<S: serde::Serializer>(reason: &Reason, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(reason)
    }
    let Vocabulary { words, skipped, trimmed, reading, doubts, .. } = vocabulary;
    let skipped = skipped.iter().map(|s| Row { line: s.line, text: &s.text, reason: &s.reason });
    let doubts = doubts.iter().map(ToString::to_string).collect();
    let limit = vocabulary.limit().map(|limit| limit.to_string());
    serde_json::to_writer(
        &mut *out,
        &Report { words, skipped: skipped.collect(), trimmed, doubts, limit, reading, suits },
    )?;
    writeln!(out)
}

/// Writes a label, and its text in a column of its own.
fn write_field(out: &mut impl Write, label: &str, text: &str) -> io::Result<()> {
    let longest = ["checked.file", "checked.hangman"].map(|key| voice().get(key).chars().count());
    writeln!(out, "{:1$}  {text}", voice().get(label), longest[0].max(longest[1]))
}

fn write_reading(out: &mut impl Write, reading: &Reading) -> io::Result<()> {
    let header = reading.header.map(|line| phrase!("checked.header", line = line));
    let details = [
        Some(if reading.format == "list" {
            phrase!("checked.plain-list")
        } else {
            reading.format.into()
        }),
        reading.encoding.map(|name| phrase!("checked.encoding", name = name)),
        reading.separator.map(|sign| phrase!("checked.separator", sign = format!("{sign:?}"))),
        reading.sheet.as_ref().map(|name| phrase!("checked.sheet", name = name)),
        header.or_else(|| Some(phrase!("checked.no-header"))),
    ];
    write_field(out, "checked.format", &Vec::from_iter(details.into_iter().flatten()).join(", "))?;
    for (number, label) in (1..).zip(&reading.columns).filter(|(_, label)| !label.is_empty()) {
        let role = match number {
            _ if number == reading.word_column => "checked.word-column",
            _ if Some(number) == reading.clue_column => "checked.clue-column",
            _ => "checked.other-column",
        };
        writeln!(out, "{}", phrase!(role, number = number, label = label))?;
    }
    Ok(())
}

fn write_suits(out: &mut impl Write, vocabulary: &Vocabulary, suits: &Suits) -> io::Result<()> {
    let all = vocabulary.words.len();
    write_field(out, "checked.hangman", &phrase!("checked.of-all", n = suits.hangman, all = all))?;
    let of_length = |(length, n)| phrase!("checked.of-length", n = n, length = length);
    let mut counts = vec![phrase!("checked.of-them", n = suits.grid)];
    counts.extend(suits.lengths.iter().map(of_length));
    write_field(out, "checked.termo", &counts.join(", "))?;
    if let Some(limit) = vocabulary.limit() {
        write_field(out, "checked.limit", &voice().explain("limit", &limit))?;
    }
    let mut doubts = vocabulary.doubts.iter().map(reading::doubt);
    doubts.try_for_each(|doubt| write_field(out, "checked.unsure", &doubt))
}

fn write_words(out: &mut impl Write, words: &[Entry]) -> io::Result<()> {
    let clues = words.iter().filter(|entry| entry.clue.is_some()).count();
    writeln!(out, "\n{}", phrase!("checked.words", n = words.len(), clues = clues))?;
    let shown = &words[..words.len().min(SHOWN)];
    let width = shown.iter().map(|entry| entry.word.chars().count()).max().unwrap_or(0);
    for Entry { word, clue, .. } in shown {
        let clue = one_line(clue.as_deref().unwrap_or_default(), Word::MAX_CLUE);
        writeln!(out, "{}", format!("  {word:width$}  {clue}").trim_end())?;
    }
    if words.len() > SHOWN {
        writeln!(out, "  {}", phrase!("checked.more", n = words.len() - SHOWN))?;
    }
    Ok(())
}

fn write_changed_rows(out: &mut impl Write, vocabulary: &Vocabulary) -> io::Result<()> {
    let Vocabulary { skipped, trimmed, .. } = vocabulary;
    if !trimmed.is_empty() {
        writeln!(out, "\n{}", phrase!("checked.trimmed", n = trimmed.len()))?;
    }
    for Trimmed { line, text, word, .. } in trimmed {
        writeln!(
            out,
            "  {}",
            phrase!("checked.trimmed-row", line = line, text = text, word = word)
        )?;
    }
    writeln!(out, "\n{}", phrase!("checked.skipped", n = skipped.len()))?;
    for Skipped { line, text, reason, .. } in skipped {
        let why = reading::reason(reason);
        writeln!(out, "  {}", phrase!("checked.skipped-row", line = line, text = text, why = why))?;
    }
    Ok(())
}
