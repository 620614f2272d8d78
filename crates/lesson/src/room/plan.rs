//! Everything about a room that never changes.

use super::{Bundled, NewRoom, RoomError, limits};
use crate::{Activity, Assignment, earlier_versions, round::Round, stored};
use letrado_rules::{Game, Language, List, Setup, Shelf};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The version of the plan, and of the events that follow it.
const VERSION: u32 = 4;

/// A room's assignment and pace. The assignment's entries are the rounds, in their order.
#[derive(Serialize, Deserialize)]
pub struct Plan {
    pub(crate) assignment: Assignment,
    /// How each round's game is made, if the activity is a game.
    pub(crate) games: Option<Games>,
    /// Decides the options that each word is chosen among.
    pub(crate) seed: u32,
    pub(crate) created: Option<i64>,
    pub(crate) seconds: Option<usize>,
    pub(crate) live: bool,
    /// The due date as it was first set.
    pub(crate) due: Option<i64>,
}

/// What all of a room's games have in common.
#[derive(Serialize, Deserialize)]
pub(crate) struct Games {
    /// The version of the game record, whose alphabet the words are read in.
    pub version: u32,
    pub setup: Setup,
}

impl Plan {
    /// Plans the room that the host asks for. `life` runs from now to the room's expiry. Also
    /// returns those of the host's words that the activity cannot use.
    pub fn new(
        request: &NewRoom,
        bundled: &Bundled,
        life: Range<i64>,
        seed: u64,
    ) -> Result<(Self, Vec<String>), RoomError> {
        check_limits(request, life.clone())?;
        let (assignment, left_out) = request.assignment(bundled, seed)?;
        let version = *Game::VERSIONS.end();
        let plan = Self {
            games: request.setup(&assignment).map(|setup| Games { version, setup }),
            assignment,
            seed: (seed >> 32) as u32,
            created: Some(life.start),
            seconds: request.seconds.filter(|_| request.mode != Activity::Cards),
            live: request.live,
            due: request.due,
        };
        Ok((plan, left_out))
    }

    /// The language of the words.
    pub fn language(&self) -> Language {
        self.assignment.lang
    }

    /// How many rounds there are.
    pub fn rounds(&self) -> usize {
        self.assignment.entries.len()
    }

    pub(super) fn activity(&self) -> Activity {
        self.assignment.choices.activity
    }

    /// The `bundled` shelf, with the host's words added. They are accepted as guesses, and they
    /// decide which keys the keyboard has.
    pub(super) fn shelf(&self, mut bundled: Shelf) -> Shelf {
        if self.games.as_ref().is_some_and(|games| games.setup.list == Some(List::Own)) {
            bundled.put(List::Own, self.assignment.word_lines());
        }
        bundled
    }

    /// Each round, before its first move. Returns `None` if a word makes no game.
    pub(super) fn new_rounds(&self) -> Option<Vec<Round>> {
        let round = |index: usize| match &self.games {
            Some(Games { version, setup }) => {
                let word = &self.assignment.entries[index].word;
                Game::as_of(*version, setup, &[word]).ok().map(Round::Game)
            }
            None => Some(self.assignment.round(index, self.seed)),
        };
        (0..self.rounds()).map(round).collect()
    }

    /// The plan as it is stored.
    pub fn to_json(&self) -> String {
        stored::write(VERSION, self)
    }

    /// Opens a stored plan.
    pub fn from_json(text: &str) -> Result<Self, RoomError> {
        let plan = match stored::version_of(text) {
            Ok(..VERSION) => earlier_versions::plan(text),
            _ => stored::read(VERSION, text).ok(),
        };
        let is_sound = |plan: &Self| plan.new_rounds().is_some_and(|rounds| !rounds.is_empty());
        plan.filter(is_sound).ok_or(RoomError::Unreadable)
    }
}

fn check_limits(request: &NewRoom, life: Range<i64>) -> Result<(), RoomError> {
    let within = |field, value, (least, most)| match (least..=most).contains(&value) {
        true => Ok(()),
        false => Err(RoomError::OutOfRange { field, least, most }),
    };
    if request.mode == Activity::Practice {
        return Err(RoomError::NoPractice);
    }
    within("rounds", request.rounds, (1, limits::MAX_ROUNDS))?;
    within("words", request.words.len(), (0, limits::WORDS))?;
    request.seconds.map_or(Ok(()), |seconds| within("seconds", seconds, limits::SECONDS))?;
    request.due.map_or(Ok(()), |due| check_due(due, request.live, life))
}

pub fn check_due(due: i64, is_live: bool, life: Range<i64>) -> Result<(), RoomError> {
    (!is_live && life.contains(&due)).then_some(()).ok_or(RoomError::BadDue)
}
