//! Finished games and answers in practice, each a record a line. Starting a game replays none.

use super::{Store, lines::with_spares};
use letrado_lesson::{Answer, Progress};
use letrado_rules::{Game, PriorStats};
use letrado_solo::Event;

impl Store {
    /// Adds records to the history, and tells whether they are safe.
    pub(super) fn append(&mut self, records: &[String]) -> bool {
        self.append_lines("history", records, &mut |line| Game::from_record(line).map(drop))
    }

    /// The bytes in the history's files.
    pub(super) fn history_size(&self) -> u64 {
        let paths = self.folder.iter().flat_map(|folder| with_spares(folder, "history"));
        paths.map_while(|path| path.metadata().ok()).map(|file| file.len()).sum()
    }

    /// The games and carried figures whose record holds a text. No other is replayed.
    pub(super) fn read_history(&mut self, containing: &str) -> Vec<Event> {
        let (mut games, mut events) = (Vec::new(), Vec::new());
        self.read_lines("history", containing, &mut |record| {
            match Game::from_record(record) {
                Ok(game) => games.push(game),
                Err(error) => events
                    .push(Event::FoundPriorStats(PriorStats::from_record(record).or(Err(error))?)),
            }
            Ok(())
        });
        events.push(Event::Found(games));
        events
    }

    /// Adds the records of answers, and tells whether they are safe.
    pub fn append_answers(&mut self, records: &[String]) -> bool {
        records.is_empty()
            || self
                .append_lines("practice", records, &mut |line| Answer::from_record(line).map(drop))
    }

    /// Every answer that was given in practice.
    pub fn read_progress(&mut self) -> Progress {
        let mut progress = Progress::default();
        self.read_lines("practice", "", &mut |record| {
            Answer::from_record(record).map(|answer| _ = progress.add(answer))
        });
        progress
    }
}
