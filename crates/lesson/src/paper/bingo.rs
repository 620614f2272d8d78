//! Dealing bingo cards, each of which differs from all the others.

use letrado_rules::Random;
use std::collections::BTreeSet;

/// The rows and columns that a card may have, from the largest.
const SHAPES: [(usize, usize); 5] = [(5, 5), (4, 4), (3, 3), (3, 2), (2, 2)];
/// With fewer words than this, the class's cards could not all differ.
pub const FEWEST_WORDS: usize = 5;

/// A card's rows. Each square holds the index of an entry.
pub type Card = Vec<Vec<usize>>;

/// Deals a card to each pupil. No two have the same words, unless there are too few words for that.
/// Such cards then have their words in different places. `pupils` may be 120 at most, which is how
/// many cards the fewest words make.
pub(super) fn deal(entries: &[usize], pupils: usize, random: &mut Random) -> Vec<Card> {
    if entries.len() < FEWEST_WORDS {
        return Vec::new();
    }
    // A quarter of the words stay off each card, or the whole class would finish at once.
    let suits = |&(rows, columns): &(usize, usize)| {
        4 * rows * columns <= 3 * entries.len() && choices(entries.len(), rows * columns) >= pupils
    };
    let (rows, columns) = SHAPES.into_iter().find(suits).unwrap_or((2, 2));
    let most_sets = choices(entries.len(), rows * columns);
    let (mut cards, mut sets, mut deck) = (Vec::new(), BTreeSet::new(), entries.to_vec());
    while cards.len() < pupils {
        random.shuffle(&mut deck);
        let squares = &deck[..rows * columns];
        let card = Vec::from_iter(squares.chunks(columns).map(<[usize]>::to_vec));
        let has_new_words = sets.insert(BTreeSet::from_iter(squares.iter().copied()));
        if has_new_words || (sets.len() == most_sets && !cards.contains(&card)) {
            cards.push(card);
        }
    }
    cards
}

/// In how many ways `taken` things can be chosen among `all`, or a great many if that overflows.
fn choices(all: usize, taken: usize) -> usize {
    let ways = (0..taken).try_fold(1_usize, |ways, n| Some(ways.checked_mul(all - n)? / (n + 1)));
    ways.unwrap_or(usize::MAX)
}
