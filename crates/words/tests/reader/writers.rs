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

pub fn odt_of(body: &str) -> Vec<u8> {
    archive(&[("content.xml", format!("<office:text>{body}</office:text>").as_bytes())])
}

/// A part that links to others, each given by its kind and its name. The links' ids are their names.
pub fn links(targets: &[(&str, &str)]) -> String {
    let link = |(kind, target): &(&str, &str)| {
        format!(r#"<Relationship Id="{target}" Type="x/{kind}" Target="{target}"/>"#)
    };
    format!("<Relationships>{}</Relationships>", String::from_iter(targets.iter().map(link)))
}

/// A presentation with these slides, which are stored in the opposite order.
pub fn pptx_of(slides: &[String]) -> Vec<u8> {
    let names = Vec::from_iter((0..slides.len()).rev().map(|number| format!("slide{number}.xml")));
    let ids =
        String::from_iter(names.iter().map(|name| format!(r#"<p:sldId id="1" r:id="{name}"/>"#)));
    let mut parts = vec![
        ("_rels/.rels", links(&[("officeDocument", "/deck.xml")])),
        ("deck.xml", format!("<p:presentation>{ids}</p:presentation>")),
        (
            "_rels/deck.xml.rels",
            links(&Vec::from_iter(names.iter().map(|name| ("slide", &**name)))),
        ),
    ];
    parts.extend(
        names.iter().zip(slides).map(|(name, slide)| (&**name, format!("<p:sld>{slide}</p:sld>"))),
    );
    archive(&Vec::from_iter(parts.iter().map(|(name, xml)| (*name, xml.as_bytes()))))
}

/// A PDF whose pages have these contents. They may use the fonts `/Plain` and `/Bold`, and draw each
/// of `objects` as `/X0`, `/X1` and so on. An object is its dictionary's entries, and its stream.
pub fn pdf_of(pages: &[String], objects: &[(&str, &[u8])]) -> Vec<u8> {
    let stream = |entries: &str, data: &[u8]| {
        [format!("<<{entries}/Length {}>>stream\n", data.len()).as_bytes(), data, b"\nendstream"]
            .concat()
    };
    let font =
        |name| format!("<</Type/Font/Subtype/Type1/BaseFont/{name}/Encoding/WinAnsiEncoding>>");
    let first_page = 4 + objects.len();
    let kids = String::from_iter((0..pages.len()).map(|n| format!("{} 0 R ", first_page + 2 * n)));
    let named = String::from_iter((0..objects.len()).map(|n| format!("/X{n} {} 0 R", 4 + n)));
    let mut all: Vec<Vec<u8>> = vec![
        "<</Type/Catalog/Pages 2 0 R>>".into(),
        format!("<</Type/Pages/Kids[{kids}]/Count {}/Resources 3 0 R>>", pages.len()).into(),
        format!(
            "<</Font<</Plain{}/Bold{}>>/XObject<<{named}>>>>",
            font("Helvetica"),
            font("Helvetica-Bold")
        )
        .into(),
    ];
    all.extend(objects.iter().map(|(entries, data)| stream(entries, data)));
    for page in pages {
        all.push(format!("<</Type/Page/Parent 2 0 R/Contents {} 0 R>>", all.len() + 2).into());
        all.push(stream("", page.as_bytes()));
    }
    let mut file = b"%PDF-1.4\n".to_vec();
    let mut table = format!("xref\n0 {}\n0000000000 65535 f \n", all.len() + 1);
    for (number, object) in (1..).zip(&all) {
        table += &format!("{:010} 00000 n \n", file.len());
        file.extend([format!("{number} 0 obj\n").as_bytes(), object, b"\nendobj\n"].concat());
    }
    let end =
        format!("trailer<</Size {}/Root 1 0 R>>\nstartxref\n{}\n%%EOF", all.len() + 1, file.len());
    [file, table.into(), end.into()].concat()
}

/// The operators that draw `text` at 12 points, this far from the left and from the top of the page.
pub fn pdf_text(font: &str, left: usize, top: usize, text: &str) -> String {
    let codes = String::from_iter(text.chars().map(|c| format!("{:02x}", u32::from(c) % 256)));
    format!("BT /{font} 12 Tf {left} {} Td<{codes}>Tj ET\n", 800 - top as isize)
}

/// A PDF with a row on each line, and 40 lines on each page.
pub fn pdf(rows: &[Vec<String>]) -> Vec<u8> {
    let row = |(line, cells): (usize, &Vec<String>)| {
        let cell = |(at, text): (usize, &String)| pdf_text("Plain", 300 * at, 18 * line, text);
        String::from_iter(cells.iter().enumerate().map(cell))
    };
    pdf_of(
        &Vec::from_iter(rows.chunks(40).map(|page| page.iter().enumerate().map(row).collect())),
        &[],
    )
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
