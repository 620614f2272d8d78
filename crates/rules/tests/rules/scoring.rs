use crate::*;
use proptest::prelude::*;

fn marks(answer: &str, guess: &str) -> String {
    score(word(answer, PT).key(), word(guess, PT).key()).iter().map(|mark| mark.symbol()).collect()
}

/// The textbook way: cross out the greens, then cross out one letter for each yellow.
fn reference(answer: &str, guess: &str) -> String {
    let mut left: Vec<_> = answer.chars().map(Some).collect();
    let mut marks = vec!['-'; left.len()];
    for (i, c) in guess.chars().enumerate() {
        if left[i] == Some(c) {
            marks[i] = 'G';
            left[i] = None;
        }
    }
    for (i, c) in guess.chars().enumerate() {
        if let (Some(j), '-') = (left.iter().position(|&l| l == Some(c)), marks[i]) {
            marks[i] = 'Y';
            left[j] = None;
        }
    }
    marks.into_iter().collect()
}

#[test]
fn repeated_letters() {
    assert_eq!(marks("apple", "panda"), "YY---");
    assert_eq!(marks("apple", "aroma"), "G----");
    assert_eq!(marks("carta", "arara"), "YY--G");
}

#[test]
fn accents_are_no_clue() {
    assert_eq!(marks("limão", "limao"), "GGGGG");
    assert_eq!(marks("força", "cacau"), "YY---");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn agrees_with_the_reference(pairs in prop::collection::vec(("[abcж]", "[abcж]"), 1..=12)) {
        let (answer, guess): (String, String) = pairs.into_iter().unzip();
        prop_assert_eq!(marks(&answer, &guess), reference(&answer, &guess));
    }

    #[test]
    fn the_answer_always_passes_hard_mode(answer in "[a-d]{5}", guess in "[a-d]{5}") {
        let (answer, guess) = (word(&answer, EN), word(&guess, EN));
        let marks = score(answer.key(), guess.key());
        prop_assert_eq!(check_hard_mode(guess.key(), &marks, answer.key()), Ok(()));
    }
}
