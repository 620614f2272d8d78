//! From bytes to plain blocks. A file's content decides its format, and its name never does.

mod anki;
mod archive;
mod builder;
mod cards;
mod chat;
mod decode;
mod delimited;
mod docx;
mod html;
mod json;
mod kvtml;
mod markdown;
mod ods;
mod odt;
pub mod pdf;
mod pptx;
pub mod rtf;
mod sheets;
mod styles;
mod typed;
mod xls;
mod xlsx;
mod xml;

use super::{
    FileKind, Options, ReadError,
    document::{Document, Format},
    tidy,
};
use archive::Archive;

const OTHER_ARCHIVE: ReadError = ReadError::Unsupported { what: FileKind::OtherDocument };

/// Reads any format but PDF and RTF.
pub fn read(bytes: &[u8], options: &Options) -> Result<Document, ReadError> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
        return read_archive(Archive::open(bytes)?);
    }
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return xls::read(bytes);
    }
    let (text, encoding) = decode::decode(bytes, options)?;
    let document = read_text(&markdown::unfenced(text), options)?;
    Ok(Document { encoding: Some(encoding.name().into()), ..document })
}

fn read_archive(mut archive: Archive) -> Result<Document, ReadError> {
    if archive.has(|name| name.starts_with("collection.anki")) {
        return Err(ReadError::Anki);
    }
    if let Some(content) = archive.text("content.xml") {
        let styles = archive.text("styles.xml").unwrap_or_default();
        return match xml::first_of(&content, &["spreadsheet", "text", "presentation"])? {
            Some("spreadsheet") => ods::read(&content),
            Some("text") => odt::read(Format::Odt, &styles, &content),
            Some(_) => odt::read(Format::Odp, &styles, &content),
            None => Err(OTHER_ARCHIVE),
        };
    }
    // Word for the web calls its main part `document2.xml`, so the name has to be looked up.
    let main = archive.links("")?.into_iter().find(|link| link.kind == "officeDocument");
    let name = main.map_or("word/document.xml".into(), |link| link.part);
    let content = archive.text(&name).ok_or(OTHER_ARCHIVE)?;
    match xml::first_of(&content, &["workbook", "document", "presentation"])? {
        Some("workbook") => xlsx::read(archive),
        Some("document") => docx::read(&mut archive, &name, &content),
        Some(_) => pptx::read(&mut archive, &name, &content),
        None => Err(OTHER_ARCHIVE),
    }
}

fn read_text(text: &str, options: &Options) -> Result<Document, ReadError> {
    let content = tidy::trim(text);
    if html::is_html(content) {
        html::read(text)
    } else if kvtml::is_markup(content) {
        kvtml::read(text)
    } else if json::is_json(content) {
        json::read(text)
    } else if let Some(document) = anki::read(text) {
        document
    } else if markdown::is_markdown(text) {
        markdown::read(text)
    } else {
        typed::read(text, options)
    }
}
