use crate::*;
use letrado_rules::{Challenge, RecordError};

fn challenge(word: &str, clue: &str) -> String {
    format!("c/{}", Challenge::new(Mode::Termo, PT, word, clue).unwrap().to_token())
}

#[test]
fn each_puzzle_and_each_challenge_resumes() {
    let places =
        ["termo/10".into(), "termo/11".into(), challenge("limão", ""), challenge("peixe", "")];
    let mut tab = Device::new().open("");
    for (place, guess) in places.iter().zip(MISSES.split(' ')) {
        tab.go(place).guess(guess);
    }
    for (place, guess) in places.iter().zip(MISSES.split(' ')) {
        assert_eq!(tab.reload().go(place).moves(), guess);
    }
}

#[test]
fn the_same_word_with_another_clue_is_a_new_challenge() {
    let mut tab = Device::new().open(&challenge("limão", "azedo"));
    tab.win();
    assert_eq!(tab.go(&challenge("limão", "verde")).status(), Status::Playing);
    assert_eq!(tab.go(&challenge("limão", "azedo")).status(), Status::Won);
}

#[test]
fn an_older_tab_catches_up_before_it_guesses_or_takes_a_hint() {
    let device = Device::new();
    let mut first = device.open("quarteto");
    first.guess("casas");
    let mut second = device.open("quarteto");
    second.guess("falou");
    assert_eq!(first.guess("temos").moves(), "casas falou temos");
    assert_eq!(first.last_notice(), Some(Notice::CaughtUp));
    second.send(Event::Hint);
    assert_eq!(device.open("quarteto").moves(), "casas falou temos");
    assert_eq!(first.send(Event::Refresh).game().board.hints, 1);
}

#[test]
fn a_game_that_another_tab_finished_is_not_finished_again() {
    let device = Device::new();
    let mut first = device.open("termo");
    first.guess("casas");
    device.open("termo").win().send(Event::Step).guess("falou");
    first.send(Event::Press(Key::Enter));
    assert_eq!(first.moves(), "falou");
    assert_eq!(device.figures(Mode::Termo, Series::Free), [1, 1, 1]);
}

#[test]
fn two_tabs_with_games_of_their_own_keep_both() {
    let device = Device::new();
    let (mut first, mut second) = (device.open("termo"), device.open("termo"));
    first.guess("casas");
    second.guess("falou");
    assert_eq!([first.reload().moves(), second.reload().moves()], ["casas", "falou"]);
    second.win();
    assert_eq!(device.open("termo").moves(), "casas");
    first.win();
    assert_eq!(device.figures(Mode::Termo, Series::Free), [2, 2, 2]);
}

#[test]
fn a_reload_shows_the_same_screen_at_any_moment() {
    let steps: [fn(&mut Tab) -> &mut Tab; 5] = [
        |tab| tab.types("z"),
        |tab| tab.send(Event::Hint),
        |tab| tab.send(Event::Clue),
        |tab| tab.send(Event::Hint).send(Event::Press(Key::Backspace)),
        Tab::win,
    ];
    for place in ["termo", "termo/daily", "termo/3", "hangman", "hangman/daily"] {
        let mut tab = Device::with_list("limão\tfruta").open(place);
        for step in steps {
            let before = step(&mut tab).read_history().view();
            assert_eq!(tab.reload().read_history().view(), before, "{place}");
        }
    }
}

#[test]
fn coming_back_to_free_play_deals_a_new_game_after_a_finished_one() {
    let mut tab = Device::new().open("termo");
    assert_eq!(tab.win().go("termo").moves(), "");
}

#[test]
fn a_half_played_game_is_thrown_away_only_after_a_question() {
    let mut tab = Device::new().open("termo");
    tab.guess("casas").send(Event::NewWord { confirmed: false });
    assert_eq!((tab.moves(), &tab.shown[..]), ("casas".into(), &[Effect::ConfirmNewWord][..]));
    assert_eq!(tab.send(Event::NewWord { confirmed: true }).moves(), "");
    assert_eq!(tab.reload().moves(), "");
    tab.go("termo/daily").guess("casas").send(Event::NewWord { confirmed: true });
    assert_eq!(tab.moves(), "casas");
}

#[test]
fn a_game_outlives_failed_writes_and_is_stored_once_they_work() {
    let device = Device::new();
    let mut tab = device.open("termo");
    device.0.borrow_mut().saving_fails = true;
    tab.guess("casas").go("dueto").guess("falou");
    assert_eq!(tab.go("termo").moves(), "casas");
    device.0.borrow_mut().saving_fails = false;
    tab.types("a");
    assert_eq!(device.open("dueto").moves(), "falou");
}

#[test]
fn games_that_missed_the_history_reach_it_later() {
    let device = Device::new();
    device.0.borrow_mut().recording_fails = true;
    device.open("termo").win().send(Event::Step).win().go("termo/daily").win();
    device.0.borrow_mut().recording_fails = false;
    device.open("dueto");
    assert_eq!(device.0.borrow().history.len(), 3);
}

#[test]
fn a_finished_puzzle_leaves_its_slot_after_some_days() {
    let device = Device::new();
    device.open("termo/daily").win();
    device.set_clock(23, 12, 0);
    device.open("termo/daily").win();
    assert_eq!(Vec::from_iter(device.0.borrow().saved.keys()), ["termo-pt-23"]);
    assert_eq!(device.open("termo/20").status(), Status::Won);
}

#[test]
fn what_cannot_be_read_is_told_of_and_left_alone() {
    let device = Device::new();
    device.0.borrow_mut().saved.insert("termo-pt-free".into(), r#"{"version":9}"#.into());
    let mut tab = device.open("termo");
    let reported = Effect::Unreadable { name: "termo-pt-free".into(), error: RecordError::Newer };
    assert_eq!(tab.shown, [reported]);
    assert_eq!(tab.guess("casas").reload().moves(), "casas");
    assert_eq!(tab.shown, []);
    assert_eq!(device.0.borrow().saved["termo-pt-free"], r#"{"version":9}"#);
}

#[test]
fn games_under_their_old_names_move_only_once_they_are_stored() {
    let record = |setup: &str| {
        let setup = format!(r#"{{"mode":"termo","lang":"pt"{setup}}}"#);
        format!(r#"{{"version":1,"setup":{setup},"secrets":["verde"],"moves":["casas"],"time":1}}"#)
    };
    let device = Device::new();
    device.0.borrow_mut().saved.extend([
        ("termo.pt.free".into(), record(r#","list":"answers""#)),
        ("termo.pt.daily".into(), record(r#","list":"answers","puzzle":20"#)),
        ("challenge".into(), record("")),
    ]);
    for (saving_fails, old_names) in [(true, 3), (false, 0)] {
        device.0.borrow_mut().saving_fails = saving_fails;
        let mut tab = device.open("");
        for place in ["termo", "termo/daily", &challenge("verde", "cor")] {
            assert_eq!(tab.go(place).moves(), "casas", "{place}");
        }
        let saved = &device.0.borrow().saved;
        assert_eq!(saved.keys().filter(|name| !name.contains('-')).count(), old_names);
    }
    assert_eq!(device.open(&challenge("verde", "outra")).moves(), "");
}

#[test]
fn a_setting_deals_again_before_the_first_move_and_waits_after_it() {
    let mut tab = Device::new().open("termo");
    assert!(tab.prefer(|p| p.evil = true).game().board.setup.evil);
    let game = tab.guess("casas").prefer(|p| p.evil = false).game();
    assert!(game.board.setup.evil && game.settings_wait);
    assert!(!tab.prefer(|p| p.evil = true).game().settings_wait);
    let game = tab.prefer(|p| p.hard = true).game();
    assert!(!game.board.setup.hard && game.settings_wait);
}

#[test]
fn a_list_of_phrases_opens_on_hangman() {
    let device = Device::with_list("bom dia");
    assert_eq!(device.open("").game().board.setup.mode, Mode::Hangman);
    assert!(device.open("termo").view().failure.is_some());
}
