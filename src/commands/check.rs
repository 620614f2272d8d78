//! `letrado words check`

use crate::{commands::console::printable, commands::word_file::ReadingFlags};
use anyhow::Result;
use letrado_rules::{Language, Mode, Word};
use letrado_words::{Entry, Reading, Reason, Trimmed, Vocabulary};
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
        writeln!(out, "File:     {}", printable(&args.words.display().to_string()))?;
        write_reading(&mut out, &vocabulary.reading)?;
        write_words(&mut out, &vocabulary, &suits)?;
        write_changed_rows(&mut out, &vocabulary)?;
    }
    Ok(out.flush()?)
}

fn write_json(out: &mut impl Write, vocabulary: &Vocabulary, suits: Suits) -> io::Result<()> {
    #[derive(Serialize)]
    struct Skipped<'a> {
        line: usize,
        text: &'a str,
        #[serde(serialize_with = "worded")]
        reason: &'a Reason,
    }
    #[derive(Serialize)]
    struct Report<'a> {
        words: &'a [Entry],
        skipped: Vec<Skipped<'a>>,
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
    let skipped =
        skipped.iter().map(|s| Skipped { line: s.line, text: &s.text, reason: &s.reason });
    let doubts = doubts.iter().map(ToString::to_string).collect();
    let limit = vocabulary.limit().map(|limit| limit.to_string());
    serde_json::to_writer(
        &mut *out,
        &Report { words, skipped: skipped.collect(), trimmed, doubts, limit, reading, suits },
    )?;
    writeln!(out)
}

fn write_reading(out: &mut impl Write, reading: &Reading) -> io::Result<()> {
    let details = [
        Some(reading.format.to_owned()),
        reading.encoding.map(|name| format!("encoding {name}")),
        reading.separator.map(|separator| format!("separator {separator:?}")),
        reading.sheet.as_ref().map(|name| format!("sheet {name}")),
        Some(
            reading.header.map_or("no header row".into(), |line| format!("header on line {line}")),
        ),
    ];
    writeln!(out, "Format:   {}", details.into_iter().flatten().collect::<Vec<_>>().join(", "))?;
    for (number, label) in (1..).zip(&reading.columns).filter(|(_, label)| !label.is_empty()) {
        let role = match number {
            _ if number == reading.word_column => "the words",
            _ if Some(number) == reading.clue_column => "the clues",
            _ => "not used",
        };
        writeln!(out, "Column {number}: {role} ({label})")?;
    }
    Ok(())
}

fn write_words(out: &mut impl Write, vocabulary: &Vocabulary, suits: &Suits) -> io::Result<()> {
    let Vocabulary { words, doubts, .. } = vocabulary;
    let clues = words.iter().filter(|entry| entry.clue.is_some()).count();
    let lengths =
        suits.lengths.iter().map(|(length, count)| format!(", {count} of {length} letters"));
    writeln!(out, "Hangman:  {} of the {} words", suits.hangman, words.len())?;
    writeln!(out, "Termo:    {} of them{}", suits.grid, lengths.collect::<String>())?;
    if let Some(limit) = vocabulary.limit() {
        writeln!(out, "Limit:    {limit}")?;
    }
    for doubt in doubts {
        writeln!(out, "Unsure:   {doubt}")?;
    }

    writeln!(out, "\nWords: {}, with a clue: {clues}", words.len())?;
    let shown = &words[..words.len().min(SHOWN)];
    let width = shown.iter().map(|entry| entry.word.chars().count()).max().unwrap_or(0);
    for Entry { word, clue, .. } in shown {
        let line = format!("  {word:width$}  {}", clue.as_deref().unwrap_or_default());
        writeln!(out, "{}", line.trim_end())?;
    }
    if words.len() > SHOWN {
        writeln!(out, "  … and {} more; --json lists them all", words.len() - SHOWN)?;
    }
    Ok(())
}

fn write_changed_rows(out: &mut impl Write, vocabulary: &Vocabulary) -> io::Result<()> {
    let Vocabulary { skipped, trimmed, .. } = vocabulary;
    if !trimmed.is_empty() {
        writeln!(out, "\nTrimmed: {}", trimmed.len())?;
    }
    for Trimmed { line, text, word, .. } in trimmed {
        writeln!(out, "  line {line}: {text} → {word}")?;
    }
    writeln!(out, "\nSkipped: {}", skipped.len())?;
    skipped
        .iter()
        .try_for_each(|row| writeln!(out, "  line {}: {}: {}", row.line, row.text, row.reason))
}
