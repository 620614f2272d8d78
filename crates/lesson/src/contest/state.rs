//! The rules of a contest: turns, points and guesses at the whole word.

use super::{Command, Contest, News, Team};
use crate::word::{letters, without_article};
use letrado_rules::{Game, Mark, Mode, Refusal, Shelf, Status, View, Word, score};

/// The points for finding the word. Each letter that a team uncovers earns one more.
const WORD_POINTS: u32 = 3;

/// The state of a contest, which is worked out by replaying its commands.
pub struct State<'a> {
    contest: &'a Contest,
    shelf: Shelf,
    /// The place in the contest's order of the word on the screen.
    pub at: usize,
    pub game: Game,
    is_given_up: bool,
    pub is_finished: bool,
    pub teams: Vec<Team>,
    /// Whose turn it is, from 0.
    pub turn: usize,
    /// What the last command did.
    pub news: Option<News>,
    /// How many words were found, and which entries were not.
    pub found: usize,
    pub missed: Vec<usize>,
}

impl<'a> State<'a> {
    pub fn new(contest: &'a Contest) -> Self {
        Self {
            contest,
            shelf: contest.assignment.shelf(),
            at: 0,
            game: contest.assignment.game(contest.order[0], None),
            is_given_up: false,
            is_finished: false,
            teams: vec![Team { points: 0, is_out: false }; contest.choices.teams],
            turn: 0,
            news: None,
            found: 0,
            missed: Vec::new(),
        }
    }

    pub fn status(&self) -> Status {
        if self.is_given_up { Status::Lost } else { self.game.status() }
    }

    /// The game to draw, or `None` once the contest is over.
    pub fn board(&self) -> Option<View> {
        let mut board = self.game.view(&self.shelf);
        if self.is_given_up {
            board.status = Status::Lost;
            board.secrets = self.game.revealed_secrets();
        }
        (!self.is_finished).then_some(board)
    }

    pub fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        let moves_on = matches!(command, Command::Next | Command::Finish);
        if self.is_finished || (self.status() != Status::Playing && !moves_on) {
            return Err(Refusal::GameOver);
        }
        self.news = match command {
            Command::Play(input) => self.play(input)?,
            Command::Risk(text) => self.risk(text)?,
            Command::TimeUp => Some(News::TimeUp { team: self.pass_turn() }),
            Command::Reveal => {
                self.is_given_up = true;
                None
            }
            Command::Next | Command::Finish => {
                self.leave_word(*command == Command::Finish);
                None
            }
        };
        Ok(())
    }

    fn play(&mut self, input: &str) -> Result<Option<News>, Refusal> {
        let before = self.uncovered();
        self.game.play(input, &self.shelf, 0)?;
        Ok(self.reward(before))
    }

    fn risk(&mut self, text: &str) -> Result<Option<News>, Refusal> {
        if self.game.setup().mode != Mode::Hangman {
            return self.play(text);
        }
        let said = Word::new(text, self.game.setup().lang).or(Err(Refusal::NotLetters))?;
        let secret = self.game.secrets()[0].clone();
        let bare = without_article(secret.clone());
        if ![&secret, &bare].iter().any(|word| letters(word) == letters(&said)) {
            self.teams[self.turn].is_out = true;
            self.is_given_up = self.teams.iter().all(|team| team.is_out);
            return Ok(Some(News::WrongRisk { team: self.pass_turn(), word: said.capitals() }));
        }
        let before = self.uncovered();
        for letter in letters(&secret) {
            // The game refuses letters that were already played, which does no harm here.
            _ = self.game.play(&letter.to_string(), &self.shelf, 0);
        }
        Ok(self.reward(before))
    }

    /// Gives the current team its points and ends its turn. `before` is how many letters were
    /// uncovered when the turn began.
    fn reward(&mut self, before: u32) -> Option<News> {
        let is_won = self.game.status() == Status::Won;
        let n = self.uncovered() - before + if is_won { WORD_POINTS } else { 0 };
        self.teams[self.turn].points += n;
        let team = self.pass_turn();
        if is_won {
            Some(News::Solved { team, n })
        } else {
            (n > 0).then_some(News::Scored { team, n })
        }
    }

    /// How many of the secret's letters are known in their places.
    fn uncovered(&self) -> u32 {
        let (secret, moves) = (self.game.secrets()[0].key(), self.game.moves());
        let is_known = |&place: &usize| match self.game.setup().mode {
            Mode::Hangman => moves.iter().any(|letter| letter.key() == [secret[place]]),
            _ => moves.iter().any(|guess| score(secret, guess.key())[place] == Mark::Correct),
        };
        (0..secret.len()).filter(is_known).count() as u32
    }

    /// Passes the turn to the next team that is not out. Returns the number, from 1, of the team
    /// whose turn has ended.
    fn pass_turn(&mut self) -> usize {
        let (last, count) = (self.turn, self.teams.len());
        let mut next = (1..=count).map(|step| (last + step) % count);
        self.turn = next.find(|&team| !self.teams[team].is_out).unwrap_or((last + 1) % count);
        last + 1
    }

    fn leave_word(&mut self, is_last: bool) {
        let Contest { assignment, order, .. } = self.contest;
        match self.status() {
            Status::Won => self.found += 1,
            Status::Lost => self.missed.push(order[self.at]),
            Status::Playing => {}
        }
        self.is_finished = is_last || self.at + 1 == order.len();
        if !self.is_finished {
            self.at += 1;
            self.game = assignment.game(order[self.at], None);
            self.is_given_up = false;
            for team in &mut self.teams {
                team.is_out = false;
            }
        }
    }
}
