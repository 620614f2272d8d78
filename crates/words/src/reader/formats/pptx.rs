//! A PowerPoint presentation. A slide's title is a heading, and an empty line parts the slides.

use super::{
    archive::Archive,
    builder::Builder,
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
use std::collections::HashMap;

/// `content` is the main part, and `name` its name in the archive.
pub fn read(archive: &mut Archive, name: &str, content: &str) -> Result<Document, ReadError> {
    let links = archive.links(name)?.into_iter().map(|link| (link.id, link.part));
    let parts: HashMap<String, String> = links.collect();
    let mut out = Builder::new(Format::Pptx);
    for slide in slide_ids(content)?.iter().filter_map(|id| parts.get(id)) {
        read_slide(&archive.text(slide).unwrap_or_default(), None, &mut out)?;
        for link in archive.links(slide)? {
            // The text of a SmartArt diagram is in a part of its own.
            let aside = match &*link.kind {
                "diagramData" => None,
                "notesSlide" => Some(Reason::Margin),
                _ => continue,
            };
            read_slide(&archive.text(&link.part).unwrap_or_default(), aside, &mut out)?;
        }
        out.line += 1;
    }
    out.finish()
}

/// The ids of the links to the slides, in the order that the slides are shown.
fn slide_ids(content: &str) -> Result<Vec<String>, ReadError> {
    let mut ids = Vec::new();
    xml::walk(content, |node, _| {
        if let Node::Open("sldId", tag) = node {
            ids.extend(xml::prefixed_attribute(tag, "id"));
        }
        Ok(())
    })?;
    Ok(ids)
}

fn read_slide(content: &str, aside: Option<Reason>, out: &mut Builder) -> Result<(), ReadError> {
    let (mut is_in_text, mut fallbacks) = (false, 0);
    xml::walk(content, |node, _| {
        let attribute = |tag, name| xml::attribute(tag, name).unwrap_or_default();
        match node {
            Node::Open("Fallback", _) => fallbacks += 1,
            Node::Close("Fallback") => fallbacks -= 1,
            _ if fallbacks > 0 => {}
            Node::Open("sp" | "graphicFrame" | "pt", _) => {
                (out.style, out.aside) = (Style::Plain, aside.clone())
            }
            Node::Open("ph", tag) => match &*attribute(tag, "type") {
                "title" | "ctrTitle" => out.style = Style::Heading(1),
                "subTitle" => out.style = Style::TITLE,
                "sldNum" | "dt" | "ftr" | "hdr" => out.aside = Some(Reason::Margin),
                _ => {}
            },
            Node::Open("p", _) => out.is_indented = false,
            Node::Open("pPr", tag) => {
                out.is_indented = !matches!(&*attribute(tag, "lvl"), "" | "0")
            }
            Node::Open("r", _) => out.is_bold = false,
            Node::Open("rPr", tag) => out.is_bold = matches!(&*attribute(tag, "b"), "1" | "true"),
            Node::Open("t", _) => is_in_text = true,
            Node::Close("t") => is_in_text = false,
            Node::Text(text) if is_in_text => out.text(text),
            Node::Open("br", _) | Node::Close("p") => out.end_paragraph()?,
            Node::Open("tbl", _) => out.start_table()?,
            Node::Close("tbl") => out.end_table()?,
            Node::Open("tc", tag) if attribute(tag, "vMerge") == "1" => out.repeat_cell_above(),
            Node::Close("tc") => out.end_cell(1)?,
            Node::Close("tr") => out.end_row(false)?,
            _ => {}
        }
        Ok(())
    })?;
    out.end_aside()
}
