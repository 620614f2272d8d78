use crate::*;
use proptest::{collection, prelude::*};

fn evil(mode: Mode, words: &[String]) -> (Game, Shelf) {
    let mut shelf = Shelf::new(PT);
    shelf.put(List::Own, words.join("\n"));
    let setup = with(mode, PT, |setup| {
        setup.list = Some(List::Own);
        setup.evil = true;
    });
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
    fn hangman_never_takes_a_letter_back_and_gives_in_only_when_cornered(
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
            let agreeing = |game: &Game| {
                let agrees = |text: &&String| {
                    let (mut honest, _) = start(Setup::new(Mode::Hangman, PT), text);
                    for tried in game.moves() {
                        _ = honest.play(tried.spelling(), &shelf, 0);
                    }
                    honest.view(&shelf).hangman == game.view(&shelf).hangman
                };
                Vec::from_iter(words.iter().filter(agrees).map(|text| word(text, PT)))
            };
            prop_assert!(agreeing(&game).contains(&game.secrets()[0]));
            let lacks = |word: &Word| !word.key().contains(&game.moves().last().unwrap().key()[0]);
            let could_miss = agreeing(&earlier).iter().any(lacks);
            prop_assert!(!(could_miss && game.status() == Status::Won));
        }
    }
}

#[test]
fn the_secret_hides_where_far_more_words_are() {
    let words = ["gato", "pato", "rato", "mato", "fato", "pera"].map(String::from);
    for (mode, input) in [(Mode::Termo, "lira"), (Mode::Hangman, "e")] {
        let (dealt, shelf) = evil(mode, &words);
        let (mut game, _) = start(dealt.setup().clone(), "pera");
        play(&mut game, &shelf, input);
        assert!(game.secrets()[0].spelling().ends_with("ato"));
    }
}
