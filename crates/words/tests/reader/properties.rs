use crate::*;
use icu_normalizer::DecomposingNormalizerBorrowed;
use proptest::{collection, prelude::*, sample::select, test_runner::RngSeed};
use serde_json::{Value, json};

fn encode(text: &str, how: usize) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match how {
        0 => text.into(),
        1 => marked.into(),
        2 => DecomposingNormalizerBorrowed::new_nfd()
            .normalize_iter(text.chars())
            .collect::<String>()
            .into(),
        3 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        4 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding_rs::WINDOWS_1252.encode(text).0.into(),
    }
}

/// Whether any text in `value` holds a control character.
fn has_control_character(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains(char::is_control),
        Value::Array(items) => items.iter().any(has_control_character),
        Value::Object(fields) => fields.values().any(has_control_character),
        _ => false,
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 600,
        ..Default::default()
    })]

    #[test]
    fn however_a_table_is_saved_it_gives_the_same_words(
        entries in collection::btree_map("z[a-z]{2}[aãçé][a-z](-[a-z]{3})?", "[a-z]{2,6}([,;:\"] [a-zé]{2}){0,2}", 3..9),
        separator in select(vec![",", ";", "\t", "|"]),
        end in select(vec!["\n", "\r\n", "\r", "\n\n"]),
        encoding in 0..6_usize,
        (title, header, numbered, padded) in any::<(bool, bool, bool, bool)>(),
    ) {
        let row = |number: String, word: &str, clue: &str| {
            let word = if padded { format!(" {word}\u{a0}") } else { word.into() };
            let cells = [number, word, format!("\"{}\"", clue.replace('"', "\"\""))];
            cells[usize::from(!numbered)..].join(separator)
        };
        let mut lines = Vec::new();
        lines.extend(title.then(|| "My Word List".to_owned()));
        lines.extend(header.then(|| row("No".into(), "Palavra", "Dica")));
        lines.extend((1..).zip(&entries).map(|(n, (word, clue)): (u8, _)| row(n.to_string(), word, clue)));
        let expected: Vec<_> = entries.iter().map(|(word, clue)| format!("{word}={clue}")).collect();
        prop_assert_eq!(summary(&read(encode(&lines.join(end), encoding))), expected.join(" / "));
    }

    #[test]
    fn any_text_is_read_or_refused_and_no_control_character_gets_out(
        start in select(vec!["", "sep=;\n", "#html:true\n", "<kvtml><e><o>", "<html>", "{\\rtf1 ", "word,clue\n"]),
        text in "([a-cé,;\t\n\"<>&#:\u{1b}\u{9b}\0 -]|\\PC){0,60}",
    ) {
        let shown = match Vocabulary::read(format!("{start}{text}").as_bytes(), &Options::default()) {
            // The separator may be a tab, and is not shown as it is.
            Ok(read) => json!([read.words, read.skipped, read.trimmed, read.unused, read.doubts, read.reading.columns]),
            Err(error) => json!(error),
        };
        prop_assert!(!has_control_character(&shown), "{shown}");
    }
}

#[test]
fn a_workbook_with_a_wrong_byte_is_refused_or_read_rightly() {
    let sound = workbooks::xlsx(&[("A", &[(0, 0, "cat"), (0, 1, "gato")])]);
    let spoilt = (0..sound.len()).step_by(7).map(|at| {
        let mut bytes = sound.clone();
        bytes[at] ^= 0x55;
        Vocabulary::read(&bytes, &Options::default()).ok().map(|read| summary(&read))
    });
    let outcomes = std::collections::BTreeSet::from_iter(spoilt);
    assert_eq!(outcomes, [None, Some("cat=gato".into())].into());
}
