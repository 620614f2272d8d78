//! A word and its clue on alternate lines.

use crate::{
    Doubt,
    reader::{
        Options, ReadError,
        cell_rows::{CellRows, Flag, Row},
        profile::{self, Cell, SampleRow},
        tidy,
    },
};
use letrado_languages::Folder;

/// Turns a single column into words and clues, if its lines come in blocks of two, or if the odd
/// lines differ from the even ones.
pub fn paired(
    table: CellRows,
    options: &Options,
    doubts: &mut Vec<Doubt>,
) -> Result<CellRows, ReadError> {
    let mut sample = profile::sample(&table);
    sample.retain(|row| !row.row.is(Flag::Heading));
    let blocks = Vec::from_iter(sample.chunk_by(|_, next| !next.row.follows_gap()));
    let is_in_twos = blocks.len() > 2 && tidy::share(&blocks, |block| block.len() == 2) >= 0.7;

    let alternation = alternation(&sample);
    match options.clue_column.as_deref() {
        Some("2") => {}
        Some(_) => return Ok(table),
        None if is_in_twos || alternation >= 1.0 => doubts.push(Doubt::Pairs),
        None => {
            doubts.extend((alternation >= 0.8).then_some(Doubt::NoPairs));
            return Ok(table);
        }
    }
    let has_title = !is_in_twos
        && table.rows().filter(|row| !row.is(Flag::Heading)).count() % 2 == 1
        && sample.get(1).is_some_and(|second| {
            second.row.follows_gap() || !tidy::is_lower(sample[0].row.first())
        });

    let mut pairs = CellRows::default();
    let mut rows = table.rows().peekable();
    while let Some(row) = rows.next() {
        if row.is(Flag::Heading) || (has_title && row.line() == sample[0].row.line()) {
            pairs.push_row(row.line(), &[row.first()], Some(Flag::Heading))?;
            continue;
        }
        // When empty lines separate the pairs, a clue is never taken from beyond one. So a word
        // that lacks its clue does not put the later pairs out of step.
        let is_clue = |next: &Row| !(next.is(Flag::Heading) || (is_in_twos && next.follows_gap()));
        let mut clue = rows.next_if(is_clue).map_or("", Row::first).to_owned();
        while let Some(more) = rows.next_if(|next| is_in_twos && is_clue(next)) {
            clue.extend([" ", more.first()]);
        }
        pairs.push_row(row.line(), &[row.first(), &clue], None)?;
    }
    Ok(pairs)
}

/// How much the odd rows differ from the even ones. A result of 1 or more is unlikely to be chance.
fn alternation(rows: &[SampleRow]) -> f32 {
    let pairs = (rows.len() / 2) as f32;
    // A trait that often varies by accident has a higher `chance`, so it needs more pairs to count.
    let by = |chance: f32, test: &dyn Fn(Row, &Cell) -> bool| {
        let passes =
            |row: &SampleRow| row.cells.first().is_some_and(|(_, cell)| test(row.row, cell));
        let share = |first| tidy::share(rows.iter().skip(first).step_by(2), passes);
        let contrast = (share(0) - share(1)).abs();
        if contrast < 0.3 { 0.0 } else { contrast * pairs.sqrt() / chance }
    };
    let script = rows.first().and_then(|row| row.cells.first()?.1.script);
    let by_language =
        |folder: &Folder| by(2.0, &|_, cell| cell.languages().contains(&folder.language));
    let signs = [
        by(1.4, &|_, cell| cell.script == script),
        by(1.4, &|row, _| row.is(Flag::Listed)),
        by(1.7, &|_, cell| cell.text.split_whitespace().count() > 2),
        by(2.0, &|_, cell| cell.text.is_ascii()),
        by(2.0, &|_, cell| cell.is_capitalised()),
    ];
    Folder::all().map(by_language).chain(signs).fold(0.0, f32::max)
}
