//! The gallows in plain characters.

use letrado_rules::HangmanView;

/// The parts of the hanged man. Each has the stage at which it appears, its row, its column and its
/// characters.
const PARTS: [(u8, usize, usize, &str); 8] = [
    (1, 3, 12, "O"),
    (2, 4, 12, "|"),
    (2, 5, 12, "|"),
    (3, 4, 10, "__"),
    (4, 4, 13, "__"),
    (5, 6, 11, "/"),
    (6, 6, 13, "\\"),
    (HangmanView::HANGED, 3, 12, "X"),
];

const GALLOWS: [&str; 10] = [
    "_______________",
    "  | /       |",
    "  |/        |",
    "  |",
    "  |",
    "  |",
    "  |",
    "  |",
    "  |",
    "=====",
];

/// The lines of the drawing for a [`HangmanView::stage`].
pub fn gallows(stage: u8) -> [String; 10] {
    let mut lines = GALLOWS.map(String::from);
    for (_, row, column, strokes) in PARTS.into_iter().filter(|part| part.0 <= stage) {
        let end = column + strokes.len();
        lines[row] = format!("{:end$}", lines[row]);
        lines[row].replace_range(column..end, strokes);
    }
    lines
}
