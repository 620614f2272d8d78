use crate::*;
use letrado_rules::Challenge;
use letrado_solo::HintKind;

#[test]
fn each_hint_of_a_turn_counts_once_even_across_a_reload() {
    let mut tab = Device::new().open("termo");
    assert_eq!(tab.send(Event::Hint).game().hint.unwrap().kind, HintKind::Remaining);
    let game = tab.reload().send(Event::Hint).reload().send(Event::Hint).game();
    assert_eq!((game.hint.unwrap().kind, game.board.hints), (HintKind::Initial, 2));
    assert_eq!(tab.guess("casas").game().hint, None);
}

#[test]
fn a_clue_hides_its_word_and_marks_the_game_once() {
    let mut tab = Device::with_list("pé\tO pé tem cinco dedos").open("hangman");
    assert!(tab.game().has_clue && tab.game().clue.is_none());
    let game = tab.send(Event::Clue).reload().send(Event::Clue).game();
    assert_eq!(game.clue.as_deref(), Some("O ___ tem cinco dedos"));
    assert_eq!((game.has_clue, game.board.hints), (false, 1));
}

#[test]
fn a_clue_is_offered_only_where_there_is_one() {
    for (list, place, evil, has_clue) in [
        ("limão", "hangman", false, true),
        ("limão", "hangman", true, false),
        ("limão", "termo", false, false),
        ("mundo", "hangman", false, false),
        ("mundo\tMundo!", "hangman", false, false),
    ] {
        let mut tab = Device::with_list(list).open(place);
        assert_eq!(tab.prefer(|p| p.evil = evil).game().has_clue, has_clue, "{list} {place}");
        assert_eq!(tab.send(Event::Clue).game().board.hints, u32::from(has_clue));
    }
}

#[test]
fn a_challenge_shows_its_clue_from_the_start_without_its_word() {
    let challenge = Challenge::new(Mode::Hangman, Language::ENGLISH, "dog", "Dogs bark").unwrap();
    let game = Device::new().open(&format!("c/{}", challenge.to_token())).game();
    assert_eq!((game.clue.as_deref(), game.board.hints), (Some("___ bark"), 0));
}

#[test]
#[cfg(feature = "coach")]
fn a_hinted_word_has_one_capital_for_each_tile() {
    use letrado_rules::{Dealer, List, Setup, Shelf};
    let german: Language = "de".parse().unwrap();
    let mut shelf = Shelf::new(german);
    shelf.put(List::Own, "straße");
    let setup = Setup { list: Some(List::Own), ..Setup::new(Mode::Termo, german) };
    let game = Dealer::new(0).deal(&setup, &shelf).unwrap();
    let hints = letrado_solo::hints(
        &game,
        &shelf,
        letrado_solver::Advisable::default(),
        &Default::default(),
    )
    .unwrap();
    assert_eq!((hints[2].kind, &*hints[2].advice), (HintKind::Proved, "STRAẞE"));
}

#[test]
fn one_request_for_help_gives_the_clue_first_and_then_the_hints() {
    let mut tab = Device::with_list("limão").open("hangman");
    let game = tab.send(Event::Help).game();
    assert_eq!((game.clue.as_deref(), game.hint), (Some("fruta azeda"), None));
    assert_eq!(tab.send(Event::Help).game().hint.unwrap().kind, HintKind::Remaining);

    let mut tab = Device::with_list("mundo").open("hangman");
    assert_eq!(tab.send(Event::Help).game().hint.unwrap().kind, HintKind::Remaining);
}
