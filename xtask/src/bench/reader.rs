//! Measures how the cost of reading a word file grows with ten times the rows, in each format. A
//! ratio of 10 or less means that the growth is no worse than linear.

#[path = "../../../crates/words/tests/reader/writers.rs"]
mod writers;

use super::{letrado, median, megabytes, seconds};
use anyhow::Result;
use std::{fs, path::Path, process::Command};
use tempfile::NamedTempFile;
use writers::{docx_of, docx_table, marked_up, ods_of, odt_of, pdf, pptx_of, xls, xlsx_of};

type Writer = fn(&[Vec<String>]) -> Vec<u8>;

/// Each format, with the most rows that it is tried on. The row limit of xls and the reader's limit
/// of 50 MB keep these numbers from being higher.
const FORMATS: [(&str, usize, Writer); 12] = [
    ("csv", 300_000, |rows| marked_up(rows, ["", "\r\n"], ["\"", "\";"]).into()),
    ("markdown", 300_000, |rows| {
        format!("|||\n|-|-|\n{}", marked_up(rows, ["|", "\n"], ["", "|"])).into()
    }),
    ("json", 300_000, |rows| serde_json::json!(rows).to_string().into()),
    ("xlsx", 300_000, |rows| {
        xlsx_of(
            &marked_up(rows, ["<row>", "</row>"], ["<c t=\"inlineStr\"><is><t>", "</t></is></c>"]),
            1,
        )
    }),
    ("ods", 300_000, |rows| {
        let rows =
            marked_up(rows, ["<table-row>", "</table-row>"], ["<table-cell>", "</table-cell>"]);
        ods_of(&format!("<table>{rows}</table>"))
    }),
    ("docx", 300_000, |rows| docx_of(&docx_table(rows))),
    ("odt", 300_000, |rows| {
        let cell = ["<table-cell><p>", "</p></table-cell>"];
        odt_of(&format!(
            "<table>{}</table>",
            marked_up(rows, ["<table-row>", "</table-row>"], cell)
        ))
    }),
    ("pptx", 300_000, |rows| pptx_of(&Vec::from_iter(rows.chunks(20).map(docx_table)))),
    ("html", 300_000, |rows| {
        format!("<table>{}</table>", marked_up(rows, ["<tr>", "</tr>"], ["<td>", "</td>"])).into()
    }),
    ("rtf", 300_000, |rows| {
        format!("{{\\rtf1 {}}}", marked_up(rows, ["\\trowd ", "\\row\n"], ["", "\\cell "])).into()
    }),
    ("pdf", 300_000, pdf),
    ("xls", 60_000, xls),
];

pub fn run(beside: Option<&Path>) -> Result<()> {
    for (name, rows, write) in FORMATS {
        let small = measure(rows / 10, write)?;
        let large = measure(rows, write)?;
        println!(
            "reader, {name}: {} rows in {:.0} ms and {:.0} MB; {rows} in {:.0} ms and {:.0} MB; \
             {:.1} times the time, {:.1} times the memory",
            rows / 10,
            small.0 * 1e3,
            small.1,
            large.0 * 1e3,
            large.1,
            large.0 / small.0,
            large.1 / small.1
        );
    }
    beside.map_or(Ok(()), compare_on_a_csv)
}

/// Times this build and another in turn on one CSV, with `--encoding` to leave out the detector.
fn compare_on_a_csv(other: &Path) -> Result<()> {
    const ROWS: usize = 100_000;
    let (_, _, write_csv) = FORMATS[0];
    let file = word_file(ROWS, write_csv)?;
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..11 {
        for (times, program) in times.iter_mut().zip([&letrado(), other]) {
            times.push(seconds(check(program, &file).args(["--encoding", "utf-8"]), 1)?);
        }
    }
    let [ours, theirs] = times.map(|times| median(times) * 1e3);
    println!(
        "reader, csv with --encoding: {ROWS} rows in {ours:.0} ms; the other build {theirs:.0} ms; \
         {:.2} times that",
        ours / theirs
    );
    Ok(())
}

/// The seconds and megabytes that `words check` takes on a file with this many rows.
fn measure(rows: usize, write: Writer) -> Result<(f64, f64)> {
    let file = word_file(rows, write)?;
    let mut check = check(&letrado(), &file);
    Ok((seconds(&mut check, 5)?, megabytes(&check)?))
}

fn word_file(rows: usize, write: Writer) -> Result<NamedTempFile> {
    let word = |n: usize| (0..5).map(move |i| char::from(b'a' + (n / 26_usize.pow(i) % 26) as u8));
    let row = |n| vec![format!("{}ção", String::from_iter(word(n))), format!("clue {n}; or so")];
    let file = NamedTempFile::new()?;
    fs::write(file.path(), write(&Vec::from_iter((0..rows).map(row))))?;
    Ok(file)
}

fn check(program: &Path, file: &NamedTempFile) -> Command {
    let mut check = Command::new(program);
    check.args(["words", "check", "--json"]).arg(file.path());
    check
}
