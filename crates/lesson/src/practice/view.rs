//! What the learner sees of a sitting.

use super::{Cue, Practice, Question, Stage, question};
use crate::{Correction, Entry, exercise::options};
use letrado_rules::{Language, Random, is_separator};
use serde::Serialize;

/// What a front draws of a sitting.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PracticeView {
    /// The list's title.
    pub title: String,
    /// The language of the words.
    pub lang: Language,
    /// Identifies the question on the screen. The value differs for every sitting and question.
    pub turn: String,
    /// How many words have been spelled.
    pub done: usize,
    /// How many words the sitting has.
    pub total: usize,
    /// How far along the sitting is, by stages, from 0 to 100.
    pub percent: usize,
    /// Whether anything has been answered.
    pub is_begun: bool,
    /// The current question, or `None` once the sitting is over.
    pub question: Option<Question>,
    /// The answer so far.
    pub typed: String,
    /// The correction of the current question, once it is answered.
    pub correction: Option<Correction>,
    /// The words that were not spelled at the first try.
    pub missed: Vec<Entry>,
    /// Whether there is a result to send.
    pub has_result: bool,
    /// The pupil's name, which goes on the result.
    pub name: String,
}

impl Practice {
    /// What to draw. `has_voice` says whether the device can speak the list's language.
    pub fn view(&self, has_voice: bool) -> PracticeView {
        let list = &self.assignment;
        let to_go: usize = self.queue.iter().map(|&(_, stage)| 3 - stage as usize).sum();
        let missed = self.misses.iter().filter(|&&(_, stage)| stage == Stage::Spell);
        PracticeView {
            title: list.title.clone(),
            lang: list.lang,
            turn: format!("{}-{}", self.id, self.asked),
            done: self.total - self.queue.len(),
            total: self.total,
            percent: 100 - (100 * to_go).div_ceil(3 * self.total.max(1)),
            is_begun: self.asked > 0 || self.is_answered,
            question: self
                .queue
                .first()
                .map(|&(index, stage)| self.question(index, stage, has_voice)),
            typed: self.typed.clone(),
            correction: self.correction(),
            missed: missed.map(|&(index, _)| list.entries[index].clone()).collect(),
            has_result: self.is_homework && self.queue.is_empty(),
            name: self.name.clone(),
        }
    }

    fn question(&self, index: usize, stage: Stage, has_voice: bool) -> Question {
        let (list, word) = (&self.assignment, self.assignment.word(index));
        let clue = list.clue(index);
        // A clue that several words share, such as "animal", does not say which word is meant.
        let sharers = list.entries.iter().filter(|entry| entry.clue == list.entries[index].clue);
        let cue = match (clue.is_some() && sharers.count() == 1, has_voice) {
            (true, _) => Cue::Clue,
            (false, true) => Cue::Voice,
            _ if self.is_hidden || self.is_answered => Cue::Hidden,
            _ => Cue::Shown,
        };
        let random = &mut Random::new(u64::from(self.id) << 32 | u64::from(self.asked));
        let options = match stage {
            Stage::Choose => options(list, index, random),
            Stage::Order => question::tiles(&word, random),
            Stage::Spell => Vec::new(),
        };
        let used = question::used(&options, &self.typed, &word);
        let (word, clue) = (word.spelling().into(), clue.unwrap_or_default());
        Question { stage, cue, word, clue, options, used }
    }

    /// Up to nine of the list's letters that the language's keyboard lacks.
    pub fn accents(&self) -> Vec<String> {
        let extra = self.assignment.spelling_keys().into_iter().next().unwrap_or_default();
        extra.into_iter().filter(|key| !key.starts_with(is_separator)).take(9).collect()
    }
}
