//! From bytes to rows of cells. A file's content decides its format, and its name never does.

mod anki;
mod archive;
mod cards;
mod decode;
mod delimited;
mod document;
mod docx;
mod json;
mod kvtml;
mod lines;
mod markdown;
mod ods;
mod separator;
mod sheets;
mod xls;
mod xlsx;
mod xml;

use super::{Findings, Options, ReadError, cell_rows::CellRows, tidy};
use archive::Archive;

/// The file's tables. Only a Word or Markdown document has several.
pub fn read(
    bytes: &[u8],
    options: &Options,
    findings: &mut Findings,
) -> Result<Vec<CellRows>, ReadError> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
        return read_archive(bytes, options, findings);
    }
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        findings.reading.format = "xls";
        return xls::read(bytes)?.choose(options, findings);
    }
    let text = decode::decode(bytes, options, findings)?;
    read_text(&markdown::unfenced(text), options, findings)
}

fn read_archive(
    bytes: &[u8],
    options: &Options,
    findings: &mut Findings,
) -> Result<Vec<CellRows>, ReadError> {
    let mut archive = Archive::open(bytes)?;
    if let Some(content) = archive.text("content.xml").filter(|xml| xml.contains(":spreadsheet")) {
        findings.reading.format = "ods";
        ods::read(&content)?.choose(options, findings)
    } else if archive.has(|name| name == "xl/workbook.xml") {
        findings.reading.format = "xlsx";
        xlsx::read(archive)?.choose(options, findings)
    } else if let Some(content) = archive.text("word/document.xml") {
        findings.reading.format = "docx";
        docx::read(&content)?.into_tables(options)
    } else if archive.has(|name| name.starts_with("collection.anki")) {
        Err(ReadError::Anki)
    } else {
        Err(ReadError::Unsupported { what: crate::FileKind::OtherDocument })
    }
}

fn read_text(
    text: &str,
    options: &Options,
    findings: &mut Findings,
) -> Result<Vec<CellRows>, ReadError> {
    let reading = &mut findings.reading;
    let table = if kvtml::is_markup(tidy::trim(text)) {
        reading.format = "kvtml";
        kvtml::read(text)?
    } else if json::is_json(tidy::trim(text)) {
        reading.format = "json";
        json::read(text)?
    } else if let Some(table) = anki::read(text) {
        reading.format = "anki";
        table?
    } else if markdown::is_markdown(text) {
        reading.format = "markdown";
        return markdown::read(text)?.into_tables(options);
    } else {
        let table = lines::read(text, options)?;
        reading.format = if table.delimiter.is_some() { "csv" } else { "list" };
        reading.separator = table.delimiter;
        table
    };
    Ok(vec![table])
}
