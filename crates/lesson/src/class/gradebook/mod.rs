//! Pupils by assignments: whose each result is, who has not handed in, and which words are missed.

mod questions;
mod rows;
mod words;

use super::{Class, PupilResult, Results};
use crate::Activity;
use questions::NameQuestion;
use rows::Rows;
use serde::Serialize;
use std::cmp::Reverse;
use words::MissedWord;

/// What a front draws of a class, or of one of its assignments.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Gradebook {
    /// How many assignments there are, including those that have no column.
    pub assignments: usize,
    /// The latest assignments, the latest first.
    pub columns: Vec<Column>,
    /// The roster, and then the names that are not on it.
    pub rows: Vec<PupilRow>,
    /// The words that most pupils missed when they last played them, the most missed first.
    pub missed_words: Vec<MissedWord>,
    /// What the teacher must answer so that every result is a pupil's.
    pub questions: Vec<NameQuestion>,
}

/// One assignment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Column {
    /// The assignment's results, without those of its pupils, which the rows have.
    pub results: Results,
    /// The rows of the pupils on the roster who have not begun this homework.
    pub missing: Vec<usize>,
    /// The rows of those who have begun it and not finished.
    pub unfinished: Vec<usize>,
}

/// One pupil, or one name that is not on the roster.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PupilRow {
    /// The pupil's id, if the row is on the roster.
    pub pupil: Option<u32>,
    /// The name. A second result under one name gets a row of its own, with a number.
    pub name: String,
    /// The mean percentage of all the pupil's finished assignments.
    pub average: Option<usize>,
    /// The result in each column.
    pub scores: Vec<Option<Score>>,
}

/// How one pupil did on one assignment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Score {
    /// The result's id.
    pub id: u32,
    /// The points for all the words.
    pub points: u32,
    /// How many words were found.
    pub found: usize,
    /// How many words were played.
    pub played: usize,
    /// How many words count: all of a homework's, and in a live game those that the pupil was there
    /// for. A pupil who was there for under half of a live game has not finished it.
    pub out_of: usize,
    /// The share of those that were found, unless the pupil has not finished or played none.
    pub percent: Option<usize>,
    /// The indexes of the words that were missed.
    pub missed: Vec<usize>,
    /// Other names that the same game was sent under.
    pub other_names: Vec<String>,
}

/// An assignment, with each of its results that counts and the row that it is in.
struct Placed<'a> {
    results: &'a Results,
    pupils: Vec<(usize, &'a PupilResult)>,
}

impl Gradebook {
    /// Sets `results` against the roster of `class`. Only the latest `most_columns` assignments get
    /// a column, but averages and missed words cover them all.
    pub fn new<'a>(
        class: &Class,
        results: impl IntoIterator<Item = &'a Results>,
        most_columns: usize,
        most_words: usize,
    ) -> Self {
        // Cards ask nothing, so a room of them has no results to show.
        let mut all =
            Vec::from_iter(results.into_iter().filter(|one| one.activity != Some(Activity::Cards)));
        all.sort_by_key(|one| (Reverse(one.time), &one.id));
        let mut rows = Rows::new(class);
        let mut placed = Vec::from_iter(all.into_iter().map(|results| rows.place(results)));
        let mut rows = rows.finish(&mut placed);
        add_scores(&mut rows, &placed, most_columns);
        let shown = placed.iter().take(most_columns).enumerate();
        Self {
            assignments: placed.len(),
            columns: shown.map(|(index, one)| column(one.results, index, &rows)).collect(),
            missed_words: words::most_missed(&placed, rows.len(), most_words),
            questions: questions::questions(class, &placed),
            rows,
        }
    }
}

fn add_scores(rows: &mut [PupilRow], placed: &[Placed], most_columns: usize) {
    let mut percents = vec![Vec::new(); rows.len()];
    for row in rows.iter_mut() {
        row.scores = vec![None; placed.len().min(most_columns)];
    }
    for (column, Placed { results, pupils }) in placed.iter().enumerate() {
        for &(row, result) in pupils {
            let score = Score::of(result, results);
            percents[row].extend(score.percent);
            if let Some(cell) = rows[row].scores.get_mut(column) {
                *cell = Some(score);
            }
        }
    }
    for (row, percents) in rows.iter_mut().zip(percents) {
        row.average = rounded(percents.iter().sum(), percents.len());
    }
}

fn column(results: &Results, index: usize, rows: &[PupilRow]) -> Column {
    let (mut missing, mut unfinished) = (Vec::new(), Vec::new());
    for (at, row) in rows.iter().enumerate().filter(|_| !results.is_live) {
        match row.scores[index].as_ref().filter(|score| score.played > 0) {
            None if row.pupil.is_some() => missing.push(at),
            Some(score) if score.played < score.out_of => unfinished.push(at),
            _ => {}
        }
    }
    Column { results: Results { pupils: Vec::new(), ..results.clone() }, missing, unfinished }
}

impl Score {
    fn of(result: &PupilResult, results: &Results) -> Self {
        let points = result.points.iter().flatten();
        let (played, found) = (points.clone().count(), points.clone().filter(|&&n| n > 0).count());
        let out_of = match results.is_live.then(|| rounds_held(results)) {
            Some(held) if 2 * played < held => held,
            Some(_) => played,
            None => results.entries.len(),
        };
        Self {
            id: result.id,
            points: points.fold(0, |sum, &n| n.saturating_add(sum)),
            found,
            played,
            out_of,
            percent: rounded(100 * found, out_of).filter(|_| played == out_of),
            missed: (0..result.points.len()).filter(|&at| result.points[at] == Some(0)).collect(),
            other_names: result.other_names.clone(),
        }
    }
}

/// How many rounds a live game got through.
fn rounds_held(results: &Results) -> usize {
    let was_played = |round: &usize| {
        results.pupils.iter().any(|pupil| pupil.points.get(*round).is_some_and(Option::is_some))
    };
    (0..results.entries.len()).rfind(was_played).map_or(0, |last| last + 1)
}

/// The quotient to the nearest whole number, or `None` if `count` is 0.
fn rounded(sum: usize, count: usize) -> Option<usize> {
    (sum + count / 2).checked_div(count)
}
