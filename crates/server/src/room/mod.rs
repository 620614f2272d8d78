//! A room: its plan, and what its events have made of it. No I/O and no clock in here.

mod decide;
mod plan;
pub mod report;
pub mod view;

pub use plan::{NewRoom, Plan};

use crate::error::ApiError;
use letrado_rules::{Game, Mark, Shelf, Status};
use serde::{Deserialize, Serialize};

/// One change to a room. Players are numbered in order of joining, and rounds from 0.
#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Event {
    Joined {
        name: String,
        hash: String,
    },
    Renamed {
        player: usize,
        name: String,
    },
    Removed {
        player: usize,
    },
    Locked {
        locked: bool,
    },
    /// The next round began: for one player, or in a live room for all.
    Began {
        player: Option<usize>,
        time: i64,
    },
    /// The player's game in their current round, after a move.
    Played {
        player: usize,
        record: String,
    },
    /// The current round was cut short: for one player, or in a live room for all.
    Ended {
        player: Option<usize>,
    },
    Finished,
}

impl Event {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("strings and numbers always serialise")
    }

    pub fn from_json(text: &str) -> Result<Self, ApiError> {
        serde_json::from_str(text).map_err(|_| ApiError::Unreadable)
    }
}

/// Who holds a token.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Viewer {
    Host,
    /// The host's token, on a screen that the class can see.
    Projector,
    Player(usize),
}

pub struct Room {
    plan: Plan,
    shelf: Shelf,
    /// Each round's game, before its first move.
    games: Vec<Game>,
    /// Each round's clue as players see it, if they get one.
    clues: Vec<Option<String>>,
    host_hash: String,
    pub expires: i64,
    /// How many events have been applied.
    pub seq: i64,
    players: Vec<Player>,
    locked: bool,
    finished: bool,
    /// In a live room: how many rounds have begun, and when the current one did if it is open.
    begun: usize,
    open_since: Option<i64>,
}

struct Player {
    name: String,
    hash: String,
    removed: bool,
    /// In order of round. One who joins a live room late lacks the first ones.
    attempts: Vec<Attempt>,
}

/// One player's round.
struct Attempt {
    round: usize,
    game: Game,
    began: i64,
    /// Whether it takes no more moves.
    over: bool,
    /// Each row's marks as `G`, `Y` and `-`; in Hangman, one row of hits and misses. Kept, like
    /// the points, because every move redraws the whole class.
    marks: Vec<String>,
    points: u32,
}

impl Room {
    /// `plan` is one that was dealt or read, so its games are sound.
    pub fn new(plan: Plan, host_hash: String, expires: i64) -> Self {
        let (shelf, games) = (plan.shelf(), plan.games().unwrap_or_default());
        let clue = |(round, game): (&plan::Entry, &Game)| {
            game.secrets()[0].clue(round.clue.as_deref().filter(|_| plan.clues)?)
        };
        let clues = plan.rounds.iter().zip(&games).map(clue).collect();
        Self {
            plan,
            shelf,
            games,
            clues,
            host_hash,
            expires,
            seq: 0,
            players: Vec::new(),
            locked: false,
            finished: false,
            begun: 0,
            open_since: None,
        }
    }

    pub fn viewer(&self, hash: &str) -> Result<Viewer, ApiError> {
        if hash == self.host_hash {
            return Ok(Viewer::Host);
        }
        let index =
            self.players.iter().position(|player| player.hash == hash).ok_or(ApiError::BadToken)?;
        if self.players[index].removed { Err(ApiError::Removed) } else { Ok(Viewer::Player(index)) }
    }

    /// Applies the next event, and tells whether it concerns every player.
    pub fn apply(&mut self, event: Event) -> Result<bool, ApiError> {
        let mut is_news = true;
        match event {
            Event::Joined { name, hash } => {
                let attempt =
                    self.open_since.map(|time| self.attempt(self.begun - 1, time)).transpose()?;
                self.players.push(Player {
                    name,
                    hash,
                    removed: false,
                    attempts: Vec::from_iter(attempt),
                });
                is_news = false;
            }
            Event::Renamed { player, name } => self.player_mut(player)?.name = name,
            Event::Removed { player } => self.player_mut(player)?.removed = true,
            Event::Locked { locked } => {
                self.locked = locked;
                is_news = false;
            }
            Event::Began { player: Some(player), time } => {
                let round = self.player_mut(player)?.attempts.len();
                let attempt = self.attempt(round, time)?;
                self.player_mut(player)?.attempts.push(attempt);
                is_news = false;
            }
            Event::Began { player: None, time } => {
                for index in 0..self.players.len() {
                    let attempt = self.attempt(self.begun, time)?;
                    self.players[index].attempts.push(attempt);
                }
                self.begun += 1;
                self.open_since = Some(time);
            }
            Event::Played { player, record } => {
                let game = Game::from_record(&record).map_err(|_| ApiError::Unreadable)?;
                let marks = marks(&game, &self.shelf);
                let attempt =
                    self.player_mut(player)?.attempts.last_mut().ok_or(ApiError::Unreadable)?;
                attempt.over = game.status() != Status::Playing;
                attempt.points = game.points();
                attempt.marks = marks;
                attempt.game = game;
                is_news = false;
            }
            Event::Ended { player: Some(player) } => self.player_mut(player)?.stop(),
            Event::Ended { player: None } => self.close(),
            Event::Finished => {
                self.close();
                self.finished = true;
            }
        }
        let all_done = self.present().next().is_some()
            && self.present().all(|(_, player)| player.playing().is_none());
        if self.open_since.is_some() && all_done {
            self.close();
            is_news = true;
        }
        self.seq += 1;
        Ok(is_news)
    }

    fn close(&mut self) {
        self.players.iter_mut().for_each(Player::stop);
        self.open_since = None;
        self.finished |= self.begun == self.games.len();
    }

    fn attempt(&self, round: usize, began: i64) -> Result<Attempt, ApiError> {
        let game = self.games.get(round).ok_or(ApiError::Unreadable)?.clone();
        Ok(Attempt { round, game, began, over: false, marks: Vec::new(), points: 0 })
    }

    fn player_mut(&mut self, index: usize) -> Result<&mut Player, ApiError> {
        self.players.get_mut(index).ok_or(ApiError::Unreadable)
    }

    /// The players who have not been removed, with their numbers.
    fn present(&self) -> impl Iterator<Item = (usize, &Player)> {
        self.players.iter().enumerate().filter(|(_, player)| !player.removed)
    }

    fn deadline(&self, began: i64) -> Option<i64> {
        self.plan.seconds.map(|seconds| began + 1000 * seconds as i64)
    }
}

impl Player {
    fn playing(&self) -> Option<&Attempt> {
        self.attempts.last().filter(|attempt| !attempt.over)
    }

    fn stop(&mut self) {
        if let Some(attempt) = self.attempts.last_mut() {
            attempt.over = true;
        }
    }

    fn points(&self) -> u32 {
        self.attempts.iter().map(|attempt| attempt.points).sum()
    }
}

impl Attempt {
    /// Running out of time is a loss.
    fn status(&self) -> Status {
        match self.game.status() {
            Status::Playing if self.over => Status::Lost,
            status => status,
        }
    }
}

fn marks(game: &Game, shelf: &Shelf) -> Vec<String> {
    let view = game.view(shelf);
    let rows = view.grid.iter().flat_map(|grid| &grid.boards[0].rows);
    let rows = rows.map(|row| row.iter().map(|tile| tile.mark.symbol()).collect());
    let symbol = |&(_, hit): &(char, bool)| if hit { Mark::Correct } else { Mark::Absent }.symbol();
    rows.chain(view.hangman.iter().map(|hangman| hangman.tried.iter().map(symbol).collect()))
        .collect()
}
