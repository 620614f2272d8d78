//! Measures how the cost of reading a word file grows with ten times the rows, in each format. A
//! ratio of 10 or less means that the growth is no worse than linear.

#[path = "../../../crates/words/tests/reader/writers.rs"]
mod writers;

use super::{letrado, megabytes, seconds};
use anyhow::Result;
use std::{fs, process::Command};
use writers::{docx_of, docx_table, marked_up, ods_of, xls, xlsx_of};

type Writer = fn(&[Vec<String>]) -> Vec<u8>;

/// Each format, with the most rows that it is tried on. The row limit of xls and the reader's limit
/// of 50 MB keep these numbers from being higher.
const FORMATS: [(&str, usize, Writer); 7] = [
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
    ("xls", 60_000, xls),
];

pub fn run() -> Result<()> {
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
    Ok(())
}

/// The seconds and megabytes that `words check` takes on a file with this many rows.
fn measure(rows: usize, write: Writer) -> Result<(f64, f64)> {
    let word = |n: usize| (0..5).map(move |i| char::from(b'a' + (n / 26_usize.pow(i) % 26) as u8));
    let row = |n| vec![format!("{}ção", String::from_iter(word(n))), format!("clue {n}; or so")];
    let file = tempfile::NamedTempFile::new()?;
    fs::write(file.path(), write(&Vec::from_iter((0..rows).map(row))))?;
    let mut check = Command::new(letrado());
    check.args(["words", "check", "--json"]).arg(file.path());
    Ok((seconds(&mut check, 5)?, megabytes(&check)?))
}
