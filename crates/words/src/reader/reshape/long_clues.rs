//! Clues that run over a line.

use crate::{
    Doubt,
    reader::{
        ReadError,
        cell_rows::{CellRows, Flag, Row},
        headings,
        languages::Script,
        profile::{self, Cell, Column},
        tidy,
    },
};

/// Adds a line that has no separator to the clue above it, if it looks more like the clues than
/// like the words. This is how Quizlet exports a definition of two lines.
pub fn joined(table: CellRows, doubts: &mut Vec<Doubt>) -> Result<CellRows, ReadError> {
    let mut sample = profile::sample(&table);
    let is_in_blocks =
        sample.iter().skip(1).all(|row| row.row.follows_gap() == (row.cells.len() > 1));
    let have_clues = is_in_blocks || tidy::share(&sample, |row| row.cells.len() > 1) >= 0.5;
    sample.retain(|row| row.cells.len() > 1);
    let could_go_on = |above: Row, row: Row| {
        row.is(Flag::Unseparated) && !row.follows_gap() && above.cells().len() > 1
    };
    let has_any =
        table.rows().zip(table.rows().skip(1)).any(|(above, row)| could_go_on(above, row));
    if !has_any || !have_clues || sample.len() < 2 || !tidy::most(&sample, |row| row.end() == 2) {
        return Ok(table);
    }
    let clue_signs = ClueSigns::of(&Column::new(0, "", &sample), &Column::new(1, "", &sample));

    let mut joined = table.without_rows();
    let mut first_joined = None;
    let mut first_lone = None;
    let mut rows = table.rows().peekable();
    while let Some(row) = rows.next() {
        joined.copy_row(row)?;
        let is_clue = |next: &Row| is_in_blocks || clue_signs.are_in(&Cell::new(next.first()));
        while let Some(next) = rows.next_if(|next| could_go_on(row, *next) && is_clue(next)) {
            joined.extend_last_cell(next.first());
            first_joined = first_joined.or(Some(next));
        }
        let is_title = |next: &Row| clue_signs.are_lower_case && !tidy::is_lower(next.first());
        first_lone = first_lone
            .or(rows.peek().copied().filter(|next| could_go_on(row, *next) && !is_title(next)));
    }
    doubts.extend(
        first_joined.map(|row| Doubt::JoinedLine { line: row.line(), text: row.excerpt() }),
    );
    doubts.extend(first_lone.map(|row| Doubt::LoneLine { line: row.line(), text: row.excerpt() }));
    Ok(joined)
}

/// How a list's clues differ from its words.
struct ClueSigns {
    script: Option<Script>,
    are_longer: bool,
    /// Whether both the words and the clues mostly start in lower case.
    are_lower_case: bool,
}

impl ClueSigns {
    fn of(words: &Column, clues: &Column) -> Self {
        let script = clues.cells.first().and_then(|cell| cell.script);
        Self {
            script: script.filter(|_| words.share(|cell| cell.script == script) < 0.2),
            are_longer: words.share(|cell| cell.words() > 2) < 0.2,
            are_lower_case: [words, clues]
                .iter()
                .all(|column| column.share(|cell| cell.is_lower()) >= 0.7),
        }
    }

    fn are_in(&self, line: &Cell) -> bool {
        let is_remark = line.text.starts_with(['(', '[', '"', '“']) || line.text.ends_with('.');
        let is_long = self.are_longer && line.text.split_whitespace().count() > 2;
        let is_in_their_script = self.script.is_some() && self.script == line.script;
        (is_remark || is_long || is_in_their_script) && !headings::starts_a_section(line.text)
    }
}
