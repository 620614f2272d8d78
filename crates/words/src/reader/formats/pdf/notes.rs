//! Text that was typed onto a PDF afterwards: the answers on a worksheet, and comments.

use super::spans::Span;
use crate::reader::ReadError;
use lopdf::{Dictionary, Document, Object, ObjectId};

/// The most notes on one page that are put in their places. Any others are comments.
const MOST_PLACED: usize = 500;
/// The size of a note's text, where the page has no text to go by.
const USUAL_SIZE: f32 = 12.0;

/// Puts the text of a page's text boxes and form fields among its `spans`, each after the text above
/// it. Returns the text of the page's other notes. `spend` is given the size of each text.
pub fn place(
    pdf: &Document,
    page: ObjectId,
    spans: &mut Vec<Span>,
    mut spend: impl FnMut(usize) -> Result<(), ReadError>,
) -> Result<Vec<String>, ReadError> {
    let mut comments = Vec::new();
    for (index, note) in pdf.get_page_annotations(page).unwrap_or_default().into_iter().enumerate()
    {
        let kind = note.get(b"Subtype").and_then(Object::as_name).unwrap_or_default();
        let text = note.get_deref(if kind == b"Widget" { b"V" } else { b"Contents" }, pdf);
        let text = text.and_then(lopdf::decode_text_string).unwrap_or_default();
        spend(text.len() + 1)?;
        if text.trim().is_empty() {
            continue;
        }
        let is_on_the_page = matches!(kind, b"FreeText" | b"Widget") && index < MOST_PLACED;
        match corners(pdf, note).filter(|_| is_on_the_page) {
            Some(corners) => insert(text, corners, spans),
            None => comments.push(text),
        }
    }
    Ok(comments)
}

fn corners(pdf: &Document, note: &Dictionary) -> Option<[f32; 4]> {
    let numbers = note.get_deref(b"Rect", pdf).ok()?.as_array().ok()?.first_chunk()?.each_ref();
    Some(numbers.map(|number| number.as_float().unwrap_or_default()))
}

fn insert(text: String, [left, bottom, right, top]: [f32; 4], spans: &mut Vec<Span>) {
    let size = spans.last().map_or(USUAL_SIZE, |span| span.size);
    let y = size - top.max(bottom);
    let above = spans.iter().enumerate().filter(|(_, span)| span.y < y + size / 2.0);
    let place =
        above.max_by(|(_, a), (_, b)| a.y.total_cmp(&b.y)).map_or(0, |(index, _)| index + 1);
    let text = text.replace(['\r', '\n'], " ");
    spans.insert(place, Span { text, bold: 0, left, right, y, size });
}
