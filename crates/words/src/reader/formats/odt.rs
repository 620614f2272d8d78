//! An OpenDocument text or presentation.

use super::{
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

/// The elements that hold text from outside the main text. A master page has the header and the footer.
const ASIDES: [&str; 6] =
    ["note", "notes", "annotation", "tracked-changes", "ruby-text", "master-styles"];

struct Parser {
    out: Builder,
    styles: Styles,
    /// The style that is being defined.
    style: TextStyle,
    /// Whether each open paragraph or span is bold. Text outside them is not the document's.
    bold: Vec<bool>,
    open_lists: usize,
    open_asides: usize,
    /// The style of all the text in the open frame of a slide, if that is a title.
    frame_style: Option<Style>,
}

/// `styles` and `content` are the archive's `styles.xml` and `content.xml`.
pub fn read(format: Format, styles: &str, content: &str) -> Result<Document, ReadError> {
    let mut parser = Parser {
        out: Builder::new(format),
        styles: Styles::default(),
        style: TextStyle::default(),
        bold: Vec::new(),
        open_lists: 0,
        open_asides: 0,
        frame_style: None,
    };
    xml::walk(styles, |node, _| parser.take(node))?;
    xml::walk(content, |node, _| parser.take(node))?;
    parser.out.finish()
}

impl Parser {
    fn take(&mut self, node: Node) -> Result<(), ReadError> {
        let out = &mut self.out;
        match node {
            Node::Open(name @ ("p" | "h"), tag) => self.start_paragraph(name == "h", tag)?,
            Node::Open("span", tag) => {
                out.is_bold |= self.styles.look_of(&attribute(tag, "style-name")).1;
                self.bold.push(out.is_bold);
            }
            Node::Close("span") => self.end_span(),
            Node::Close("p" | "h") => {
                out.end_line()?;
                self.end_span();
            }
            Node::Text(text) if !self.bold.is_empty() => out.text(&text.replace('\n', " ")),
            Node::Open("s", _) => out.text(" "),
            Node::Open("tab", _) => out.text("\t"),
            Node::Open("line-break", _) => out.end_line()?,
            Node::Open(name, _) if ASIDES.contains(&name) => {
                self.open_asides += 1;
                out.aside = Some(Reason::Margin);
            }
            Node::Close(name) if ASIDES.contains(&name) => {
                self.open_asides -= 1;
                if self.open_asides == 0 {
                    out.end_aside()?;
                }
            }
            Node::Open("style" | "text-properties", _) | Node::Close("style") => self.define(node),
            _ if out.aside.is_some() => {}
            Node::Open("list", _) => self.open_lists += 1,
            Node::Close("list") => self.open_lists = self.open_lists.saturating_sub(1),
            Node::Open("frame", tag) => {
                self.frame_style = match &*attribute(tag, "class") {
                    "title" => Some(Style::Heading(1)),
                    "subtitle" => Some(Style::TITLE),
                    _ => None,
                }
            }
            Node::Close("frame") => self.frame_style = None,
            Node::Close("page") => out.line += 1,
            Node::Open("table", _) => out.start_table()?,
            Node::Close("table") => out.end_table()?,
            Node::Close("table-cell" | "covered-table-cell") => out.end_cell(1)?,
            Node::Close("table-row") => out.end_row(false)?,
            _ => {}
        }
        Ok(())
    }

    fn start_paragraph(&mut self, is_heading: bool, tag: &BytesStart) -> Result<(), ReadError> {
        self.out.end_paragraph()?;
        let (style, is_bold) = self.styles.look_of(&attribute(tag, "style-name"));
        self.bold.push(is_bold);
        if self.out.aside.is_some() {
            return Ok(());
        }
        self.out.style = match self.frame_style.unwrap_or(style) {
            _ if is_heading => Style::Heading(attribute(tag, "outline-level").parse().unwrap_or(1)),
            Style::Plain if self.open_lists > 0 => Style::Item,
            style => style,
        };
        (self.out.is_bold, self.out.is_indented) = (is_bold, self.open_lists > 1);
        Ok(())
    }

    fn end_span(&mut self) {
        self.bold.pop();
        self.out.is_bold = self.bold.last() == Some(&true);
    }

    fn define(&mut self, node: Node) {
        match node {
            Node::Open("style", tag) => {
                let parent = xml::attribute(tag, "parent-style-name");
                self.style = TextStyle { name: attribute(tag, "name"), parent, is_bold: None };
            }
            Node::Open(_, tag) => {
                let weight = xml::attribute(tag, "font-weight");
                self.style.is_bold = weight.map(|weight| weight == "bold" || weight == "700");
            }
            _ => self.styles.add(&self.style.name.clone(), std::mem::take(&mut self.style)),
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> String {
    xml::attribute(tag, name).unwrap_or_default()
}
