//! A worksheet as JSON, for programs.

use super::{Worksheet, WorksheetKind};
use serde_json::{Value, json};

impl Worksheet {
    /// The layout as JSON, in the form that `docs/bots.md` describes.
    pub fn to_json(&self) -> Value {
        let words = |entries: &Vec<usize>| {
            Vec::from_iter(entries.iter().map(|&at| &self.list.entries[at].word))
        };
        let grid = Vec::from_iter(self.cells.iter().map(|row| row.concat()));
        let mut sheet = json!({ "grid": grid, "words": self.words, "leftOut": self.left_out });
        if self.cells.iter().flatten().any(|cell| cell.chars().count() > 1) {
            sheet["cells"] = json!(self.cells);
        }
        let cards = self.cards.iter().map(|card| Vec::from_iter(card.iter().map(words)));
        match self.choices.kind {
            WorksheetKind::Gaps => sheet["wordBank"] = self.needs_a_word_bank().into(),
            WorksheetKind::Test => {
                sheet["versions"] = json!(Vec::from_iter(self.versions.iter().map(words)))
            }
            WorksheetKind::Bingo => sheet["cards"] = json!(Vec::from_iter(cards)),
            _ => {}
        }
        sheet
    }
}
