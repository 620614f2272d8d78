//! What greets a player who comes back, the day's puzzles at a glance, and how a win is praised.

use crate::*;
use letrado_rules::Challenge;
use letrado_solo::{Place, Praise};

/// Where a tab is after arriving at the place and the game that it was showing.
fn arrive(tab: &mut Tab, left_over: bool) -> String {
    let view = tab.view();
    let (place, showing) = (Place::from_address(&view.address), view.game.map(|game| game.id));
    tab.send(Event::Arrive { place, showing, left_over }).view().address
}

#[test]
fn a_new_day_opens_on_termo_for_a_week_after_the_last_daily() {
    for (day, left_over, address) in [
        (20, true, "hangman/daily"),
        (21, true, "termo/daily"),
        (21, false, "hangman/daily"),
        (27, true, "termo/daily"),
        (28, true, "hangman/daily"),
    ] {
        let device = Device::new();
        let mut tab = device.open("hangman/daily");
        tab.win();
        device.set_clock(day, 18, 0);
        assert_eq!(arrive(&mut tab, left_over), address, "day {day}");
    }
}

#[test]
fn free_and_archive_games_make_no_habit() {
    let device = Device::new();
    let mut tab = device.open("termo/19");
    tab.win().go("dueto").win();
    device.set_clock(21, 8, 0);
    assert_eq!(arrive(&mut tab, true), "dueto");
}

#[test]
fn a_new_day_interrupts_neither_a_sitting_nor_a_challenge() {
    let device = Device::new();
    let mut tab = device.open("termo/daily");
    device.set_clock(20, 23, 50);
    tab.win().go("dueto").guess("casas");
    device.set_clock(21, 0, 10);
    assert_eq!(arrive(&mut tab, true), "dueto");
    device.set_clock(21, 8, 0);
    assert_eq!(arrive(&mut tab, true), "termo/daily");
    assert_eq!(tab.go("dueto").moves(), "casas");

    let link = format!("c/{}", Challenge::new(Mode::Termo, PT, "peixe", "").unwrap().to_token());
    assert_eq!(arrive(tab.go(&link), true), link);
}

#[test]
fn arriving_replaces_only_a_finished_free_game() {
    for (place, status) in [("termo", Status::Playing), ("termo/daily", Status::Won)] {
        let mut tab = Device::new().open(place);
        arrive(tab.guess("casas"), false);
        assert_eq!(tab.moves(), "casas");
        arrive(tab.win(), false);
        assert_eq!(tab.status(), status, "{place}");
    }
}

#[test]
fn the_day_shows_how_far_each_puzzle_is() {
    let device = Device::new();
    device.set_clock(19, 12, 0);
    device.open("termo/daily").win().go("quarteto/daily").guess("casas");
    device.set_clock(20, 12, 0);
    let mut tab = device.open("termo/daily");
    tab.guess("casas").win().go("dueto/daily").guess("casas falou").read_history();

    let today = tab.solo.today(device.now(), &mut device.0.borrow().saved.clone());
    assert_eq!((today.number, today.streak), (20, 2));
    let puzzles =
        today.puzzles.iter().map(|p| (p.status, p.used, p.score.as_deref(), p.yesterday_waits));
    assert_eq!(
        Vec::from_iter(puzzles),
        [
            (Some(Status::Won), 2, Some("2/6"), false),
            (Some(Status::Playing), 2, None, false),
            (None, 0, None, true),
            (None, 0, None, false),
        ]
    );
}

#[test]
fn praise_falls_with_each_mistake() {
    use Praise::*;
    for (misses, praise) in [Superb, Superb, Great, Good, Good, Close].into_iter().enumerate() {
        let mut tab = Device::new().open("termo");
        for miss in MISSES.split(' ').take(misses) {
            tab.guess(miss);
        }
        let ending = tab.win().game().ending.unwrap();
        assert_eq!((ending.praise, ending.score), (Some(praise), misses as u32 + 1));
    }
    assert_eq!(Device::new().open("termo").guess(MISSES).game().ending.unwrap().praise, None);
}
