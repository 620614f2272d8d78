//! No text is dropped: whatever a file holds, and in whatever format, each piece of it comes back as
//! a word, a clue, or something left out with its reason.

use crate::{writers::*, *};
use letrado_words::Layout;
use proptest::{collection, option, prelude::*, sample::select, test_runner::RngSeed};
use serde_json::json;

/// Each `@` in a pattern becomes a word that the file has nowhere else.
const LINES: [&str; 24] = [
    "@",
    "@ @",
    "@ - @",
    "@: @ @ @ @ @.",
    "@ = @, @",
    "@, @, @",
    "@, @ e @",
    "@s: @, @, @",
    "@:",
    "1. @",
    "1. @ 2. @",
    "2 @ - @",
    "@ (@) - @",
    "@/@ - @",
    "@\t@",
    "@\t\t@ - @",
    "@  @",
    "*@* @",
    "Unit 3 - @",
    "Word: @",
    "Clue: @",
    "@ @ @ @ @ @ @ @.",
    "[10:02, 3/4/2025] @: @",
    "@ @ @ @",
];

#[derive(Debug, Clone)]
enum Part {
    Line(String),
    Heading(String),
    Item(String),
    Bold(String, String),
    Row(Vec<String>),
    Gap,
}

/// Runs of like parts, as real files have, with a few cells of each row left empty.
fn parts() -> impl Strategy<Value = Vec<Part>> {
    let line = || select(&LINES[..]).prop_map(String::from);
    let cell = prop_oneof![4 => Just("@".to_owned()), 2 => line(), 1 => Just(String::new())];
    let part = prop_oneof![
        6 => line().prop_map(Part::Line),
        1 => line().prop_map(Part::Heading),
        2 => line().prop_map(Part::Item),
        1 => line().prop_map(|rest| Part::Bold("@".into(), rest)),
        4 => collection::vec(cell, 1..6).prop_map(Part::Row),
        1 => Just(Part::Gap),
    ];
    let run =
        (collection::vec(part, 1..3), 1..6_usize).prop_map(|(parts, n)| vec![parts; n].concat());
    collection::vec(run, 1..4).prop_map(|runs| runs.concat())
}

/// How a format marks up each kind of part, as the text before and after it.
struct Markup {
    line: [&'static str; 2],
    heading: [&'static str; 2],
    item: [&'static str; 2],
    /// What comes before the bold text, between that and the rest, and at the end.
    bold: [&'static str; 3],
    table: [&'static str; 2],
    row: [&'static str; 2],
    cell: [&'static str; 2],
}

impl Markup {
    fn write(&self, parts: &[Part]) -> String {
        let one = |part: &Part| match part {
            Part::Line(text) => self.line.join(text),
            Part::Heading(text) => self.heading.join(text),
            Part::Item(text) => self.item.join(text),
            Part::Bold(word, rest) => {
                [self.bold[0], word, self.bold[1], rest, self.bold[2]].concat()
            }
            Part::Row(cells) => marked_up(std::slice::from_ref(cells), self.row, self.cell),
            Part::Gap => self.line.concat(),
        };
        let is_row = |part: &Part| matches!(part, Part::Row(_));
        let run = |run: &[Part]| {
            let text = String::from_iter(run.iter().map(one));
            if is_row(&run[0]) { self.table.join(&text) } else { text }
        };
        parts.chunk_by(|a, b| is_row(a) == is_row(b)).map(run).collect()
    }
}

const TEXT: Markup = Markup {
    line: ["", "\n"],
    heading: ["# ", "\n"],
    item: ["- ", "\n"],
    bold: ["*", "* ", "\n"],
    table: ["", ""],
    row: ["", "\n"],
    cell: ["", ";"],
};
const MARKDOWN: Markup = Markup {
    bold: ["**", "** ", "\n"],
    table: ["\n|||\n|-|-|\n", "\n"],
    row: ["|", "\n"],
    cell: ["", "|"],
    ..TEXT
};
const HTML: Markup = Markup {
    line: ["<p>", ""],
    heading: ["<h2>", "</h2>"],
    item: ["<ul><li>", "</ul>"],
    bold: ["<div><b>", "</b> ", "</div>"],
    table: ["<table>", "</table>"],
    row: ["<tr>", ""],
    cell: ["<td>", ""],
};
const DOCX: Markup = Markup {
    line: ["<w:p><w:t>", "</w:t></w:p>"],
    heading: [r#"<w:p><w:pStyle w:val="Heading1"/><w:t>"#, "</w:t></w:p>"],
    item: [r#"<w:p><w:numId w:val="1"/><w:t>"#, "</w:t></w:p>"],
    bold: ["<w:p><w:r><w:b/><w:t>", "</w:t></w:r><w:r><w:t> ", "</w:t></w:r></w:p>"],
    table: ["<w:tbl>", "</w:tbl>"],
    row: ["<w:tr>", "</w:tr>"],
    cell: ["<w:tc><w:p><w:t>", "</w:t></w:p></w:tc>"],
};
const PPTX: Markup = Markup {
    line: ["<p:sp><a:p><a:t>", "</a:t></a:p></p:sp>"],
    heading: [r#"<p:sp><p:ph type="title"/><a:p><a:t>"#, "</a:t></a:p></p:sp>"],
    item: [r#"<p:sp><p:ph type="ftr"/><a:p><a:t>"#, "</a:t></a:p></p:sp>"],
    bold: [
        r#"<p:sp><a:p><a:r><a:rPr b="1"/><a:t>"#,
        "</a:t></a:r><a:r><a:t> ",
        "</a:t></a:r></a:p></p:sp>",
    ],
    table: ["<p:graphicFrame><a:tbl>", "</a:tbl></p:graphicFrame>"],
    ..DOCX
};
const ODT: Markup = Markup {
    line: ["<p>", "</p>"],
    heading: ["<h>", "</h>"],
    item: ["<list><p>", "</p></list>"],
    bold: ["<p>a<note><p>", "</p></note> ", "</p>"],
    table: ["<table>", "</table>"],
    row: ["<table-row>", "</table-row>"],
    cell: ["<table-cell><p>", "</p></table-cell>"],
};
const RTF: Markup = Markup {
    line: ["", "\\par "],
    heading: ["{\\b ", "}\\par "],
    item: ["\\bullet ", "\\par "],
    bold: ["{\\b ", "} ", "\\par "],
    table: ["", ""],
    row: ["\\trowd ", "\\row "],
    cell: ["", "\\cell "],
};

fn rows_of(parts: &[Part]) -> Vec<Vec<String>> {
    let row = |part: &Part| match part.clone() {
        Part::Line(text) | Part::Heading(text) | Part::Item(text) => vec![text],
        Part::Bold(word, rest) => vec![word, rest],
        Part::Row(cells) => cells,
        Part::Gap => Vec::new(),
    };
    parts.iter().map(row).collect()
}

fn in_every_format(parts: &[Part]) -> Vec<(&'static str, Vec<u8>)> {
    let rows = rows_of(parts);
    let (first, second) = rows.split_at(rows.len() / 2);
    let sheet = |rows| marked_up(rows, ODT.row, ODT.cell);
    let record =
        |cells: &Vec<String>| json!({"word": cells.first(), "more": {"all": cells.get(1..)}});
    let xlsx_cell = ["<c t=\"inlineStr\"><is><t>", "</t></is></c>"];
    let kvtml_cell = ["<translation><text>", "</text></translation>"];
    vec![
        ("text", TEXT.write(parts).into()),
        ("csv", marked_up(&rows, ["", "\r\n"], ["\"", "\","]).into()),
        ("anki", format!("#separator:pipe\n{}", marked_up(&rows, ["", "\n"], ["", "|"])).into()),
        ("markdown", MARKDOWN.write(parts).into()),
        ("html", format!("<html>{}", HTML.write(parts)).into()),
        ("json", json!(rows).to_string().into()),
        (
            "records",
            json!({"about": first, "words": Vec::from_iter(second.iter().map(record))})
                .to_string()
                .into(),
        ),
        (
            "kvtml",
            format!("<kvtml>{}</kvtml>", marked_up(&rows, ["<entry>", "</entry>"], kvtml_cell))
                .into(),
        ),
        ("xlsx", xlsx_of(&marked_up(&rows, ["<row>", "</row>"], xlsx_cell), 1)),
        ("xls", xls(&rows)),
        (
            "ods",
            ods_of(&format!("<table>{}</table><table>{}</table>", sheet(first), sheet(second))),
        ),
        ("docx", docx_of(&DOCX.write(parts))),
        ("odt", odt_of(&ODT.write(parts))),
        ("pptx", pptx_of(&Vec::from_iter(parts.chunks(4).map(|slide| PPTX.write(slide))))),
        ("rtf", format!("{{\\rtf1 {}}}", RTF.write(parts)).into()),
        ("pdf", pdf(&rows)),
    ]
}

/// Replaces each `@` with a new word, and returns those words.
fn fill(parts: &mut [Part], has_capitals: bool) -> Vec<String> {
    let mut words = Vec::new();
    let mut fill_text = |text: &mut String| {
        while let Some(at) = text.find('@') {
            let letter =
                |place: u32| char::from(b'a' + (words.len() / 26_usize.pow(place) % 26) as u8);
            let word = format!("zuka{}{}q", letter(1), letter(0));
            text.replace_range(
                at..=at,
                &if has_capitals && at == 0 { word.replacen('z', "Z", 1) } else { word.clone() },
            );
            words.push(word);
        }
    };
    for part in parts {
        match part {
            Part::Line(text) | Part::Heading(text) | Part::Item(text) => fill_text(text),
            Part::Bold(word, rest) => [word, rest].into_iter().for_each(&mut fill_text),
            Part::Row(cells) => cells.iter_mut().for_each(&mut fill_text),
            Part::Gap => {}
        }
    }
    words
}

fn all_text(read: &Vocabulary) -> String {
    let skipped = Vec::from_iter(read.skipped.iter().map(|row| [&row.cell, &row.clue]));
    json!([read.words, skipped, read.trimmed, read.unused]).to_string().to_lowercase()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 200,
        ..Default::default()
    })]

    #[test]
    fn all_text_is_accounted_for(
        mut parts in parts(),
        has_capitals: bool,
        layout in option::weighted(0.3, select(Layout::NAMES)),
    ) {
        let words = fill(&mut parts, has_capitals);
        let options = Options { layout: layout.map(|name| name.parse().unwrap()), ..Options::default() };
        for (format, bytes) in in_every_format(&parts) {
            match Vocabulary::read(&bytes, &options) {
                Ok(read) => {
                    let text = all_text(&read);
                    let lost = Vec::from_iter(words.iter().filter(|word| !text.contains(*word)));
                    prop_assert!(lost.is_empty(), "{format} lost {lost:?} of {parts:?}: {read:?}");
                }
                // A file with no words is refused whole, which is not silent.
                Err(ReadError::NoWords { .. } | ReadError::Empty) => {}
                Err(ReadError::Scanned) if words.is_empty() => {}
                Err(error) => prop_assert!(false, "{format}: {error}"),
            }
        }
    }
}
