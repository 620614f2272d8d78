//! Luck, as the share of games that would have gone worse.

use crate::scores::TOP;

/// The score of a game in which nothing was left to chance.
pub const EVEN: u8 = 50;
/// The number of steps in one guess, or in one life of Hangman.
pub const UNIT: usize = 100;

/// What one turn left to chance. Its outcomes are in [steps](UNIT), and a higher one is worse.
pub struct Draw {
    /// Each outcome that was possible, and its chance.
    pub outcomes: Vec<(usize, f64)>,
    /// By how many steps the turn went better than its mean outcome.
    pub saved: f64,
}

impl Draw {
    /// The draw in which the outcome `actual` came about.
    pub fn new(outcomes: Vec<(usize, f64)>, actual: usize) -> Self {
        Self { saved: mean(&outcomes) - actual as f64, outcomes }
    }
}

pub fn mean(outcomes: &[(usize, f64)]) -> f64 {
    outcomes.iter().map(|&(outcome, chance)| outcome as f64 * chance).sum()
}

/// Imagines that all of `draws` are made again, and gives the percentage of times that their
/// outcomes add up to more than they did. There is no score if every draw had only one outcome.
pub fn score<'a>(draws: impl IntoIterator<Item = &'a Draw>) -> Option<u8> {
    // The chance of each sum of the outcomes so far, and the sum that came about.
    let (mut chances, mut actual) = (vec![1.0], 0.0);
    for Draw { outcomes, saved } in draws {
        let worst = outcomes.iter().map(|&(outcome, _)| outcome).max().unwrap_or(0);
        let mut next = vec![0.0; chances.len() + worst];
        for &(outcome, own) in outcomes {
            next[outcome..]
                .iter_mut()
                .zip(&chances)
                .for_each(|(sum, earlier)| *sum += earlier * own);
        }
        chances = next;
        actual += mean(outcomes) - saved;
    }
    let sums =
        Vec::from_iter((0_u32..).map(f64::from).zip(chances).filter(|&(_, chance)| chance > 0.0));
    (sums.len() > 1).then(|| ((100.0 * share_above(&sums, actual)).round() as u8).min(TOP))
}

/// The share of `sums` that are above `actual`, where a tie counts as half. Between two sums the
/// share follows a straight line, and it reaches all or none one [`UNIT`] beyond the last ones.
fn share_above(sums: &[(f64, f64)], actual: f64) -> f64 {
    let (mut earlier, mut above) = ((sums[0].0 - UNIT as f64, 1.0), 1.0);
    for &(sum, chance) in sums.iter().chain([&(sums[sums.len() - 1].0 + UNIT as f64, 0.0)]) {
        let share = above - chance / 2.0;
        if actual <= sum {
            let along = ((actual - earlier.0) / (sum - earlier.0)).max(0.0);
            return earlier.1 + along * (share - earlier.1);
        }
        (earlier, above) = ((sum, share), above - chance);
    }
    0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn luck_is_the_share_of_games_that_go_worse() {
        let toss = |actual| Draw::new(vec![(0, 0.5), (UNIT, 0.5)], actual);
        assert_eq!(
            [0, UNIT / 2, UNIT].map(|actual| score([&toss(actual)])),
            [75, 50, 25].map(Some)
        );
        assert_eq!(score(&[toss(0), toss(UNIT)]), Some(50));
        // Of the eight ways that three tosses fall, none is worse and one is as bad.
        assert_eq!(score(&[toss(UNIT), toss(UNIT), toss(UNIT)]), Some(6));
        assert_eq!(score([&toss(3 * UNIT)]), Some(0));
        assert_eq!(score([&Draw::new(vec![(0, 1.0), (UNIT, 0.0)], 0)]), None);
    }
}
