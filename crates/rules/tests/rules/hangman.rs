use crate::*;

fn shown(game: &Game, shelf: &Shelf) -> String {
    let cells = game.view(shelf).hangman.unwrap().cells;
    cells.into_iter().map(|cell| cell.unwrap_or("_".into())).collect()
}

#[test]
fn a_letter_reveals_its_accented_forms_and_separators_show_from_the_start() {
    let (mut game, shelf) = start(Setup::new(Mode::Hangman, PT), "pão d'água-só");
    assert_eq!(shown(&game, &shelf), "___ _'____-__");
    play(&mut game, &shelf, "a");
    assert_eq!(shown(&game, &shelf), "_Ã_ _'Á__A-__");
}

#[test]
fn refusals_cost_nothing() {
    let (mut game, shelf) = start(Setup::new(Mode::Hangman, EN), "banana");
    play(&mut game, &shelf, "a z");
    for (input, refusal) in [
        ("A", Refusal::RepeatedHit),
        ("á", Refusal::RepeatedHit),
        ("z", Refusal::RepeatedMiss),
        ("", Refusal::NotLetters),
        ("-", Refusal::NotLetters),
        ("7", Refusal::NotLetters),
        ("ж", Refusal::NotLetters),
        ("ab", Refusal::SeveralLetters),
        (&"ab".repeat(99), Refusal::SeveralLetters),
    ] {
        assert_eq!(game.play(input, &shelf, 0), Err(refusal), "{input}");
    }
    assert_eq!(game.view(&shelf).hangman.unwrap().misses, 1);
}

#[test]
fn any_number_of_lives_runs_from_the_empty_gallows_to_the_hanged_man() {
    for lives in Setup::LIVES {
        let (mut game, shelf) = start(with(Mode::Hangman, EN, |setup| setup.lives = lives), "zoo");
        let mut stages = vec![game.view(&shelf).hangman.unwrap().stage];
        for letter in ('a'..).take(lives.into()) {
            assert_eq!(game.status(), Status::Playing);
            play(&mut game, &shelf, &letter.to_string());
            stages.push(game.view(&shelf).hangman.unwrap().stage);
        }
        assert_eq!(game.status(), Status::Lost);
        assert!(stages.is_sorted() && stages[0] == 0 && stages[1] > 0, "{stages:?}");
        assert_eq!(stages.iter().position(|&stage| stage == 7), Some(lives.into()));
        assert!(lives > 7 || stages.windows(2).all(|pair| pair[0] < pair[1]), "{stages:?}");
    }
}
