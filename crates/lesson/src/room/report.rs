//! The host's report: which words the class missed, and how each pupil did.

use super::{Player, Room, csv::Spreadsheet};
use crate::{Activity, Entry, class::name_order};
use serde::{Deserialize, Serialize};

/// Which words the class missed, and how each pupil did. Only finished rounds count.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Report {
    /// The result for each word, in the order of play.
    pub(crate) words: Vec<WordResult>,
    /// The result for each pupil, sorted by name.
    pub(crate) pupils: Vec<PlayerResult>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub(crate) struct WordResult {
    pub(crate) word: String,
    pub(crate) clue: Option<String>,
    /// How many pupils played the word.
    played: usize,
    /// The names of the pupils who did not find the word.
    missed: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema), schema(as = PupilResult))]
pub(crate) struct PlayerResult {
    /// The player's number, which stays the same when they are renamed.
    pub(crate) id: u32,
    pub(crate) name: String,
    points: u32,
    played: usize,
    won: usize,
    /// The points for each word: 0 for a miss, and null if it was not played.
    pub(crate) rounds: Vec<Option<u32>>,
    /// Whether the player has made no move in any round.
    #[serde(default)]
    pub(crate) idle: bool,
}

/// The headings and the separator of a report's CSV, in the teacher's language.
#[derive(Debug, Clone)]
pub struct ReportHeadings {
    /// The headings of the first four columns: name, points, words found and words played.
    pub columns: [String; 4],
    /// The label of the last row, which counts each word's misses.
    pub missed: String,
    /// The column separator that Excel expects in the teacher's language.
    pub separator: char,
}

impl Room {
    /// Which words the class missed, and how each pupil did.
    pub fn report(&self) -> Report {
        let mut pupils = Vec::from_iter(self.present().map(|(id, one)| self.result_of(id, one)));
        pupils.sort_by_cached_key(|pupil| name_order(&pupil.name));
        let word = |(round, Entry { word, clue, .. }): (usize, &Entry)| {
            let played = pupils.iter().filter(|pupil| pupil.rounds[round].is_some());
            let missed = played.clone().filter(|pupil| pupil.rounds[round] == Some(0));
            WordResult {
                word: word.clone(),
                clue: (!clue.is_empty()).then(|| clue.clone()),
                played: played.count(),
                missed: missed.map(|pupil| pupil.name.clone()).collect(),
            }
        };
        Report {
            words: self.plan.assignment.entries.iter().enumerate().map(word).collect(),
            pupils,
        }
    }

    fn result_of(&self, id: usize, player: &Player) -> PlayerResult {
        let mut rounds = vec![None; self.rounds.len()];
        // A card is neither found nor missed.
        let counts = self.plan.activity() != Activity::Cards;
        for attempt in player.attempts.iter().filter(|attempt| counts && attempt.over) {
            rounds[attempt.round] = Some(attempt.points);
        }
        let played = rounds.iter().flatten();
        PlayerResult {
            id: id as u32,
            name: player.name.clone(),
            points: played.clone().sum(),
            played: played.clone().count(),
            won: played.filter(|&&points| points > 0).count(),
            idle: player.attempts.iter().all(|attempt| attempt.play.moves() == 0),
            rounds,
        }
    }
}

impl Report {
    /// The report as CSV, with a row for each pupil and a column for each word. A last row counts
    /// each word's misses.
    pub fn to_csv(&self, headings: &ReportHeadings) -> Vec<u8> {
        let mut csv = Spreadsheet::new(u8::try_from(headings.separator).unwrap_or(b','));
        let columns = headings.columns.iter().chain(self.words.iter().map(|word| &word.word));
        csv.add_row(&Vec::from_iter(columns.map(String::as_str)), &[]);
        for PlayerResult { name, points, played, won, rounds, .. } in &self.pupils {
            let totals = [*points, *won as u32, *played as u32].map(Some);
            csv.add_row(&[name], &[&totals[..], rounds].concat());
        }
        let misses = self.words.iter().map(|word| Some(word.missed.len() as u32));
        csv.add_row(&[&headings.missed, "", "", ""], &Vec::from_iter(misses));
        csv.into_bytes()
    }
}
