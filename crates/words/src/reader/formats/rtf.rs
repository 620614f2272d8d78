//! A Rich Text document. The library gives a table's row as a line, with tabs between its cells.

use super::builder::Builder;
use crate::{
    Reason,
    reader::{
        ReadError,
        document::{Document, Format},
    },
};
use rtf_parser_tt::{Part, RtfDocument};

pub fn is_rtf(bytes: &[u8]) -> bool {
    bytes.starts_with(b"{\\rtf")
}

pub fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    let rtf = RtfDocument::from_bytes(bytes).map_err(ReadError::damaged)?;
    let mut out = Builder::new(Format::Rtf);
    for run in &rtf.body {
        let is_aside = run.part != Part::Body || run.painter.hidden;
        if !is_aside {
            out.end_aside()?;
        }
        (out.aside, out.is_bold) = (is_aside.then_some(Reason::Margin), run.painter.bold);
        for piece in run.text.split_inclusive('\n') {
            out.text(piece.trim_end_matches('\n'));
            if piece.ends_with('\n') {
                out.end_line()?;
            }
        }
    }
    out.finish()
}
