use crate::*;
use std::collections::BTreeSet;

fn shelf() -> Shelf {
    let mut shelf = Shelf::new(PT);
    shelf.put(List::Everyday, "gato\npato\nrato\nmato\nuva\n");
    shelf.put(List::Themes, "@animals Animais\ngato\npato\nrato\n@fruit Frutas\nuva\n");
    shelf
}

fn themed(id: &str, evil: bool) -> Setup {
    with(Mode::Hangman, PT, |setup| {
        setup.list = Some(List::Everyday);
        setup.theme = Some(id.into());
        setup.evil = evil;
    })
}

/// Each word that the theme deals, with its clue.
fn dealt(id: &str) -> Vec<String> {
    let deal = |seed| {
        let game = Dealer::new(seed).deal(&themed(id, false), &shelf()).unwrap();
        let game = Game::from_record(&game.to_record()).unwrap();
        format!("{} {}", game.secrets()[0].spelling(), game.view(&shelf()).theme.unwrap())
    };
    BTreeSet::from_iter((0..40).map(deal)).into_iter().collect()
}

#[test]
fn a_theme_deals_its_words_and_is_their_clue() {
    assert_eq!(dealt("fruit"), ["uva Frutas"]);
    assert_eq!(dealt(Theme::ANY), ["gato Animais", "pato Animais", "rato Animais", "uva Frutas"]);
    assert_eq!(Dealer::new(0).deal(&themed("cars", false), &shelf()), Err(SetupError::NoList));
}

#[test]
fn an_evil_secret_dodges_within_its_theme() {
    for seed in 0..20 {
        let mut game = Dealer::new(seed).deal(&themed("animals", true), &shelf()).unwrap();
        play(&mut game, &shelf(), "g p r");
        assert_eq!(game.secrets()[0].spelling(), "rato");
        let among_all = Dealer::new(seed).deal(&themed(Theme::ANY, true), &shelf()).unwrap();
        assert_eq!(among_all.view(&shelf()).theme, None);
    }
}
