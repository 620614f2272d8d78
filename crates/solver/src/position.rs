//! A game on a grid as its player sees it: the words that each board may still have.
//!
//! Hints and reviews both start from here, and nothing here knows the secret.

use crate::{
    Clue, CoachError, Conflict, Control, Lists, SolveError, Task, clues,
    exact::{self, Aim, MOST_BOARDS},
    lists::Circle,
    openings,
};
use letrado_rules::Word;
use std::collections::HashSet;

/// The rules of the game that the coach is asked about.
#[derive(Debug, Clone, Copy)]
pub struct Rules {
    /// Whether the game is in hard mode.
    pub hard: bool,
    /// How many guesses the game allows.
    pub attempts: usize,
}

/// The unsolved boards, and what may be played on them.
#[derive(Clone)]
pub(crate) struct Position {
    /// The possible words of all the unsolved boards as its answers, and the other words that may
    /// be advised now as its guesses.
    pub lists: Lists,
    /// Each unsolved board's possible words, as indexes into those answers.
    pub boards: Vec<Vec<usize>>,
    /// Each unsolved board's index among all the boards.
    pub places: Vec<usize>,
    /// The guesses so far.
    pub played: Vec<Word>,
    /// The attempts left.
    pub left: usize,
    pub hard: bool,
    /// The widest circle that some board's words come from. Once that is the dictionary, any of its
    /// words may be advised.
    pub circle: Circle,
}

/// A guess, and how the game goes with the best play found after it.
#[derive(Clone)]
pub(crate) struct Plan {
    pub guess: Word,
    /// The guesses from here on, summed over all the ways to choose the secrets. It is absent if
    /// the search did not get as far as one whole strategy.
    pub total: Option<u64>,
    /// In how many of those ways the attempts run out.
    pub lost: u64,
    /// Whether it is proved that no strategy does better.
    pub proved: bool,
}

impl Position {
    /// A number of attempts so large that it is in effect no limit.
    pub const AMPLE: usize = 30;

    /// The position after the clues of each board. A solved board needs none after its win.
    pub fn new(lists: &Lists, boards: &[Vec<Clue>], rules: Rules) -> Result<Self, CoachError> {
        let length = lists.length();
        if boards.iter().flatten().any(|clue| [clue.guess.size(), clue.marks.len()] != [length; 2])
        {
            return Err(SolveError::Length { length }.into());
        } else if boards.len() > MOST_BOARDS {
            return Err(SolveError::Boards { most: MOST_BOARDS }.into());
        }
        clues::check_solved(boards)?;
        let is_open = |&place: &usize| !boards[place].iter().any(Clue::is_win);
        let places = Vec::from_iter((0..boards.len()).filter(is_open));
        let open = Vec::from_iter(places.iter().map(|&place| &boards[place][..]));
        let played = open.first().ok_or(SolveError::GameOver)?.iter();
        let played = Vec::from_iter(played.map(|clue| clue.guess.clone()));

        let (mut answers, mut sets, mut circle) =
            (Vec::new(), Vec::<Vec<usize>>::new(), Circle::Answers);
        for (index, clues) in open.iter().enumerate() {
            if let Some(twin) = open[..index].iter().position(|other| other == clues) {
                sets.push(sets[twin].clone());
                continue;
            }
            // Boards with the same marks have different secrets, so they need a word each.
            let needed = open.iter().filter(|other| *other == clues).count();
            let Some((words, own)) = lists.fitting(clues, needed) else {
                return Err(conflict(lists, clues, needed).on(places[index], boards));
            };
            sets.push(Vec::from_iter(answers.len()..answers.len() + words.len()));
            answers.extend(words.into_iter().cloned());
            circle = circle.max(own);
        }
        let possible: HashSet<&[char]> = answers.iter().map(Word::key).collect();
        let is_guess = |word: &&Word| {
            let is_allowed = !rules.hard || clues::check_hard(&open, word).is_ok();
            is_allowed && !possible.contains(word.key())
        };
        let rare = lists.rare.iter().filter(|_| circle == Circle::Dictionary);
        let others = lists.words().chain(rare).filter(is_guess).cloned().collect();
        Ok(Self {
            lists: Lists {
                answers,
                others,
                familiar: 0,
                rare: Vec::new(),
                is_elsewhere: lists.is_elsewhere,
            },
            boards: sets,
            places,
            left: rules.attempts.saturating_sub(played.len()),
            played,
            hard: rules.hard,
            circle,
        })
    }

    /// This position with `guess` among the possible words, if it fits a board's `clues` and is not
    /// among them yet. There is none while the secret is taken to be on the list of answers.
    pub fn counting(&self, guess: &Word, clues: &[Vec<Clue>]) -> Option<Self> {
        let is_guess = |word: &Word| word.key() == guess.key();
        if !(self.circle > Circle::Answers || self.lists.is_elsewhere)
            || self.lists.answers.iter().any(is_guess)
        {
            return None;
        }
        let mut wider = self.clone();
        for (words, &place) in wider.boards.iter_mut().zip(&self.places) {
            let fits = clues[place].iter().all(|clue| clue.admits(guess));
            words.extend(fits.then_some(self.lists.answers.len()));
        }
        wider.lists.others.retain(|word| !is_guess(word));
        wider.lists.answers.push(guess.clone());
        (wider.boards != self.boards).then_some(wider)
    }

    /// The possible words of the unsolved board with this `index`.
    pub fn words(&self, index: usize) -> impl Iterator<Item = &Word> + Clone {
        self.boards[index].iter().map(|&word| &self.lists.answers[word])
    }

    /// How many words are possible on each of the game's `boards`, with 0 for one that is solved.
    pub fn counts(&self, boards: usize) -> Vec<usize> {
        let mut counts = vec![0; boards];
        self.places
            .iter()
            .zip(&self.boards)
            .for_each(|(&place, words)| counts[place] = words.len());
        counts
    }

    /// The number of ways to choose a different secret for each unsolved board.
    pub fn ways(&self) -> u64 {
        let choices = |(index, words): (usize, &Vec<usize>)| {
            words.len() - self.boards[..index].iter().filter(|other| *other == words).count()
        };
        self.boards.iter().enumerate().map(choices).fold(1, |ways, n| ways.saturating_mul(n as u64))
    }

    /// A word that is the only possible one on its board.
    pub fn known(&self) -> Option<usize> {
        self.boards.iter().find(|words| words.len() == 1).map(|words| words[0])
    }

    /// The best play for an aim, after `first` if that is given.
    pub fn plan(
        &self,
        aim: Aim,
        first: Option<&Word>,
        control: &Control,
    ) -> Result<Plan, SolveError> {
        if self.boards.len() > 1 || matches!(aim, Aim::MostWins | Aim::Estimate) {
            return exact::search_boards(self, aim, first, control);
        }
        let attempts = if aim == Aim::NoLimit { Self::AMPLE } else { self.left.min(Self::AMPLE) };
        let task =
            Task { hard: self.hard, attempts: attempts as u8, first: first.cloned(), tree: false };
        let solution = openings::known(&self.lists, &task)
            .map_or_else(|| exact::solve(&self.lists, &task, control), Ok)?;
        let guess = first.or(self.lists.words().find(|word| word.spelling() == solution.first));
        let guess = guess.ok_or(SolveError::Stopped)?.clone();
        Ok(Plan { guess, total: Some(solution.total.into()), lost: 0, proved: solution.proved })
    }
}

/// Why fewer than `needed` words fit a board's clues.
fn conflict(lists: &Lists, clues: &[Clue], needed: usize) -> Conflict {
    clues::contradiction(clues).unwrap_or_else(|| {
        let is_last = |&turn: &usize| lists.fitting(&clues[..=turn], needed).is_none();
        let guess = (0..clues.len()).find(is_last).map(|turn| clues[turn].guess.capitals());
        match lists.fitting(clues, 1) {
            Some(_) => Conflict::TooFew { boards: needed },
            None => Conflict::NoWords { guess: guess.unwrap_or_default() },
        }
    })
}
