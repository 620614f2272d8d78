//! A workbook's sheets, and the choice of one.

use crate::{
    Doubt,
    reader::{
        Findings, MAX_BYTES, Options, ReadError,
        cell_rows::{CellRows, TOP_ROWS},
        headings, tidy,
    },
};

pub const MAX_SHEETS: usize = 1_000;

#[derive(Default)]
pub struct Sheets {
    sheets: Vec<(String, CellRows)>,
    size: usize,
}

impl Sheets {
    /// Starts the next sheet.
    pub fn add(&mut self, name: &str) -> Result<(), ReadError> {
        self.sheets.push((tidy::excerpt(name), CellRows::default()));
        if self.sheets.len() > MAX_SHEETS { Err(ReadError::TooManySheets) } else { Ok(()) }
    }

    /// Adds a cell to the last sheet. Every cell's text counts toward the size limit, as it would
    /// in CSV, because a workbook stores a repeated text only once and so can look smaller than it
    /// is.
    pub fn push(&mut self, line: usize, column: usize, text: &str) -> Result<(), ReadError> {
        self.size += text.len() + 1;
        if self.size > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        self.sheets.last_mut().map_or(Ok(()), |(_, sheet)| sheet.push(line, column, text))
    }

    pub fn choose(
        mut self,
        options: &Options,
        findings: &mut Findings,
    ) -> Result<Vec<CellRows>, ReadError> {
        let index = match &options.sheet {
            Some(wanted) => {
                let names = Vec::from_iter(self.sheets.iter().map(|(name, _)| name.clone()));
                headings::choose("--sheet", wanted, &names, &names)?
            }
            None => self.likeliest(&mut findings.doubts).ok_or(ReadError::Empty)?,
        };
        let (name, sheet) = self.sheets.swap_remove(index);
        findings.reading.sheet = Some(name);
        Ok(vec![sheet])
    }

    /// The first sheet that looks like a list rather than a cover page.
    fn likeliest(&self, doubts: &mut Vec<Doubt>) -> Option<usize> {
        let filled = || self.sheets.iter().enumerate().filter(|(_, (_, sheet))| !sheet.is_empty());
        let looks = |sheet: &CellRows| {
            let has_header = sheet.rows().take(TOP_ROWS).any(|row| headings::known(row) > 1);
            (has_header, sheet.rows().len() > 2)
        };
        let (index, (taken, _)) = filled().rev().max_by_key(|(_, (_, sheet))| looks(sheet))?;
        let others = filled().filter(|&(other, _)| other != index).take(10);
        let others: Vec<String> = others.map(|(_, (name, _))| name.clone()).collect();
        if !others.is_empty() {
            doubts.push(Doubt::Sheet { taken: taken.clone(), others });
        }
        Some(index)
    }
}
