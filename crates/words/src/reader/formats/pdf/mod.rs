//! A PDF document. A PDF holds only letters and their places on the page, so its lines and cells
//! have to be found again.
//!
//! The lopdf crate parses the file and decodes its fonts. `drawing` follows a page's operators to
//! place each letter, `spans` joins the letters into runs of text, and `rows` joins those into lines
//! and cells. The layout is in ISO 32000, chapter 9.

mod drawing;
mod font;
mod margins;
mod names;
mod rows;
mod spans;

use super::builder::Builder;
use crate::{
    Reason,
    reader::{
        FileKind, MAX_BYTES, ReadError,
        document::{Document, Format},
        tidy,
    },
};
use drawing::Drawing;
use lopdf::{DecompressError, LoadOptions};
use memchr::memmem;

/// Whether `bytes` are a PDF, whose header may follow a few stray bytes.
pub fn is_pdf(bytes: &[u8]) -> bool {
    bytes.trim_ascii_start().strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).starts_with(b"%PDF-")
}

pub fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    let pdf = load(bytes)?;
    let mut out = Builder::new(Format::Pdf);
    let mut drawing = Drawing::new(&pdf);
    let mut pages = Vec::new();
    for (number, id) in (1..).zip(pdf.page_iter()) {
        let (spans, has_picture) = drawing.page(id)?;
        out.document.scanned_pages.extend((has_picture && spans.is_empty()).then_some(number));
        pages.push(rows::of_page(spans));
    }
    if pages.is_empty() {
        return Err(ReadError::damaged("it has no pages"));
    }
    let text = pages.iter().flatten().flat_map(|row| &row.cells).flat_map(|cell| cell.text.chars());
    if !tidy::most(text, |c| c != char::REPLACEMENT_CHARACTER) {
        return Err(ReadError::Scanned);
    }
    for text in margins::take_out(&mut pages) {
        out.document.leave_out(1, &text, Reason::Margin)?;
    }
    rows::write(&pages, &mut out)?;
    out.finish()
}

fn load(bytes: &[u8]) -> Result<lopdf::Document, ReadError> {
    // The library unpacks every stream of objects at once, and limits each by itself.
    let streams = memmem::find_iter(bytes, b"/ObjStm").count();
    let options = LoadOptions::with_max_decompressed_size(MAX_BYTES / streams.max(1));
    let pdf = lopdf::Document::load_mem_with_options(bytes, options).map_err(failure)?;
    if pdf.is_encrypted() { Err(LOCKED) } else { Ok(pdf) }
}

const LOCKED: ReadError = ReadError::Unsupported { what: FileKind::Locked };

fn failure(error: lopdf::Error) -> ReadError {
    match error {
        lopdf::Error::Decompress(DecompressError::MemoryLimitExceeded { .. }) => {
            ReadError::TooLarge
        }
        lopdf::Error::InvalidPassword | lopdf::Error::Decryption(_) => LOCKED,
        error => ReadError::damaged(error),
    }
}
