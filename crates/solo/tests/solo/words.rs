use crate::*;
use letrado_rules::{Challenge, Refusal};

#[test]
fn a_theme_is_a_clue_that_costs_nothing_and_the_meaning_joins_it() {
    let mut tab = Device::new().open("hangman");
    tab.prefer(|p| p.size = Some(9)).prefer(|p| p.theme = Some("fruit".into()));
    let game = tab.types("a").reload().game();
    assert_eq!((game.clue.as_deref(), game.board.hints), (Some("Frutas"), 0));
    let game = tab.send(Event::Clue).game();
    assert_eq!((game.clue.as_deref(), game.board.hints), (Some("Frutas · fruta azeda"), 1));
    assert_eq!(tab.win().game().ending.unwrap().meanings[0].picture.as_deref(), Some("1F34B"));
    assert_eq!(tab.go("hangman/daily").game().clue, None);
}

#[test]
fn a_grids_size_leaves_the_daily_puzzle_and_own_lists_alone() {
    for (device, place) in [(Device::new(), "termo/daily"), (Device::with_list("limão"), "termo")]
    {
        assert_eq!(device.open(place).prefer(|p| p.grid_size = 6).row(), ".....");
    }
}

#[test]
fn a_challenge_loads_the_guesses_of_its_size() {
    let challenge = Challenge::new(Mode::Termo, PT, "banana", "").unwrap();
    let mut tab = Device::new().open(&format!("c/{}", challenge.to_token()));
    assert_eq!(tab.guess("cantou zzzzzz").moves(), "cantou");
    let refused = Notice::Refused { refusal: Refusal::NotInList, board: None };
    assert_eq!(tab.last_notice(), Some(refused));
}

#[test]
fn a_puzzle_in_a_version_2_record_is_played_once() {
    let mut tab = Device::with_list("řeka").open("termo/daily");
    tab.prefer(|p| p.lang = "cs".parse().unwrap()).win();
    let record = tab.solo.game().unwrap().to_record();
    assert!(record.starts_with(r#"{"version":2"#));

    let other = Device::with_list("řeka");
    other.0.borrow_mut().history.insert(record);
    let mut tab = other.open("termo/daily");
    assert_eq!(tab.prefer(|p| p.lang = "cs".parse().unwrap()).status(), Status::Won);
}

#[test]
fn a_half_played_game_of_the_release_keeps_the_keys_that_it_had() {
    let device = Device::with_list("cœur");
    let setup = r#"{"mode":"termo","lang":"fr","list":"own"}"#;
    let record =
        format!(r#"{{"version":1,"setup":{setup},"secrets":["cœur"],"moves":["cour"],"time":5}}"#);
    device.0.borrow_mut().saved.insert("termo-fr-free-own".into(), record);
    let mut tab = device.open("termo");
    tab.prefer(|p| p.lang = "fr".parse().unwrap());
    for key in ["c", "œ", "u", "r"] {
        tab.types(key);
    }
    assert_eq!(tab.send(Event::Press(Key::Enter)).status(), Status::Won);
    assert_eq!(tab.send(Event::Step).types("cœur").row(), "COEUR");
}
