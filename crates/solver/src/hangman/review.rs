//! A finished game of Hangman, letter by letter.

use super::{
    board::Fitting,
    hint::{HintError, allowance, candidates, hint},
    pool,
};
use crate::{
    Control, Scores, budget,
    luck::{self, Draw},
    scores,
};
use letrado_rules::{Word, WordList};
use serde::Serialize;
use std::{borrow::Cow, collections::BTreeMap};

/// The coach's review of a game of Hangman.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HangmanReview {
    /// The secret, in capitals.
    pub word: String,
    /// The turns, in the order of play.
    pub turns: Vec<LetterTurn>,
    /// The skill and luck of the whole game.
    pub scores: Scores,
    /// In a lost game, the index (from 0) of the miss with which the odds fell furthest.
    pub fatal: Option<usize>,
    /// The letters that the coach would have played, and whether the secret has each.
    pub line: Vec<(char, bool)>,
    /// Whether every turn is proved.
    pub proved: bool,
}

/// The review of one letter that was played.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LetterTurn {
    /// The letter played, as it is written in a key.
    pub letter: char,
    /// Whether the secret has the letter.
    pub hit: bool,
    /// The board before this turn, with `_` for each hidden letter.
    pub board: String,
    /// How many words fitted that board.
    pub before: usize,
    /// The spellings of the first hundred words that fitted.
    pub words: Vec<String>,
    /// The percentage of the fitting words that the coach wins from that board.
    pub odds: usize,
    /// The percentage that the coach wins once this letter's result is known.
    pub odds_after: usize,
    /// How many of the fitting words hold the letter played.
    pub contains: usize,
    /// The coach's letter, which is the player's own if that is as good.
    pub best: char,
    /// How many of the fitting words hold the coach's letter.
    pub best_contains: usize,
    /// How the letter played compares with the coach's.
    pub verdict: LetterVerdict,
    /// The skill and luck of this turn.
    pub scores: Scores,
    /// Whether the odds are the best possible.
    pub proved: bool,
}

/// How a letter compares with the coach's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum LetterVerdict {
    /// The letter is at least as good as the coach's.
    Best,
    /// The letter wins as often as the coach's, but is less likely to be in the word.
    Unlikely,
    /// The letter wins less often than the coach's.
    Costly,
    /// No word that was still possible holds the letter.
    Impossible,
}

/// Reviews a game in which `letters`, as keys write them, were played against `secret`. The secret
/// is added to the list if it is missing. The work is bounded, so the review is the same on any
/// device unless [`Control::stop`] ends it early.
pub fn review(
    list: &WordList,
    secret: &Word,
    letters: &[char],
    lives: u8,
    control: &Control,
) -> Result<HangmanReview, HintError> {
    let list = &match list.find(secret.key()) {
        Some(_) => Cow::Borrowed(list),
        None => {
            let text = format!("{}\n{}", secret.spelling(), list.text());
            Cow::Owned(WordList::new(text, secret.language()))
        }
    };
    budget::within(budget::HANGMAN, control, |control| {
        review_played(&PlayedHangman { list, secret, lives, control }, letters)
    })
}

fn review_played(game: &PlayedHangman, letters: &[char]) -> Result<HangmanReview, HintError> {
    let is_won = !game.cells(letters).contains(&None);

    // The turns are judged from the last back, as late turns are quick and the work is bounded.
    let mut turns: Vec<LetterTurn> = Vec::new();
    let mut odds_after = if is_won { 100 } else { 0 };
    for (index, &letter) in letters.iter().enumerate().rev() {
        let turn = game.judge(&letters[..index], letter, odds_after)?;
        odds_after = turn.odds;
        turns.insert(0, turn);
    }
    let fall = |&index: &usize| turns[index].odds.saturating_sub(turns[index].odds_after);
    let choices = turns.iter().filter(|turn| turn.before > 1 || !turn.hit);
    let draws = turns.iter().map(|turn| lives_lost(turn.hit, turn.contains, turn.before));
    Ok(HangmanReview {
        word: game.secret.capitals(),
        scores: Scores {
            skill: scores::mean(choices.map(|turn| turn.scores.skill)),
            luck: Some(luck::score(&Vec::from_iter(draws)).unwrap_or(luck::EVEN)),
        },
        fatal: (0..turns.len()).filter(|&index| !is_won && !turns[index].hit).max_by_key(fall),
        line: game.line()?,
        proved: turns.iter().all(|turn| turn.proved),
        turns,
    })
}

/// What was left to chance in a letter that so many of the words `before` it contain.
fn lives_lost(hit: bool, contains: usize, before: usize) -> Draw {
    let chance = contains as f64 / before as f64;
    Draw::new(vec![(0, chance), (luck::UNIT, 1.0 - chance)], if hit { 0 } else { luck::UNIT })
}

struct PlayedHangman<'a> {
    list: &'a WordList,
    secret: &'a Word,
    lives: u8,
    control: &'a Control<'a>,
}

impl PlayedHangman<'_> {
    fn cells(&self, played: &[char]) -> Vec<Option<char>> {
        cells_of(self.secret, played)
    }

    fn missed(&self, played: &[char]) -> Vec<char> {
        played.iter().copied().filter(|letter| !self.secret.key().contains(letter)).collect()
    }

    fn lives_left(&self, played: &[char]) -> u8 {
        self.lives.saturating_sub(self.missed(played).len() as u8)
    }

    fn hint(&self, played: &[char]) -> Result<super::HangmanHint, HintError> {
        let lives = self.lives_left(played);
        hint(self.list, &self.cells(played), &self.missed(played), lives, self.control)
    }

    fn judge(
        &self,
        played: &[char],
        letter: char,
        odds_after: usize,
    ) -> Result<LetterTurn, HintError> {
        let hint = self.hint(played)?;
        let words = candidates(self.list, &self.cells(played), &self.missed(played));
        let contains = words.iter().filter(|word| word.key().contains(&letter)).count();
        let wins = if letter == hint.letter { hint.wins } else { self.wins(words, played, letter) };
        let verdict = match contains {
            0 => LetterVerdict::Impossible,
            _ if wins < hint.wins => LetterVerdict::Costly,
            _ if wins == hint.wins && contains < hint.contains => LetterVerdict::Unlikely,
            _ => LetterVerdict::Best,
        };
        let is_best = verdict == LetterVerdict::Best;
        let share = |part: usize, whole: usize| (part as f64 / whole as f64).min(1.0);
        let hit = self.secret.key().contains(&letter);
        Ok(LetterTurn {
            letter,
            hit,
            board: self.cells(played).iter().map(|cell| cell.unwrap_or('_')).collect(),
            before: hint.remaining,
            odds: hint.wins.max(wins) * 100 / hint.remaining,
            odds_after,
            contains,
            best: if is_best { letter } else { hint.letter },
            best_contains: if is_best { contains } else { hint.contains },
            verdict,
            scores: Scores {
                skill: scores::skill(
                    is_best,
                    share(contains, hint.contains) * share(wins, hint.wins),
                ),
                luck: luck::score(&[lives_lost(hit, contains, hint.remaining)]),
            },
            proved: hint.proved,
            words: hint.words,
        })
    }

    /// How many of `words` the coach wins if `letter` is played first.
    fn wins(&self, words: Vec<Word>, played: &[char], letter: char) -> usize {
        let lives = self.lives_left(played);
        let played = [played, &[letter]].concat();
        let mut boards: BTreeMap<Vec<Option<char>>, Vec<Word>> = BTreeMap::new();
        for word in words {
            boards.entry(cells_of(&word, &played)).or_default().push(word);
        }
        let allowance = allowance(self.list, self.secret.size());
        let wins = |(cells, words): (&Vec<Option<char>>, &Vec<Word>)| {
            if !cells.contains(&None) {
                return words.len();
            }
            let lives = lives.saturating_sub((!cells.contains(&Some(letter))).into());
            let (plan, _) = Fitting::new(words, cells, self.control, 1).best(lives, allowance);
            words.len() - plan.losses as usize
        };
        boards.iter().map(wins).sum()
    }

    fn line(&self) -> Result<Vec<(char, bool)>, HintError> {
        let mut played = Vec::new();
        while self.cells(&played).contains(&None) && self.lives_left(&played) > 0 {
            played.push(self.hint(&played)?.letter);
        }
        Ok(played.into_iter().map(|letter| (letter, self.secret.key().contains(&letter))).collect())
    }
}

/// The board for `word` after the letters `played`, with `None` for each hidden letter.
fn cells_of(word: &Word, played: &[char]) -> Vec<Option<char>> {
    word.key().iter().map(|&c| (!pool::is_letter(c) || played.contains(&c)).then_some(c)).collect()
}
