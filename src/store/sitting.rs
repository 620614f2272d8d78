//! A sitting of practice, whose answers go to the data folder as they are given.

use super::{Store, clock};
use letrado_lesson::{Assignment, Counts, Practice, PracticeView, Progress};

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

    /// What to draw. A terminal cannot speak words aloud, so the view is one for a device with no
    /// voice.
    pub fn view(&self) -> PracticeView {
        self.practice.view(false)
    }

    pub fn counts(&self) -> Counts {
        self.progress.counts(self.practice.assignment(), clock::now())
    }

    /// Submits what has been typed as the answer, and saves it.
    pub fn answer(&mut self, store: &mut Store) {
        let Some(answer) = self.practice.answer(clock::now()) else { return };
        self.unsaved.push(answer.to_record());
        self.progress.add(answer);
        if store.append_answers(&self.unsaved) {
            self.unsaved.clear();
        }
    }
}
