//! A player, and their rounds.

use super::name::Look;
use crate::{Correction, Spelled};
use letrado_rules::{Game, Mark, Shelf, Status};

/// What spelling a word earns at each try.
pub const SPELLING_POINTS: [u32; 2] = [3, 1];

pub struct Player {
    pub name: String,
    /// What the name looks like, which nobody else's may.
    pub look: Look,
    pub hash: String,
    pub removed: bool,
    pub has_left: bool,
    pub is_released: bool,
    /// In order of round. One who was not there for a live round lacks it.
    pub attempts: Vec<Attempt>,
}

/// One player's round.
pub struct Attempt {
    pub round: usize,
    /// In a room for spelling it only holds the word.
    pub game: Game,
    /// The tries at spelling it.
    pub spellings: Vec<(String, Spelled)>,
    pub began: i64,
    /// Whether it takes no more moves.
    pub over: bool,
    /// Each row's marks as `G`, `Y` and `-`; in Hangman and spelling, one row of hits and misses.
    /// Kept, like the points, because every move redraws the whole class.
    pub marks: Vec<String>,
    pub points: u32,
}

impl Player {
    pub fn new(name: String, hash: String) -> Self {
        let look = Look::of(&name);
        Self {
            name,
            look,
            hash,
            removed: false,
            has_left: false,
            is_released: false,
            attempts: Vec::new(),
        }
    }

    pub fn rename(&mut self, name: String) {
        self.look = Look::of(&name);
        self.name = name;
    }

    /// Whoever began a round stays, even with no move in it. One who left before that is on no
    /// screen, and their name is free.
    pub fn is_present(&self) -> bool {
        !self.removed && (!self.has_left || !self.attempts.is_empty())
    }

    pub fn playing(&self) -> Option<&Attempt> {
        self.attempts.last().filter(|attempt| !attempt.over)
    }

    pub fn stop(&mut self) {
        if let Some(attempt) = self.attempts.last_mut() {
            attempt.over = true;
        }
    }

    pub fn points(&self) -> u32 {
        self.attempts.iter().map(|attempt| attempt.points).sum()
    }
}

impl Attempt {
    pub fn new(round: usize, game: Game, began: i64) -> Self {
        Self {
            round,
            game,
            spellings: Vec::new(),
            began,
            over: false,
            marks: Vec::new(),
            points: 0,
        }
    }

    pub fn moves(&self) -> usize {
        self.game.moves().len() + self.spellings.len()
    }

    /// Running out of time is a loss.
    pub fn status(&self) -> Status {
        match (self.points, self.over) {
            (1.., _) => Status::Won,
            (0, true) => Status::Lost,
            (0, false) => Status::Playing,
        }
    }

    /// Whether the clock or the host ended it.
    pub fn was_cut_short(&self) -> bool {
        let had_moves_left =
            self.game.status() == Status::Playing && self.spellings.len() < SPELLING_POINTS.len();
        self.status() == Status::Lost && had_moves_left
    }

    /// Takes the game as it stands after a move.
    pub fn play(&mut self, game: Game, shelf: &Shelf) {
        let view = game.view(shelf);
        let rows = view.grid.iter().flat_map(|grid| &grid.boards[0].rows);
        let rows = rows.map(|row| row.iter().map(|tile| tile.mark.symbol()).collect());
        let symbol =
            |&(_, hit): &(char, bool)| if hit { Mark::Correct } else { Mark::Absent }.symbol();
        let tried = view.hangman.iter().map(|hangman| hangman.tried.iter().map(symbol).collect());
        self.marks = rows.chain(tried).collect();
        self.over = game.status() != Status::Playing;
        self.points = game.points();
        self.game = game;
    }

    pub fn spell(&mut self, text: String) {
        let spelled = self.correction(&text).spelled;
        if spelled == Spelled::Right {
            self.points = SPELLING_POINTS.get(self.spellings.len()).copied().unwrap_or(0);
        }
        self.spellings.push((text, spelled));
        self.over = self.points > 0 || self.spellings.len() >= SPELLING_POINTS.len();
        let mark = |(_, spelled): &(String, Spelled)| match spelled {
            Spelled::Right => Mark::Correct,
            Spelled::Wrong => Mark::Absent,
            _ => Mark::Present,
        };
        self.marks = vec![self.spellings.iter().map(mark).map(Mark::symbol).collect()];
    }

    pub fn correction(&self, text: &str) -> Correction {
        Correction::of(text, &self.game.secrets()[0])
    }
}
