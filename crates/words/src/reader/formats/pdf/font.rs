//! What a PDF's font says of its letters: their text, their widths, and whether they are bold.

use super::{failure, names};
use crate::reader::{MAX_BYTES, ReadError};
use lopdf::{Dictionary, Document, Encoding, Object};
use std::collections::HashMap;

pub struct Font<'a> {
    encoding: Encoding<'a>,
    /// The text of each code, if the font gives its letters by name.
    own_letters: HashMap<u32, String>,
    /// The bytes in a letter's code. A composite font's are taken to be two, as they nearly all are.
    pub code_size: usize,
    pub is_bold: bool,
    /// Whether the font has signs in place of letters, as Wingdings does, and no table of their text.
    is_symbolic: bool,
    /// The first and last code of each run of letters with one width, and that width, in order.
    widths: Vec<(u32, u32, f32)>,
    usual_width: Option<f32>,
}

impl<'a> Font<'a> {
    /// `program` is what [`Self::program`] gave, unpacked.
    pub fn new(pdf: &'a Document, font: &'a Dictionary, program: &[u8]) -> Result<Self, ReadError> {
        let get = |dictionary: &'a Dictionary, key: &str| dictionary.get_deref(key.as_bytes(), pdf);
        let array = |dictionary, key| get(dictionary, key).and_then(Object::as_array).ok();
        let number = |dictionary, key| get(dictionary, key).and_then(Object::as_float).ok();
        let inner = array(font, "DescendantFonts").and_then(|fonts| resolved(pdf, fonts.first()?));
        let inner = inner.and_then(|inner| inner.as_dict().ok());
        let descriptor =
            get(inner.unwrap_or(font), "FontDescriptor").and_then(Object::as_dict).ok();
        let name = get(font, "BaseFont").or_else(|_| get(descriptor.unwrap_or(font), "FontName"));
        let name = String::from_utf8_lossy(name.and_then(Object::as_name).unwrap_or_default());
        let is_named = |words: &[&str]| words.iter().any(|word| name.to_lowercase().contains(word));

        let mut widths = match inner {
            Some(inner) => array(inner, "W").map(|runs| composite_widths(pdf, runs)),
            None => array(font, "Widths").map(|widths| {
                Vec::from_iter(run(pdf, number(font, "FirstChar").unwrap_or(0.0) as u32, widths))
            }),
        }
        .unwrap_or_default();
        // Widths are in thousandths of the font's size, unless the font has a scale of its own.
        let scale = array(font, "FontMatrix").and_then(|matrix| matrix.first()?.as_float().ok());
        widths.iter_mut().for_each(|(_, _, width)| *width *= scale.unwrap_or(0.001));
        widths.sort_by_key(|&(first, ..)| first);
        let usual_width = inner.map(|inner| number(inner, "DW").unwrap_or(1000.0) / 1000.0);
        let weight = descriptor.and_then(|descriptor| number(descriptor, "FontWeight"));
        Ok(Self {
            encoding: font.get_font_encoding_with_limit(pdf, MAX_BYTES).map_err(failure)?,
            own_letters: names::letters(pdf, font, program),
            code_size: if inner.is_some() { 2 } else { 1 },
            is_bold: is_named(&["bold", "black", "heavy", "demi", "cmbx", "sfbx"])
                || weight.is_some_and(|weight| weight >= 600.0),
            is_symbolic: is_named(&["symbol", "dings", "dingbats"]) && !font.has(b"ToUnicode"),
            widths,
            usual_width: usual_width.or(is_named(&["courier"]).then_some(0.6)),
        })
    }

    /// The font's Type 1 program, if nothing else says which letters the font has. TeX's are so.
    pub fn program(pdf: &'a Document, font: &'a Dictionary) -> Option<&'a Object> {
        let descriptor = font.get_deref(b"FontDescriptor", pdf).ok()?.as_dict().ok()?;
        let is_needed = !font.has(b"ToUnicode") && !font.has(b"Encoding");
        descriptor.get_deref(b"FontFile", pdf).ok().filter(|_| is_needed)
    }

    /// About how many bytes the font takes. Many fonts may share one long list of widths.
    pub fn size(&self) -> usize {
        size_of::<Self>()
            + size_of_val(&self.widths[..])
            + self.own_letters.len() * size_of::<String>()
    }

    /// The text of a letter, and its width as a share of the font's size.
    pub fn letter(&self, code: &[u8]) -> (String, f32) {
        let number = code.iter().fold(0, |number, &byte| number << 8 | u32::from(byte));
        let is_unknown =
            self.code_size > 1 && matches!(self.encoding, Encoding::OneByteEncoding(_));
        let text = match self.own_letters.get(&number) {
            Some(text) => Some(text.clone()),
            None if self.is_symbolic => char::from_u32(0xf000 + number % 256).map(String::from),
            None => self.encoding.bytes_to_string(code).ok().filter(|_| !is_unknown),
        };
        let text = text.filter(|text| !text.is_empty()).unwrap_or_else(|| '\u{fffd}'.into());
        let before = &self.widths[..self.widths.partition_point(|&(first, ..)| first <= number)];
        let listed =
            before.last().filter(|&&(_, last, _)| number <= last).map(|&(.., width)| width);
        let width = listed.or(self.usual_width).unwrap_or_else(|| rough_width(&text));
        (text, width)
    }
}

/// A PDF need not give the widths of the standard fonts. These are near those of Helvetica and Times.
fn rough_width(text: &str) -> f32 {
    match text.chars().next().unwrap_or_default() {
        c if " ijlftrI.,:;'!-()/".contains(c) => 0.28,
        'm' | 'w' | 'M' | 'W' | '—' => 0.83,
        c if c.is_uppercase() => 0.69,
        _ => 0.54,
    }
}

fn resolved<'a>(pdf: &'a Document, object: &'a Object) -> Option<&'a Object> {
    pdf.dereference(object).ok().map(|(_, object)| object)
}

/// The widths of the codes from `first` on.
fn run(pdf: &Document, first: u32, widths: &[Object]) -> impl Iterator<Item = (u32, u32, f32)> {
    let codes = (first..=u32::from(u16::MAX)).zip(widths);
    codes.filter_map(|(code, width)| Some((code, code, resolved(pdf, width)?.as_float().ok()?)))
}

/// A composite font lists `first [width…]` and `first last width`, in any order.
fn composite_widths(pdf: &Document, runs: &[Object]) -> Vec<(u32, u32, f32)> {
    let mut items = runs.iter().filter_map(|item| resolved(pdf, item));
    let number = |item: &Object| item.as_float().unwrap_or_default();
    let mut widths = Vec::new();
    while let Some((first, next)) = items.next().zip(items.next())
        && widths.len() <= usize::from(u16::MAX)
    {
        let first = number(first) as u32;
        match next {
            Object::Array(listed) => widths.extend(run(pdf, first, listed)),
            last => widths.push((first, number(last) as u32, items.next().map_or(0.0, number))),
        }
    }
    widths
}
