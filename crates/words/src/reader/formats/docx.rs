//! A Word document's paragraphs and tables. Each paragraph and each row counts as a line.
//!
//! The XML is streamed, since a tree of it would take a hundred times the size of the file.

use super::{
    document::{Document, Style},
    xml::{self, Node},
};
use crate::reader::{ReadError, profile::MAX_COLUMNS};

#[derive(Default)]
struct Parser {
    document: Document,
    line: usize,
    /// How many tables are open. One inside another is just the text of a cell.
    tables: usize,
    cells: Vec<String>,
    /// How many columns the cell spans.
    span: usize,
    text: String,
    style: Style,
    is_in_text: bool,
    /// How many elements are open whose content is not the document's text: tab stops, the fallback
    /// copy of a drawing, and ruby annotations.
    asides: usize,
}

/// `content` is the archive's `word/document.xml`.
pub fn read(content: &str) -> Result<Document, ReadError> {
    let mut parser = Parser::default();
    xml::walk(content, |node, _| parser.take(node))?;
    Ok(parser.document)
}

impl Parser {
    fn take(&mut self, node: Node) -> Result<(), ReadError> {
        let value = |tag| xml::attribute(tag, "val").unwrap_or_default();
        match node {
            Node::Open("tabs" | "Fallback" | "rt", _) => self.asides += 1,
            Node::Close("tabs" | "Fallback" | "rt") => self.asides -= 1,
            _ if self.asides > 0 => {}
            Node::Open("t", _) => self.is_in_text = true,
            Node::Close("t") => self.is_in_text = false,
            Node::Text(piece) if self.is_in_text => self.text.push_str(piece),
            Node::Open("tab", _) => self.text.push('\t'),
            Node::Open("noBreakHyphen", _) => self.text.push('-'),
            Node::Open("pStyle", tag) => self.style = style_named(&value(tag)),
            Node::Open("numPr", _) if self.style == Style::Plain => self.style = Style::ListItem,
            Node::Open("br" | "cr", _) | Node::Close("p") if self.tables > 0 => self.text.push(' '),
            Node::Open("br" | "cr", _) | Node::Close("p") => self.end_line(),
            Node::Open("tbl", _) => self.tables += 1,
            Node::Close("tbl") => self.end_table(),
            _ if self.tables != 1 => {}
            Node::Open("gridSpan", tag) => self.span = value(tag).parse().unwrap_or(1),
            Node::Close("tc") => self.end_cell(),
            Node::Close("tr") => self.end_row()?,
            _ => {}
        }
        Ok(())
    }

    fn end_line(&mut self) {
        self.line += 1;
        let style = std::mem::take(&mut self.style);
        self.document.push_paragraph(self.line, &std::mem::take(&mut self.text), style);
    }

    fn end_cell(&mut self) {
        self.cells.push(std::mem::take(&mut self.text));
        let spanned = std::mem::take(&mut self.span).saturating_sub(1);
        let room = MAX_COLUMNS.saturating_sub(self.cells.len());
        self.cells.extend(std::iter::repeat_n(String::new(), spanned.min(room)));
    }

    fn end_row(&mut self) -> Result<(), ReadError> {
        self.line += 1;
        self.document.push_row(self.line, &std::mem::take(&mut self.cells), None)
    }

    fn end_table(&mut self) {
        self.tables -= 1;
        if self.tables == 0 {
            self.style = Style::Plain;
            self.document.end_table();
        }
    }
}

/// The style that a Word style id stands for. Word names its styles in its own language, with the
/// accented letters left out: `Ttulo1`, `berschrift1`.
fn style_named(id: &str) -> Style {
    let headings = ["Heading", "Title", "Subtitle", "Titre", "Titolo", "Ttulo", "berschrift"];
    match id {
        _ if headings.iter().any(|name| id.starts_with(name)) => Style::Heading,
        _ if id.starts_with("ListBullet") || id.starts_with("ListNumber") => Style::ListItem,
        _ => Style::Plain,
    }
}
