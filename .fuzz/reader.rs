//! Feeds the reader anything. `CONTRIBUTING.md` says how to run it.
#![no_main]

#[allow(dead_code)]
#[path = "../crates/words/tests/reader/writers.rs"]
mod writers;

use letrado_words::{Options, Vocabulary};
use serde_json::{Value, json};
use std::io::{Cursor, Write};
use writers::archive;

// The first byte chooses a language and a container, since no mutation gets past a checksum.
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, content)) = input.split_first() else { return };
    let text = String::from_utf8_lossy(content).into_owned();
    let bytes = match choice % 12 {
        0 => archive(&[("word/document.xml", content)]),
        1 => archive(&[("content.xml", content)]),
        2 => xlsx(content),
        3 => xls(content),
        4 => writers::odt_of(&text),
        5 => writers::pptx_of(&[text]),
        6 => writers::pdf_of(&[text], &[("/Subtype/Form", content)]),
        7 => [b"{\\rtf1 ", content].concat(),
        8 => [b"<html>", content].concat(),
        _ => content.to_vec(),
    };
    let options = Options {
        lang: ["", "pt", "de", "ru"][usize::from(choice / 12 % 4)].parse().ok(),
        ..Options::default()
    };
    let shown = match Vocabulary::read(&bytes, &options) {
        Ok(list) => {
            assert!(!list.words.is_empty());
            json!([
                list.words,
                list.skipped,
                list.trimmed,
                list.unused,
                list.doubts,
                list.reading.columns
            ])
        }
        Err(error) => json!(error),
    };
    assert!(!has_control_character(&shown), "{shown}");
});

/// Whether any text in `value` holds a control character.
fn has_control_character(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains(char::is_control),
        Value::Array(items) => items.iter().any(has_control_character),
        Value::Object(fields) => fields.values().any(has_control_character),
        _ => false,
    }
}

/// The parts of a workbook, between NULs.
fn xlsx(content: &[u8]) -> Vec<u8> {
    let names = [
        "xl/worksheets/sheet1.xml",
        "xl/sharedStrings.xml",
        "xl/workbook.xml",
        "xl/_rels/workbook.xml.rels",
        "_rels/.rels",
        "xl/styles.xml",
    ];
    archive(&Vec::from_iter(names.into_iter().zip(content.split(|&byte| byte == 0))))
}

fn xls(stream: &[u8]) -> Vec<u8> {
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(stream).unwrap();
    file.into_inner().into_inner()
}
