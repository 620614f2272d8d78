//! Evil mode: before each move is judged, the secret changes to whichever word suits it best
//! among those that agree with everything shown so far.
//!
//! Since the latest secret agrees with every earlier mark, a record needs nothing but that secret
//! to replay the whole game.

use crate::{Mark, Mode, Word, WordList, score, word::is_separator};
use std::{cmp::Reverse, collections::BTreeMap};

/// Moves `secrets` out of the way of `next`, the move that follows `moves`.
pub(crate) fn dodge(
    mode: Mode,
    secrets: &mut [Word],
    moves: &[Word],
    next: &Word,
    list: &WordList,
) {
    for board in 0..secrets.len() {
        let secret = &secrets[board];
        let on_another_board = |word: &Word| secrets.iter().any(|other| other.key() == word.key());
        let others = list.of_size(secret.size()).filter(|w| mode.suits(w) && !on_another_board(w));
        let pool = others.chain([secret.clone()]);
        let dodged = if mode == Mode::Hangman {
            in_hangman(pool, secret, moves, next.key()[0])
        } else {
            on_a_grid(pool, secret, moves, next)
        };
        if let Some(word) = dodged {
            secrets[board] = word;
        }
    }
}

/// The marks that leave the most words, and among those the ones that tell least. A win leaves
/// one word and tells most, so it is conceded only when nothing else is left.
fn on_a_grid(
    pool: impl Iterator<Item = Word>,
    secret: &Word,
    moves: &[Word],
    next: &Word,
) -> Option<Word> {
    let shown: Vec<_> = moves.iter().map(|guess| score(secret.key(), guess.key())).collect();
    let agrees = |word: &Word| {
        moves.iter().zip(&shown).all(|(guess, marks)| score(word.key(), guess.key()) == *marks)
    };
    let families = families(pool.filter(agrees), |word| score(word.key(), next.key()));
    let told = |marks: &[Mark]| marks.iter().map(|&mark| mark as usize).sum::<usize>();
    let best = families.into_iter().max_by_key(|(marks, family)| {
        (marks.iter().any(|&mark| mark != Mark::Correct), family.len(), Reverse(told(marks)))
    });
    best.and_then(|(_, family)| middle(family))
}

/// A miss whenever some word allows one; otherwise the places that leave the most words.
fn in_hangman(
    pool: impl Iterator<Item = Word>,
    secret: &Word,
    moves: &[Word],
    letter: char,
) -> Option<Word> {
    let shows = |c: char| is_separator(c) || moves.iter().any(|tried| tried.key() == [c]);
    let agrees = |word: &Word| {
        word.key().iter().zip(secret.key()).all(|(&a, &b)| a == b || !(shows(a) || shows(b)))
            // An accent that is already showing cannot change either.
            && word.cells().iter().zip(secret.cells()).zip(secret.key()).all(|((a, b), &c)| !shows(c) || *a == b)
    };
    let places = |word: &Word| -> Vec<usize> {
        (0..word.size()).filter(|&place| word.key()[place] == letter).collect()
    };
    let best = families(pool.filter(agrees), places)
        .into_iter()
        .max_by_key(|(places, family)| (places.is_empty(), family.len(), Reverse(places.len())));
    best.and_then(|(_, family)| middle(family))
}

fn families<K: Ord>(
    words: impl Iterator<Item = Word>,
    by: impl Fn(&Word) -> K,
) -> BTreeMap<K, Vec<Word>> {
    let mut families: BTreeMap<K, Vec<Word>> = BTreeMap::new();
    words.for_each(|word| families.entry(by(&word)).or_default().push(word));
    families
}

/// Any member would do; the first would make every lost game end on a word from A.
fn middle(family: Vec<Word>) -> Option<Word> {
    let index = family.len() / 2;
    family.into_iter().nth(index)
}
