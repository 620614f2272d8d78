//! Random moves, reloads, second tabs, midnights, imports and failed writes.

use crate::*;
use letrado_rules::{Game, Word};
use proptest::{prelude::*, test_runner::RngSeed};
use std::collections::{BTreeMap, BTreeSet};

const PLACES: [&str; 6] = ["termo", "dueto", "termo/daily", "termo/19", "termo/20", "dueto/daily"];

#[derive(Debug, Clone)]
enum Action {
    Miss(usize),
    Solve,
    Type,
    Hint,
    Step,
    Go(usize),
    Reload,
    Refresh,
    Wait { minutes: i64 },
    Import,
    Break { saving: bool, recording: bool },
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        8 => (0..6usize).prop_map(Action::Miss),
        3 => Just(Action::Solve),
        1 => Just(Action::Type),
        1 => Just(Action::Hint),
        2 => Just(Action::Step),
        3 => (0..PLACES.len()).prop_map(Action::Go),
        3 => Just(Action::Reload),
        1 => Just(Action::Refresh),
        1 => prop_oneof![Just(10), Just(700), Just(3000)].prop_map(|minutes| Action::Wait { minutes }),
        1 => Just(Action::Import),
        2 => (prop::bool::weighted(0.3), prop::bool::weighted(0.3))
            .prop_map(|(saving, recording)| Action::Break { saving, recording }),
    ]
}

/// Another device's history, in which today's Termo is won.
fn export_of_today(device: &Device) -> String {
    let elsewhere = Device::new();
    elsewhere.0.borrow_mut().time = device.0.borrow().time;
    elsewhere.open("termo/daily").win();
    elsewhere.export()
}

fn act(action: &Action, tab: &mut Tab, device: &Device) {
    match *action {
        Action::Miss(index) => {
            _ = tab.send(Event::Move(MISSES.split(' ').nth(index).unwrap().into()))
        }
        Action::Solve => {
            let game = tab.solo.game().unwrap();
            let unsolved = game.secrets().iter().find(|secret| !game.moves().contains(secret));
            tab.send(Event::Move(unsolved.map_or("", Word::spelling).into()));
        }
        Action::Type => _ = tab.types("a"),
        Action::Hint => _ = tab.send(Event::Hint),
        Action::Step => _ = tab.send(Event::Step),
        Action::Go(index) => _ = tab.go(PLACES[index]),
        Action::Reload => _ = tab.reload(),
        Action::Refresh => _ = tab.send(Event::Refresh),
        Action::Import => _ = tab.import(&export_of_today(device)),
        Action::Wait { minutes } => device.wait(minutes),
        Action::Break { saving, recording } => {
            let mut state = device.0.borrow_mut();
            state.saving_fails = saving;
            state.recording_fails = recording;
        }
    }
}

fn stored_games(device: &Device) -> Vec<Game> {
    let state = device.0.borrow();
    let texts = state.saved.values().chain(&state.history);
    texts.filter_map(|text| Game::from_record(text).ok()).collect()
}

fn day_of(game: &Game) -> Option<(Mode, u32)> {
    Some((game.setup().mode, game.setup().puzzle?.number()))
}

/// Whether `later` preserves `game`. It must be the same game, and either continue its moves or be
/// a finished game of the same puzzle, which may replace a half-played one.
fn holds(later: &Game, game: &Game) -> bool {
    let same = later.secrets() == game.secrets() && day_of(later) == day_of(game);
    let supersedes = day_of(game).is_some() && later.status() != Status::Playing;
    same && (later.moves().starts_with(game.moves()) || supersedes)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_move_is_lost_and_no_puzzle_counts_twice(
        actions in prop::collection::vec((0..2usize, action()), 1..70),
    ) {
        let device = Device::new();
        let mut tabs = [device.open("termo/daily"), device.open("termo/daily")];
        let mut kept: Vec<Game> = Vec::new();
        let mut ever_failed = false;
        for (index, action) in &actions {
            let tab = &mut tabs[*index];
            let before = tab.solo.game().unwrap().clone();
            act(action, tab, &device);
            ever_failed |= device.0.borrow().saving_fails;

            // A move that is made while storage works is stored, and what was stored stays.
            let stored = stored_games(&device);
            let after = tab.solo.game().unwrap();
            let is_move = matches!(action, Action::Miss(_) | Action::Solve);
            if is_move && !device.0.borrow().saving_fails && after.time() > before.time() {
                kept.push(after.clone());
            }
            kept.extend(stored.iter().filter(|game| !game.moves().is_empty()).cloned());
            kept.dedup();
            for game in &kept {
                prop_assert!(stored.iter().any(|later| holds(later, game)), "lost {game:?}");
            }
            kept.retain(|game| stored.contains(game));
            device.0.borrow_mut().time += 1000;
        }

        act(&Action::Break { saving: false, recording: false }, &mut tabs[0], &device);
        let finished = stored_games(&device).into_iter().filter(Game::counts);
        let days: BTreeSet<_> = finished.filter_map(|game| day_of(&game)).collect();
        for mode in [Mode::Termo, Mode::Dueto] {
            let puzzles = days.iter().filter(|day| day.0 == mode).count();
            prop_assert_eq!(device.figures(mode, Series::Daily)[0] as usize, puzzles);
        }

        // With storage that works, a puzzle is not even played to its end twice.
        let imported = actions.iter().any(|(_, action)| matches!(action, Action::Import));
        if !ever_failed && !imported {
            let mut endings: BTreeMap<_, usize> = BTreeMap::new();
            for record in &device.0.borrow().history {
                *endings.entry(day_of(&Game::from_record(record).unwrap())).or_default() += 1;
            }
            prop_assert!(endings.iter().all(|(day, &n)| day.is_none() || n == 1), "{endings:?}");
        }
    }
}
