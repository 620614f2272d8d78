//! Clues that run over a line.

use crate::{
    Doubt,
    reader::{
        ReadError,
        blocks::{Block, Blocks, Style},
        headings,
        languages::Script,
        profile::{self, Cell, Column},
        tidy,
        weights::{length, share},
    },
};

/// Adds a line that has no separator to the clue above it, if it looks more like the clues than
/// like the words. This is how Quizlet exports a definition of two lines.
pub fn joined(table: Blocks, doubts: &mut Vec<Doubt>) -> Result<Blocks, ReadError> {
    let could_go_on = |above: Block, row: Block| {
        let is_bare = row.is_lone() && row.is(Style::Plain) && !row.is_bold();
        let is_outside_item =
            above.is(Style::Item) && !row.look().is_indented && !tidy::is_lower(row.first());
        is_bare
            && !is_outside_item
            && !row.follows_gap()
            && !above.is_lone()
            && above.may_be_entry()
            && !headings::starts_a_section(above.first())
    };
    let follows_entry = |row: Block| row.above().is_some_and(|above| could_go_on(above, row));
    if !table.is_typed || !table.iter().any(follows_entry) {
        return Ok(table);
    }
    let mut sample = profile::sample(table.entries());
    let is_in_blocks = sample.iter().skip(1).all(|row| row.row.follows_gap() != row.row.is_lone());
    let have_clues = is_in_blocks || tidy::share(&sample, |row| !row.row.is_lone()) >= share::SOME;
    sample.retain(|row| !row.row.is_lone());
    if !have_clues || sample.len() < 2 || !tidy::most(&sample, |row| row.end() == 2) {
        return Ok(table);
    }
    let clue_signs = ClueSigns::of(&Column::new(0, "", &sample), &Column::new(1, "", &sample));

    let mut joined = table.emptied();
    let mut first_joined = None;
    let mut first_lone = None;
    let mut rows = table.iter().peekable();
    while let Some(row) = rows.next() {
        joined.copy(row)?;
        let is_clue = |next: &Block| is_in_blocks || clue_signs.are_in(&Cell::new(next.first()));
        while let Some(next) = rows.next_if(|next| could_go_on(row, *next) && is_clue(next)) {
            joined.join_to_last_cell(next);
            first_joined = first_joined.or(Some(next));
        }
        let is_title = |next: &Block| clue_signs.are_lower_case && !tidy::is_lower(next.first());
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
            script: script.filter(|_| words.share(|cell| cell.script == script) < share::FEW),
            are_longer: words.share(|cell| cell.words() >= length::ENTRY) < share::FEW,
            are_lower_case: [words, clues]
                .iter()
                .all(|column| column.share(|cell| cell.is_lower()) >= share::MOST),
        }
    }

    fn are_in(&self, line: &Cell) -> bool {
        let is_remark = line.text.starts_with(['(', '[', '"', '“']) || line.text.ends_with('.');
        let words = tidy::word_count(line.text);
        let is_long = (self.are_longer && words >= length::ENTRY) || words > length::TERM;
        let is_in_their_script = self.script.is_some() && self.script == line.script;
        (is_remark || is_long || is_in_their_script) && !headings::starts_a_section(line.text)
    }
}
