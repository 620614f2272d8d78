//! A player, and their rounds.

use super::{marks::MarkRows, name::Look};
use crate::{Correction, Spelled};
use letrado_rules::{Game, Mark, Shelf, Status};

/// The points for spelling a word correctly at the first try, and at the second.
pub const SPELLING_POINTS: [u32; 2] = [3, 1];

pub struct Player {
    pub name: String,
    /// How the name looks. No other player may have a name that looks the same.
    pub look: Look,
    pub hash: String,
    pub removed: bool,
    pub has_left: bool,
    pub is_released: bool,
    /// The player's rounds, in order. A live round that the player was absent for has no attempt.
    pub attempts: Vec<Attempt>,
}

/// One player's round.
pub struct Attempt {
    pub round: usize,
    /// The round's game. In a spelling room it is never played, and only holds the word.
    pub game: Game,
    /// The player's tries at spelling the word, each with its verdict.
    pub spellings: Vec<(String, Spelled)>,
    pub began: i64,
    /// Whether the round is over for this player.
    pub over: bool,
    /// Each row's marks. Hangman and spelling have one row, of hits and misses.
    /// The marks and the points are cached here, because every move redraws the whole class.
    pub marks: MarkRows,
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

    /// Whether the player appears in the standings and the report. A removed player does not. One
    /// who left still does if they have an attempt, even with no moves, and otherwise their name is
    /// free.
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
            marks: MarkRows::default(),
            points: 0,
        }
    }

    pub fn moves(&self) -> usize {
        self.game.moves().len() + self.spellings.len()
    }

    /// How the round stands for the player. Running out of time counts as a loss.
    pub fn status(&self) -> Status {
        match (self.points, self.over) {
            (1.., _) => Status::Won,
            (0, true) => Status::Lost,
            (0, false) => Status::Playing,
        }
    }

    /// Whether the clock or the host ended the attempt while the player still had moves left.
    pub fn was_cut_short(&self) -> bool {
        let had_moves_left =
            self.game.status() == Status::Playing && self.spellings.len() < SPELLING_POINTS.len();
        self.status() == Status::Lost && had_moves_left
    }

    /// Replaces the game with its state after a move, and updates the marks and points.
    pub fn play(&mut self, game: Game, shelf: &Shelf) {
        let view = game.view(shelf);
        self.marks.clear();
        for row in view.grid.iter().flat_map(|grid| &grid.boards[0].rows) {
            self.marks.push(row.iter().map(|tile| tile.mark));
        }
        if let Some(hangman) = view.hangman {
            let mark = |&(_, hit): &(char, bool)| if hit { Mark::Correct } else { Mark::Absent };
            self.marks.push(hangman.tried.iter().map(mark));
        }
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
        self.marks.clear();
        self.marks.push(self.spellings.iter().map(mark));
    }

    pub fn correction(&self, text: &str) -> Correction {
        Correction::of(text, &self.game.secrets()[0])
    }
}
