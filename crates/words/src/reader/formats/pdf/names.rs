//! The letters of a font that gives them by name, such as `ccedilla`, and has no table of their text.
//!
//! The library knows the names, but it does not look into a font's program, and one unknown name
//! makes it read the whole font as plain ASCII. So each name is put to it by itself.

use lopdf::{Dictionary, Document, Object, dictionary};
use std::collections::HashMap;

/// How many lines of a program, or items of an encoding, may name letters.
const MOST_NAMES: usize = 600;

/// The text of each code. It is empty for a name that is not known.
pub fn letters(pdf: &Document, font: &Dictionary, program: &[u8]) -> HashMap<u32, String> {
    let lines = program.split(|byte| b"\r\n".contains(byte)).take(MOST_NAMES);
    let mut names = Vec::from_iter(lines.filter_map(named_in_program));
    let mut letters = HashMap::new();
    let encoding = font.get_deref(b"Encoding", pdf).and_then(Object::as_dict);
    if let Some(encoding) = encoding.ok().filter(|_| !font.has(b"ToUnicode")) {
        let base = encoding.get(b"BaseEncoding").cloned().unwrap_or("StandardEncoding".into());
        letters.extend((0..=u8::MAX).map(|code| (code.into(), decoded(pdf, base.clone(), code))));
        let differences = encoding.get_deref(b"Differences", pdf).and_then(Object::as_array);
        names.extend(differences.map(|items| named_in_differences(items)).unwrap_or_default());
    }
    letters.extend(names.into_iter().map(|(code, name)| (code, text_of(pdf, name))));
    letters
}

/// A Type 1 program has lines such as `dup 12 /fi put`.
fn named_in_program(line: &[u8]) -> Option<(u32, &str)> {
    let entry = str::from_utf8(line).ok()?.strip_prefix("dup ")?.strip_suffix(" put")?;
    let (code, name) = entry.split_once('/')?;
    Some((code.trim().parse().ok()?, name))
}

/// An encoding lists a code, and then the names from that code on.
fn named_in_differences(items: &[Object]) -> Vec<(u32, &str)> {
    let (mut code, mut names) = (0, Vec::new());
    for item in items.iter().take(MOST_NAMES) {
        match item {
            Object::Name(name) => {
                names.push((code, str::from_utf8(name).unwrap_or_default()));
                code += 1;
            }
            number => code = u32::from(number.as_i64().unwrap_or_default() as u8),
        }
    }
    names
}

/// A name may also be a code point, as `uni00E7` is, or a ligature and its variant, as `f_i.alt` is.
fn text_of(pdf: &Document, name: &str) -> String {
    let letter = |name: &str| {
        let point = name.strip_prefix("uni").and_then(|hex| u32::from_str_radix(hex, 16).ok());
        let encoding = dictionary! { "Differences" => vec![0.into(), name.into()] };
        point
            .and_then(char::from_u32)
            .map_or_else(|| decoded(pdf, encoding.into(), 0), String::from)
    };
    name.split('.').take(1).flat_map(|name| name.split('_').take(4)).map(letter).collect()
}

fn decoded(pdf: &Document, encoding: Object, code: u8) -> String {
    let font = dictionary! { "Type" => "Font", "Encoding" => encoding };
    font.get_font_encoding(pdf).and_then(|one| one.bytes_to_string(&[code])).unwrap_or_default()
}
