//! `--words FILE` and the flags for reading that file, which many commands share.

use super::{
    console::note,
    failure::Usage,
    input, reading,
    voice::{phrase, voice},
    words::require_bundled,
};
use crate::wording;
use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use letrado_locales::{Messages, msg};
use letrado_rules::Language;
use letrado_words::{Doubt, Layout, MAX_BYTES, Options, Vocabulary};
use std::path::{Path, PathBuf};

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Your own words")]
pub struct WordFileArgs {
    /// Use your own list: text, a spreadsheet, a document, a PDF, slides, a web page or flashcards
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,

    #[command(flatten)]
    pub reading: ReadingFlags,
}

// These flags say how to read a file that could be understood in more than one way.
#[derive(clap::Args, Clone, Default)]
pub struct ReadingFlags {
    /// The column of the words, by header or number
    #[arg(long, value_name = "C", requires = "words", hide_short_help = true)]
    column: Option<String>,

    /// The column of the clues, by header or number, or none
    #[arg(long, value_name = "C", requires = "words", hide_short_help = true)]
    clue_column: Option<String>,

    /// The sheet of a workbook, by name or number, or all
    #[arg(long, value_name = "S", requires = "words", hide_short_help = true)]
    sheet: Option<String>,

    /// How the entries are laid out
    #[arg(long, value_name = "L", requires = "words", hide_short_help = true)]
    #[arg(value_parser = PossibleValuesParser::new(Layout::NAMES).try_map(|name| name.parse::<Layout>()))]
    layout: Option<Layout>,

    /// The encoding of a text file, such as windows-1251
    #[arg(long, value_name = "E", requires = "words", hide_short_help = true)]
    encoding: Option<String>,

    /// The first row is a header
    #[arg(long, requires = "words", hide_short_help = true, conflicts_with = "no_header")]
    header: bool,

    /// The first row is a word, not a header or a title
    #[arg(long, requires = "words", hide_short_help = true)]
    no_header: bool,
}

impl ReadingFlags {
    /// Reads a word file. `lang` is the language that the user named, if any.
    pub fn open(&self, path: &Path, lang: Option<Language>) -> Result<Vocabulary> {
        let options = Options {
            lang,
            column: self.column.clone(),
            clue_column: self.clue_column.clone(),
            sheet: self.sheet.clone(),
            encoding: self.encoding.clone(),
            layout: self.layout,
            header: (self.header || self.no_header).then_some(self.header),
        };
        let read = || {
            let bytes = input::read(path, MAX_BYTES as u64 + 1)?;
            Vocabulary::read(&bytes, &options).map_err(reading::failure)
        };
        read().with_context(|| input::name(path))
    }

    /// Reads a word file to use it, and says briefly what was guessed or left out.
    pub fn load(&self, path: &Path, lang: Option<Language>) -> Result<Vocabulary> {
        Ok(Self::announce(self.open(path, lang)?, path, reading::doubt))
    }

    /// Reads `--answers` or `--guesses`, which have no flags to settle a doubt.
    pub fn load_list(path: &Path, lang: Option<Language>) -> Result<Vocabulary> {
        let mut vocabulary = Self::default().open(path, lang)?;
        // The reader may take a first line such as `words` for a header. If another word in the
        // list has the same length and case, that line is a word too, so put it back.
        let shape = |text: &str| text.chars().map(char::is_uppercase).collect::<Vec<_>>();
        if let [Doubt::Header { text, .. }] = &vocabulary.doubts[..]
            && vocabulary.words.iter().any(|entry| shape(&entry.word) == shape(text))
            && vocabulary.reading.columns.len() == 1
        {
            let mut first = vocabulary.words[0].clone();
            first.word.clone_from(text);
            vocabulary.words.insert(0, first);
            vocabulary.doubts.clear();
        }
        Ok(Self::announce(vocabulary, path, wording::files::doubt))
    }

    fn announce(
        vocabulary: Vocabulary,
        path: &Path,
        word: fn(&Doubt, &Messages) -> String,
    ) -> Vocabulary {
        let name = input::name(path);
        // A doubt about the language is not worth reporting if there was only one column to choose.
        let is_news = |doubt: &&Doubt| {
            vocabulary.reading.columns.len() > 1 || !matches!(doubt, Doubt::Language { .. })
        };
        for doubt in vocabulary.doubts.iter().filter(is_news) {
            note(phrase(msg::GameLabelled { label: &name, text: word(doubt, voice()) }));
        }
        if let [first, rest @ ..] = &vocabulary.skipped[..] {
            let (line, why) = (first.line, wording::files::reason(&first.reason, voice()));
            note(phrase(msg::ReadingSkipped { file: name, line, why, n: rest.len() }));
        }
        vocabulary
    }
}

impl WordFileArgs {
    /// Refuses `--words` for a game on a grid, because the coach's commands take it only for
    /// Hangman.
    pub fn refuse_on_a_grid(&self) -> Result<(), Usage> {
        self.words.as_ref().map_or(Ok(()), |_| Err(Usage(phrase(msg::AdviceWordsOnAGrid))))
    }

    /// The user's words, if a file was given. Without one, `lang` must have bundled lists.
    pub fn read(&self, lang: Option<Language>) -> Result<Option<Vocabulary>> {
        match &self.words {
            Some(path) => self.reading.load(path, lang).map(Some),
            None => Ok(lang.map_or(Ok(()), require_bundled).map(|()| None)?),
        }
    }
}
