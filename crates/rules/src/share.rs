//! The text for sharing a finished game, which shows its marks but none of its letters.

use crate::{Board, Game, Mark, Shelf, Status};
use std::fmt::Write;

impl Game {
    /// The score, such as `3/6`. `*` marks hard mode, 😈 evil mode and 💡 the hints taken.
    pub fn score_line(&self) -> String {
        let (used, allowed) = self.tally();
        let used = if self.status() == Status::Won { used.to_string() } else { "X".into() };
        let mut text = format!("{used}/{allowed}");
        text.extend(self.setup.hard.then_some("*"));
        text.extend(self.setup.evil.then_some(" 😈"));
        if self.hints > 0 {
            _ = write!(text, " 💡{}", self.hints);
        }
        text
    }

    /// The [score](Self::score_line) and an emoji grid, with boards side by side in pairs. With
    /// `contrast`, the marks differ in shape as well as colour.
    pub fn share(&self, contrast: bool) -> String {
        let view = self.view(&Shelf::new(self.setup.lang));
        let symbol = |mark| match (mark, contrast) {
            (Mark::Correct, false) => '🟩',
            (Mark::Present, false) => '🟨',
            (Mark::Correct, true) => '🟠',
            (Mark::Present, true) => '🔷',
            (Mark::Absent, _) => '⬛',
        };
        let mut text = self.score_line();
        if let Some(hangman) = view.hangman {
            let mark = |&(_, hit): &(char, bool)| if hit { Mark::Correct } else { Mark::Absent };
            text.push_str("\n\n");
            text.extend(hangman.tried.iter().map(mark).map(symbol));
        }
        let Some(grid) = view.grid else { return text };
        for pair in grid.boards.chunks(2) {
            text.push('\n');
            for row in 0..pair.iter().map(|board| board.rows.len()).max().unwrap_or(0) {
                let line = |board: &Board| match board.rows.get(row) {
                    Some(tiles) => tiles.iter().map(|tile| symbol(tile.mark)).collect(),
                    None => "⬜".repeat(grid.length),
                };
                _ = write!(text, "\n{}", pair.iter().map(line).collect::<Vec<_>>().join(" "));
            }
        }
        text
    }
}
