//! Daily puzzles: their numbers, and the words that each one gets.

use crate::{
    Game, List, Mode, Setup, SetupError, Shelf, Word, WordList,
    earlier_versions::{list_for_early_puzzle, open_in_any_alphabet},
    random::Random,
    record, sorted,
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, num::NonZeroU32};

/// 2026-01-01, in days since 1970-01-01.
const FIRST_DAY: i64 = 20_454;

/// A day's puzzle. Fronts give the player's local date, so the day turns at local midnight and no
/// time zone or daylight saving enters the arithmetic.
///
/// ```
/// # use letrado_rules::Puzzle;
/// assert_eq!(Puzzle::on(20_454).map(Puzzle::number), Some(1));
/// assert_eq!(Puzzle::on(20_453), None);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Puzzle(NonZeroU32);

impl Puzzle {
    /// The puzzle of a date, given in days since 1970-01-01. There is none before 2026.
    pub fn on(day: i64) -> Option<Self> {
        Self::numbered(day.checked_sub(FIRST_DAY - 1)?.try_into().ok()?)
    }

    /// The puzzle with this number, from 1.
    pub fn numbered(number: u32) -> Option<Self> {
        NonZeroU32::new(number).map(Self)
    }

    /// The puzzle's number, from 1.
    pub fn number(self) -> u32 {
        self.0.get()
    }

    /// The puzzle's date, in days since 1970-01-01.
    pub fn day(self) -> i64 {
        FIRST_DAY - 1 + i64::from(self.number())
    }

    /// The puzzle's words, looked up in the text of a bundled schedule.
    ///
    /// A schedule is a series of periods. Each opens with a line `@NUMBER DATE` and lists words
    /// in the order of play, starting over at the end. An edit of the lists only ever appends a
    /// period that starts in the future.
    pub fn scheduled(self, schedule: &str, mode: Mode) -> Option<Vec<&str>> {
        let mut periods = schedule.split('@').filter_map(|period| {
            let (heading, words) = period.split_once('\n')?;
            let start: u32 = heading.split(' ').next()?.parse().ok()?;
            Some((self.number().checked_sub(start)?, words))
        });
        let (days, words) = periods.next_back()?;
        let words: Vec<&str> = words.lines().collect();
        let first = u64::from(days) * mode.secrets() as u64;
        let word = |i| Some(words[(first + i as u64).checked_rem(words.len() as u64)? as usize]);
        (0..mode.secrets()).map(word).collect()
    }
}

/// Deals a daily game. Its words come from the schedule or, for the user's own list, from a fixed
/// shuffle of that list.
pub(crate) fn game(puzzle: Puzzle, setup: &Setup, shelf: &Shelf) -> Result<Game, SetupError> {
    if setup.list == Some(List::Own) {
        return own_game(puzzle, setup, &*shelf.secrets(setup).ok_or(SetupError::NoList)?);
    }
    let schedule = shelf.get(List::schedule(setup.mode)).ok_or(SetupError::NoList)?;
    let spellings = puzzle.scheduled(schedule.text(), setup.mode).ok_or(SetupError::NoList)?;
    let secrets = spellings.iter().map(|word| Word::new(word, setup.lang).ok());
    Game::new(setup.clone(), secrets.collect::<Option<_>>().ok_or(SetupError::NoList)?)
}

fn own_game(puzzle: Puzzle, setup: &Setup, list: &WordList) -> Result<Game, SetupError> {
    let early = list_for_early_puzzle(puzzle, list);
    let mut readings = early.iter().chain([list]).map(|list| days(setup, list));
    let days = readings.find(|days| !days.is_empty());
    let days = days.ok_or_else(|| crate::dealer::no_words(setup.mode, list))?;
    let day = &days[(puzzle.number() as usize - 1) % days.len()];
    let secrets = Vec::from_iter(day.iter().map(Word::with_article));
    let spellings = Vec::from_iter(secrets.iter().map(Word::spelling));
    open_in_any_alphabet(list.alphabet, |alphabet| record::start(setup, &spellings, alphabet))
}

/// Groups the words of `list` into the secrets of each day, in an order that does not depend on the
/// order of the list.
fn days(setup: &Setup, list: &WordList) -> Vec<Vec<Word>> {
    let mut by_key = BTreeMap::new();
    by_key.extend(list.words().filter(|w| setup.admits(w)).map(|w| (w.key().to_vec(), w)));
    let mut words: Vec<Word> = by_key.into_values().collect();
    shuffle(&mut words, setup.mode);
    let mut waiting: Vec<(usize, Vec<Word>)> = Vec::new();
    let mut days = Vec::new();
    for word in words {
        let group = sorted::entry(&mut waiting, word.size());
        group.push(word);
        if group.len() == setup.mode.secrets() {
            days.push(std::mem::take(group));
        }
    }
    days
}

/// Puts `words` in the order that a mode plays them, which no release may change.
pub fn shuffle<T>(words: &mut [T], mode: Mode) {
    Random::new(mode as u64).shuffle(words);
}
