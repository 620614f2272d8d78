//! Evil mode: before each move is judged, the secret changes to a word that gives little away,
//! among those that agree with everything shown so far.
//!
//! Since the latest secret agrees with every earlier mark, a record needs nothing but that secret
//! to replay the whole game. Where several words would do, the secret so far settles which. The
//! dealer drew the first one, so the same seed and moves give the same game, and another seed
//! another.

use crate::{Mode, Word, WordList, is_separator, random::Random, score, sorted};

/// Words that would get the same answer to a move.
type Family = Vec<Word>;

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
        let families = if mode == Mode::Hangman {
            in_hangman(pool, secret, moves, next.key()[0])
        } else {
            on_a_grid(pool, secret, moves, next)
        };
        // Staying put where it can keeps games apart that would otherwise drift to the same words.
        if !families.iter().flatten().any(|word| word == secret) {
            secrets[board] = choose(families, seed(secret, moves.len()));
        }
    }
}

/// The families that a grid's secret may move to: those whose marks for `next` leave the most
/// words, or nearly. A win is conceded only when no other word is left.
fn on_a_grid(
    pool: impl Iterator<Item = Word>,
    secret: &Word,
    moves: &[Word],
    next: &Word,
) -> Vec<Family> {
    let shown: Vec<_> = moves.iter().map(|guess| score(secret.key(), guess.key())).collect();
    let agrees = |word: &Word| {
        moves.iter().zip(&shown).all(|(guess, marks)| score(word.key(), guess.key()) == *marks)
    };
    let left = pool.filter(|word| agrees(word) && word.key() != next.key());
    let families = nearly_largest(families(left, |word| score(word.key(), next.key())));
    if families.is_empty() { vec![vec![secret.clone()]] } else { families }
}

/// The families that Hangman's secret may move to: those whose places of `letter` leave the most
/// words, or nearly, and the words that lack `letter`, if there are any. Always choosing the miss
/// would make the same letters lead to the same word. So a hit may be conceded instead, but only if
/// it leaves more than one word possible.
fn in_hangman(
    pool: impl Iterator<Item = Word>,
    secret: &Word,
    moves: &[Word],
    letter: char,
) -> Vec<Family> {
    let shows = |c: char| is_separator(c) || moves.iter().any(|tried| tried.key() == [c]);
    let agrees = |word: &Word| {
        word.key().iter().zip(secret.key()).all(|(&a, &b)| a == b || !(shows(a) || shows(b)))
            // An accent that is already showing cannot change either.
            && word.cells().iter().zip(secret.cells()).zip(secret.key()).all(|((a, b), &c)| !shows(c) || *a == b)
    };
    let places = |word: &Word| -> Vec<usize> {
        (0..word.size()).filter(|&place| word.key()[place] == letter).collect()
    };
    let left: Vec<Word> = pool.filter(agrees).collect();
    let misses: Family = left.iter().filter(|word| places(word).is_empty()).cloned().collect();
    let mut families = nearly_largest(families(left.into_iter(), places));
    if !misses.is_empty() {
        let leaves_a_choice = |family: &Family| family.iter().any(|w| w.key() != family[0].key());
        families.retain(|family| *family != misses && leaves_a_choice(family));
        families.push(misses);
    }
    families
}

fn families<K: Ord>(words: impl Iterator<Item = Word>, by: impl Fn(&Word) -> K) -> Vec<Family> {
    let mut families: Vec<(K, Family)> = Vec::new();
    for word in words {
        sorted::entry(&mut families, by(&word)).push(word);
    }
    families.into_iter().map(|(_, family)| family).collect()
}

/// The families with at least two thirds as many words as the largest.
fn nearly_largest(mut families: Vec<Family>) -> Vec<Family> {
    let largest = families.iter().map(Vec::len).max().unwrap_or(0);
    families.retain(|family| family.len() * 3 >= largest * 2);
    families
}

/// Picks one of `families` at random, and then one of its words.
fn choose(mut families: Vec<Family>, seed: u64) -> Word {
    let mut random = Random::new(seed);
    let mut family = families.swap_remove(random.below(families.len()));
    family.swap_remove(random.below(family.len()))
}

/// A number made of the secret and the turn, which is the same on every platform.
fn seed(secret: &Word, turn: usize) -> u64 {
    let add = |seed: u64, &letter: &char| seed.wrapping_mul(31).wrapping_add(letter.into());
    secret.key().iter().fold(turn as u64, add)
}
