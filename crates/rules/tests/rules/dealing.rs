use crate::*;
use std::collections::{BTreeMap, BTreeSet};

fn own(mode: Mode, length: Option<usize>, words: &str) -> (Setup, Shelf) {
    let mut shelf = Shelf::new(EN);
    shelf.put(List::Own, words.replace(' ', "\n"));
    let setup = Setup { list: Some(List::Own), length, ..Setup::new(mode, EN) };
    (setup, shelf)
}

fn deal(dealer: &mut Dealer, (setup, shelf): &(Setup, Shelf)) -> String {
    let game = dealer.deal(setup, shelf).unwrap();
    game.secrets().iter().map(Word::spelling).collect::<Vec<_>>().join(" ")
}

#[test]
fn short_and_long_words_are_equally_likely() {
    let own_list = own(Mode::Hangman, None, "ox incomprehensibility cat éclair");
    let mut counts = BTreeMap::new();
    for seed in 0..4000 {
        *counts.entry(deal(&mut Dealer::new(seed), &own_list)).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 4);
    assert!(counts.values().all(|n| (900..1100).contains(n)), "{counts:?}");
}

#[test]
fn no_word_repeats_until_the_list_runs_out() {
    let own_list = own(Mode::Hangman, None, "one two three four five");
    let mut dealer = Dealer::new(3);
    for _ in 0..3 {
        assert_eq!((0..5).map(|_| deal(&mut dealer, &own_list)).collect::<BTreeSet<_>>().len(), 5);
    }
}

#[test]
fn a_hyphen_counts_toward_the_size() {
    let own_list = own(Mode::Hangman, Some(5), "cat yo-yo bird banana");
    assert_eq!(deal(&mut Dealer::new(0), &own_list), "yo-yo");
}

#[test]
fn boards_get_different_words_of_one_size() {
    let own_list = own(Mode::Dueto, None, "apple cat yo-yo dog bird");
    for seed in 0..20 {
        assert!(["cat dog", "dog cat"].contains(&&*deal(&mut Dealer::new(seed), &own_list)));
    }
}

#[test]
fn a_missing_size_is_answered_with_the_sizes_there_are() {
    let (setup, shelf) = own(Mode::Termo, Some(5), "cat yo-yo bird");
    let error = Dealer::new(0).deal(&setup, &shelf).unwrap_err();
    assert_eq!(error, SetupError::NoWords { sizes: vec![3, 4] });
}

#[test]
fn an_own_lists_dailies_ignore_its_order_and_the_seed_and_do_not_repeat() {
    let day = |words, number: u32| {
        let mut own_list = own(Mode::Dueto, None, words);
        own_list.0.make_daily(Puzzle::numbered(number).unwrap(), None);
        deal(&mut Dealer::new(words.len() as u64), &own_list)
    };
    let days = [1, 2, 3, 4].map(|number| day("cat dog owl rat bird fish", number));
    assert_eq!(days, [1, 2, 3, 4].map(|number| day("fish bird rat owl dog cat yo-yo", number)));
    assert_eq!(days[..3].join(" ").split(' ').collect::<BTreeSet<_>>().len(), 6);
    assert_eq!(days[3], days[0]);
}

#[test]
fn words_with_one_key_count_once_in_free_play_and_dailies() {
    for puzzle in [None, Puzzle::numbered(1)] {
        let error = |length, words| {
            let (mut setup, shelf) = own(Mode::Dueto, length, words);
            setup.puzzle = puzzle;
            Dealer::new(0).deal(&setup, &shelf).unwrap_err()
        };
        assert_eq!(error(None, "avó avô"), SetupError::TooFew { n: 2 });
        assert_eq!(error(Some(3), "avó avô gato pato"), SetupError::NoWords { sizes: vec![4] });
    }
    let own_list = own(Mode::Dueto, None, "avó avô Avó gato pato");
    for seed in 0..20 {
        assert!(["gato pato", "pato gato"].contains(&&*deal(&mut Dealer::new(seed), &own_list)));
    }
}

#[test]
fn a_word_left_without_a_partner_does_not_restart_the_list() {
    let own_list = own(Mode::Dueto, None, "cat dog owl bird fish frog wolf");
    for seed in 0..50 {
        let mut dealer = Dealer::new(seed);
        let games = [(); 3].map(|()| deal(&mut dealer, &own_list)).join(" ");
        assert_eq!(games.split(' ').collect::<BTreeSet<_>>().len(), 6, "{games}");
    }
}
