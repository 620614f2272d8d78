//! A game for a whole class at one screen, in teams or all together. A contest is stored as the
//! list of its commands, so undoing just drops the last command.

mod revise;
mod state;
mod view;

pub use revise::Resumption;
pub use view::{ContestView, News, Team};

use crate::{Assignment, Retry, earlier_versions, stored};
use letrado_rules::{Random, RecordError, Refusal};
use letrado_solo::{Key, Notice, Pressed, TypedRow};
use serde::{Deserialize, Serialize};
use state::State;

const VERSION: u32 = 2;

/// How a contest is held. To make one, change fields of the default value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct ContestChoices {
    /// The number of teams, up to [`Contest::MAX_TEAMS`]. With 1, the class plays together.
    pub teams: usize,
    /// The seconds allowed for a turn, or 0 for no limit.
    pub seconds: u32,
}

impl Default for ContestChoices {
    fn default() -> Self {
        Self { teams: 2, seconds: 0 }
    }
}

/// Something that the teacher does for the class.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// The current team plays a letter in Hangman, or a guess on a grid.
    Play(String),
    /// In Hangman, the current team guesses the whole word. A team that guesses wrongly is out
    /// until the next word.
    Risk(String),
    /// The current team chooses or spells a word. Give it through [`Contest::answer`].
    #[cfg_attr(feature = "typescript", ts(skip))]
    Answer(String),
    /// From here on there are this many teams.
    #[cfg_attr(feature = "typescript", ts(skip))]
    Teams(usize),
    /// The current team's time has run out.
    TimeUp,
    /// Gives the word up, and shows it.
    Reveal,
    /// Goes to the next word. An unfinished word is skipped without being shown.
    Next,
    /// Ends the contest here.
    Finish,
}

/// One class's way through a list.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contest {
    assignment: Assignment,
    choices: ContestChoices,
    /// A random number that identifies the contest.
    id: u32,
    /// The indexes of the list's entries, in the order of play.
    order: Vec<usize>,
    commands: Vec<Command>,
    /// The guess being typed on a grid.
    row: TypedRow,
}

impl Contest {
    /// The most teams.
    pub(crate) const MAX_TEAMS: usize = 6;

    /// Starts a contest. `seed` should be random.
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

    /// Carries out a command, or returns why it is refused. A refused command costs no turn or
    /// life.
    pub fn command(&mut self, command: Command) -> Result<(), Refusal> {
        self.state().apply(&command)?;
        self.commands.push(command);
        self.clear_row();
        Ok(())
    }

    /// Takes the current team's choice or spelling. An answer that does not count costs no turn.
    pub fn answer(&mut self, typed: &str) -> Result<(), Retry> {
        let state = self.state();
        let text = state.exercise().ok_or(Retry::Over)?.accept(typed, &self.assignment)?;
        self.command(Command::Answer(text)).or(Err(Retry::Over))
    }

    /// Takes back the last command.
    pub fn undo(&mut self) {
        self.commands.pop();
        self.clear_row();
    }

    /// Handles a key pressed for the current team, and returns the notice to show, if any.
    pub fn press(&mut self, key: &Key) -> Option<Notice> {
        let state = self.state();
        let (board, earlier) = (state.board()?, state.round.game()?.moves().to_vec());
        let keyboard = board.keyboard.concat();
        let refusal = match self.row.press(key, self.assignment.lang, &keyboard, &earlier) {
            Pressed::Move { input } => self.command(Command::Play(input)).err()?,
            Pressed::Refused { refusal } => refusal,
            Pressed::Repeated => return Some(Notice::Repeated),
            _ => return None,
        };
        Some(Notice::Refused { refusal, board: None })
    }

    /// The contest as JSON, for storing.
    pub fn to_text(&self) -> String {
        stored::write(VERSION, self)
    }

    /// Opens what [`Self::to_text`] made.
    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        let mut contest: Self = stored::read(VERSION, text)?;
        if stored::version_of(text)? == 1 {
            earlier_versions::adopt_early_readers(&mut contest.assignment, text);
        }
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
            // The result is ignored, because each command was accepted when it was first given.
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
