//! KHangMan's kvtml, versions 1 and 2.

use super::xml::{self, Node};
use crate::{
    Reason,
    reader::{
        FileKind, ReadError,
        blocks::{Blocks, Style},
        document::{Document, Format},
        tidy,
    },
};
use std::mem::take;

pub fn is_markup(text: &str) -> bool {
    let opens =
        |start: &str| text.get(..start.len()).is_some_and(|s| s.eq_ignore_ascii_case(start));
    ["<?xml", "<!doctype", "<kvtml", "<svg"].into_iter().any(opens)
}

#[derive(Default)]
struct Card {
    line: usize,
    inactive: bool,
    /// The text of each translation; the first is the word.
    texts: Vec<String>,
    /// The comment on the word, where KHangMan keeps its hint.
    comment: String,
}

pub fn read(text: &str) -> Result<Document, ReadError> {
    if !text.contains("<kvtml") {
        return Err(ReadError::Unsupported { what: FileKind::OtherMarkup });
    }
    let mut document = Document::new(Format::Kvtml);
    let mut table = Blocks::default();
    table.names = Some(["word", "clue", "translation"].map(String::from).into());
    // Lessons name their entries with empty <entry> tags, and a verb's forms have <text> tags of
    // their own, so a tag counts only at its depth below the entry.
    let (mut entry, mut depth, mut content) = (Card::default(), 0_usize, String::new());
    xml::walk(text, |node, line| {
        match node {
            Node::Open("entry" | "e", _) => {
                entry = Card { line, ..Card::default() };
                depth = 0;
            }
            Node::Open(..) => {
                depth += 1;
                document.leave_out(line, &take(&mut content), Reason::Metadata)?;
            }
            Node::Text(text) => content.push_str(text),
            Node::Close("entry" | "e") => add(&mut table, take(&mut entry))?,
            Node::Close(name) => {
                let text = take(&mut content);
                match (name, depth) {
                    ("inactive" | "deactivated", 1) => entry.inactive = text.trim() == "true",
                    ("text", 2) | ("o" | "t", 1) => entry.texts.push(text),
                    ("comment", 2) if entry.texts.len() <= 1 => entry.comment = text,
                    _ => document.leave_out(line, &text, Reason::Metadata)?,
                }
                depth = depth.saturating_sub(1);
            }
        }
        Ok(())
    })?;
    Ok(Document { tables: vec![table], ..document })
}

/// The clue is the comment or, failing that, the first translation.
fn add(
    table: &mut Blocks,
    Card { line, inactive, mut texts, comment }: Card,
) -> Result<(), ReadError> {
    if !tidy::trim(&comment).is_empty() {
        texts.resize(texts.len().max(1), String::new());
        texts.insert(1, comment);
    }
    table.push_row(line, &texts, if inactive { Style::Inactive } else { Style::Plain })
}
