//! A whole class at one screen, in teams or as one. A contest is the list of what was done in it,
//! so undoing is forgetting the last thing.

mod state;
mod view;

pub use view::{ContestView, News, Team};

use crate::{Assignment, stored};
use letrado_rules::{Random, RecordError, Refusal, Word};
use letrado_solo::{Key, Notice, Pressed, TypedRow};
use serde::{Deserialize, Serialize};
use state::State;

/// How a contest is held. Start from the default.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct ContestChoices {
    /// From 1, for a class that plays as one, to [`Contest::MAX_TEAMS`].
    pub teams: usize,
    /// The time for a turn; 0 for no limit.
    pub seconds: u32,
    /// Whether keys are in the alphabet's order, and a word's emoji is its clue.
    pub early_readers: bool,
}

impl Default for ContestChoices {
    fn default() -> Self {
        Self { teams: 2, seconds: 0, early_readers: false }
    }
}

/// Something that the teacher does for the class.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// The team in turn plays a letter, or a guess on a grid.
    Play(String),
    /// In Hangman, it says the whole word. If that is wrong, it is out until the next word.
    Risk(String),
    /// Its time has run out.
    TimeUp,
    /// Gives the word up, and shows it.
    Reveal,
    /// Goes to the next word. One that is not over is skipped, and stays a secret.
    Next,
    /// Ends the contest here.
    Finish,
}

/// One class's way through a list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contest {
    assignment: Assignment,
    choices: ContestChoices,
    /// Tells it from every other contest.
    id: u32,
    /// The entries, by their place in the list.
    order: Vec<usize>,
    commands: Vec<Command>,
    /// The guess being typed on a grid.
    row: TypedRow,
}

impl Contest {
    /// The most teams.
    pub(crate) const MAX_TEAMS: usize = 6;

    /// `seed` should be random.
    pub fn new(assignment: Assignment, mut choices: ContestChoices, seed: u64) -> Self {
        let mut random = Random::new(seed);
        choices.teams = choices.teams.clamp(1, Self::MAX_TEAMS);
        let order = assignment.order(&mut random);
        let id = random.below(u32::MAX as usize) as u32;
        let mut contest =
            Self { assignment, choices, id, order, commands: Vec::new(), row: TypedRow::default() };
        contest.clear_row();
        contest
    }

    /// Does something, or says why not. A refusal costs nothing.
    pub fn command(&mut self, command: Command) -> Result<(), Refusal> {
        self.state().apply(&command)?;
        self.commands.push(command);
        self.clear_row();
        Ok(())
    }

    /// Takes back the last thing that was done.
    pub fn undo(&mut self) {
        self.commands.pop();
        self.clear_row();
    }

    /// Takes a key for the team in turn, and gives what there is to say about it.
    pub fn press(&mut self, key: &Key) -> Option<Notice> {
        let board = self.state().board()?;
        let earlier: Vec<Word> = self.state().game.moves().to_vec();
        let keyboard = board.keyboard.concat();
        let refusal = match self.row.press(key, self.assignment.lang, &keyboard, &earlier) {
            Pressed::Move { input } => self.command(Command::Play(input)).err()?,
            Pressed::Refused { refusal } => refusal,
            Pressed::Repeated => return Some(Notice::Repeated),
            _ => return None,
        };
        Some(Notice::Refused { refusal, board: None })
    }

    /// Its stored form.
    pub fn to_text(&self) -> String {
        stored::write(self)
    }

    /// Opens what [`Self::to_text`] made.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        let contest: Self = stored::read(text)?;
        let words = contest.assignment.entries.len();
        let is_sound = (1..=Self::MAX_TEAMS).contains(&contest.choices.teams)
            && contest.order.len() == words
            && contest.order.iter().all(|&index| index < words)
            && contest.row.letters.len() == contest.row_length()
            && contest.row.cursor <= contest.row.letters.len();
        is_sound.then_some(contest).ok_or(RecordError::Damaged)
    }

    fn state(&self) -> State<'_> {
        let mut state = State::new(self);
        for command in &self.commands {
            // Each was allowed when it was made.
            _ = state.apply(command);
        }
        state
    }

    fn row_length(&self) -> usize {
        self.state().board().and_then(|board| board.grid).map_or(0, |grid| grid.length)
    }

    fn clear_row(&mut self) {
        self.row = TypedRow::new(self.row_length());
    }
}
