//! The rules of a contest: turns, points and guesses at the whole word.

use super::{Command, Contest, News, Team};
use crate::{
    exercise::Exercise,
    round::Round,
    word::{letters, without_article},
};
use letrado_rules::{Game, Mark, Mode, Refusal, Shelf, Status, View, Word, score};

/// The points for finding the word. Each letter that a team uncovers earns one more.
const WORD_POINTS: u32 = 3;

/// The state of a contest, which is worked out by replaying its commands.
pub struct State<'a> {
    contest: &'a Contest,
    shelf: Shelf,
    /// The place in the contest's order of the word on the screen.
    pub at: usize,
    pub round: Round,
    /// How many commands came before the word on the screen.
    pub earlier_commands: usize,
    commands: usize,
    is_given_up: bool,
    pub is_finished: bool,
    pub teams: Vec<Team>,
    /// The teams that the teacher took out, which have their points if she brings them back.
    benched: Vec<Team>,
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
            round: contest.assignment.round(contest.order[0], contest.id),
            earlier_commands: 0,
            commands: 0,
            is_given_up: false,
            is_finished: false,
            teams: vec![Team { points: 0, is_out: false }; contest.choices.teams],
            benched: Vec::new(),
            turn: 0,
            news: None,
            found: 0,
            missed: Vec::new(),
        }
    }

    pub fn status(&self) -> Status {
        if self.is_given_up { Status::Lost } else { self.round.status() }
    }

    /// The game to draw, if the activity is one and the contest is not over.
    pub fn board(&self) -> Option<View> {
        let game = self.round.game().filter(|_| !self.is_finished)?;
        let mut board = game.view(&self.shelf);
        if self.is_given_up {
            board.status = Status::Lost;
            board.secrets = game.revealed_secrets();
        }
        Some(board)
    }

    /// The card, choice or spelling, if the activity is no game and the contest is not over.
    pub fn exercise(&self) -> Option<&Exercise> {
        self.round.exercise().filter(|_| !self.is_finished)
    }

    pub fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        self.commands += 1;
        let is_a_turn = !matches!(command, Command::Next | Command::Finish | Command::Teams(_));
        if self.is_finished || (self.status() != Status::Playing && is_a_turn) {
            return Err(Refusal::GameOver);
        }
        self.news = match command {
            Command::Play(input) => self.play(input)?,
            Command::Risk(text) => self.risk(text)?,
            Command::Answer(text) => Some(self.answer(text)?),
            Command::Teams(count) => {
                self.set_teams(*count);
                None
            }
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
        let Round::Game(game) = &mut self.round else { return Err(Refusal::GameOver) };
        let before = uncovered(game);
        game.play(input, &self.shelf, 0)?;
        let letters = uncovered(game) - before;
        Ok(self.reward(letters))
    }

    fn risk(&mut self, text: &str) -> Result<Option<News>, Refusal> {
        let game = match &mut self.round {
            Round::Game(game) if game.setup().mode == Mode::Hangman => game,
            _ => return self.play(text),
        };
        let said = Word::new(text, game.setup().lang).or(Err(Refusal::NotLetters))?;
        let secret = game.secrets()[0].clone();
        let bare = without_article(secret.clone());
        if ![&secret, &bare].iter().any(|word| letters(word) == letters(&said)) {
            self.teams[self.turn].is_out = true;
            self.is_given_up = self.teams.iter().all(|team| team.is_out);
            return Ok(Some(News::WrongRisk { team: self.pass_turn(), word: said.capitals() }));
        }
        let before = uncovered(game);
        for letter in letters(&secret) {
            // The game refuses letters that were already played, which does no harm here.
            _ = game.play(&letter.to_string(), &self.shelf, 0);
        }
        let letters = uncovered(game) - before;
        Ok(self.reward(letters))
    }

    /// Judges a choice or a spelling. After a wrong spelling, the next team has the second try.
    fn answer(&mut self, text: &str) -> Result<News, Refusal> {
        let Round::Exercise(exercise) = &mut self.round else { return Err(Refusal::GameOver) };
        exercise.add(text.into());
        let n = exercise.points();
        self.teams[self.turn].points += n;
        let team = self.pass_turn();
        Ok(if n > 0 {
            News::Solved { team, n }
        } else {
            News::WrongRisk { team, word: text.into() }
        })
    }

    /// Gives the current team the points for the `letters` that it uncovered, and ends its turn.
    fn reward(&mut self, letters: u32) -> Option<News> {
        let is_won = self.round.status() == Status::Won;
        let n = letters + if is_won { WORD_POINTS } else { 0 };
        self.teams[self.turn].points += n;
        let team = self.pass_turn();
        if is_won {
            Some(News::Solved { team, n })
        } else {
            (n > 0).then_some(News::Scored { team, n })
        }
    }

    fn set_teams(&mut self, count: usize) {
        let count = count.clamp(1, Contest::MAX_TEAMS);
        self.teams.extend(self.benched.drain(..).map(|team| Team { is_out: false, ..team }));
        self.teams.resize(Contest::MAX_TEAMS, Team { points: 0, is_out: false });
        self.benched = self.teams.split_off(count);
        self.turn %= count;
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
        let Contest { assignment, order, id, .. } = self.contest;
        match self.status() {
            Status::Won => self.found += 1,
            Status::Lost => self.missed.push(order[self.at]),
            Status::Playing => {}
        }
        self.is_finished = is_last || self.at + 1 == order.len();
        if !self.is_finished {
            self.at += 1;
            self.round = assignment.round(order[self.at], *id);
            self.earlier_commands = self.commands;
            self.is_given_up = false;
            for team in &mut self.teams {
                team.is_out = false;
            }
        }
    }
}

/// How many of the secret's letters are known in their places.
fn uncovered(game: &Game) -> u32 {
    let (secret, moves) = (game.secrets()[0].key(), game.moves());
    let is_known = |&place: &usize| match game.setup().mode {
        Mode::Hangman => moves.iter().any(|letter| letter.key() == [secret[place]]),
        _ => moves.iter().any(|guess| score(secret, guess.key())[place] == Mark::Correct),
    };
    (0..secret.len()).filter(is_known).count() as u32
}
