//! The choice of a workbook's sheet.

use super::{
    Findings, Options, ReadError,
    blocks::{Blocks, TOP_ROWS},
    document::Sheet,
    headings,
};
use crate::{Doubt, Reason};

/// The value of the sheet option that reads every sheet.
pub const ALL: &str = "all";
/// The most other sheets that a doubt names.
const MOST_NAMED: usize = 10;

/// The rows of the sheets to read. The text of the others is noted as unused.
pub fn choose(
    sheets: Vec<Sheet>,
    options: &Options,
    findings: &mut Findings,
) -> Result<Vec<Blocks>, ReadError> {
    let (hidden, mut shown): (Vec<_>, Vec<_>) = sheets.into_iter().partition(|one| one.is_hidden);
    let names = Vec::from_iter(shown.iter().map(|sheet| sheet.name.clone()));
    let index = match options.sheet.as_deref() {
        Some(ALL) if !names.iter().any(|name| headings::same(name, ALL)) => None,
        Some(wanted) => Some(headings::choose("--sheet", wanted, &names, &names)?),
        None => Some(likeliest(&shown, &mut findings.doubts).ok_or(ReadError::Empty)?),
    };
    let taken = Vec::from_iter(shown.drain(index.map_or(0..names.len(), |index| index..index + 1)));
    findings.reading.sheet = Some(index.map_or(ALL.into(), |index| names[index].clone()));
    for Sheet { name, rows, .. } in shown.iter().chain(&hidden) {
        for row in rows.iter() {
            let reason = Reason::OtherSheet { name: name.clone() };
            findings.leave_out(row.line(), row.texts(), reason);
        }
    }
    Ok(taken.into_iter().map(|sheet| sheet.rows).collect())
}

/// The first sheet that looks like a list rather than a cover page.
fn likeliest(sheets: &[Sheet], doubts: &mut Vec<Doubt>) -> Option<usize> {
    let filled = || sheets.iter().enumerate().filter(|(_, sheet)| !sheet.rows.is_empty());
    let looks = |rows: &Blocks| {
        let has_header = rows.iter().take(TOP_ROWS).any(|row| headings::known(row) > 1);
        (has_header, rows.iter().len() > 2)
    };
    let (index, taken) = filled().rev().max_by_key(|(_, sheet)| looks(&sheet.rows))?;
    let others = filled().filter(|&(other, _)| other != index).take(MOST_NAMED);
    let others = Vec::from_iter(others.map(|(_, sheet)| sheet.name.clone()));
    if !others.is_empty() {
        doubts.push(Doubt::Sheet { taken: taken.name.clone(), others });
    }
    Some(index)
}
