//! The sheets of an OpenDocument spreadsheet.
//!
//! calamine reads ods only into a dense table, and a file of a few hundred bytes can ask for
//! gigabytes of that by repeating a row. So the cells are taken from the XML as they come.

use super::{
    ReadError,
    cell_rows::CellRows,
    workbook::Sheets,
    xml::{self, Node},
};

/// `content` is the archive's `content.xml`.
pub fn read(content: &str, sheets: &mut Sheets) -> Result<(), ReadError> {
    let (mut name, mut sheet) = (String::new(), CellRows::default());
    let (mut line, mut rows, mut column, mut columns) = (1_usize, 1, 0_usize, 1);
    // A row's cells: first column, repeats and text.
    let mut cells: Vec<(usize, usize, String)> = Vec::new();
    let (mut text, mut in_note) = (String::new(), false);
    xml::walk(content, |node, _| {
        let count = |tag, name| xml::attribute(tag, name).and_then(|n| n.parse().ok()).unwrap_or(1);
        match node {
            Node::Open("annotation", _) => in_note = true,
            Node::Close("annotation") => in_note = false,
            _ if in_note => {}
            Node::Open("table", tag) => {
                name = xml::attribute(tag, "name").unwrap_or_default();
                line = 1;
            }
            Node::Open("table-row", tag) => {
                rows = count(tag, "number-rows-repeated");
                column = 0;
            }
            Node::Open("table-cell" | "covered-table-cell", tag) => {
                columns = count(tag, "number-columns-repeated").max(1);
                text.clear();
            }
            Node::Open("p" | "s" | "tab" | "line-break", _) => text.push(' '),
            Node::Text(piece) => text.push_str(piece),
            Node::Close("table-cell" | "covered-table-cell") => {
                let kept = super::tidy::trim(&text);
                if !kept.is_empty() {
                    cells.push((column, columns, kept.to_owned()));
                }
                column = column.saturating_add(columns);
            }
            Node::Close("table-row") => {
                for repeat in (0..rows).take_while(|_| !cells.is_empty()) {
                    for (first, repeats, text) in &cells {
                        for i in 0..*repeats {
                            sheets.count(text)?;
                            sheet.push(
                                line.saturating_add(repeat),
                                first.saturating_add(i),
                                text,
                            )?;
                        }
                    }
                }
                cells.clear();
                line = line.saturating_add(rows);
            }
            Node::Close("table") => sheets.add(&name, std::mem::take(&mut sheet)),
            _ => {}
        }
        Ok(())
    })
}
