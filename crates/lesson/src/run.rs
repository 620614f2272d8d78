//! Going through a list once. The caller plays each word's game, and passes it to [`Run::finish`].
//! In an activity that is no game, it passes each try to [`Run::answer`].

use crate::{
    Activity, Aids, Assignment, Choices, Entry, ExerciseView, Outcome, Retry, exercise::Exercise,
    stored,
};
use letrado_rules::{Game, Language, List, Random, RecordError, Status, one_line};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 2;

/// One person's way through a list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    assignment: Assignment,
    /// A random number that identifies the run.
    id: u32,
    /// Whether the list came in a link. Homework has no coach, and ends in a result to send.
    is_homework: bool,
    /// The entries to play in this round, by their place in the list.
    order: Vec<usize>,
    /// The points for each finished word of this round. A missed word has 0.
    points: Vec<u32>,
    /// The index in `order` of the word on the screen, or `order.len()` once the round is over.
    at: usize,
    /// The tries at the word on the screen, in an activity that is no game.
    #[serde(default)]
    tries: Vec<String>,
    /// Whether any move has been made.
    is_begun: bool,
    /// The round's number, from 0. Each later round replays the words missed in the one before.
    round: u32,
    /// The first round's points, in the list's order. This is empty until that round is over.
    first_points: Vec<u32>,
    /// The pupil's name, which goes on the result.
    name: String,
}

/// What a front draws of a run.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RunView {
    /// The list's title.
    pub title: String,
    /// The language of the words.
    pub lang: Language,
    /// How the list is played.
    pub choices: Choices,
    /// Identifies the word on the screen. The value differs for every run, round and word.
    pub turn: String,
    /// The current word's number in this round, from 1.
    pub number: usize,
    /// How many words this round has.
    pub total: usize,
    /// The current word's clue, or an empty string if clues are off.
    pub clue: String,
    /// The current word's picture, and for early readers its sound.
    pub aids: Aids,
    /// The current word's card, choice or spelling, in an activity that is no game.
    pub exercise: Option<ExerciseView>,
    /// Whether any move has been made.
    pub is_begun: bool,
    /// Whether the round has ended.
    pub is_over: bool,
    /// The words of this round that were missed so far.
    pub missed: Vec<Entry>,
    /// Whether there is a result to send.
    pub has_result: bool,
    /// How many words the first round found, and out of how many. Only later rounds have this.
    pub first_score: Option<(usize, usize)>,
    /// The pupil's name, which goes on the result.
    pub name: String,
}

impl Run {
    /// A run through one's own list. `seed` should be random.
    pub fn new(assignment: Assignment, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let order = assignment.order(&mut random);
        Self {
            assignment,
            id: random.below(u32::MAX as usize) as u32,
            is_homework: false,
            order,
            points: Vec::new(),
            at: 0,
            tries: Vec::new(),
            is_begun: false,
            round: 0,
            first_points: Vec::new(),
            name: String::new(),
        }
    }

    /// A run through a list that a teacher sent.
    pub fn homework(assignment: Assignment, seed: u64) -> Self {
        Self { is_homework: true, ..Self::new(assignment, seed) }
    }

    /// The assignment being played.
    pub fn assignment(&self) -> &Assignment {
        &self.assignment
    }

    /// The game of the word on the screen, before its first move. There is none at the end, or
    /// if the activity is no game.
    pub fn game(&self) -> Option<Game> {
        let list = (!self.is_homework).then_some(List::Own);
        self.assignment.game(*self.order.get(self.at)?, list)
    }

    /// Notes whether the current word's game has begun, and records its points if it is over. A
    /// game of another word is ignored, and points are never recorded twice.
    pub fn finish(&mut self, game: &Game) {
        let is_this_word = self.game().is_some_and(|dealt| dealt.secrets() == game.secrets());
        self.is_begun |= is_this_word && !game.moves().is_empty();
        if is_this_word && game.status() != Status::Playing {
            self.score(game.points());
        }
    }

    /// Tries an answer to the choice or the spelling on the screen.
    pub fn answer(&mut self, typed: &str) -> Result<(), Retry> {
        let mut exercise = self.exercise().ok_or(Retry::Over)?;
        let text = exercise.accept(typed, &self.assignment)?;
        self.is_begun = true;
        self.tries.push(text.clone());
        exercise.add(text);
        if exercise.status() != Status::Playing {
            self.score(exercise.points());
        }
        Ok(())
    }

    /// Gives up the choice or the spelling on the screen, which then counts as missed.
    pub fn give_up(&mut self) {
        while self.exercise().is_some_and(|exercise| exercise.status() == Status::Playing) {
            self.tries.push(String::new());
            self.score(0);
        }
    }

    /// Goes on to the next word, or to the end, once this one is over.
    pub fn advance(&mut self) {
        if self.assignment.choices.activity == Activity::Cards && self.at < self.order.len() {
            // A card that has been read is not a missed word, so it needs a point.
            self.score(1);
        }
        if self.points.len() > self.at {
            self.at = self.points.len();
            self.tries.clear();
        }
    }

    /// At the end, starts a round of the words that were missed.
    pub fn play_missed(&mut self) {
        let missed = Vec::from_iter(self.missed());
        if self.at == self.order.len() && !missed.is_empty() {
            self.order = missed;
            self.points.clear();
            self.at = 0;
            self.round += 1;
        }
    }

    /// Sets the pupil's name, which goes on the result.
    pub fn sign(&mut self, name: &str) {
        self.name = one_line(name, Outcome::MAX_NAME);
    }

    /// The result of the homework's first round, once that is over and the pupil has given a name.
    pub fn outcome(&self) -> Option<Outcome> {
        let points = self.view().has_result.then(|| self.first_points.clone())?;
        Outcome::new(&self.assignment, self.id, &self.name, points)
    }

    /// What to draw.
    pub fn view(&self) -> RunView {
        let Assignment { title, lang, choices, entries, .. } = &self.assignment;
        let clue = self.entry(self.at).filter(|_| choices.clues).map(|entry| entry.clue.clone());
        let first_found = self.first_points.iter().filter(|&&points| points > 0).count();
        RunView {
            title: title.clone(),
            lang: *lang,
            choices: *choices,
            turn: format!("{}-{}-{}", self.id, self.round, self.at),
            number: (self.at + 1).min(self.order.len()),
            total: self.order.len(),
            clue: clue.unwrap_or_default(),
            aids: self
                .order
                .get(self.at)
                .map(|&index| self.assignment.aids(index))
                .unwrap_or_default(),
            exercise: self.exercise().map(|exercise| {
                exercise
                    .view(exercise.status() != Status::Playing, &self.assignment.exercise_keys())
            }),
            is_begun: self.is_begun,
            is_over: self.at == self.order.len(),
            missed: self.missed().map(|index| entries[index].clone()).collect(),
            has_result: self.is_homework && !self.first_points.is_empty(),
            first_score: (self.round > 0).then_some((first_found, entries.len())),
            name: self.name.clone(),
        }
    }

    /// The run as JSON, for storing.
    pub fn to_text(&self) -> String {
        stored::write(VERSION, self)
    }

    /// Opens what [`Self::to_text`] made.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        let run: Self = stored::read(VERSION, text)?;
        let words = run.assignment.entries.len();
        let is_sound = run.order.iter().all(|&index| index < words)
            && (run.round > 0 || run.order.len() == words)
            && run.points.len() <= run.order.len()
            && run.at <= run.points.len();
        is_sound.then_some(run).ok_or(RecordError::Damaged)
    }

    fn exercise(&self) -> Option<Exercise> {
        let is_no_game = self.assignment.choices.activity.mode().is_none();
        let index = *self.order.get(self.at).filter(|_| is_no_game)?;
        let mut exercise = self.assignment.exercise(index, self.id.wrapping_add(self.round));
        self.tries.iter().for_each(|text| exercise.add(text.clone()));
        Some(exercise)
    }

    /// Records the points of the word on the screen, unless it has them already.
    fn score(&mut self, points: u32) {
        self.is_begun = true;
        if self.points.len() == self.at {
            self.points.push(points);
        }
        if self.round == 0 && self.points.len() == self.order.len() {
            self.first_points = vec![0; self.order.len()];
            for (&index, &points) in self.order.iter().zip(&self.points) {
                self.first_points[index] = points;
            }
        }
    }

    fn entry(&self, place: usize) -> Option<&Entry> {
        self.assignment.entries.get(*self.order.get(place)?)
    }

    fn missed(&self) -> impl Iterator<Item = usize> {
        self.order
            .iter()
            .zip(&self.points)
            .filter(|&(_, &points)| points == 0)
            .map(|(&index, _)| index)
    }
}
