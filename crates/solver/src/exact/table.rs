//! The marks of every guess against every answer, a row for each answer.

use super::{
    cell::{Block, Cell, LANES, dispatched},
    features::Features,
    hard::Atoms,
    overtime::Overtime,
    pages::{prefetch, vec_with_huge_pages},
};
use crate::SolveError;
use std::collections::HashMap;

/// The work of reading a two-byte cell, and of computing the marks of two features of long words.
/// The unit is the work of reading a one-byte cell.
const WIDE: usize = 4;
const JUDGING: usize = 200;

/// How many blocks ahead of a scan are fetched.
const AHEAD: usize = 3;

/// The whole table, or a copy of the rows and columns that matter below one position. The first
/// columns are the rows' own words, in the rows' order.
pub struct MarkTable<C> {
    cells: Vec<Block<C>>,
    /// The number of blocks in a row. Unused lanes hold 0 in every row, so they act as guesses that
    /// split nothing.
    pub blocks: usize,
    /// The word of each column.
    pub words: Vec<u32>,
    /// The row of each answer that has one.
    rows: Vec<u16>,
    /// For each block, a score that none of its guesses exceeds on any set of rows.
    pub ceilings: Vec<C>,
    /// In hard mode, for each atom and block, the lanes whose guess has the atom.
    lanes_with: Vec<u64>,
}

impl<C: Cell> MarkTable<C> {
    fn new(cells: Vec<Block<C>>, words: Vec<u32>, rows: Vec<u16>, atoms: Option<&Atoms>) -> Self {
        let blocks = words.len().div_ceil(LANES);
        let mut lanes_with = vec![0; atoms.map_or(0, Atoms::count) * blocks];
        for (column, &word) in words.iter().enumerate() {
            for &atom in atoms.map_or(&[][..], |atoms| atoms.of(word)) {
                lanes_with[atom as usize * blocks + column / LANES] |= 1 << (column % LANES);
            }
        }
        Self { cells, blocks, words, rows, ceilings: vec![C::WIN; blocks], lanes_with }
    }

    /// The table of `cells`, whose first `answers` words are the answers.
    pub fn whole(
        cells: Vec<Block<C>>,
        answers: usize,
        words: usize,
        atoms: Option<&Atoms>,
    ) -> Self {
        Self::new(cells, (0..words as u32).collect(), (0..answers as u16).collect(), atoms)
    }

    /// A copy with the rows of `set`, their own columns, and the `other` columns.
    pub fn select(&self, set: &[u16], other: &[u32], atoms: Option<&Atoms>) -> Self {
        let own = set.iter().map(|&answer| self.column_of(answer) as u32);
        let columns: Vec<u32> = own.chain(other.iter().copied()).collect();
        let mut cells = vec_with_huge_pages(set.len() * columns.len().div_ceil(LANES));
        let mut rows = vec![0; self.rows.len()];
        // A row is copied out flat, with one more cell that holds the 0 of the spare lanes.
        let spare = self.blocks * LANES;
        let mut flat = vec![C::default(); spare + 1];
        let mut padded = columns.clone();
        padded.resize(columns.len().next_multiple_of(LANES), spare as u32);
        for (row, &answer) in set.iter().enumerate() {
            rows[usize::from(answer)] = row as u16;
            for (copy, block) in flat.as_chunks_mut().0.iter_mut().zip(self.row(answer)) {
                *copy = block.0;
            }
            let pick = |lanes: &[u32; LANES]| Block(lanes.map(|column| flat[column as usize]));
            cells.extend(padded.as_chunks().0.iter().map(pick));
        }
        Self::new(
            cells,
            columns.iter().map(|&column| self.words[column as usize]).collect(),
            rows,
            atoms,
        )
    }

    /// Numbers each guess's patterns from 0, in the order in which they turn up. A guess gets far
    /// fewer patterns than a byte can hold, and counting them is quicker when their numbers are low.
    /// Two-byte cells are numbered so from the start.
    pub fn renumber(&mut self) {
        let mut unnumbered = [None; 256];
        unnumbered[usize::from(u8::WIN)] = Some(u8::WIN);
        for block in (0..self.blocks).filter(|_| size_of::<C>() == 1) {
            let mut guesses = [(unnumbered, 0); LANES];
            for row in self.cells.chunks_mut(self.blocks) {
                for (cell, (numbers, next)) in row[block].0.iter_mut().zip(&mut guesses) {
                    let number = numbers[(*cell).into() % 256].get_or_insert_with(|| {
                        *next += 1;
                        *next - 1
                    });
                    *cell = C::narrow((*number).into());
                }
            }
        }
    }

    #[inline(always)]
    pub fn row(&self, answer: u16) -> &[Block<C>] {
        &self.cells[self.column_of(answer) * self.blocks..][..self.blocks]
    }

    /// One block of a row, for a scan that goes through the blocks in order.
    #[inline(always)]
    pub fn scanned(&self, answer: u16, block: usize) -> Block<C> {
        let at = self.column_of(answer) * self.blocks + block;
        self.cells.get(at + AHEAD).inspect(|&later| prefetch(later));
        self.cells[at]
    }

    #[inline(always)]
    pub fn cell(&self, answer: u16, column: usize) -> C {
        self.cells[self.column_of(answer) * self.blocks + column / LANES].0[column % LANES]
    }

    /// The column in which an answer is itself the guess.
    #[inline(always)]
    pub fn column_of(&self, answer: u16) -> usize {
        self.rows[usize::from(answer)].into()
    }

    /// The work of scanning `set`, in cells read. A two-byte cell counts as several, because it
    /// takes several times as long to read.
    pub fn work(&self, set: &[u16]) -> usize {
        let weight = if size_of::<C>() == 1 { 1 } else { WIDE };
        (set.len() * self.blocks).saturating_mul(LANES * weight)
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.blocks
    }

    /// Whether the guess in `column` has all of `atoms`.
    pub fn allows(&self, column: usize, atoms: &[u32]) -> bool {
        self.allowed(column / LANES, atoms) >> (column % LANES) & 1 == 1
    }

    /// The lanes of a block whose guesses have all of `atoms`.
    #[inline(always)]
    pub fn allowed(&self, block: usize, atoms: &[u32]) -> u64 {
        atoms
            .iter()
            .fold(!0, |lanes, &atom| lanes & self.lanes_with[atom as usize * self.blocks + block])
    }
}

/// The cells for words of up to five letters. Each feature that an answer can have gets a row of
/// its own, and an answer's row is then the sum of at most five of those.
pub fn bytes(features: &Features, answers: usize, words: usize, vectors: bool) -> Vec<Block<u8>> {
    let blocks = words.div_ceil(LANES);
    // Shorter words are padded with greens, so that a win is always the same number.
    let padding = u8::WIN - (3_u32.pow(features.length as u32) - 1) as u8;
    let mut parts = vec_with_huge_pages((features.none() + 2) * blocks);
    parts.resize(blocks, Block::splat(0));
    (0..words).for_each(|word| parts[word / LANES].0[word % LANES] = padding);

    let mut part_of = vec![0; features.none() + 1];
    let mut parts_of_letter = vec![Vec::new(); features.by_letter.len()];
    for (index, feature) in (0..answers).flat_map(|answer| features.of(answer)) {
        if part_of[index] == 0 {
            part_of[index] = parts.len();
            parts_of_letter[feature.letter as usize].push((parts.len(), feature.places));
            parts.resize(parts.len() + blocks, Block::splat(0));
        }
    }
    for word in 0..words {
        for (_, feature) in features.of(word) {
            for &(part, places) in &parts_of_letter[feature.letter as usize] {
                parts[part + word / LANES].0[word % LANES] =
                    features.marks(feature.places, places) as u8;
            }
        }
    }
    part_of[features.none()] = parts.len();
    parts.resize(parts.len() + blocks, Block::splat(0));

    let mut cells = vec_with_huge_pages(answers * blocks);
    for answer in 0..answers {
        let mut terms = [&parts[part_of[features.none()]..][..blocks]; 6];
        terms[5] = &parts[..blocks];
        for (term, &index) in terms.iter_mut().zip(features.padded(answer)) {
            *term = &parts[part_of[index as usize]..][..blocks];
        }
        append_sum(vectors, &mut cells, terms);
    }
    cells
}

dispatched! {
    fn append_sum(cells: &mut Vec<Block<u8>>, terms: [&[Block<u8>]; 6]) {
        for block in 0..terms[0].len() {
            let mut sum = terms[0][block];
            for term in &terms[1..] {
                sum = sum.zip(&term[block], u8::wrapping_add);
            }
            cells.push(sum);
        }
    }
}

/// The cells for words of any length.
pub fn pairs(
    features: &Features,
    answers: usize,
    words: usize,
    overtime: &Overtime,
) -> Result<Vec<Block<u16>>, SolveError> {
    let blocks = words.div_ceil(LANES);
    let mut cells = vec![Block::splat(0); answers * blocks];
    let mut holders = vec![Vec::new(); features.none()];
    for answer in 0..answers {
        features.of(answer).for_each(|(index, _)| holders[index].push(answer));
    }
    let (mut patterns, mut numbers) = (vec![0; answers], HashMap::new());
    for word in 0..words {
        patterns.fill(0);
        let mut work = answers * WIDE * WIDE;
        for (_, feature) in features.of(word) {
            let held =
                features.by_letter[feature.letter as usize].iter().map(|&index| index as usize);
            for index in held.filter(|&index| !holders[index].is_empty()) {
                let marks = features.marks(feature.places, features.all[index].places);
                holders[index].iter().for_each(|&answer| patterns[answer] += marks);
                work += if features.is_short() { 0 } else { JUDGING };
            }
        }
        if overtime.is_spent(work) {
            return Err(SolveError::Stopped);
        }
        numbers.clear();
        for (answer, &pattern) in patterns.iter().enumerate() {
            let next = numbers.len() as u16;
            let cell =
                if answer == word { u16::WIN } else { *numbers.entry(pattern).or_insert(next) };
            cells[answer * blocks + word / LANES].0[word % LANES] = cell;
        }
    }
    Ok(cells)
}
