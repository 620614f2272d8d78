//! Luck, as the share of games that would have gone worse.

use crate::scores::TOP;

/// The score of a game in which nothing was left to chance.
pub const EVEN: u8 = 50;

/// One thing that was left to chance, such as the marks on a board. An outcome is a whole number,
/// and a higher one is worse.
pub struct Draw {
    /// Each outcome that was possible, and how many words would have given it.
    pub outcomes: Vec<(usize, usize)>,
    /// The outcome that came about.
    pub actual: usize,
}

/// Imagines that all of `draws` are made again, and gives the percentage of times that their
/// outcomes add up to more than they did. A tie counts as half. There is no score if every draw had
/// only one outcome.
pub fn score(draws: &[Draw]) -> Option<u8> {
    // The chance of each sum of the outcomes so far.
    let mut chances = vec![1.0];
    for Draw { outcomes, .. } in draws {
        let words: usize = outcomes.iter().map(|&(_, words)| words).sum();
        let worst = outcomes.iter().map(|&(outcome, _)| outcome).max().unwrap_or(0);
        let mut next = vec![0.0; chances.len() + worst];
        for &(outcome, count) in outcomes {
            for (later, chance) in next[outcome..].iter_mut().zip(&chances) {
                *later += chance * count as f64 / words as f64;
            }
        }
        chances = next;
    }
    let actual: usize = draws.iter().map(|draw| draw.actual).sum();
    let worse: f64 = chances.iter().skip(actual + 1).sum();
    let same = chances.get(actual).copied().unwrap_or(0.0);
    let is_open = chances.iter().enumerate().any(|(sum, &chance)| sum != actual && chance > 0.0);
    is_open.then(|| ((100.0 * (worse + same / 2.0)).round() as u8).min(TOP))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn luck_is_the_share_of_games_that_go_worse() {
        let toss = |actual| Draw { outcomes: vec![(0, 1), (1, 1)], actual };
        assert_eq!([score(&[toss(0)]), score(&[toss(1)])], [Some(75), Some(25)]);
        assert_eq!(score(&[toss(0), toss(1)]), Some(50));
        // Of the eight ways that three tosses fall, none is worse and one is as bad.
        assert_eq!(score(&[toss(1), toss(1), toss(1)]), Some(6));
        assert_eq!(score(&[Draw { outcomes: vec![(0, 4), (1, 0)], actual: 0 }]), None);
    }
}
