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
mod notes;
mod rows;
mod spans;

use super::builder::Builder;
use crate::{
    Reason,
    reader::{
        MAX_BYTES, ReadError,
        document::{Document, Format},
        tidy,
    },
};
use drawing::Drawing;
use lopdf::{DecompressError, LoadOptions};
use memchr::memmem;

/// The most bytes in one page's drawing, or in one stream of objects. The library takes up to a hundred
/// times that in memory, and a page of text has a few thousand.
const MOST_AT_ONCE: usize = 5_000_000;

/// Whether `bytes` are a PDF, whose header may follow a few stray bytes.
pub fn is_pdf(bytes: &[u8]) -> bool {
    bytes.trim_ascii_start().strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).starts_with(b"%PDF-")
}

pub fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    let pdf = load(bytes)?;
    let mut out = Builder::new(Format::Pdf);
    let mut drawing = Drawing::new(&pdf);
    let (mut pages, mut with_pictures) = (Vec::new(), Vec::new());
    for (number, id) in (1..).zip(pdf.page_iter()) {
        let page = drawing.page(id)?;
        out.document.unread_pages.extend(page.is_damaged.then_some(number));
        with_pictures.extend(page.has_picture.then_some(number));
        page.comments
            .iter()
            .try_for_each(|text| out.document.leave_out(1, text, Reason::Margin))?;
        pages.push(rows::of_page(page.spans));
    }
    if pages.is_empty() {
        return Err(ReadError::damaged("it has no pages"));
    }
    for text in margins::take_out(&mut pages) {
        out.document.leave_out(1, &text, Reason::Margin)?;
    }
    let rows = || pages.iter().flatten();
    let letters = rows().flat_map(|row| &row.cells).flat_map(|cell| cell.text.chars());
    // A scanning app adds one line of its own.
    let is_a_scan = !with_pictures.is_empty() && rows().nth(1).is_none();
    if is_a_scan || !tidy::most(letters, |c| c != char::REPLACEMENT_CHARACTER) {
        let is_damaged = with_pictures.is_empty() && !out.document.unread_pages.is_empty();
        return Err(if is_damaged {
            ReadError::damaged("a page cannot be read")
        } else {
            ReadError::Scanned
        });
    }
    out.document
        .unread_pages
        .extend(with_pictures.into_iter().filter(|page| pages[page - 1].is_empty()));
    rows::write(&pages, &mut out)?;
    out.finish()
}

fn load(bytes: &[u8]) -> Result<lopdf::Document, ReadError> {
    // The library unpacks every stream of objects at once, and limits each by itself.
    let streams = memmem::find_iter(bytes, b"/ObjStm").count();
    let options =
        LoadOptions::with_max_decompressed_size(MOST_AT_ONCE.min(MAX_BYTES / streams.max(1)));
    let pdf = lopdf::Document::load_mem_with_options(bytes, options).map_err(failure)?;
    if pdf.is_encrypted() { Err(ReadError::Locked) } else { Ok(pdf) }
}

fn failure(error: lopdf::Error) -> ReadError {
    match error {
        lopdf::Error::Decompress(DecompressError::MemoryLimitExceeded { .. }) => {
            ReadError::TooLarge
        }
        lopdf::Error::InvalidPassword | lopdf::Error::Decryption(_) => ReadError::Locked,
        error => ReadError::damaged(error),
    }
}
