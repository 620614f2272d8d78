//! What the learner sees of a sitting.

use super::{Cue, Practice, Question, Stage};
use crate::{Correction, Entry, exercise::options, word::with_article};
use letrado_rules::{Language, Random, is_separator};
use serde::Serialize;

const STAGES: usize = 4;
/// A few words with one clue are synonyms, and typing another of them costs nothing. A clue that
/// more words share is a category, such as "animal", and does not say which is meant.
const MOST_SYNONYMS: usize = 3;

/// What the learner's device can ask a word with, besides text. A terminal has the default.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Device {
    /// Whether it can speak the list's language.
    pub has_voice: bool,
    /// Whether it can draw pictures.
    pub shows_pictures: bool,
}

/// What a front draws of a sitting.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PracticeView {
    /// The list's title.
    pub title: String,
    /// The language of the words.
    pub lang: Language,
    /// Whether the learner is an early reader.
    pub early_readers: bool,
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
    /// What to draw on `device`.
    pub fn view(&self, device: Device) -> PracticeView {
        let list = &self.assignment;
        let to_go: usize = self.queue.iter().map(|&(_, stage)| STAGES - stage as usize).sum();
        let missed = self.misses.iter().filter(|&&(_, stage)| stage == Stage::Spell);
        PracticeView {
            title: list.title.clone(),
            lang: list.lang,
            early_readers: list.choices.early_readers,
            turn: format!("{}-{}", self.id, self.asked),
            done: self.total - self.queue.len(),
            total: self.total,
            percent: 100 - (100 * to_go).div_ceil(STAGES * self.total.max(1)),
            is_begun: self.asked > 0 || self.is_answered,
            question: self.queue.first().map(|&(index, stage)| self.question(index, stage, device)),
            typed: self.typed.clone(),
            correction: self.correction(),
            missed: missed.map(|&(index, _)| list.entries[index].clone()).collect(),
            has_result: self.is_homework && self.queue.is_empty(),
            name: self.name.clone(),
        }
    }

    fn question(&self, index: usize, stage: Stage, device: Device) -> Question {
        let (list, entry) = (&self.assignment, &self.assignment.entries[index]);
        let random = &mut Random::new(u64::from(self.id) << 32 | u64::from(self.asked));
        let is_new = stage == Stage::Meet;
        let shows_clue = (is_new || self.is_answered) && list.shows_clues();
        Question {
            stage,
            cue: if is_new { Cue::Shown } else { self.cue(index, device) },
            word: entry.word.clone(),
            article: with_article(entry.article.as_deref(), ""),
            clue: if shows_clue { entry.clue.clone() } else { self.clue(index) },
            picture: list.aids(index).picture,
            syllables: if is_new && list.choices.early_readers {
                entry.syllables.clone()
            } else {
                Vec::new()
            },
            options: match stage {
                Stage::Choose => options(list, index, random),
                Stage::Order => list.tiles(index, random),
                Stage::Meet | Stage::Spell => Vec::new(),
            },
        }
    }

    /// The clue to ask with. A translation that looks like its word is shown whole, since that
    /// likeness is what there is to learn.
    fn clue(&self, index: usize) -> String {
        let list = &self.assignment;
        let whole = || list.shows_clues().then(|| list.entries[index].clue.clone());
        list.clue(index).or_else(whole).unwrap_or_default()
    }

    /// How the learner is told which word is meant.
    pub(super) fn cue(&self, index: usize, device: Device) -> Cue {
        let (list, entry) = (&self.assignment, &self.assignment.entries[index]);
        let sharers = list.entries.iter().filter(|other| other.clue == entry.clue);
        let has_own_clue = !self.clue(index).is_empty() && sharers.count() <= MOST_SYNONYMS;
        let has_picture = device.shows_pictures && list.aids(index).picture.is_some();
        match (has_own_clue || has_picture, device.has_voice) {
            (true, _) => Cue::Clue,
            (false, true) => Cue::Voice,
            _ if self.is_hidden || self.is_answered => Cue::Hidden,
            _ => Cue::Shown,
        }
    }

    /// Up to nine of the list's letters that the language's keyboard lacks. Digits stand for
    /// them, so there are none if the list's words have digits of their own.
    pub fn accents(&self) -> Vec<String> {
        let extra = self.assignment.spelling_keys().into_iter().next().unwrap_or_default();
        let most = if self.has_digits() { 0 } else { 9 };
        extra.into_iter().filter(|key| !key.starts_with(is_separator)).take(most).collect()
    }

    pub(super) fn has_digits(&self) -> bool {
        self.assignment.whole_list().any(|entry| entry.word.contains(|c: char| c.is_ascii_digit()))
    }
}
