//! The host's report: which words the class missed, and how each pupil did.

use super::{Attempt, Room};
use letrado_rules::{Language, Status};
use serde::Serialize;
use std::collections::HashMap;
use utoipa::ToSchema;

/// Only rounds that are over count.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    /// In the order of play.
    words: Vec<WordResult>,
    /// By name.
    pupils: Vec<PupilResult>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct WordResult {
    word: String,
    clue: Option<String>,
    /// How many pupils played it.
    played: usize,
    /// The names of those who did not find it.
    missed: Vec<String>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PupilResult {
    name: String,
    points: u32,
    played: usize,
    won: usize,
    /// The points for each word: 0 for a miss, and null if it was not played.
    rounds: Vec<Option<u32>>,
}

impl Room {
    pub fn report(&self) -> Report {
        let word = |round: &super::plan::Entry| WordResult {
            word: round.word.clone(),
            clue: round.clue.clone(),
            played: 0,
            missed: Vec::new(),
        };
        let mut report =
            Report { words: self.plan.rounds.iter().map(word).collect(), pupils: Vec::new() };
        let mut players: Vec<_> = self.present().map(|(_, player)| player).collect();
        players.sort_by_cached_key(|player| {
            player.name.chars().map(|c| Language::ENGLISH.fold(c).unwrap_or(c)).collect::<String>()
        });
        for player in players {
            let rounds = vec![None; report.words.len()];
            let mut pupil = PupilResult {
                name: player.name.clone(),
                points: player.points(),
                played: 0,
                won: 0,
                rounds,
            };
            for attempt @ Attempt { round, points, .. } in
                player.attempts.iter().filter(|attempt| attempt.over)
            {
                pupil.rounds[*round] = Some(*points);
                pupil.played += 1;
                report.words[*round].played += 1;
                match attempt.status() {
                    Status::Won => pupil.won += 1,
                    _ => report.words[*round].missed.push(player.name.clone()),
                }
            }
            report.pupils.push(pupil);
        }
        report
    }
}

impl Report {
    /// A row for each pupil and a column for each word, then how many missed each word.
    ///
    /// Excel needs the byte-order mark to read accents, and splits at the separator of its own
    /// language. A `sep=` line would settle that, but makes it ignore the mark.
    pub fn to_csv(&self, portuguese: bool) -> csv::Result<Vec<u8>> {
        let (catalogue, separator) =
            if portuguese { ("messages/pt.json", b';') } else { ("messages/en.json", b',') };
        let sentences: HashMap<String, String> =
            serde_json::from_slice(&letrado_web::file(catalogue).unwrap_or_default())
                .unwrap_or_default();
        let get = |key: &str| sentences.get(key).cloned().unwrap_or_default();
        let mut out = csv::WriterBuilder::new();
        // Quoted, a name stays one cell even where the spreadsheet splits at the other separator.
        out.delimiter(separator)
            .terminator(csv::Terminator::CRLF)
            .quote_style(csv::QuoteStyle::NonNumeric);
        let mut out = out.from_writer(Vec::from("\u{feff}"));

        let headings = ["report.pupil", "report.points", "report.won", "report.played"].map(get);
        out.write_record(
            headings.into_iter().chain(self.words.iter().map(|word| as_text(&word.word))),
        )?;
        for PupilResult { name, points, played, won, rounds } in &self.pupils {
            let start = [as_text(name), points.to_string(), won.to_string(), played.to_string()];
            out.write_record(start.into_iter().chain(
                rounds.iter().map(|points| points.map(|n| n.to_string()).unwrap_or_default()),
            ))?;
        }
        let start = [get("report.missed"), String::new(), String::new(), String::new()];
        out.write_record(
            start.into_iter().chain(self.words.iter().map(|word| word.missed.len().to_string())),
        )?;
        out.into_inner().map_err(|error| error.into_error().into())
    }
}

/// Keeps a spreadsheet from reading a cell, or what follows a separator in it, as a formula.
fn as_text(cell: &str) -> String {
    let piece = |piece: &str| {
        let formula = piece
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{piece}", if formula { "'" } else { "" })
    };
    cell.split_inclusive([',', ';']).map(piece).collect()
}
