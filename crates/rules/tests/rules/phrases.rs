//! Sentences in Hangman, and articles on a grid.

use letrado_rules::*;

fn word(text: &str, lang: &str) -> Word {
    Word::new(text, lang.parse().unwrap()).unwrap()
}

fn own(mode: Mode, lang: &str, list: &'static str) -> (Setup, Shelf) {
    let setup = Setup { list: Some(List::Own), ..Setup::new(mode, lang.parse().unwrap()) };
    let mut shelf = Shelf::new(setup.lang);
    shelf.put(List::Own, list);
    (setup, shelf)
}

#[test]
fn punctuation_shows_from_the_start_and_is_no_move() {
    let (setup, shelf) = own(Mode::Hangman, "es", "¿Y tú?");
    let mut game = Dealer::new(0).deal(&setup, &shelf).unwrap();
    let cells = game.view(&shelf).hangman.unwrap().cells;
    assert_eq!(
        cells.iter().map(|cell| cell.as_deref().unwrap_or("_")).collect::<String>(),
        "¿_ __?"
    );
    for input in ["?", "y?"] {
        assert_eq!(game.play(input, &shelf, 0), Err(Refusal::NotLetters));
    }
    for input in ["y", "t", "u"] {
        game.play(input, &shelf, 0).unwrap();
    }
    assert_eq!((game.status(), game.version()), (Status::Won, 2));
    assert_eq!(Game::from_record(&game.to_record()), Ok(game));
}

#[test]
fn a_grid_leaves_the_article_off_and_tells_it_with_the_result() {
    for (lang, list, guess, revealed) in
        [("de", "der Arm", "arm", "DER ARM"), ("fr", "l'école", "ecole", "L'ÉCOLE")]
    {
        let (setup, shelf) = own(Mode::Termo, lang, list);
        let mut game = Dealer::new(0).deal(&setup, &shelf).unwrap();
        game.play(guess, &shelf, 0).unwrap();
        let stored = Game::from_record(&game.to_record()).unwrap();
        let secret = &stored.view(&Shelf::new(setup.lang)).secrets[0];
        assert_eq!(
            (&*secret.capitals, secret.article, secret.cells.len()),
            (revealed, true, guess.len())
        );
        assert_eq!(stored.version(), 2);
    }
    assert!(Mode::Termo.fit(word("die hard", "en")).is_none());
    assert_eq!(Mode::Hangman.fit(word("der Arm", "de")).unwrap().size(), 7);
}

#[test]
fn a_challenge_carries_punctuation_and_articles() {
    for (mode, text) in [(Mode::Hangman, "¿Cuánto cuesta?"), (Mode::Termo, "la ciudad")] {
        let token = Challenge::new(mode, "es".parse().unwrap(), text, "").unwrap().to_token();
        assert_eq!(
            Challenge::from_token(&token).unwrap().game.revealed_secrets()[0].spelling,
            text
        );
    }
}

#[test]
fn articles_join_a_lists_puzzles_only_from_february_2027() {
    let (mut setup, shelf) = own(Mode::Termo, "de", "der Arm\nkochen");
    let mut secrets_of = |numbers: [u32; 2]| {
        let mut secrets = numbers.map(|number| {
            setup.make_daily(Puzzle::numbered(number).unwrap(), None);
            Dealer::new(0).deal(&setup, &shelf).unwrap().revealed_secrets().remove(0).spelling
        });
        secrets.sort();
        secrets
    };
    assert_eq!(secrets_of([395, 396]), ["kochen", "kochen"]);
    assert_eq!(secrets_of([397, 398]), ["der Arm", "kochen"]);
}
