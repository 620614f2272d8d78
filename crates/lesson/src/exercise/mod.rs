//! One word of an activity that is no game: a card to read, a choice among four, or a spelling.
//! A run, a contest and a room all use these.

mod options;

pub(crate) use options::options;

use crate::{Activity, Aids, Assignment, Correction, Entry, Spelled, word::blanks};
use letrado_rules::{Random, Status, Word, one_line};
use serde::Serialize;

/// One word, and the tries at it so far.
#[derive(Debug, Clone)]
pub(crate) struct Exercise {
    activity: Activity,
    pub word: Word,
    entry: Entry,
    /// The clue, with the word blanked out.
    question: String,
    aids: Aids,
    options: Vec<String>,
    tiles: Vec<String>,
    /// Whether the clue is shown once the word is over.
    ends_with_clue: bool,
    tries: Vec<(String, Spelled)>,
}

/// Why an answer does not count as a try.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Retry {
    /// The answer is empty, or is none of the options.
    NoAnswer,
    /// The same text was tried before.
    Repeated,
    /// The answer is another word of the list that has the same clue or picture. In dictation, it may
    /// also be a word that sounds the same.
    OtherWord,
    /// The word has no try left.
    Over,
}

/// What a front draws of a card, a choice or a spelling.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ExerciseView {
    /// What is done with the word.
    pub activity: Activity,
    /// The clue. It has the word blanked out until the word is shown.
    pub clue: String,
    /// The word's picture, and for early readers its sound.
    pub aids: Aids,
    /// The word with `_` for each letter, if it is spelled with keys.
    pub blanks: Option<String>,
    /// The words to choose among.
    pub options: Vec<String>,
    /// The syllables or letters to put in order, which early readers spell with. On their cards,
    /// these are the syllables as the word has them.
    pub tiles: Vec<String>,
    /// The rows of keys to spell with. With none, the device's own keyboard is used.
    pub keys: Vec<Vec<String>>,
    /// The tries so far, each with its verdict.
    pub tries: Vec<(String, Spelled)>,
    /// The word and the correction of the last try, once the word is shown.
    pub correction: Option<Correction>,
}

impl Assignment {
    /// The exercise of the entry at `index`. The same `seed` gives the same options.
    pub(crate) fn exercise(&self, index: usize, seed: u32) -> Exercise {
        let activity = self.choices.activity;
        let random = &mut Random::new(u64::from(seed) << 32 | index as u64);
        Exercise {
            activity,
            word: self.word(index),
            entry: self.entries[index].clone(),
            question: self.clue(index).unwrap_or_default(),
            options: match activity {
                Activity::Choice => options(self, index, random),
                _ => Vec::new(),
            },
            tiles: match activity {
                Activity::Spelling if self.choices.early_readers => self.tiles(index, random),
                Activity::Cards if self.choices.early_readers => {
                    self.entries[index].syllables.clone()
                }
                _ => Vec::new(),
            },
            aids: self.aids(index),
            ends_with_clue: self.choices.clues || !self.choices.early_readers,
            tries: Vec::new(),
        }
    }

    /// The keys for this assignment's exercises. Only spelling has any.
    pub(crate) fn exercise_keys(&self) -> Vec<Vec<String>> {
        if self.choices.activity == Activity::Spelling { self.spelling_keys() } else { Vec::new() }
    }
}

impl Exercise {
    /// The points for a right answer at each try. There are no more tries than these.
    fn prizes(&self) -> &'static [u32] {
        match self.activity {
            Activity::Choice => &[3],
            Activity::Cards => &[],
            _ => &[3, 1],
        }
    }

    /// An answer in the form that is stored.
    pub fn tidy(typed: &str) -> String {
        one_line(typed, 2 * Word::MAX_SIZE)
    }

    /// Returns the text to [add](Self::add) as a try, unless the answer does not count as one.
    /// `list` is the assignment that the exercise came from.
    pub fn accept(&self, typed: &str, list: &Assignment) -> Result<String, Retry> {
        let text = Self::tidy(typed);
        if self.status() != Status::Playing {
            Err(Retry::Over)
        } else if text.is_empty() || !(self.options.is_empty() || self.options.contains(&text)) {
            Err(Retry::NoAnswer)
        } else if self.tries.iter().any(|(tried, _)| tried.to_lowercase() == text.to_lowercase()) {
            Err(Retry::Repeated)
        } else if list.is_synonym(&text, &self.entry) {
            Err(Retry::OtherWord)
        } else {
            Ok(text)
        }
    }

    pub fn add(&mut self, text: String) {
        let spelled = self.correction(&text).spelled;
        self.tries.push((text, spelled));
    }

    pub fn tries(&self) -> &[(String, Spelled)] {
        &self.tries
    }

    pub fn points(&self) -> u32 {
        let right = self.tries.iter().position(|(_, spelled)| *spelled == Spelled::Right);
        right.and_then(|place| self.prizes().get(place)).copied().unwrap_or(0)
    }

    /// How the word stands. A card asks nothing, so it is won from the start.
    pub fn status(&self) -> Status {
        if self.points() > 0 || self.activity == Activity::Cards {
            Status::Won
        } else if self.tries.len() < self.prizes().len() {
            Status::Playing
        } else {
            Status::Lost
        }
    }

    /// What to draw. Until `is_shown`, the view does not tell which word is the right one.
    pub fn view(&self, is_shown: bool, keys: &[Vec<String>]) -> ExerciseView {
        let last = self.tries.last().map_or("", |(text, _)| text);
        let has_keys = self.activity == Activity::Spelling && self.tiles.is_empty();
        ExerciseView {
            activity: self.activity,
            clue: if is_shown && self.ends_with_clue { &self.entry.clue } else { &self.question }
                .clone(),
            aids: self.aids.clone(),
            blanks: has_keys.then(|| blanks(&self.word)),
            tiles: self.tiles.clone(),
            options: self.options.clone(),
            keys: keys.to_vec(),
            tries: self.tries.clone(),
            correction: is_shown.then(|| self.correction(last)),
        }
    }

    fn correction(&self, text: &str) -> Correction {
        let correction = Correction::of_entry(text, &self.entry, self.word.language());
        match self.activity {
            Activity::Spelling if self.tiles.is_empty() => correction,
            Activity::Spelling => correction.for_tiles(text, &self.word),
            _ => correction.right_or_wrong(),
        }
    }
}
