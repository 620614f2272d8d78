//! Advice on one board.

use super::{
    board::{Allowance, Fitting},
    pool,
};
use crate::Control;
use letrado_rules::{Word, WordList};
use serde::Serialize;

/// The most words that a hint lists.
const MOST_LISTED: usize = 100;

/// The letter to play, and its odds.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct HangmanHint {
    /// The letter to play, as it is written in a key.
    pub letter: char,
    /// How many words fit the board.
    pub remaining: usize,
    /// How many of the fitting words are won by playing on as advised.
    pub wins: usize,
    /// The chance of winning, `wins / remaining`.
    pub odds: f64,
    /// How many of the fitting words hold the letter.
    pub contains: usize,
    /// Whether no way of playing wins more.
    pub proved: bool,
    /// The spellings of the first hundred fitting words, in the order of their keys.
    pub words: Vec<String>,
}

/// Why there is no hint.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[error("{self:?}")]
pub enum HintError {
    /// No cell is hidden.
    Solved,
    /// No word of the list fits the board.
    NoWords,
    /// A letter is both on the board and among the misses.
    ShownAndMissed {
        /// The first such letter.
        letter: char,
    },
}

/// The letter most likely to win. `cells` are the letters and separators of the secret's key, with
/// `None` for each hidden letter. `missed` are the letters that missed, as keys write them. The
/// game is lost after `lives` more misses.
///
/// Once [`Control::stop`] returns true, the hint comes from the best strategy that has been played
/// out in full. That is never worse than always taking the letter that is in most words.
///
/// ```
/// # use letrado_rules::{Language, WordList};
/// # use letrado_solver::{Control, hangman::hint};
/// let list = WordList::new("bat\ncat\ncot\nhat", Language::ENGLISH);
/// let hint = hint(&list, &[None, Some('A'), Some('T')], &['H'], 1, &Control::default())?;
/// assert_eq!((hint.letter, hint.odds), ('B', 0.5));
/// # Ok::<(), letrado_solver::hangman::HintError>(())
/// ```
pub fn hint(
    list: &WordList,
    cells: &[Option<char>],
    missed: &[char],
    lives: u8,
    control: &Control,
) -> Result<HangmanHint, HintError> {
    if let Some(&letter) = missed.iter().find(|&&letter| cells.contains(&Some(letter))) {
        return Err(HintError::ShownAndMissed { letter });
    }
    if !cells.contains(&None) {
        return Err(HintError::Solved);
    }
    let words = candidates(list, cells, missed);
    if words.is_empty() {
        return Err(HintError::NoWords);
    }
    let board = Fitting::new(&words, cells, control, 1);
    let (plan, proved) = board.best(lives, allowance(list, cells.len()));
    let letter = board.pool.alphabet[plan.letter as usize];
    let wins = words.len() - plan.losses as usize;
    Ok(HangmanHint {
        letter,
        remaining: words.len(),
        wins,
        odds: wins as f64 / words.len() as f64,
        contains: words.iter().filter(|word| word.key().contains(&letter)).count(),
        proved,
        words: words.iter().take(MOST_LISTED).map(|word| word.spelling().to_owned()).collect(),
    })
}

/// How many positions the proof of a hint may search, for words of `size`.
pub(super) fn allowance(list: &WordList, size: usize) -> Allowance {
    Allowance::HINT.if_within_reach(size, |most| list.of_size(size).take(most).count())
}

/// The words that fit the board, one for each key.
pub(super) fn candidates(list: &WordList, cells: &[Option<char>], missed: &[char]) -> Vec<Word> {
    let may_hide = |c| pool::is_letter(c) && !missed.contains(&c) && !cells.contains(&Some(c));
    let agrees = |place: usize, c| cells[place].map_or_else(|| may_hide(c), |shown| shown == c);
    let mut words = list.matching(cells.len(), agrees).collect();
    pool::dedup(&mut words);
    words
}
