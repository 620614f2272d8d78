use crate::*;
use proptest::{collection, prelude::*};

fn evil(mode: Mode, words: &[String]) -> (Game, Shelf) {
    let mut shelf = Shelf::new(PT);
    shelf.put(List::Own, words.join("\n"));
    let setup = with(mode, PT, |setup| (setup.list, setup.evil) = (Some(List::Own), true));
    (Dealer::new(0).deal(&setup, &shelf).unwrap(), shelf)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_grid_never_takes_a_mark_back_and_gives_in_only_when_cornered(
        words in collection::btree_set("[a-d]{3}", 4..20),
        guesses in collection::vec("[a-d]{3}", 6),
        two: bool,
    ) {
        let words = Vec::from_iter(words);
        let (mut game, shelf) = evil(if two { Mode::Dueto } else { Mode::Termo }, &words);
        for guess in guesses {
            let before = game.view(&shelf).grid.unwrap().boards;
            if game.play(&guess, &shelf, 0).is_err() { break }
            for (old, new) in before.iter().zip(game.view(&shelf).grid.unwrap().boards) {
                prop_assert!(new.rows.starts_with(&old.rows));
            }
        }
        prop_assert!(!two || game.secrets()[0] != game.secrets()[1]);
        if let (Status::Won, [secret], [earlier @ .., _]) = (game.status(), game.secrets(), game.moves()) {
            let agrees = |text: &&String| earlier.iter().all(|guess| {
                score(word(text, PT).key(), guess.key()) == score(secret.key(), guess.key())
            });
            prop_assert_eq!(words.iter().filter(agrees).count(), 1);
        }
        prop_assert_eq!(Game::from_record(&game.to_record()), Ok(game));
    }

    #[test]
    fn hangman_never_takes_a_letter_back_and_misses_whenever_it_can(
        words in collection::vec("[a-eã][a-e-][a-eã]", 1..20),
        letters in Just(vec!["a", "b", "c", "d", "e"]).prop_shuffle(),
    ) {
        let (mut game, shelf) = evil(Mode::Hangman, &words);
        for letter in letters {
            let (before, earlier) = (game.view(&shelf).hangman.unwrap(), game.clone());
            if game.play(letter, &shelf, 0).is_err() { break }
            let after = game.view(&shelf).hangman.unwrap();
            prop_assert!(after.tried.starts_with(&before.tried));
            prop_assert!(before.cells.iter().zip(&after.cells).all(|(a, b)| a.is_none() || a == b));
            let could_miss = words.iter().any(|text| {
                let (mut honest, _) = start(Setup::new(Mode::Hangman, PT), text);
                earlier.moves().iter().for_each(|tried| _ = honest.play(tried.spelling(), &shelf, 0));
                honest.view(&shelf).hangman.as_ref() == Some(&before)
                    && !word(text, PT).key().contains(&word(letter, PT).key()[0])
            });
            prop_assert_eq!(after.misses > before.misses, could_miss);
        }
    }
}
