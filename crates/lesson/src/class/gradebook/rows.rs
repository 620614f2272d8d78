//! Which row each result goes in.

use super::{Placed, PupilRow};
use crate::class::{Class, PupilResult, Results, names::name_order};
use std::collections::BTreeMap;

/// The rows of a gradebook, which grow as results come under names that the roster lacks.
pub struct Rows<'a> {
    class: &'a Class,
    rows: Vec<PupilRow>,
    /// The row of each name as it was typed.
    by_name: BTreeMap<&'a str, usize>,
    /// The row of each name that is not on the roster, in lower case.
    strangers: BTreeMap<String, usize>,
    /// For each row, the rows that hold its second results, its third, and so on.
    overflow: BTreeMap<usize, Vec<usize>>,
}

impl<'a> Rows<'a> {
    pub fn new(class: &'a Class) -> Self {
        let rows = class.pupils.iter().map(|pupil| row(Some(pupil.id), pupil.name.clone()));
        let (by_name, strangers, overflow) = Default::default();
        Self { class, rows: rows.collect(), by_name, strangers, overflow }
    }

    /// Gives each of an assignment's results a row. Of two results for one pupil, the pupil's row
    /// gets the one that the teacher gave them, or else the first to arrive.
    pub fn place(&mut self, results: &'a Results) -> Placed<'a> {
        let has_played = |result: &PupilResult| result.points.iter().any(Option::is_some);
        let mut counted = Vec::from_iter(results.pupils.iter().filter(|result| !result.removed));
        counted.sort_by_key(|result| (self.given_row(result).is_none(), !has_played(result)));
        let mut earlier: BTreeMap<usize, usize> = BTreeMap::new();
        let mut pupils = Vec::new();
        for result in counted {
            let own = self.given_row(result).unwrap_or_else(|| self.row_of(&result.name));
            let count = earlier.entry(own).or_default();
            if *count == 0 {
                pupils.push((own, result));
            } else if has_played(result) {
                pupils.push((self.overflow_row(own, *count), result));
            }
            *count += 1;
        }
        Placed { results, pupils }
    }

    /// Sorts the names that are not on the roster, and renumbers `placed` to match.
    pub fn finish(self, placed: &mut [Placed]) -> Vec<PupilRow> {
        let mut rows = Vec::from_iter(self.rows.into_iter().enumerate());
        rows[self.class.pupils.len()..].sort_by_cached_key(|(_, row)| name_order(&row.name));
        let mut moved_to = vec![0; rows.len()];
        for (new, (old, _)) in rows.iter().enumerate() {
            moved_to[*old] = new;
        }
        for (row, _) in placed.iter_mut().flat_map(|one| &mut one.pupils) {
            *row = moved_to[*row];
        }
        rows.into_iter().map(|(_, row)| row).collect()
    }

    fn given_row(&self, result: &PupilResult) -> Option<usize> {
        let id = result.pupil?;
        self.class.pupils.iter().position(|pupil| pupil.id == id)
    }

    fn row_of(&mut self, name: &'a str) -> usize {
        let known = self.by_name.get(name).copied().or_else(|| self.class.position_of(name));
        let row = known.unwrap_or_else(|| self.stranger_row(name));
        self.by_name.insert(name, row);
        row
    }

    fn stranger_row(&mut self, name: &str) -> usize {
        *self.strangers.entry(name.to_lowercase()).or_insert_with(|| {
            self.rows.push(row(None, name.into()));
            self.rows.len() - 1
        })
    }

    /// The row for a result that comes after `earlier` others of the row `own`.
    fn overflow_row(&mut self, own: usize, earlier: usize) -> usize {
        let rows = self.overflow.entry(own).or_default();
        if rows.len() < earlier {
            rows.push(self.rows.len());
            self.rows.push(row(None, format!("{} ({})", self.rows[own].name, rows.len() + 1)));
        }
        rows[earlier.min(rows.len()) - 1]
    }
}

fn row(pupil: Option<u32>, name: String) -> PupilRow {
    PupilRow { pupil, name, average: None, scores: Vec::new() }
}
