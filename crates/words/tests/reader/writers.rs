//! The least that each binary format needs to hold some rows. The benchmark uses these too.

use std::io::{Cursor, Write};
use zip::{ZipWriter, write::SimpleFileOptions};

pub fn archive(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each row and each cell between the two halves of its pattern.
pub fn marked_up(rows: &[Vec<String>], row: [&str; 2], cell: [&str; 2]) -> String {
    let cells = |cells: &Vec<String>| cells.iter().map(|text| cell.join(text)).collect::<String>();
    rows.iter().map(|texts| row.join(&cells(texts))).collect()
}

/// A workbook whose `sheets` all name one part.
pub fn xlsx_of(sheet_data: &str, sheets: usize) -> Vec<u8> {
    let sheet = |n| format!(r#"<sheet name="S{n}" sheetId="{n}" r:id="rId1"/>"#);
    let schema = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let sheets: String = (1..=sheets).map(sheet).collect();
    let workbook = format!(r#"<workbook xmlns:r="{schema}"><sheets>{sheets}</sheets></workbook>"#);
    let link = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="rId1" Type="{schema}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    archive(&[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/workbook.xml", workbook.as_bytes()),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/sheet1.xml").as_bytes()),
        (
            "xl/worksheets/sheet1.xml",
            format!("<worksheet><sheetData>{sheet_data}</sheetData></worksheet>").as_bytes(),
        ),
    ])
}

pub fn ods_of(tables: &str) -> Vec<u8> {
    let content = format!("<office:spreadsheet>{tables}</office:spreadsheet>");
    archive(&[("content.xml", content.as_bytes())])
}

pub fn docx_of(body: &str) -> Vec<u8> {
    let content = format!("<w:document><w:body>{body}</w:body></w:document>");
    archive(&[("word/document.xml", content.as_bytes())])
}

pub fn docx_table(rows: &[Vec<String>]) -> String {
    let cell = ["<w:tc><w:p><w:r><w:t>", "</w:t></w:r></w:p></w:tc>"];
    format!("<w:tbl>{}</w:tbl>", marked_up(rows, ["<w:tr>", "</w:tr>"], cell))
}

/// A workbook whose `sheets` all name one run of `cells`: row, column and one of `texts`.
pub fn xls_of(
    texts: &[String],
    texts_a_piece: usize,
    cells: &[(u16, u16, u32)],
    sheets: usize,
) -> Vec<u8> {
    let record = |kind: u16, data: &[u8]| {
        [&kind.to_le_bytes(), &(data.len() as u16).to_le_bytes(), data].concat()
    };
    let begin = |part: u8| record(0x809, &[0, 6, part, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
    let mut shared = record(0xfc, &(texts.len() as u32).to_le_bytes().repeat(2));
    let encoded = |text: &String| {
        let units = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        [&(units.len() as u16 / 2).to_le_bytes(), &[1][..], &units].concat()
    };
    for piece in texts.chunks(texts_a_piece) {
        shared.extend(record(0x3c, &Vec::from_iter(piece.iter().flat_map(encoded))));
    }
    let start = (begin(5).len() + sheets * 13 + shared.len() + 4) as u32;
    let sheet = record(0x85, &[&start.to_le_bytes(), &[0, 0, 1, 0, b'A'][..]].concat());
    let mut stream =
        [begin(5), sheet.repeat(sheets), shared, record(0xa, &[]), begin(0x10)].concat();
    for (row, column, text) in cells {
        let place = [row.to_le_bytes(), column.to_le_bytes(), [0, 0]].concat();
        stream.extend(record(0xfd, &[&place[..], &text.to_le_bytes()].concat()));
    }
    stream.extend(record(0xa, &[]));
    let mut file = cfb::CompoundFile::create(Cursor::new(Vec::new())).unwrap();
    file.create_stream("Workbook").unwrap().write_all(&stream).unwrap();
    file.into_inner().into_inner()
}

pub fn xls(rows: &[Vec<String>]) -> Vec<u8> {
    let places = (0..)
        .zip(rows)
        .flat_map(|(row, cells)| (0..cells.len() as u16).map(move |column| (row, column)));
    let cells = Vec::from_iter(places.zip(0..).map(|((row, column), text)| (row, column, text)));
    xls_of(&rows.concat(), 100, &cells, 1)
}
