//! A Word document.
//!
//! The XML is streamed, since a tree of it would take a hundred times the size of the file.

use super::{
    archive::Archive,
    builder::Builder,
    styles::{Styles, TextStyle},
    xml::{self, Node},
};
use crate::{
    Reason,
    reader::{
        ReadError,
        blocks::Style,
        document::{Document, Format},
    },
};
use quick_xml::events::BytesStart;

/// The kinds of part that hold text from outside the main text.
const MARGINS: [&str; 5] = ["header", "footer", "footnotes", "endnotes", "comments"];

struct Parser {
    out: Builder,
    styles: Styles,
    is_paragraph_bold: bool,
    /// How many columns the cell spans.
    span: usize,
    is_in_text: bool,
    /// How many elements are open that repeat or describe the text: tab stops, the fallback copy of
    /// a drawing, and what tracked changes have replaced.
    ignored: usize,
}

/// `content` is the main part, and `name` its name in the archive.
pub fn read(archive: &mut Archive, name: &str, content: &str) -> Result<Document, ReadError> {
    let links = archive.links(name)?;
    let styles = links.iter().find(|link| link.kind == "styles");
    let styles = styles.and_then(|link| archive.text(&link.part)).unwrap_or_default();
    let mut parser = Parser {
        out: Builder::new(Format::Docx),
        styles: read_styles(&styles)?,
        is_paragraph_bold: false,
        span: 1,
        is_in_text: false,
        ignored: 0,
    };
    xml::walk(content, |node, _| parser.take(node))?;
    for link in links.iter().filter(|link| MARGINS.contains(&&*link.kind)) {
        parser.out.aside = Some(Reason::Margin);
        xml::walk(&archive.text(&link.part).unwrap_or_default(), |node, _| parser.take(node))?;
    }
    parser.out.finish()
}

impl Parser {
    fn take(&mut self, node: Node) -> Result<(), ReadError> {
        let out = &mut self.out;
        match node {
            Node::Open("tabs" | "Fallback" | "moveFrom" | "pPrChange" | "rPrChange", _) => {
                self.ignored += 1
            }
            Node::Close("tabs" | "Fallback" | "moveFrom" | "pPrChange" | "rPrChange") => {
                self.ignored -= 1
            }
            _ if self.ignored > 0 => {}
            Node::Open("t", _) => self.is_in_text = true,
            Node::Close("t") => self.is_in_text = false,
            Node::Text(text) if self.is_in_text => out.text(text),
            Node::Open("tab" | "ptab", _) => out.text("\t"),
            Node::Open("noBreakHyphen", _) => out.text("-"),
            Node::Open("sym", tag) => out.text(&String::from_iter(symbol(tag))),
            Node::Open("br" | "cr", _) | Node::Close("p") => out.end_line()?,
            // Ruby is the small reading that stands over Chinese characters.
            Node::Open("rt", _) => out.aside = Some(Reason::Remark),
            Node::Close("rt") => out.end_aside()?,
            _ if out.aside.is_some() => {}
            Node::Open("tbl", _) => out.start_table()?,
            Node::Close("tbl") => out.end_table()?,
            Node::Open("gridSpan", tag) => self.span = value(tag).parse().unwrap_or(1),
            Node::Open("vMerge", tag) if value(tag) != "restart" => out.repeat_cell_above(),
            Node::Close("tc") => out.end_cell(std::mem::take(&mut self.span))?,
            Node::Close("tr") => out.end_row(false)?,
            // A text box has paragraphs of its own, within the paragraph that it is tied to.
            Node::Open("txbxContent", _) => out.end_paragraph()?,
            Node::Open(name, tag) => self.take_look(name, tag),
            _ => {}
        }
        Ok(())
    }

    fn take_look(&mut self, name: &str, tag: &BytesStart) {
        let out = &mut self.out;
        match name {
            "p" => (out.style, out.is_indented, self.is_paragraph_bold) = Default::default(),
            "pStyle" => (out.style, self.is_paragraph_bold) = self.styles.look_of(&value(tag)),
            "numId" if out.style == Style::Plain && value(tag) != "0" => out.style = Style::Item,
            "ilvl" => out.is_indented = value(tag) != "0",
            "r" => out.is_bold = self.is_paragraph_bold,
            "rStyle" => out.is_bold |= self.styles.look_of(&value(tag)).1,
            "b" => out.is_bold = is_on(tag),
            _ => {}
        }
    }
}

fn read_styles(content: &str) -> Result<Styles, ReadError> {
    let mut styles = Styles::default();
    let (mut id, mut style) = (String::new(), TextStyle::default());
    xml::walk(content, |node, _| {
        match node {
            Node::Open("style", tag) => {
                id = xml::attribute(tag, "styleId").unwrap_or_default();
                style = TextStyle::default();
            }
            Node::Open("name", tag) => style.name = value(tag),
            Node::Open("basedOn", tag) => style.parent = Some(value(tag)),
            Node::Open("b", tag) => style.is_bold = Some(is_on(tag)),
            Node::Close("style") => styles.add(&id, std::mem::take(&mut style)),
            _ => {}
        }
        Ok(())
    })?;
    Ok(styles)
}

fn value(tag: &BytesStart) -> String {
    xml::attribute(tag, "val").unwrap_or_default()
}

fn is_on(tag: &BytesStart) -> bool {
    !matches!(&*value(tag), "0" | "false" | "off")
}

/// A sign of a symbol font. Its code may or may not have F000 added.
fn symbol(tag: &BytesStart) -> Option<char> {
    let code = u32::from_str_radix(&xml::attribute(tag, "char")?, 16).ok()?;
    char::from_u32(if code < 0x100 { code + 0xf000 } else { code })
}
