//! A file's text as plain blocks, before anything is known of its words.

use super::{
    MAX_ENTRIES, Options, ReadError,
    blocks::{Blocks, Style},
    formats::{self, pdf, rtf},
    tidy,
};
use crate::{Reason, Unused};
use serde::{Deserialize, Serialize};

/// The most sheets in a workbook, and the most kinds of table in a document.
pub const MAX_PARTS: usize = 1_000;

/// The text of a file of any format. [`Vocabulary::of`](crate::Vocabulary::of) finds its words.
///
/// The libraries for PDF and RTF are large. So that the page can fetch them only for such a file,
/// those two formats have a function of their own, and a document can be serialised.
#[derive(Default, Serialize, Deserialize)]
pub struct Document {
    pub(super) format: Format,
    /// The name of the encoding, if the file is text.
    pub(super) encoding: Option<String>,
    /// The paragraphs, or the lines of a text file.
    pub(super) lines: Blocks,
    pub(super) tables: Vec<Blocks>,
    /// A workbook's sheets, with their names.
    pub(super) sheets: Vec<Sheet>,
    /// The text that the file itself keeps apart from its main text.
    pub(super) unused: Vec<Unused>,
    /// The numbers of the pages that have a picture and no text, or are damaged.
    pub(super) unread_pages: Vec<usize>,
    /// The first row of CSV with a cell that seems to hold further rows.
    pub(super) open_quote: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    #[default]
    List,
    Csv,
    Anki,
    Kvtml,
    Markdown,
    Json,
    Html,
    Xlsx,
    Xls,
    Ods,
    Docx,
    Odt,
    Pptx,
    Odp,
    Rtf,
    Pdf,
}

#[derive(Serialize, Deserialize)]
pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    pub rows: Blocks,
}

impl Document {
    /// Whether a file is a PDF or an RTF document.
    pub fn is_pdf_or_rtf(bytes: &[u8]) -> bool {
        pdf::is_pdf(bytes) || rtf::is_rtf(bytes)
    }

    /// Reads a PDF or an RTF document.
    pub fn from_pdf_or_rtf(bytes: &[u8]) -> Result<Self, ReadError> {
        super::check_size(bytes.len() as u64)?;
        if rtf::is_rtf(bytes) { rtf::read(bytes) } else { pdf::read(bytes) }
    }

    /// Reads a file of any other format.
    pub fn from_other_format(bytes: &[u8], options: &Options) -> Result<Self, ReadError> {
        super::check_size(bytes.len() as u64)?;
        formats::read(bytes, options)
    }

    pub(super) fn new(format: Format) -> Self {
        Self { format, ..Self::default() }
    }

    /// Where a document has nothing but headings, as slides of one word each do, the lowest of them
    /// are its words. In plain text they are comments.
    pub(super) fn take_headings_for_words_if_alone(&mut self) {
        let is_alone = self.tables.is_empty() && self.lines.entries().next().is_none();
        if is_alone && self.format != Format::List {
            let lowest = self.lines.heading_levels().first().map(|&level| Style::Heading(level));
            self.lines.restyle(|style| if Some(style) == lowest { Style::Plain } else { style });
        }
    }

    /// Notes text that is not part of the list.
    pub(super) fn leave_out(
        &mut self,
        line: usize,
        text: &str,
        reason: Reason,
    ) -> Result<(), ReadError> {
        let text = tidy::one_line(text);
        self.unused.extend((!text.is_empty()).then_some(Unused { line, text, reason }));
        if self.unused.len() > 2 * MAX_ENTRIES { Err(ReadError::TooMany) } else { Ok(()) }
    }
}
