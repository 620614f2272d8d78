//! Spelling practice. The learner is shown a word, picks it among others, puts its letters in
//! order, and then spells it. A word keeps coming back until it has been spelled correctly.

mod memory;
mod progress;
mod question;
mod view;

pub use progress::{Answer, Counts, ImportedAnswers, Progress};
pub use question::{Cue, Question, Stage};
pub use view::{Device, PracticeView};

use crate::{Assignment, Correction, Entry, Outcome, Retry, Spelled, stored};
use letrado_rules::{Random, RecordError, one_line};
use letrado_solo::Now;
use serde::{Deserialize, Serialize};

const VERSION: u32 = 2;
/// The most words in a sitting that is not homework, and the most new words among them.
const MOST_WORDS: usize = 20;
const MOST_NEW: usize = 7;
/// How many other questions come before the same word is asked again.
const GAP: usize = 3;
/// A word that has just been met comes back sooner, so that no more than two are met in a row.
const FIRST_GAP: usize = 1;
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
    /// sitting has the words that will be due soonest. The words missed most lately come first.
    pub fn new(assignment: Assignment, progress: &Progress, now: Now, seed: u64) -> Self {
        let today = progress::day_of(now);
        let (mut met, mut new) = (Vec::new(), Vec::new());
        let mut memories = progress.memories(&assignment);
        for index in assignment.order(&mut Random::new(seed)) {
            match memories[index].take() {
                Some(memory) => met.push((index, memory)),
                None => new.push((index, Stage::Meet)),
            }
        }
        met.sort_by_key(|(_, memory)| memory.due);
        let due = met.partition_point(|(_, memory)| memory.due <= today.into());
        met.truncate(if due == 0 && new.is_empty() { MOST_NEW } else { due });
        met.sort_by(|(_, a), (_, b)| b.trouble(today).total_cmp(&a.trouble(today)));
        let reviews = met.into_iter().map(|(index, memory)| (index, memory.stage));
        let queue = reviews.chain(new.into_iter().take(MOST_NEW)).take(MOST_WORDS).collect();
        Self::with_queue(assignment, queue, seed)
    }

    /// Starts a sitting that asks every word from the first stage. It ignores earlier practice on
    /// this device, because pupils share devices.
    pub fn homework(assignment: Assignment, seed: u64) -> Self {
        let order = assignment.order(&mut Random::new(seed));
        let queue = order.into_iter().map(|index| (index, Stage::Meet)).collect();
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

    /// Sets the answer typed so far. A digit is a shortcut: it picks one of the options to choose
    /// among or, in a list whose words have no digits, an [accented letter](Self::accents), from 1.
    pub fn type_text(&mut self, text: &str) {
        let Some(question) = self.view(Device::default()).question.filter(|_| !self.is_answered)
        else {
            return;
        };
        let numbered = match question.stage {
            Stage::Choose if text.trim().len() == 1 || !self.has_digits() => question.options,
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
    /// returned answer to its [`Progress`]. Another word that would do as well is no miss: it is
    /// cleared, and the question stands.
    pub fn answer(&mut self, device: Device, now: Now) -> Result<Answer, Retry> {
        let is_asked = |&&(_, stage): &&(usize, Stage)| !self.is_answered && stage != Stage::Meet;
        let &(index, stage) = self.queue.first().filter(is_asked).ok_or(Retry::Over)?;
        let question = self.view(device).question.ok_or(Retry::Over)?;
        let (list, typed) = (&self.assignment, self.typed.trim().to_lowercase());
        let entry = &list.entries[index];
        let is_offered =
            question.options.iter().any(|option| Entry::new(option, "").accepts(&typed, list.lang));
        if stage == Stage::Choose && !is_offered && !typed.is_empty() {
            return Err(Retry::NoAnswer);
        }
        let sounds_right = question.cue == Cue::Voice && entry.sounds_like(&typed, list.lang);
        if (sounds_right && !entry.accepts(&typed, list.lang)) || list.is_synonym(&typed, entry) {
            self.typed.clear();
            return Err(Retry::OtherWord);
        }
        self.is_answered = true;
        let spelled = self.correction().ok_or(Retry::Over)?.spelled;
        if spelled != Spelled::Right && !self.misses.contains(&(index, stage)) {
            self.misses.push((index, stage));
        }
        Ok(Answer::new(&self.assignment, index, stage, spelled, now))
    }

    /// Goes on from a new word or from a correction. Otherwise, hides a word that is being shown.
    pub fn advance(&mut self) {
        let Some(&(index, stage)) = self.queue.first() else { return };
        let (next, gap) = match self.correction() {
            Some(correction) => (stage.after(correction.spelled), GAP),
            None if stage == Stage::Meet => (Some(Stage::Choose), FIRST_GAP),
            None => return self.is_hidden = true,
        };
        self.queue.remove(0);
        if let Some(stage) = next {
            self.queue.insert(gap.min(self.queue.len()), (index, stage));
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
            Stage::Meet | Stage::Choose => spelling.right_or_wrong(),
            Stage::Order => spelling.for_tiles(&self.typed, &word),
            Stage::Spell => spelling,
        })
    }
}
