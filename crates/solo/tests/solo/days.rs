use crate::*;
use letrado_rules::{Dealer, List, Puzzle, Setup, Shelf};
use letrado_solo::make_daily;

/// A device with a streak of two in Termo and in Hangman, on the day of puzzle 20.
fn on_a_streak() -> Device {
    let device = Device::new();
    for day in [18, 19] {
        device.set_clock(day, 12, 0);
        device.open("termo/daily").win().go("hangman/daily").win();
    }
    device.set_clock(20, 12, 0);
    device
}

fn daily_figures(device: &Device) -> [u32; 3] {
    device.figures(Mode::Termo, Series::Daily)
}

#[test]
fn a_reload_across_midnight_keeps_the_board_and_the_streak() {
    for place in ["termo/20", "termo/daily"] {
        let device = on_a_streak();
        device.set_clock(20, 23, 55);
        let mut tab = device.open(place);
        tab.guess("casas");
        device.set_clock(21, 0, 2);
        assert_eq!(tab.reload().moves(), "casas");
        let game = tab.win().reload().game();
        assert_eq!((game.ending.unwrap().streak, game.step), (Some(3), Some(Step::Today)));
    }
}

#[test]
fn yesterdays_board_is_one_board_and_today_opens_todays() {
    let device = Device::new();
    let mut old = device.open("termo/daily");
    old.guess("casas");
    device.set_clock(21, 12, 0);
    let mut tab = device.open("termo/daily");
    assert_eq!((tab.puzzle(), tab.game().step), (21, Some(Step::Yesterday)));
    tab.send(Event::Step).guess("falou temos vimos dados gatos");
    assert_eq!(old.guess("verde").moves(), MISSES);
    assert_eq!(daily_figures(&device), [1, 0, 0]);
}

#[test]
fn a_puzzle_finished_days_later_does_not_mend_the_streak() {
    let device = on_a_streak();
    device.open("termo/daily").guess("casas");
    for day in [21, 22] {
        device.set_clock(day, 12, 0);
        device.open("termo/daily").win();
    }
    assert!(device.open("termo/20").win().game().ending.unwrap().outside_streak);
    assert_eq!(daily_figures(&device), [5, 5, 2]);
}

#[test]
fn an_untouched_puzzle_gives_way_at_midnight_and_a_begun_one_offers_to() {
    let device = Device::new();
    let (mut untouched, mut begun) = (device.open("termo/daily"), device.open("dueto/daily"));
    begun.guess("casas");
    device.set_clock(21, 0, 0);
    assert_eq!(untouched.send(Event::Refresh).puzzle(), 21);
    assert_eq!(begun.send(Event::Refresh).puzzle(), 20);
    assert_eq!(begun.send(Event::Step).puzzle(), 21);
}

#[test]
fn an_imported_win_ends_the_half_played_puzzle_and_tells_what_changed() {
    let elsewhere = on_a_streak();
    elsewhere.open("termo/daily").win();
    let mut tab = Device::new().open("termo/daily");
    assert_eq!(tab.guess("casas").import(&elsewhere.export()).status(), Status::Won);
    let Some(Effect::Imported { import }) = tab.shown.pop() else { panic!("no import") };
    let streaks = import.changes.iter().map(|c| (c.before.current_streak, c.after.current_streak));
    assert_eq!((import.added, streaks.collect()), (5, vec![(0, 3), (0, 2)]));
    assert_eq!(tab.reload().status(), Status::Won);
}

#[test]
fn an_imported_puzzle_from_the_future_leaves_the_streak_alone() {
    let ahead = Device::new();
    ahead.set_clock(90, 12, 0);
    ahead.open("termo/daily").win();
    let device = on_a_streak();
    device.open("").import(&ahead.export());
    assert_eq!(daily_figures(&device), [3, 3, 2]);
}

#[test]
fn a_puzzle_played_early_or_with_other_lives_leaves_the_streak_and_the_day_alone() {
    for (mode, number, lives) in
        [(Mode::Hangman, 20, 10), (Mode::Hangman, 20, 1), (Mode::Termo, 21, 7)]
    {
        let device = on_a_streak();
        let mut setup = Setup::new(mode, PT);
        setup.lives = lives;
        make_daily(&mut setup, Puzzle::numbered(number).unwrap(), device.now());
        let mut shelf = Shelf::new(PT);
        shelf.put(List::schedule(mode), format!("@1 2026-01-01\n{}", device::ANSWERS.join("\n")));
        let mut tab = device.open(mode.name());
        tab.send(Event::Begin(Dealer::new(0).deal(&setup, &shelf).unwrap())).win();
        assert_eq!(device.figures(mode, Series::Daily), [3, 3, 2]);

        for day in 20..=number {
            device.set_clock(day, 13, 0);
            assert_eq!(tab.go(&format!("{}/daily", mode.name())).status(), Status::Playing);
            tab.win();
        }
        assert_eq!(device.figures(mode, Series::Daily), [number - 17; 3]);
    }
}

#[test]
fn a_finished_puzzle_leads_to_the_next_one_not_yet_played() {
    let mut tab = Device::new().open("quarteto/daily");
    tab.win().go("dueto/daily");
    for next in [Step::Daily { mode: Mode::Hangman }, Step::Daily { mode: Mode::Termo }, Step::Free]
    {
        assert_eq!(tab.win().game().step, Some(next));
        tab.send(Event::Step);
    }
    assert_eq!(tab.view().address, "termo");

    let mut tab = Device::with_list("limão").open("termo/daily");
    assert_eq!(tab.win().game().step, Some(Step::Daily { mode: Mode::Hangman }));
}

#[test]
fn a_shared_puzzle_opens_in_its_own_language() {
    let mut tab = Device::new().open("termo/daily");
    let ending = tab.prefer(|p| p.lang = Language::ENGLISH).win().game().ending.unwrap();
    let game = Device::new().open(&ending.share_address).game();
    let setup = game.board.setup;
    assert!(game.other_language);
    assert_eq!((setup.lang, setup.puzzle), (Language::ENGLISH, Puzzle::numbered(20)));
}

#[test]
fn a_puzzle_still_to_come_opens_todays_and_says_so() {
    let tab = Device::new().open("termo/21");
    assert_eq!((tab.puzzle(), tab.last_notice()), (20, Some(Notice::NotYet)));
}

#[test]
fn an_import_says_when_an_earlier_loss_takes_the_place_of_a_win() {
    let (elsewhere, device) = (Device::new(), Device::new());
    elsewhere.open("termo/daily").guess(MISSES);
    device.wait(5);
    let mut tab = device.open("termo/daily");
    let Some(Effect::Imported { import }) = tab.win().import(&elsewhere.export()).shown.pop()
    else {
        panic!("no import")
    };
    assert!(import.takes_back_a_win);
}
