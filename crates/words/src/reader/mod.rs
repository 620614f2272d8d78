//! The one reader of users' word files.
//!
//! Every file goes through the same steps. `formats` turns the bytes into a `document` of plain
//! `blocks`, and `reshape` gives each entry a row of its own. `profile` describes the cells and
//! columns, from which `choice` finds the header, the words and the clues, by the numbers in
//! `weights`. Then `entries` checks each row.
//!
//! No step drops text. What is no word and no clue ends among the skipped rows or the unused text.

mod blocks;
mod choice;
mod document;
mod entries;
mod error;
mod formats;
mod headings;
mod languages;
mod markers;
mod marks;
mod notation;
mod options;
mod profile;
mod reshape;
mod separator;
mod series;
mod sheets;
mod syllables;
mod tidy;
mod weights;

pub use document::Document;
pub use error::{FileKind, ReadError};
pub use options::{Layout, Options};
pub(crate) use tidy::is_combining_mark;

use crate::{Doubt, Reading, Reason, Unused, Vocabulary};
use encoding_rs::{Encoding, UTF_8};
use letrado_rules::Language;
use std::{fs::File, io::Read, path::Path};

/// The most bytes that a file may hold, packed or unpacked.
pub const MAX_BYTES: usize = 50_000_000;
/// The most rows that a file may hold below its header.
const MAX_ENTRIES: usize = 1_000_000;

/// How a file is being understood. Each step adds to it.
#[derive(Default)]
struct Findings {
    reading: Reading,
    doubts: Vec<Doubt>,
    unused: Vec<Unused>,
}

impl Findings {
    /// What the file's format alone has shown.
    fn of(document: &mut Document, options: &Options) -> Self {
        let encoding = document.encoding.as_ref().and_then(|e| Encoding::for_label(e.as_bytes()));
        let reading = Reading {
            format: document.format.into(),
            encoding: encoding.map(Encoding::name),
            ..Reading::default()
        };
        let guessed =
            encoding.filter(|e| options.encoding.is_none() && e.output_encoding() != UTF_8);
        let mut doubts = Vec::from_iter(guessed.map(|e| Doubt::Encoding { taken: e.name() }));
        if let [page, ..] = document.unread_pages[..] {
            doubts.push(Doubt::UnreadPages { page, n: document.unread_pages.len() });
        }
        doubts.extend(document.open_quote.map(|line| Doubt::OpenQuote { line }));
        Self { reading, doubts, unused: std::mem::take(&mut document.unused) }
    }

    /// Notes some cells of one row as unused.
    fn leave_out<'a>(&mut self, line: usize, cells: impl Iterator<Item = &'a str>, reason: Reason) {
        let text = tidy::one_line(&Vec::from_iter(cells).join(" | "));
        self.unused.extend((!text.is_empty()).then_some(Unused { line, text, reason }));
    }
}

fn check_size(bytes: u64) -> Result<(), ReadError> {
    if bytes > MAX_BYTES as u64 { Err(ReadError::TooLarge) } else { Ok(()) }
}

impl Vocabulary {
    /// Reads a file, or a pipe, of any supported format.
    pub fn open(path: &Path, options: &Options) -> Result<Self, ReadError> {
        let file = File::open(path)?;
        check_size(file.metadata()?.len())?;
        let mut bytes = Vec::new();
        file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Self::read(&bytes, options)
    }

    /// Reads the content of a file of any supported format.
    ///
    /// ```
    /// # use letrado_words::{Options, Vocabulary};
    /// let list = Vocabulary::read(b"whisk (verb) - to beat eggs", &Options::default())?;
    /// assert_eq!(list.words[0].word, "whisk");
    /// assert_eq!(list.words[0].clue.as_deref(), Some("to beat eggs"));
    /// # Ok::<(), letrado_words::ReadError>(())
    /// ```
    pub fn read(bytes: &[u8], options: &Options) -> Result<Self, ReadError> {
        let document = match Document::is_pdf_or_rtf(bytes) {
            true => Document::from_pdf_or_rtf(bytes)?,
            false => Document::from_other_format(bytes, options)?,
        };
        Self::of(document, options)
    }

    /// Finds the words of a document.
    pub fn of(mut document: Document, options: &Options) -> Result<Self, ReadError> {
        let mut findings = Findings::of(&mut document, options);
        document.take_headings_for_words_if_alone();
        let is_workbook = !document.sheets.is_empty();
        let tables = match is_workbook {
            true => sheets::choose(document.sheets, options, &mut findings)?,
            false => document.tables,
        };
        let lists = reshape::lists(document.lines, tables, options, &mut findings)?;
        let plans = choice::plans(&lists, options, &mut findings)?;
        entries::collect(&plans, !is_workbook, options, findings)
    }
}

/// The word that a cell plays as: `whisk` for `whisk (verb)`, and `cavalo` for `ca-va-lo`.
pub fn first_form(cell: &str, lang: Language) -> String {
    syllables::joined(notation::first_form(&tidy::word(cell)), lang)
}

/// The language that `words` seem to be in, judging by their letters and by the common words among
/// them. It is `assumed`, unless another is clearly likelier.
///
/// ```
/// # use letrado_rules::Language;
/// let likely = letrado_words::likely_language(["house", "bread"], Language::PORTUGUESE);
/// assert_eq!(likely, Language::ENGLISH);
/// ```
pub fn likely_language<'a>(
    words: impl IntoIterator<Item = &'a str>,
    assumed: Language,
) -> Language {
    let cells = Vec::from_iter(words.into_iter().take(profile::SAMPLE).map(profile::Cell::new));
    profile::likely_language(&Vec::from_iter(&cells), assumed)
}
