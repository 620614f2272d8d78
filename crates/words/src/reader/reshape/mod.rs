//! Gives each entry a row of its own, however the file lays it out.
//!
//! Lines are split into cells, and the rows of a table are rearranged. The two meet, since a table
//! may only frame lists of lines, and lines may turn out to be a table.

mod booleans;
mod grid;
mod groups;
mod items;
mod labelled;
mod long_clues;
mod message;
mod pairs;
mod side_by_side;
mod split;
mod surroundings;
mod tabs;
mod wrapped;

use super::{Findings, Layout, Options, ReadError, blocks::Blocks, weights::CLOSE};
use crate::{Doubt, Reason};

/// A table with an entry on each row, and how it was made so.
pub struct List {
    pub rows: Blocks,
    pub layout: Layout,
    pub doubts: Vec<Doubt>,
}

/// A list for each of a document's tables, and one for its lines.
pub fn lists(
    lines: Blocks,
    tables: Vec<Blocks>,
    options: &Options,
    findings: &mut Findings,
) -> Result<Vec<List>, ReadError> {
    let has_lines = !lines.is_empty();
    let mut lists = Vec::new();
    let parts = tables.into_iter().map(|table| (table, true)).chain([(lines, false)]);
    for (blocks, is_a_table) in parts.filter(|(blocks, _)| !blocks.is_empty()) {
        let mut shaper = Shaper {
            options,
            is_a_table,
            layout: Layout::Rows,
            doubts: Vec::new(),
            numbers: Vec::new(),
        };
        let blocks = booleans::spelled_out(blocks, options, &mut findings.doubts)?;
        let rows = shaper.shape(blocks)?;
        let line = shaper.numbers.first().map_or(0, |&(line, _)| line);
        findings.leave_out(line, shaper.numbers.iter().map(|(_, text)| &**text), Reason::Numbering);
        lists.push(List { rows, layout: shaper.layout, doubts: shaper.doubts });
    }
    if has_lines {
        surroundings::mark_paragraphs(&mut lists);
    }
    if options.sheet.is_none() {
        surroundings::mark_small_tables(&mut lists);
    }
    Ok(lists)
}

struct Shaper<'a> {
    options: &'a Options,
    /// Whether the blocks came as a table, and not as lines.
    is_a_table: bool,
    layout: Layout,
    doubts: Vec<Doubt>,
    /// The bare numbers that were taken off the starts of lines, with those lines.
    numbers: Vec<(usize, String)>,
}

impl Shaper<'_> {
    fn shape(&mut self, mut blocks: Blocks) -> Result<Blocks, ReadError> {
        if blocks.names.is_some() {
            return Ok(blocks);
        }
        if blocks.are_lines() {
            blocks = self.split_lines(blocks)?;
        }
        if side_by_side::frames_lines(&blocks) && self.takes(Layout::SideBySide, CLOSE, false) {
            return self.split_lines(side_by_side::cells_as_lines(&blocks)?);
        }
        if self.layout == Layout::Rows { self.rearrange(blocks) } else { Ok(blocks) }
    }

    fn split_lines(&mut self, lines: Blocks) -> Result<Blocks, ReadError> {
        let lines = items::one_a_line(&wrapped::joined(lines)?, &mut self.numbers)?;
        let (pairing, points) = pairs::likeliest(&lines);
        let is_paired = points > 0.0 || self.options.layout == Some(Layout::Pairs);
        let is_no_message = is_paired || self.is_a_table || self.options.header == Some(false);
        let lines = if is_no_message { lines } else { message::with_prose_marked(lines)? };
        let mut separator = split::separator_of(&lines);
        let is_one_column = points > 0.0 || separator.is_none();
        if self.takes(Layout::Pairs, points, is_one_column) {
            return pairs::paired(&lines, pairing);
        }
        if split::splits_few(&lines, separator)
            && let Some((doubtful, points)) = split::doubtful_separator(&lines)
            && !self.takes(Layout::Words, points, false)
        {
            separator = Some(doubtful);
        }
        split::into_cells(&lines, separator)
    }

    fn rearrange(&mut self, rows: Blocks) -> Result<Blocks, ReadError> {
        let rows = tabs::closed_up(rows)?;
        let is_one_column = rows.are_lines();
        if let Some(words) = grid::single_row(&rows).filter(|_| self.options.clue_column.is_none())
            && self.takes(Layout::Words, CLOSE, false)
        {
            return words;
        }
        if let Some(labels) = labelled::labels(&rows).filter(|_| self.options.column.is_none()) {
            return labelled::gathered(&rows, labels);
        }
        let (starts, points) = side_by_side::starts(&rows);
        if starts.len() > 1 && self.takes(Layout::SideBySide, points, is_one_column) {
            return side_by_side::stacked(&rows, &starts);
        }
        if let Some(points) = groups::points(&rows, self.options.lang)
            && self.takes(Layout::Groups, points, is_one_column)
        {
            return groups::by_label(&rows);
        }
        let (layout, points) = grid::likeliest(&rows, self.options.layout);
        if self.takes(layout, points, is_one_column) {
            return grid::cell_by_cell(&rows, layout);
        }
        long_clues::joined(rows, &mut self.doubts)
    }

    /// Whether to read in `layout`, which has this many points more than an entry on each row. The
    /// user's choice stands over the points, and the first close result is noted as a doubt.
    fn takes(&mut self, layout: Layout, points: f32, is_one_column: bool) -> bool {
        let wanted = self.options.wanted_layout(is_one_column);
        let is_taken = wanted.map_or(points > 0.0, |wanted| wanted == layout);
        if is_taken {
            self.doubts.clear();
        }
        if wanted.is_none() && points.abs() < CLOSE && self.doubts.is_empty() {
            let (taken, other) =
                if is_taken { (layout, Layout::Rows) } else { (Layout::Rows, layout) };
            self.doubts.push(Doubt::Layout { taken, other });
        }
        self.layout = if is_taken { layout } else { self.layout };
        is_taken
    }
}
