//! XML as a stream of openings, text and closings.

use crate::reader::{ReadError, tidy::LineCounter};
use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
    name::QName,
};

/// An opening tag, some text or a closing tag. A tag's name has no namespace prefix.
pub enum Node<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Text(&'a str),
    Close(&'a str),
}

/// Visits each node with its line. Entities that a document defines itself are not expanded.
pub fn walk(
    text: &str,
    mut visit: impl FnMut(Node, usize) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut lines = LineCounter::new(text);
    let mut depth = 0_usize;
    loop {
        let line = lines.line_at(reader.buffer_position() as usize);
        let damaged =
            |cause: &dyn std::fmt::Display| ReadError::damaged(format!("line {line}: {cause}"));
        match reader.read_event().map_err(|error| damaged(&error))? {
            Event::Start(tag) => {
                depth += 1;
                visit(Node::Open(tag.local_name().as_ref(), &tag), line)?;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                visit(Node::Close(tag.local_name().as_ref()), line)?;
            }
            Event::Text(text) => visit(Node::Text(&text), line)?,
            Event::CData(text) => visit(Node::Text(&text), line)?,
            Event::GeneralRef(name) => {
                let reference = format!("&{};", &*name);
                visit(
                    Node::Text(&unescape(&reference).unwrap_or(reference.as_str().into())),
                    line,
                )?;
            }
            Event::Eof if depth > 0 => return Err(damaged(&"it ends too soon")),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// The first of `names` that an element has.
pub fn first_of<'a>(text: &str, names: &[&'a str]) -> Result<Option<&'a str>, ReadError> {
    let mut reader = Reader::from_str(text);
    loop {
        match reader.read_event().map_err(ReadError::damaged)? {
            Event::Start(tag) | Event::Empty(tag) => {
                if let Some(name) = names.iter().find(|&&name| name == tag.local_name().as_ref()) {
                    return Ok(Some(name));
                }
            }
            Event::Eof => return Ok(None),
            _ => {}
        }
    }
}

/// The value of an attribute, named without its prefix.
pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    find_attribute(tag, |key| key.local_name().as_ref() == name)
}

/// The value of an attribute that has a prefix, as `r:id` has beside `id`.
pub fn prefixed_attribute(tag: &BytesStart, name: &str) -> Option<String> {
    find_attribute(tag, |key| key.local_name().as_ref() == name && key.prefix().is_some())
}

fn find_attribute(tag: &BytesStart, is_wanted: impl Fn(QName) -> bool) -> Option<String> {
    let mut attributes = tag.attributes();
    let found = attributes.with_checks(false).flatten().find(|one| is_wanted(one.key))?;
    Some(unescape(&found.value).ok()?.into_owned())
}
