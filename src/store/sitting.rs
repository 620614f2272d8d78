//! A sitting of practice, whose answers go to the data folder as they are given.

use super::{Store, clock};
use letrado_lesson::{Assignment, Counts, Device, Practice, PracticeView, Progress, Retry};

pub struct Sitting {
    pub practice: Practice,
    progress: Progress,
    /// The records of answers that could not be saved yet. They are tried again with the next one.
    unsaved: Vec<String>,
}

impl Sitting {
    pub fn new(list: Assignment, store: &mut Store, seed: u64) -> Self {
        let progress = store.read_progress();
        let practice = Practice::new(list, &progress, clock::now(), seed);
        Self { practice, progress, unsaved: Vec::new() }
    }

    /// What to draw. A terminal can neither speak nor show pictures.
    pub fn view(&self) -> PracticeView {
        self.practice.view(Device::default())
    }

    pub fn counts(&self) -> Counts {
        self.progress.counts(self.practice.assignment(), clock::now())
    }

    /// Submits what has been typed as the answer, and saves it. Fails if it does not count.
    pub fn answer(&mut self, store: &mut Store) -> Result<(), Retry> {
        let answer = self.practice.answer(Device::default(), clock::now())?;
        self.unsaved.push(answer.to_record());
        self.progress.add(answer);
        if store.append_answers(&self.unsaved) {
            self.unsaved.clear();
        }
        Ok(())
    }
}
