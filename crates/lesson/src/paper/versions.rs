//! The two orders of a test.

use crate::Assignment;
use letrado_rules::Random;

/// How far a word moves between the versions for early readers, whose easiest words come first.
const NEARBY: usize = 4;

/// The entries of versions A and B. No word has the same number in both, so that a pupil cannot copy
/// from a neighbour. The exception is a word with no clue or picture: the teacher dictates those to
/// the whole class, so they open both versions.
pub(super) fn two_orders(
    list: &Assignment,
    entries: &[usize],
    random: &mut Random,
) -> [Vec<usize>; 2] {
    let is_dictated =
        |&entry: &usize| list.clue(entry).is_none() && list.aids(entry).picture.is_none();
    let (dictated, mut first): (Vec<_>, Vec<_>) = entries.iter().copied().partition(is_dictated);
    let reach = if list.choices.early_readers { NEARBY } else { first.len() };
    if !list.choices.early_readers {
        random.shuffle(&mut first);
    }
    let mut second = first.clone();
    // Sattolo's shuffle swaps each place with an earlier one, and so leaves nothing where it was.
    for at in (1..second.len()).rev() {
        second.swap(at, at - 1 - random.below(reach.min(at)));
    }
    [first, second].map(|order| [dictated.clone(), order].concat())
}
