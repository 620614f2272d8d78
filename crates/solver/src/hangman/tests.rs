//! Tests the proof alone against a brute force. Through the public functions, the look-ahead finds
//! most optima first, and would hide a bound that is too low.

use super::{
    board::Fitting,
    pool::{self, Id, Letter, Places, Pool},
    proof::Prover,
    watch::Watch,
};
use crate::Control;
use letrado_rules::{Language, Random, Word};
use std::collections::{BTreeMap, HashMap};

fn brute(pool: &Pool, words: Vec<Id>, lives: u8, memo: &mut HashMap<(Vec<Id>, u8), u32>) -> u32 {
    if lives == 0 || words.len() == 1 {
        return u32::from(lives > 0);
    }
    if let Some(&wins) = memo.get(&(words.clone(), lives)) {
        return wins;
    }
    let mut best = 0;
    for letter in 0..pool.alphabet.len() as Letter {
        let mut parts: BTreeMap<Places, Vec<Id>> = BTreeMap::new();
        for &word in &words {
            parts.entry(pool.places(word, letter)).or_default().push(word);
        }
        if parts.len() > 1 {
            let wins = |(places, part)| brute(pool, part, lives - u8::from(places == 0), memo);
            best = best.max(parts.into_iter().map(wins).sum());
        }
    }
    memo.insert((words, lives), best);
    best
}

#[test]
fn proofs_and_bounds_hold_against_a_brute_force() {
    let control = Control::default();
    let mut loose = 0;
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let (size, lives) = (2 + seed as usize % 3, 1 + (seed % 5) as u8);
        let mut letter = || char::from(b'a' + random.below(11).min(random.below(16)) as u8);
        let word =
            |_| Word::new(&(0..size).map(|_| letter()).collect::<String>(), Language::ENGLISH);
        let mut words = Vec::from_iter((0..20 + 5 * seed).flat_map(word));
        pool::dedup(&mut words);
        let board = Fitting::new(&words, &vec![None; size], &control, 1);
        let all = board.pool.all();
        let best = brute(&board.pool, all.clone(), lives, &mut HashMap::new());
        for floor in [0, best / 2, best - 1, best] {
            let mut prover = Prover::new(&board.pool, Watch::new(&control, 1), usize::MAX).unwrap();
            let (wins, letter) = prover.beat(&all, lives, floor).unwrap();
            assert_eq!((wins, letter.is_some()), (best, floor < best), "{seed}, above {floor}");
        }
        // Longer words are bounded by smaller parts, which give more away.
        let [tight, bound] = [5, 6].map(|size| board.upper_bound(lives, size));
        assert!(best <= tight && tight <= bound, "{seed}");
        loose += usize::from(bound > best && (bound as usize) < words.len());
    }
    assert!(loose >= 5, "only {loose} bounds were made of parts");
}
