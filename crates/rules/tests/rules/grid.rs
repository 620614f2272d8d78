use crate::*;

fn rows(game: &Game, shelf: &Shelf, board: usize) -> Vec<String> {
    let grid = game.view(shelf).grid.unwrap();
    let text = |row: &Vec<Tile>| row.iter().map(|tile| &*tile.letter).collect();
    grid.boards[board].rows.iter().map(text).collect()
}

fn hard(mode: Mode, secrets: &str) -> (Game, Shelf) {
    start(with(mode, EN, |setup| setup.hard = true), secrets)
}

#[test]
fn a_win_shows_the_answers_accents_however_it_was_typed() {
    for typed in ["limao", "LIMÃO", "lima\u{303}o"] {
        let (mut game, shelf) = start(Setup::new(Mode::Termo, PT), "limão");
        play(&mut game, &shelf, typed);
        assert_eq!((game.status(), rows(&game, &shelf, 0)), (Status::Won, vec!["LIMÃO".into()]));
    }
}

#[test]
fn a_guess_shows_its_commonest_spelling_and_a_win_the_answers_own() {
    let (mut game, mut shelf) = start(Setup::new(Mode::Dueto, PT), "forca,sabiá");
    shelf.put(List::Accepted, "força\nforca\nsabia\nsabiá\n");
    play(&mut game, &shelf, "forca sabia");
    assert_eq!(rows(&game, &shelf, 0), ["FORCA"]);
    assert_eq!(rows(&game, &shelf, 1), ["FORÇA", "SABIÁ"]);
}

#[test]
fn refusals_cost_nothing() {
    let (mut game, mut shelf) = start(Setup::new(Mode::Termo, PT), "carta");
    shelf.put(List::Accepted, "arara\n");
    shelf.put(List::Own, "xablu\n");
    for (input, refusal) in [
        ("", Refusal::Incomplete),
        ("car", Refusal::Incomplete),
        ("cartas", Refusal::TooLong { length: 5 }),
        ("ca-ta", Refusal::NotLetters),
        ("c4rta", Refusal::NotLetters),
        ("кошка", Refusal::NotLetters),
        ("zzzzz", Refusal::NotInList),
    ] {
        assert_eq!(game.play(input, &shelf, 0), Err(refusal), "{input}");
    }
    assert!(game.moves().is_empty());
    play(&mut game, &shelf, "arara xablu carta");
    assert_eq!(game.play("arara", &shelf, 0), Err(Refusal::GameOver));
}

#[test]
fn any_letters_pass_when_asked_or_when_no_dictionary_covers_the_secret() {
    for (any_word, secret, guess) in
        [(true, "carta", "zzzzz"), (false, "cartas", "zzzzzz"), (false, "кошка", "жжжжж")]
    {
        let (mut game, mut shelf) = start(with(Mode::Termo, PT, |s| s.any_word = any_word), secret);
        shelf.put(List::Accepted, "arara\n");
        assert_eq!(game.play(guess, &shelf, 0), Ok(()), "{secret}");
    }
}

#[test]
fn five_letter_words_of_ones_own_meet_the_dictionary_in_any_language() {
    for lang in ["pt", "es", "fr"] {
        let setup = with(Mode::Termo, lang.parse().unwrap(), |s| s.list = Some(List::Own));
        let (mut game, mut shelf) = start(setup, "carta");
        shelf.put(List::Accepted, "arara\n");
        assert_eq!(game.play("zzzzz", &shelf, 0), Err(Refusal::NotInList), "{lang}");
        assert_eq!(game.play("arara", &shelf, 0), Ok(()), "{lang}");
    }
}

#[test]
fn a_key_never_gets_worse() {
    let (mut game, shelf) = start(Setup::new(Mode::Termo, EN), "apple");
    play(&mut game, &shelf, "aroma panda");
    let keys = game.view(&shelf).grid.unwrap().boards.remove(0).keys;
    assert_eq!([keys[&'A'], keys[&'P'], keys[&'R']], [Mark::Correct, Mark::Present, Mark::Absent]);
}

#[test]
fn the_secrets_stay_out_of_view_until_the_last_attempt() {
    for (mode, secrets, attempts) in [
        (Mode::Termo, "apple", 6),
        (Mode::Dueto, "apple,lemon", 7),
        (Mode::Quarteto, "apple,lemon,melon,grape", 9),
    ] {
        let (mut game, shelf) = start(Setup::new(mode, EN), secrets);
        play(&mut game, &shelf, &"panda ".repeat(attempts - 1));
        assert!(!format!("{:?}", game.view(&shelf)).to_lowercase().contains("apple"));
        play(&mut game, &shelf, "panda");
        assert_eq!(game.status(), Status::Lost);
        assert_eq!(game.view(&shelf).secrets[0].capitals, "APPLE");
    }
}

#[test]
fn hard_mode_names_the_broken_rule() {
    let (mut game, shelf) = hard(Mode::Termo, "cynic");
    play(&mut game, &shelf, "cecum");
    assert_eq!(game.play("candy", &shelf, 0), Err(Refusal::LetterUnused { letter: 'C', n: 2 }));
    assert_eq!(game.play("occur", &shelf, 0), Err(Refusal::GreenMoved { letter: 'C', place: 1 }));
    assert_eq!(game.play("cacti", &shelf, 0), Ok(()), "a yellow may stay in its place");
}

#[test]
fn hard_mode_on_several_boards_honours_any_unsolved_one() {
    let (mut game, shelf) = hard(Mode::Dueto, "abbey,crown");
    play(&mut game, &shelf, "aaaaa ccccc");
    assert_eq!(game.play("zzzzz", &shelf, 0), Err(Refusal::GreenMoved { letter: 'A', place: 1 }));
    play(&mut game, &shelf, "abbey");
    assert_eq!(game.play("abbey", &shelf, 0), Err(Refusal::GreenMoved { letter: 'C', place: 1 }));
}

#[test]
fn secrets_must_fit_the_grid() {
    let new = |mode, secrets: &[&str]| {
        Game::new(Setup::new(mode, EN), secrets.iter().map(|s| word(s, EN)).collect()).unwrap_err()
    };
    assert_eq!(new(Mode::Termo, &["yo-yo"]), SetupError::Unplayable { word: "yo-yo".into() });
    assert_eq!(new(Mode::Termo, &["ox"]), SetupError::Unplayable { word: "ox".into() });
    assert_eq!(new(Mode::Dueto, &["cat"]), SetupError::SecretCount { n: 2 });
    assert_eq!(new(Mode::Dueto, &["cat", "bird"]), SetupError::MixedSizes);
}

#[test]
fn hard_mode_cannot_be_entered_after_the_first_guess() {
    let (mut game, shelf) = start(Setup::new(Mode::Termo, EN), "apple");
    play(&mut game, &shelf, "panda");
    game.adjust(&with(Mode::Termo, EN, |setup| {
        setup.hard = true;
        setup.any_word = true;
    }));
    assert_eq!((game.setup().hard, game.setup().any_word), (false, true));
}
