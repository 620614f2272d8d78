//! Spelling practice. The learner first picks a word among others, then puts its letters in order,
//! and then spells it. A word keeps coming back until it has been spelled correctly.

mod memory;
mod progress;
mod question;
mod view;

pub use progress::{Answer, Counts, ImportedAnswers, Progress};
pub(crate) use question::tiles;
pub use question::{Cue, Question, Stage};
pub use view::PracticeView;

use crate::{Assignment, Correction, Outcome, Spelled, stored};
use letrado_rules::{Random, RecordError, one_line};
use letrado_solo::Now;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
/// The most words in a sitting that is not homework, and the most new words among them.
const MOST_WORDS: usize = 20;
const MOST_NEW: usize = 7;
/// How many other questions come before the same word is asked again.
const GAP: usize = 3;
/// The most characters in an answer.
const MOST_TYPED: usize = 120;

/// One learner's sitting of practice.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Practice {
    assignment: Assignment,
    /// A random number that identifies the sitting, and seeds the shuffling of its options and
    /// tiles.
    id: u32,
    /// Whether the list came in a link. Homework asks every word, and ends in a result to send.
    is_homework: bool,
    /// How many words the sitting has.
    total: usize,
    /// The remaining questions, starting with the one on the screen. Each is an entry's index in
    /// the list, and a stage.
    queue: Vec<(usize, Stage)>,
    /// The questions that were missed.
    misses: Vec<(usize, Stage)>,
    /// How many questions came before the one on the screen.
    asked: u32,
    /// Whether the current word has been hidden, after being shown for the learner to remember.
    is_hidden: bool,
    typed: String,
    is_answered: bool,
    /// The pupil's name, which goes on the result.
    name: String,
}

impl Practice {
    /// Starts a sitting of the words that are due and some new ones. If no word is due or new, the
    /// sitting has the words that will be due soonest.
    pub fn new(assignment: Assignment, progress: &Progress, now: Now, seed: u64) -> Self {
        let (mut asked, mut new) = (Vec::new(), Vec::new());
        for index in assignment.order(&mut Random::new(seed)) {
            match progress.memory(&assignment.word(index)) {
                Some(memory) => asked.push((memory.due, (index, memory.stage))),
                None => new.push((index, Stage::Choose)),
            }
        }
        asked.sort_by_key(|&(due, _)| due);
        let due = asked.partition_point(|&(due, _)| due <= progress::day_of(now).into());
        let count = if due == 0 && new.is_empty() { MOST_NEW } else { due };
        let reviews = asked.into_iter().take(count).map(|(_, question)| question);
        let queue = reviews.chain(new.into_iter().take(MOST_NEW)).take(MOST_WORDS).collect();
        Self::with_queue(assignment, queue, seed)
    }

    /// Starts a sitting that asks every word from the first stage. It ignores earlier practice on
    /// this device, because pupils share devices.
    pub fn homework(assignment: Assignment, seed: u64) -> Self {
        let order = assignment.order(&mut Random::new(seed));
        let queue = order.into_iter().map(|index| (index, Stage::Choose)).collect();
        Self { is_homework: true, ..Self::with_queue(assignment, queue, seed) }
    }

    fn with_queue(assignment: Assignment, queue: Vec<(usize, Stage)>, seed: u64) -> Self {
        Self {
            assignment,
            id: Random::new(!seed).below(u32::MAX as usize) as u32,
            is_homework: false,
            total: queue.len(),
            queue,
            misses: Vec::new(),
            asked: 0,
            is_hidden: false,
            typed: String::new(),
            is_answered: false,
            name: String::new(),
        }
    }

    /// The assignment being practised.
    pub fn assignment(&self) -> &Assignment {
        &self.assignment
    }

    /// Sets the answer typed so far. No word has digits, so a digit is a shortcut: it picks one of
    /// the options to choose among, or in later stages an [accented letter](Self::accents), from 1.
    pub fn type_text(&mut self, text: &str) {
        let Some(question) = self.view(false).question.filter(|_| !self.is_answered) else {
            return;
        };
        let numbered = match question.stage {
            Stage::Choose => question.options,
            _ if text.contains(|c: char| c.is_ascii_digit()) => self.accents(),
            _ => Vec::new(),
        };
        let meant = |c: char| {
            let place = c.to_digit(10).and_then(|digit| digit.checked_sub(1));
            place.and_then(|place| numbered.get(place as usize).cloned()).unwrap_or(c.into())
        };
        self.typed = text.chars().filter(|c| !c.is_control()).take(MOST_TYPED).map(meant).collect();
    }

    /// Submits what was typed, where an empty answer means "I don't know". The front should add the
    /// returned answer to its [`Progress`]. Returns `None` if the question was already answered, or
    /// if the learner must choose and typed none of the options.
    pub fn answer(&mut self, now: Now) -> Option<Answer> {
        let &(index, stage) = self.queue.first().filter(|_| !self.is_answered)?;
        let is_typed = |option: &String| option.to_lowercase() == self.typed.trim().to_lowercase();
        let is_stray =
            stage == Stage::Choose && !self.view(false).question?.options.iter().any(is_typed);
        if is_stray && !self.typed.trim().is_empty() {
            return None;
        }
        self.is_answered = true;
        let spelled = self.correction()?.spelled;
        if spelled != Spelled::Right && !self.misses.contains(&(index, stage)) {
            self.misses.push((index, stage));
        }
        Some(Answer::new(&self.assignment.word(index), stage, spelled, now))
    }

    /// Hides a word that is being shown or, after an answer, goes on to the next question.
    pub fn advance(&mut self) {
        let Some(correction) = self.correction() else {
            self.is_hidden = true;
            return;
        };
        let (index, stage) = self.queue.remove(0);
        if let Some(stage) = stage.after(correction.spelled) {
            self.queue.insert(GAP.min(self.queue.len()), (index, stage));
        }
        self.asked = self.asked.saturating_add(1);
        self.is_hidden = false;
        self.is_answered = false;
        self.typed.clear();
    }

    /// Sets the pupil's name, which goes on the result.
    pub fn sign(&mut self, name: &str) {
        self.name = one_line(name, Outcome::MAX_NAME);
    }

    /// The result of finished homework, once the pupil has given a name. A word that was misspelled
    /// at the first try earns no points. Any other earns one for each stage passed without a miss.
    pub fn outcome(&self) -> Option<Outcome> {
        let points = |index: usize| match self.misses.contains(&(index, Stage::Spell)) {
            true => 0,
            false => 3 - self.misses.iter().filter(|miss| miss.0 == index).count().min(2) as u32,
        };
        let points = (0..self.assignment.entries.len()).map(points).collect();
        Outcome::new(&self.assignment, self.id, &self.name, points)
            .filter(|_| self.is_homework && self.queue.is_empty())
    }

    /// The sitting as JSON, for storing.
    pub fn to_text(&self) -> String {
        stored::write(VERSION, self)
    }

    /// Opens what [`Self::to_text`] made.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        let practice: Self = stored::read(VERSION, text)?;
        let mut questions = practice.queue.iter().chain(&practice.misses);
        let is_sound = questions.all(|&(index, _)| index < practice.assignment.entries.len())
            && practice.queue.len() <= practice.total;
        is_sound.then_some(practice).ok_or(RecordError::Damaged)
    }

    /// The correction of the question on the screen, or `None` until it is answered.
    fn correction(&self) -> Option<Correction> {
        let &(index, stage) = self.queue.first().filter(|_| self.is_answered)?;
        let word = self.assignment.word(index);
        let spelling =
            Correction::of_entry(&self.typed, &self.assignment.entries[index], word.language());
        Some(match stage {
            Stage::Choose => spelling.right_or_wrong(),
            Stage::Order => question::judge_order(&self.typed, &word),
            Stage::Spell => spelling,
        })
    }
}
