//! What the class sees of a contest.

use super::{Command, Contest, ContestChoices};
use crate::{Activity, Aids, Choices, Entry, ExerciseView};
use letrado_rules::{Language, Status, View};
use letrado_solo::TypedRow;
use serde::Serialize;

/// A team's entry on the scoreboard.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Team {
    /// The team's total for all the words so far.
    pub points: u32,
    /// Whether the team guessed the whole word wrongly, and so is out until the next word.
    pub is_out: bool,
}

/// The outcome of a turn. Its message in `locales/` has the id `news-KIND`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum News {
    /// The `team`, numbered from 1, uncovered `n` letters.
    Scored { team: usize, n: u32 },
    /// The `team` found the word, and earned `n` points.
    Solved { team: usize, n: u32 },
    /// The `team` guessed, chose or spelled a `word` that is not the secret.
    WrongRisk { team: usize, word: String },
    /// The `team` ran out of time.
    TimeUp { team: usize },
}

/// What a front draws of a contest.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ContestView {
    /// The list's title.
    pub title: String,
    /// The language of the words.
    pub lang: Language,
    /// The activity, and how it is played.
    pub choices: Choices,
    /// How the contest is held.
    pub contest: ContestChoices,
    /// Identifies the word on the screen. The value differs for every contest and word.
    pub round: String,
    /// The current word's number, from 1.
    pub number: usize,
    /// How many words the contest has.
    pub total: usize,
    /// How many commands have been given, and so can be undone.
    pub done: usize,
    /// How the current word stands; `None` at the end.
    pub status: Option<Status>,
    /// Whether the teacher ended the contest before its last word was left behind.
    pub was_ended_early: bool,
    /// The current word's game, if the activity is one.
    pub board: Option<View>,
    /// The current word's card, choice or spelling, if the activity is no game.
    pub exercise: Option<ExerciseView>,
    /// The guess being typed.
    pub row: TypedRow,
    /// The word's clue, or an empty string if none is shown.
    pub clue: String,
    /// The word's picture, and for early readers its sound.
    pub aids: Aids,
    /// Whether the current team may guess the whole word.
    pub can_risk: bool,
    /// The scoreboard.
    pub teams: Vec<Team>,
    /// The index in `teams` of the team whose turn it is.
    pub turn: usize,
    /// The numbers, from 1, of the teams with most points.
    pub leaders: Vec<usize>,
    /// The outcome of the last turn.
    pub news: Option<News>,
    /// How many of the earlier words were found.
    pub found: usize,
    /// The earlier words that were missed. A skipped word counts as neither found nor missed.
    pub missed: Vec<Entry>,
}

impl Contest {
    /// What to draw.
    pub fn view(&self) -> ContestView {
        let (state, list) = (self.state(), &self.assignment);
        let index = self.order[state.at];
        let is_playing = state.status() == Status::Playing;
        let clue = match is_playing {
            true => list.clue(index).unwrap_or_default(),
            false => list.entries[index].clue.clone(),
        };
        let most = state.teams.iter().map(|team| team.points).max();
        let leaders = (1..).zip(&state.teams).filter(|(_, team)| Some(team.points) == most);
        ContestView {
            title: list.title.clone(),
            lang: list.lang,
            choices: list.choices,
            contest: self.choices,
            round: format!("{}-{}", self.id, state.at),
            number: state.at + 1,
            total: self.order.len(),
            done: self.commands.len(),
            status: (!state.is_finished).then(|| state.status()),
            was_ended_early: self.commands.last() == Some(&Command::Finish),
            board: state.board(),
            exercise: state.exercise().map(|one| one.view(!is_playing, &list.exercise_keys())),
            row: self.row.clone(),
            clue,
            aids: list.aids(index),
            can_risk: is_playing && list.choices.activity == Activity::Hangman,
            turn: state.turn,
            leaders: leaders.map(|(number, _)| number).collect(),
            found: state.found,
            missed: state.missed.iter().map(|&index| list.entries[index].clone()).collect(),
            news: state.news,
            teams: state.teams,
        }
    }
}
