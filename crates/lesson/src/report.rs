//! The teacher's report: which words the class missed, and how each pupil did.

use crate::spreadsheet::Spreadsheet;
use letrado_rules::Language;
use serde::{Deserialize, Serialize};

/// Which words the class missed, and how each pupil did. Only finished rounds count.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Report {
    /// The result for each word, in the order of play.
    words: Vec<WordResult>,
    /// The result for each pupil, sorted by name.
    pupils: Vec<PupilResult>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct WordResult {
    word: String,
    clue: Option<String>,
    /// How many pupils played the word.
    played: usize,
    /// The names of the pupils who did not find the word.
    missed: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PupilResult {
    name: String,
    points: u32,
    played: usize,
    won: usize,
    /// The points for each word: 0 for a miss, and null if it was not played.
    rounds: Vec<Option<u32>>,
}

/// The headings and the separator of a report's CSV, in the teacher's language.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReportHeadings {
    /// The headings of the first four columns: name, points, words found and words played.
    pub columns: [String; 4],
    /// The label of the last row, which counts each word's misses.
    pub missed: String,
    /// The column separator that Excel expects in the teacher's language.
    pub separator: char,
}

impl Report {
    /// `words` come with their clues. Each pupil has a name, and for each word its points: 0 for a
    /// miss, and `None` if it was not played.
    pub fn new(
        words: Vec<(String, Option<String>)>,
        mut pupils: Vec<(String, Vec<Option<u32>>)>,
    ) -> Self {
        pupils.sort_by_cached_key(|(name, _)| sort_key(name));
        let word = |(index, (word, clue)): (usize, (String, Option<String>))| {
            let points =
                pupils.iter().filter_map(|(name, rounds)| Some((name, (*rounds.get(index)?)?)));
            let missed = points.clone().filter(|&(_, points)| points == 0);
            let missed = missed.map(|(name, _)| name.clone()).collect();
            WordResult { word, clue, played: points.count(), missed }
        };
        let words = words.into_iter().enumerate().map(word).collect();
        let pupil = |(name, rounds): (String, Vec<Option<u32>>)| {
            let played = rounds.iter().flatten();
            PupilResult {
                name,
                points: played.clone().sum(),
                played: played.clone().count(),
                won: played.filter(|&&points| points > 0).count(),
                rounds,
            }
        };
        Self { words, pupils: pupils.into_iter().map(pupil).collect() }
    }

    /// The report as CSV, with a row for each pupil and a column for each word. A last row counts
    /// each word's misses.
    pub fn to_csv(&self, headings: &ReportHeadings) -> Vec<u8> {
        let mut csv = Spreadsheet::new(u8::try_from(headings.separator).unwrap_or(b','));
        let columns = headings.columns.iter().chain(self.words.iter().map(|word| &word.word));
        csv.add_row(&Vec::from_iter(columns.map(String::as_str)), &[]);
        for PupilResult { name, points, played, won, rounds } in &self.pupils {
            let totals = [*points, *won as u32, *played as u32].map(Some);
            csv.add_row(&[name], &[&totals[..], rounds].concat());
        }
        let misses = self.words.iter().map(|word| Some(word.missed.len() as u32));
        csv.add_row(&[&headings.missed, "", "", ""], &Vec::from_iter(misses));
        csv.into_bytes()
    }
}

/// A key for sorting names. It ignores case and accents, and pads numbers so that `Aluno 6` comes
/// before `Aluno 10`.
fn sort_key(name: &str) -> String {
    let chars = Vec::from_iter(
        name.chars().map(|c| letrado_rules::fold(c, Language::ENGLISH).unwrap_or(c)),
    );
    let runs =
        chars.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| {
        if run.starts_with(|c: char| c.is_ascii_digit()) { format!("{run:0>24}") } else { run }
    })
    .collect()
}
