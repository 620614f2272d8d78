//! KHangMan's kvtml, versions 1 and 2.

use super::xml::{self, Node};
use crate::reader::{
    ReadError,
    cell_rows::{CellRows, Flag},
    tidy,
};

pub fn is_markup(text: &str) -> bool {
    let opens =
        |start: &str| text.get(..start.len()).is_some_and(|s| s.eq_ignore_ascii_case(start));
    ["<?xml", "<!doctype", "<kvtml", "<html", "<svg"].into_iter().any(opens)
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

pub fn read(text: &str) -> Result<CellRows, ReadError> {
    if !text.contains("<kvtml") {
        return Err(ReadError::Unsupported { what: crate::FileKind::WebPage });
    }
    let mut sheet = CellRows::default();
    sheet.names = Some(["word", "clue", "translation"].map(String::from).into());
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
                content.clear();
            }
            Node::Text(text) => content.push_str(text),
            Node::Close("entry" | "e") => add(&mut sheet, &std::mem::take(&mut entry))?,
            Node::Close(name) => {
                match (name, depth) {
                    ("inactive" | "deactivated", 1) => entry.inactive = content.trim() == "true",
                    ("text", 2) | ("o" | "t", 1) => entry.texts.push(content.clone()),
                    ("comment", 2) if entry.texts.len() <= 1 => entry.comment.clone_from(&content),
                    _ => {}
                }
                depth = depth.saturating_sub(1);
            }
        }
        Ok(())
    })?;
    Ok(sheet)
}

fn add(sheet: &mut CellRows, entry: &Card) -> Result<(), ReadError> {
    let text = |index: usize| entry.texts.get(index).map_or("", String::as_str);
    let clue = if tidy::trim(&entry.comment).is_empty() { text(1) } else { &entry.comment };
    sheet.push_row(entry.line, &[text(0), clue, text(1)], entry.inactive.then_some(Flag::Inactive))
}
