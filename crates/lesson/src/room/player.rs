//! A player, and their rounds.

use super::{marks::MarkRows, name::Look};
use crate::{Spelled, round::Round};
use letrado_rules::{Game, Mark, Shelf, Status};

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
    /// The word of homework that the player had only looked at when the host finished it.
    suspended: Option<Attempt>,
}

/// One player's round.
pub struct Attempt {
    pub round: usize,
    /// The player's game or exercise, as it stands.
    pub play: Round,
    pub began: i64,
    /// Whether the round is over for this player.
    pub over: bool,
    /// Whether the clock ended it.
    pub is_time_up: bool,
    /// Each row's marks. All but the grid have one row, of hits and misses.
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
            suspended: None,
        }
    }

    pub fn rename(&mut self, name: String) {
        self.look = Look::of(&name);
        self.name = name;
    }

    pub fn playing(&self) -> Option<&Attempt> {
        self.attempts.last().filter(|attempt| !attempt.over)
    }

    pub fn latest(&mut self) -> Option<&mut Attempt> {
        self.attempts.last_mut()
    }

    /// Ends the round that the player is still on, if there is one.
    pub fn stop(&mut self, is_time_up: bool) {
        if let Some(attempt) = self.latest().filter(|attempt| !attempt.over) {
            attempt.over = true;
            attempt.is_time_up = is_time_up;
        }
    }

    /// Takes back the round that the player is on, if they have made no move in it.
    pub fn take_untouched(&mut self) -> Option<Attempt> {
        self.attempts.pop_if(|attempt| !attempt.over && attempt.play.moves() == 0)
    }

    /// Puts an untouched round aside, where it is neither a miss nor revealed.
    pub fn suspend(&mut self) {
        self.suspended = self.take_untouched();
    }

    /// Gives the player back the round that was [put aside](Self::suspend).
    pub fn resume(&mut self) {
        self.attempts.extend(self.suspended.take());
    }

    pub fn points(&self) -> u32 {
        self.attempts.iter().map(|attempt| attempt.points).sum()
    }
}

impl Attempt {
    pub fn new(round: usize, play: Round, began: i64) -> Self {
        Self {
            round,
            // A card asks nothing, so it is over from the start.
            over: play.status() != Status::Playing,
            play,
            began,
            is_time_up: false,
            marks: MarkRows::default(),
            points: 0,
        }
    }

    /// How the round stands for the player. Being cut short counts as a loss.
    pub fn status(&self) -> Status {
        match self.over {
            false => Status::Playing,
            true if self.points > 0 || self.play.status() == Status::Won => Status::Won,
            true => Status::Lost,
        }
    }

    /// Whether the clock or the host ended the attempt while the player still had moves left.
    pub fn was_cut_short(&self) -> bool {
        self.over && self.play.status() == Status::Playing
    }

    /// Replaces the game with its state after a move.
    pub fn move_to(&mut self, game: Game, shelf: &Shelf) {
        let view = game.view(shelf);
        self.marks.clear();
        for row in view.grid.iter().flat_map(|grid| &grid.boards[0].rows) {
            self.marks.push(row.iter().map(|tile| tile.mark));
        }
        if let Some(hangman) = view.hangman {
            let mark = |&(_, hit): &(char, bool)| if hit { Mark::Correct } else { Mark::Absent };
            self.marks.push(hangman.tried.iter().map(mark));
        }
        self.play = Round::Game(game);
        self.settle();
    }

    /// Adds a try at choosing or spelling the word.
    pub fn answer(&mut self, text: String) {
        let Round::Exercise(exercise) = &mut self.play else { return };
        exercise.add(text);
        let mark = |(_, spelled): &(String, Spelled)| match spelled {
            Spelled::Right => Mark::Correct,
            Spelled::Wrong => Mark::Absent,
            _ => Mark::Present,
        };
        self.marks.clear();
        self.marks.push(exercise.tries().iter().map(mark));
        self.settle();
    }

    fn settle(&mut self) {
        self.over = self.play.status() != Status::Playing;
        self.points = self.play.points();
    }
}
