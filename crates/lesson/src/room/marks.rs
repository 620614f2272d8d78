//! The marks of a player's round, which the class may see.

use letrado_rules::Mark;
use serde::{Serialize, Serializer};

/// Rows of marks. They are serialised as an array, with a text of `G`, `Y` and `-` for each row.
///
/// Every move sends the whole class's rows to the projector. They are kept in one text, a line for
/// each, because fetching each row from its own place in memory was the largest cost of that.
#[derive(Default)]
pub struct MarkRows(String);

pub static NO_MARKS: MarkRows = MarkRows(String::new());

impl MarkRows {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn push(&mut self, row: impl Iterator<Item = Mark>) {
        self.0.extend(row.map(Mark::symbol));
        self.0.push('\n');
    }
}

impl Serialize for MarkRows {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.lines())
    }
}
